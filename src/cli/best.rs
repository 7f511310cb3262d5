//! `neondrop best`

use super::args::{PositionArgs, Threads};
use super::{Failure, output};
use crate::ai::{Computer, Effort, Level, Pace, Reproduction, SearchError};
use crate::mods::{Mod, Watchdog};
use crate::rules::Setup;
use std::time::Duration;

/// A day.
const MAX_THINK_MS: u64 = 86_400_000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  neondrop best --moves 4453\n  neondrop best popout --level easy"
)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// random, easy, medium, hard or perfect
    #[arg(long, default_value = "hard")]
    level: Level,
    /// How many milliseconds `hard` thinks; lower levels stop sooner, and `perfect` has no limit
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=MAX_THINK_MS))]
    think_ms: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args, watchdog: &Watchdog) -> Result<(), Failure> {
    let opened = args.position.open(watchdog)?;
    let (rules, seed) = (&opened.loaded.rules, args.position.seed);
    args.level.check(rules).map_err(Failure::new)?;
    let pace = Pace::Time(Duration::from_millis(args.think_ms));
    let effort = Effort { seed, threads: args.threads.count(), pace, cancel: None };
    let mut computer = Computer::new(rules)?;
    match computer.choose(&opened.played.game, args.level, &effort) {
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

pub fn failed_in_search(loaded: &Mod, found: &Reproduction) -> Failure {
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
