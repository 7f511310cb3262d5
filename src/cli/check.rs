//! `neondrop check` loads each mod, reads its source for misspelt names, and plays random games of
//! it. It prints what is wrong, or else a line that says how the games went.

use super::failure::{Failure, complain, warn};
use super::{args, output};
use crate::look::printable;
use crate::mods::{Audit, LoadedMod, OptionChoices, Origin, ShowCommand, Watchdog, find_typos};
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  neondrop check my.lua\n  neondrop check popout cascade")]
pub struct CheckArgs {
    /// Lua files, mods' folders, or names from `neondrop list`
    #[arg(value_name = "MOD", required = true, value_hint = clap::ValueHint::AnyPath)]
    mods: Vec<OsString>,
    #[command(flatten)]
    options: args::OptionsArg,
}

pub fn run(args: CheckArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let mut all_sound = true;
    for name in args.mods {
        // Each mod gets its own worker, so that a stuck one does not keep the others from their turn.
        let guard = watchdog.clone();
        let choices = args.options.choices();
        let verdict = watchdog.run(move || check(&args::find_mod(&name)?, &choices, &guard));
        match verdict.map_err(Failure::from).flatten() {
            Err(Failure::Error(message)) => {
                complain(message);
                all_sound = false;
            }
            other => other?,
        }
    }
    if all_sound { Ok(()) } else { Err(Failure::Reported) }
}

fn check(origin: &Origin, choices: &OptionChoices, watchdog: &Watchdog) -> Result<(), Failure> {
    let loaded = LoadedMod::load_with(origin, choices, watchdog)?;
    let rules = &loaded.rules;
    let file = match origin {
        Origin::File(path) => printable(&path.display().to_string()),
        _ => origin.name(),
    };
    for doubt in find_typos(&loaded, watchdog)? {
        warn(format_args!("{doubt}"));
    }
    let audit = Audit::of(&loaded, &file).map_err(|found| {
        let command = ShowCommand {
            origin,
            loaded: &loaded,
            moves: &found.moves,
            seed: Some(found.seed),
            opener: None,
        };
        let lead = if found.is_hidden_state { "The game was" } else { "To see it again" };
        Failure::new(format_args!("{}\n{lead}: {command}", found.fault))
    })?;
    let Audit { games, moves, endless, finished, unplayed, won, longest, offered } = audit;
    if endless > 0 || finished == 0 {
        let count = if finished == 0 { games } else { endless };
        warn(format_args!(
            "{file}: rounds may never end: {count} of {games} random games were still going after \
             {longest} moves; set `repetition`, or call game:finish"
        ));
    } else if longest == 0 {
        warn(format_args!("{file}: every round is over before its first move"));
    }
    if longest > 0
        && 2 * (moves as u64) < 3 * games
        && rules.win_length.is_some()
        && !rules.hooks.on_lines
        && 2 * won > games
    {
        warn(format_args!(
            "{file}: most rounds are won by the first move; a line ends the round unless the mod has \
             an `on_lines`, which may be empty"
        ));
    }
    if unplayed > 0 && longest > 0 {
        let share = if 2 * unplayed > games { "most" } else { "some" };
        warn(format_args!(
            "{file}: {share} games end before the first move: {unplayed} of {games} random games \
             did; see that the first player has a legal move, whichever piece is dealt"
        ));
    }
    let unused = rules
        .offers
        .iter()
        .zip(offered)
        .filter(|(offer, offered)| !offered && offer.stock != Some(0));
    let unused: Vec<_> = unused.map(|(offer, _)| offer.name.as_str()).collect();
    let unused = match unused.is_empty() {
        true => String::new(),
        false => format!("; never legal in those: {}", unused.join(", ")),
    };
    output::print(format_args!(
        "{file}: ok ({games} games, {won} with a winner, {moves} moves{unused})"
    ))
}
