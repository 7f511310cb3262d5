//! `neondrop best` plays the given moves, and asks the computer for the next one. If the mod fails
//! during the search, it prints a `show` command that leads to the same fault.

use super::args::{PositionArgs, ThreadsArg};
use super::failure::Failure;
use super::output;
use crate::ai::{Computer, ComputerLevel, Reproduction, SearchError, SearchLimits};
use crate::mods::{LoadedMod, Watchdog};
use crate::rules::Setup;
use std::time::Duration;

/// This is one day.
const MAX_THINK_MS: u64 = 86_400_000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  neondrop best --moves 4453\n  neondrop best popout --level easy"
)]
pub struct BestArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// random, easy, medium, hard or perfect
    #[arg(long, default_value = "hard")]
    level: ComputerLevel,
    /// How many milliseconds `hard` thinks; lower levels stop sooner, and `perfect` has no limit
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=MAX_THINK_MS))]
    think_ms: u64,
    #[command(flatten)]
    threads: ThreadsArg,
}

pub fn run(args: BestArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let opened = args.position.open(watchdog)?;
    let rules = &opened.loaded.rules;
    let seed = args.position.seed;
    args.level.check(rules).map_err(Failure::new)?;
    let mut computer = Computer::new(rules)?;
    let timed = SearchLimits::timed(Duration::from_millis(args.think_ms));
    let limits = SearchLimits { threads: args.threads.count(), ..timed };
    match computer.choose_move(&opened.played.game, args.level, seed, limits) {
        Ok(mv) => output::print(rules.write_move(mv)),
        Err(SearchError::Fault(fault)) => {
            let start = opened.referee.start(&Setup::seeded(seed))?;
            let steps = opened.referee.replay(&start.game, &args.position.moves);
            let played = steps.map(|step| Ok(step?.0)).collect::<Result<Vec<_>, Failure>>()?;
            Err(failed_in_search(&opened.loaded, &computer.reproduce(fault, seed, &played)))
        }
        Err(other) => Err(Failure::new(other)),
    }
}

pub fn failed_in_search(loaded: &LoadedMod, found: &Reproduction) -> Failure {
    let command = loaded.origin.show_command(&loaded.rules, &found.moves, Some(found.seed));
    let how = match found.repeats {
        true => "to see it again",
        false => {
            "it took draws that the computer imagined, or hidden state, so this may not show it"
        }
    };
    Failure::new(format!(
        "{}\nThe computer met this while playing; {how}:\n  {command}",
        found.fault
    ))
}
