//! `neondrop simulate` checks the seats, has the computer play the games, and prints the report
//! that `balance.rs` makes of them.

use super::args::{ModArg, ThreadsArg};
use super::balance::BalanceReport;
use super::best::failed_in_search;
use super::failure::Failure;
use super::output;
use crate::ai::{ComputerLevel, Simulation};
use crate::mods::Watchdog;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

const MAX_GAMES: u64 = 1_000_000_000_000;
const MAX_MOVES: i64 = 1_000_000;
/// This is one day.
const MAX_SECONDS: f64 = 86_400.0;
/// This many games are enough to tell 50% from 56%.
const GAMES: u64 = 300;
/// A game played alone is far longer, and has no balance to find.
const SOLO_GAMES: u64 = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  neondrop simulate cascade\n  \
                        neondrop simulate popout --seats hard,medium --games 20")]
pub struct SimulateArgs {
    #[command(flatten)]
    target: ModArg,
    /// How many games to play [default: 300, or 20 for one player, or as many as fit in --seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Stop after this long, and report the games that were finished
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// A level for each player: random, easy, medium, hard or perfect [default: all medium]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    seats: Vec<ComputerLevel>,
    /// The same seed gives the same figures
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A game still going after this many moves is unfinished
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_MOVES))]
    max_moves: u32,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: SimulateArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let loaded = args.target.load(watchdog)?;
    let players = usize::from(loaded.rules.players);
    let seats =
        if args.seats.is_empty() { vec![ComputerLevel::Medium; players] } else { args.seats };
    if seats.len() != players {
        let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        return Err(Failure::usage(format!(
            "--seats names {}, and this mod has {}: give a level for each, as in --seats {}",
            count(seats.len(), "seat"),
            count(players, "player"),
            vec!["medium"; players].join(",")
        )));
    }
    seats.iter().try_for_each(|level| level.check(&loaded.rules)).map_err(Failure::new)?;
    let games = match (args.games, args.seconds) {
        (Some(games), _) => games,
        (None, Some(_)) => MAX_GAMES,
        (None, None) if players == 1 => SOLO_GAMES,
        (None, None) => GAMES,
    };
    let simulation = Simulation { seats, games, seed: args.seed, max_moves: args.max_moves };
    let bar = output::progress((games < MAX_GAMES).then_some(games));
    let time_is_up = start_timer(args.seconds)?;
    let threads = args.threads.count();
    let statistics = simulation
        .run(&loaded.rules, threads, &time_is_up, &|games| bar.inc(games))
        .map_err(Failure::new)?;
    drop(bar);
    let statistics = statistics.map_err(|found| failed_in_search(&args.target, &loaded, &found))?;
    let balance =
        BalanceReport { loaded: &loaded, simulation: &simulation, statistics: &statistics };
    if args.json { output::print_json(&balance.json()) } else { output::print(balance.text()) }
}

/// Gives a flag that is set when `time` has passed, and never if there is no time.
pub fn start_timer(time: Option<Duration>) -> Result<Arc<AtomicBool>, Failure> {
    let time_is_up = Arc::new(AtomicBool::new(false));
    if let Some(time) = time {
        let flag = time_is_up.clone();
        let timer = thread::Builder::new().spawn(move || {
            thread::sleep(time);
            flag.store(true, Ordering::Relaxed);
        });
        timer.map_err(|error| Failure::new(format_args!("cannot start a timer: {error}")))?;
    }
    Ok(time_is_up)
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("write a number above 0 and up to {MAX_SECONDS}, as in 10 or 0.5")),
    }
}
