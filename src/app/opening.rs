//! From a mod or a save to a match that is ready to be shown.
//!
//! All of this runs Lua or reads files, so it belongs on a thread that a watchdog looks after.

use super::open_match::OpenMatch;
use super::provenance::Provenance;
use crate::look::Language;
use crate::mods::{LoadedMod, OptionChoices, Origin, WatchError, Watchdog};
use crate::play::{Match, MatchTerms, Seats};
use crate::rules::{Chance, Fault, Referee, Setup};
use crate::store::{Folders, Save, SaveError, SaveProblem};
use crate::support::{Diagnostic, Pending, WorkerLost, take_if_ready};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Mod(#[from] Fault),

    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Worker(#[from] WorkerLost),
}

impl From<WatchError> for OpenError {
    fn from(error: WatchError) -> Self {
        match error {
            WatchError::Stuck(fault) => Self::Mod(fault),
            WatchError::Lost(lost) => Self::Worker(lost),
        }
    }
}

impl OpenError {
    pub fn diagnostic(&self, language: Language) -> Diagnostic {
        match self {
            Self::Mod(fault) => fault.clone().into(),
            Self::Save(error) => error.diagnostic(language),
            Self::Worker(_) => Diagnostic::of_program(self),
        }
    }
}

/// Something that is being opened in the background.
pub type Opening<T> = Pending<Result<T, OpenError>>;

/// Does `work` in the background, with a watchdog of its own.
pub fn spawn_watched<T: Send + 'static>(
    work: impl FnOnce(&Watchdog) -> Result<T, OpenError> + Send + 'static,
) -> Opening<T> {
    Pending::spawn(|| {
        let watchdog = Watchdog::new();
        watchdog.clone().run(move || work(&watchdog))?
    })
}

/// Empties `slot` and gives what was opened, once that is done.
pub fn take_if_opened<T>(slot: &mut Option<Opening<T>>) -> Option<Result<T, OpenError>> {
    Some(take_if_ready(slot)?.unwrap_or_else(|lost| Err(lost.into())))
}

/// A new match of a mod that the user chose. People fill the seats.
pub fn open_mod(
    chosen: &Provenance,
    choices: &OptionChoices,
    seed: u64,
    watchdog: &Watchdog,
) -> Result<OpenMatch, OpenError> {
    let (origin, identity) = chosen.locate()?;
    let game_mod = LoadedMod::load_with(&origin, choices, watchdog)?;
    let play = Match::new(&Referee::new(&game_mod.rules)?, Setup::seeded(seed))?;
    let provenance = chosen.clone();
    Ok(OpenMatch {
        play,
        game_mod,
        watchdog: watchdog.clone(),
        identity,
        provenance,
        network: None,
    })
}

/// All that the page of set-up decides.
#[derive(Clone)]
pub struct MatchPlan {
    pub chosen: Provenance,
    pub choices: OptionChoices,
    /// There may be more of these than the mod has players.
    pub seats: Seats,
    pub terms: MatchTerms,
}

/// A new match, with the plan's seats and terms as far as its mod can take them.
pub fn open_plan(plan: &MatchPlan, watchdog: &Watchdog) -> Result<OpenMatch, OpenError> {
    let seed = Chance::fresh_seed();
    let mut open = open_mod(&plan.chosen, &plan.choices, seed, watchdog)?;
    let referee = Referee::new(open.play.rules())?;
    let rules = referee.rules();
    let mut record = plan.terms.first_round(seed);
    record.names.truncate(rules.players.into());
    if rules.players == 1 {
        record.rounds_to_win = None;
    }
    (open.play, _) = Match::restore(&referee, &record)?;
    open.play.round_mut().set_seats(plan.seats.offered_for(rules));
    open.apply_names();
    Ok(open)
}

/// A saved match, only to be looked at. What it says of its mod is not checked, nor believed.
pub fn restore_save(path: &Path, watchdog: &Watchdog) -> Result<OpenMatch, SaveError> {
    restore(&Save::read(path)?, path, watchdog)
}

/// A saved match for a picture of where it stands. Many of these can be open at once.
pub fn preview_save(path: &Path, watchdog: &Watchdog) -> Result<OpenMatch, SaveError> {
    let mut preview = restore_save(path, watchdog)?;
    preview.play.round_mut().forget_checkpoints();
    Ok(preview)
}

/// A saved match that can be played on.
pub fn open_save(
    path: &Path,
    folders: &Folders,
    watchdog: &Watchdog,
) -> Result<OpenMatch, SaveError> {
    let save = Save::read(path)?;
    let mut open = restore(&save, path, watchdog)?;
    open.provenance = Provenance::of_save(&save, path, folders, watchdog);
    Ok(open)
}

/// Plays a save's moves under the rules that it holds.
fn restore(save: &Save, path: &Path, watchdog: &Watchdog) -> Result<OpenMatch, SaveError> {
    let damaged = |detail: &dyn ToString| SaveProblem::Damaged(detail.to_string()).in_file(path);
    let origin = Origin::Saved(Arc::clone(&save.sources));
    let game_mod = LoadedMod::load(&origin, watchdog).map_err(|fault| damaged(&fault))?;
    let restored =
        Referee::new(&game_mod.rules).and_then(|referee| Match::restore(&referee, &save.record));
    let (mut play, stopped) = restored.map_err(|fault| damaged(&fault))?;
    if let Some(error) = stopped {
        return Err(damaged(&error));
    }
    if play.round().history().undone_moves().count() != save.record.undone.len() {
        return Err(damaged(&"a move in `undone` cannot be played"));
    }
    let players = usize::from(game_mod.rules.players);
    if save.seats.len() != players || save.record.earlier_wins.len() != players {
        return Err(damaged(&format!("`seats` and `tally` must each list {players}")));
    }
    if save.record.opener.is_some_and(|opener| opener.index() >= players) {
        return Err(damaged(&format!("`first` must be a player from 1 to {players}")));
    }
    play.round_mut().set_seats(Seats::new(save.seats.clone()));
    let mut open = OpenMatch {
        play,
        game_mod,
        watchdog: watchdog.clone(),
        identity: save.identity.clone(),
        provenance: Provenance::only_save(path),
        network: None,
    };
    open.apply_names();
    Ok(open)
}
