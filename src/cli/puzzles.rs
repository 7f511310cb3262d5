//! `neondrop puzzles` finds positions with one fastest forced win, and prints each as it is found.
//!
//! The seed gives a series of puzzles, and the clock only decides where the series is cut off.

use super::args::ModArg;
use super::best::failed_in_search;
use super::failure::Failure;
use super::output;
use super::simulate::{seconds, start_timer};
use crate::ai::{Computer, PUZZLE_PLIES, Puzzle, PuzzleFinder, SearchError};
use crate::mods::{LoadedMod, Watchdog};
use crate::rules::{Chance, Ruleset, Setup};
use serde::Serialize;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const MAX_COUNT: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = "The mod must have two players and no chance.

Examples:
  neondrop puzzles --count 5
  neondrop puzzles --count 5 --plies 7-11 --seed 3
  neondrop puzzles popout --count 10 --json")]
pub struct PuzzlesArgs {
    #[command(flatten)]
    target: ModArg,
    /// How many puzzles to find
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_COUNT))]
    count: u64,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many moves a solution has, counting both sides
    #[arg(long, value_name = "N|A-B", default_value = "3-15", value_parser = plies)]
    plies: RangeInclusive<u32>,
    /// Stop after this long, and fail if too few were found
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn plies(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let length = |text: &str| text.parse().ok().filter(|plies| PUZZLE_PLIES.contains(plies));
    match (length(least), length(most)) {
        (Some(least), Some(most)) if least <= most => Ok(least..=most),
        _ => Err(format!(
            "write a number or a range from {} to {}, as in 5 or 7-11",
            PUZZLE_PLIES.start(),
            PUZZLE_PLIES.end()
        )),
    }
}

#[derive(Serialize)]
struct PuzzleJson {
    moves: String,
    solution: Vec<String>,
    plies: usize,
}

pub fn run(args: PuzzlesArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let loaded = args.target.load(watchdog)?;
    let finder = PuzzleFinder::new(&loaded.rules).map_err(refusal)?;
    let is_late = start_timer(Some(args.seconds))?;
    let found = print_puzzles(&args, &loaded, &finder, &is_late)?;
    if found < args.count {
        let seconds = args.seconds.as_secs_f64();
        return Err(Failure::new(format_args!(
            "found only {found} of {} puzzles in {seconds} s; --seconds gives it longer",
            args.count
        )));
    }
    Ok(())
}

/// Gives how many were printed.
fn print_puzzles(
    args: &PuzzlesArgs,
    loaded: &LoadedMod,
    finder: &PuzzleFinder,
    is_late: &AtomicBool,
) -> Result<u64, Failure> {
    let bar = output::progress(Some(args.count));
    let mut seeds = Chance::new(args.seed);
    let mut printed = HashSet::new();
    while (printed.len() as u64) < args.count && !is_late.load(Ordering::Relaxed) {
        match finder.find(seeds.next_u64(), args.plies.clone(), is_late) {
            Ok(Some(puzzle)) if printed.insert(puzzle.position_digest) => {
                bar.suspend(|| print_puzzle(&loaded.rules, &puzzle, args.json))?;
                bar.inc(1);
            }
            Ok(_) | Err(SearchError::Cancelled) => {}
            Err(SearchError::Fault(fault)) => {
                let found = Computer::new(&loaded.rules)?.reproduce(fault, &Setup::default(), &[]);
                return Err(failed_in_search(&args.target, loaded, &found));
            }
            Err(other) => return Err(refusal(other)),
        }
    }
    Ok(printed.len() as u64)
}

fn refusal(cause: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("this mod has no puzzles: {cause}"))
}

fn print_puzzle(rules: &Ruleset, puzzle: &Puzzle, as_json: bool) -> Result<(), Failure> {
    let moves = rules.write_moves(puzzle.moves.iter().copied());
    let solution: Vec<_> = puzzle.solution.iter().map(|&mv| rules.write_move(mv)).collect();
    let plies = solution.len();
    if as_json {
        return output::print_json(&PuzzleJson { moves, solution, plies });
    }
    output::print(format_args!("After {moves}, win in {plies}: {}", solution.join(" ")))
}
