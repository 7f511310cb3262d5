//! From a mod or a save to a match that is ready to be shown. All of this runs Lua or reads files,
//! so it belongs on a worker, under the watchdog.

use crate::ai::Level;
use crate::look::Language;
use crate::mods::worker::Answer;
use crate::mods::{Mod, Origin, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Fault, Referee, Ruleset};
use crate::store::{Identity, Save, Seat, Slot};
use std::path::Path;
use std::sync::Arc;

/// A match, with all that it takes to play it and to save it.
#[derive(Clone)]
pub struct Sitting {
    pub rulebook: Mod,
    /// The one that the mod was loaded with.
    pub watchdog: Watchdog,
    pub identity: Identity,
    /// Where the mod is, even when its rules come from a save.
    pub origin: Origin,
    pub seats: Vec<Seat>,
    pub play: Match,
}

/// Does `work` in the background, with a watchdog of its own.
pub fn errand<T: Send + 'static>(
    work: impl FnOnce(&Watchdog) -> Result<T, Fault> + Send + 'static,
) -> Answer<T> {
    Answer::of(|| {
        let watchdog = Watchdog::new();
        watchdog.clone().run(move || work(&watchdog))?
    })
}

impl Sitting {
    /// People are in every seat.
    pub fn new(rulebook: Mod, play: Match, watchdog: &Watchdog) -> Self {
        let identity = match &rulebook.origin {
            Origin::File(path) => Identity::of_file(path),
            _ => Identity::Bundled(rulebook.sources.name().into()),
        };
        let seats = vec![Seat::Human; rulebook.rules.players.into()];
        let origin = rulebook.origin.clone();
        Self { rulebook, watchdog: watchdog.clone(), identity, origin, seats, play }
    }

    /// A new match of a mod.
    pub fn of_mod(origin: &Origin, seed: u64, watchdog: &Watchdog) -> Result<Self, Fault> {
        let rulebook = Mod::load(origin, watchdog)?;
        let record = Record { seed, ..Record::default() };
        let (play, _) = Match::restore(&Referee::new(&rulebook.rules)?, &record)?;
        Ok(Self::new(rulebook, play, watchdog))
    }

    /// A saved match, under the rules that it was saved with. Errors are worded in `language`.
    pub fn of_save(path: &Path, language: Language, watchdog: &Watchdog) -> Result<Self, Fault> {
        let Save { identity, seats, record, sources, .. } = Save::read(path, language)?;
        let damaged = |detail: &dyn ToString| Save::damaged(path, language, &detail.to_string());
        let restore = || {
            let rulebook = Mod::load(&Origin::Saved(sources), watchdog)?;
            Ok((Match::restore(&Referee::new(&rulebook.rules)?, &record)?, rulebook))
        };
        let ((play, stopped), rulebook) = restore().map_err(|fault: Fault| damaged(&fault))?;
        if let Some(error) = stopped {
            return Err(damaged(&error));
        }
        if play.round().undone_moves().count() != record.undone.len() {
            return Err(damaged(&"a move in `undone` cannot be played"));
        }
        let players = usize::from(rulebook.rules.players);
        if seats.len() != players || record.earlier_wins.len() != players {
            return Err(damaged(&format!("`seats` and `tally` must each list {players}")));
        }
        let seats = fitted(&seats, &rulebook.rules, can_play);
        let origin = identity.origin().unwrap_or_else(|| rulebook.origin.clone());
        Ok(Self { rulebook, watchdog: watchdog.clone(), identity, origin, seats, play })
    }

    /// A saved match and its file, unless another window is writing to that.
    pub fn resumed(
        path: &Path,
        language: Language,
        watchdog: &Watchdog,
    ) -> Result<(Self, Option<Slot>), Fault> {
        // Claimed first, so that it cannot change between being read and being written.
        let slot = Slot::claim(path);
        Ok((Self::of_save(path, language, watchdog)?, slot))
    }

    /// The command that reproduces the round.
    pub fn show_command(&self) -> String {
        let moves: Vec<_> = self.play.round().moves().collect();
        let seed = self.play.game().used_chance().then(|| self.play.round_seed());
        self.origin.show_command(self.play.rules(), &moves, seed)
    }

    pub fn save(&self) -> Save {
        Save {
            identity: self.identity.clone(),
            seats: self.seats.clone(),
            record: self.play.record(),
            over: self.play.game().is_over(),
            sources: Arc::clone(&self.rulebook.sources),
        }
    }
}

pub fn can_play(level: Level, rules: &Ruleset) -> bool {
    level.check(rules).is_ok()
}

/// The nearest to `seats` that these rules can take, with only levels that `suit` them.
pub fn fitted(seats: &[Seat], rules: &Ruleset, suit: fn(Level, &Ruleset) -> bool) -> Vec<Seat> {
    let fit = |index: usize| match seats.get(index).or(seats.last()) {
        Some(Seat::Computer(level)) if !suit(*level, rules) => Seat::Computer(Level::Hard),
        seat => seat.copied().unwrap_or(Seat::Human),
    };
    (0..rules.players.into()).map(fit).collect()
}
