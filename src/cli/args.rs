//! The arguments that several commands share. Each group is flattened into a command's own
//! arguments, and has the method that turns it into a mod, a position or a number of threads.

use super::failure::{Failure, notice};
use crate::ai::cores;
use crate::app::Provenance;
use crate::look::Language;
use crate::mods::{self, LoadedMod, OptionChoices, Origin, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{MAX_PLAYERS, Played, Player, Referee, Rulebook, Ruleset, Setup};
use crate::store::{Folders, Save};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

const MAX_THREADS: u64 = 256;

#[derive(clap::Args, Default)]
pub struct ModArg {
    /// A Lua file, a mod's folder, a save, or a name from `neondrop list` [default: classic]
    #[arg(value_name = "MOD", value_hint = clap::ValueHint::AnyPath)]
    pub name: Option<OsString>,
    #[command(flatten)]
    pub options: OptionsArg,
}

#[derive(clap::Args, Clone, Default)]
pub struct OptionsArg {
    /// Choose one of the mod's options; it can be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, String)>,
}

impl OptionsArg {
    pub fn is_given(&self) -> bool {
        !self.set.is_empty()
    }

    pub fn choices(&self) -> OptionChoices {
        OptionChoices::of(self.set.clone())
    }
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').ok_or("write the option and its value, as in size=9")?;
    Ok((name.to_owned(), value.to_owned()))
}

#[derive(clap::Args, Clone, Copy)]
pub struct OpenerArg {
    /// The number of the player who opens [default: the mod's own choice]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_PLAYERS)))]
    first: Option<u8>,
}

impl OpenerArg {
    pub fn is_given(self) -> bool {
        self.first.is_some()
    }

    pub fn opener(self, rules: &Ruleset) -> Result<Option<Player>, Failure> {
        self.first.map(|number| opener_among(number, rules)).transpose()
    }
}

/// The player whom `--first` names.
pub fn opener_among(number: u8, rules: &Ruleset) -> Result<Player, Failure> {
    let players = rules.players;
    let refusal = || {
        Failure::usage(format!(
            "--first is {number}, and this mod's players run from 1 to {players}"
        ))
    };
    Player::numbered(number.into(), players).ok_or_else(refusal)
}

impl ModArg {
    /// Where the mod is. A save stands for the rules that it holds.
    pub fn provenance(&self) -> Result<Provenance, Failure> {
        let origin = self.name.as_deref().map_or(Ok(Origin::DEFAULT), find_mod)?;
        Ok(match origin {
            Origin::File(path) if is_save(&path) => Provenance::Save(path),
            Origin::File(path) => Provenance::OwnFile(path),
            Origin::Bundled(name) => Provenance::Bundled(name),
            Origin::Saved(_) => unreachable!("a name leads to a file or to a bundled mod"),
        })
    }

    pub fn load(&self, watchdog: &Watchdog) -> Result<LoadedMod, Failure> {
        let (origin, _) = self.provenance()?.locate()?;
        Ok(LoadedMod::load_with(&origin, &self.options.choices(), watchdog)?)
    }
}

/// A save that has lost its extension is known by what it holds.
fn is_save(path: &Path) -> bool {
    let has_extension =
        |wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
    has_extension("json") || !has_extension("lua") && Save::read(path).is_ok()
}

pub fn find_mod(name: &OsStr) -> Result<Origin, Failure> {
    let origin = mods::find(name, Folders::of_user().map(|folders| folders.mods).as_deref())?;
    if let Origin::File(path) = &origin
        && let Some(hidden) = name.to_str().and_then(Origin::bundled)
    {
        notice(format_args!("{} hides the bundled mod `{}`", path.display(), hidden.name()));
    }
    Ok(origin)
}

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub target: ModArg,
    /// The moves so far, such as 4453 or "4 pop:4 5r2"
    #[arg(long, value_name = "M", default_value = "", hide_default_value = true)]
    pub moves: String,
    /// The seed of the round's chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub first: OpenerArg,
}

/// A mod, with the position that the arguments name.
pub struct OpenedPosition {
    pub loaded: LoadedMod,
    pub referee: Referee,
    pub played: Played,
}

impl PositionArgs {
    pub fn setup(&self, rules: &Ruleset) -> Result<Setup, Failure> {
        Ok(Setup { opener: self.first.opener(rules)?, ..Setup::seeded(self.seed) })
    }
    pub fn open(&self, watchdog: &Watchdog) -> Result<OpenedPosition, Failure> {
        let loaded = self.target.load(watchdog)?;
        let referee = Referee::new(&loaded.rules)?;
        let played = referee.play_all(referee.start(&self.setup(&loaded.rules)?)?, &self.moves)?;
        Ok(OpenedPosition { loaded, referee, played })
    }
}

/// The match after all the moves of `record`. A move that cannot be played is a failure.
pub fn restore_whole(rules: &Arc<Rulebook>, record: &Record) -> Result<Match, Failure> {
    match Match::restore(&Referee::new(rules)?, record)? {
        (_, Some(error)) => Err(error.into()),
        (play, None) => Ok(play),
    }
}

#[derive(clap::Args)]
pub struct ThreadsArg {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS))]
    threads: Option<u64>,
}

impl ThreadsArg {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, |count| count as usize)
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct LanguageArg {
    /// The language on screen, such as en or fr [default: that of the settings, or the system's]
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub lang: Option<Language>,
}

/// Reads the value of `--lang`.
pub fn language(code: &str) -> Result<Language, String> {
    Language::named(code).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        format!("the languages are {}", codes.join(", "))
    })
}
