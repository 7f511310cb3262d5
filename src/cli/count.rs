//! `neondrop count` counts the distinct positions one ply at a time, and prints each count as soon
//! as it is known. It stops early when a ply has no new position.

use super::args::ModArg;
use super::failure::{Failure, notice};
use super::output;
use crate::mods::Watchdog;
use crate::rules::{CachedHooks, Census, CensusError, Referee};
use clap::value_parser;
use serde::Serialize;

const MAX_PLIES: i64 = 100_000;
/// How many positions are expanded between two looks at the progress bar.
const PROGRESS_STEP: u64 = 256;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop count --plies 8
  neondrop count my.lua --plies 20 --max-memory 8192 --json")]
pub struct CountArgs {
    #[command(flatten)]
    target: ModArg,
    /// How many moves to look ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_PLIES))]
    plies: u32,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
    /// Stop when the positions would take more than this many MiB
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = value_parser!(u32).range(1..))]
    max_memory: u32,
    /// The seed of the round's chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct CountsJson {
    plies: Vec<usize>,
    total: usize,
}

pub fn run(args: CountArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let referee =
        Referee::with_cache(&args.target.load(watchdog)?.rules, CachedHooks::SelfContained)?;
    let max_bytes = (args.max_memory as usize).saturating_mul(1 << 20);
    let census = Census::new(&referee, args.seed, max_bytes);
    let mut census = census.map_err(|why| stopped(why, 0, &args))?;
    let row = |ply: &str, count: &str| match args.json {
        true => Ok(()),
        false => output::print(format_args!("{ply:>5} {count:>11}")),
    };
    row("ply", "positions")?;
    row("0", "1")?;
    let mut plies = vec![1];
    for ply in 1..=args.plies as usize {
        let last = plies[ply - 1];
        if last == 0 {
            break;
        }
        let count = next_ply(&mut census, ply, last).map_err(|why| stopped(why, ply, &args))?;
        row(&ply.to_string(), &count.to_string())?;
        plies.push(count);
    }
    row("total", &census.total().to_string())?;
    if census.used_chance() {
        notice(format_args!("this mod uses chance: these are the counts for --seed {}", args.seed));
    }
    plies.resize(args.plies as usize + 1, 0);
    if args.json {
        output::print_json(&CountsJson { plies, total: census.total() })
    } else {
        Ok(())
    }
}

fn next_ply(census: &mut Census, ply: usize, last_count: usize) -> Result<usize, CensusError> {
    let bar = output::progress(Some(last_count as u64)).with_message(format!("ply {ply}"));
    let mut expanded = 0;
    census.next_ply(|| {
        expanded += 1;
        if expanded % PROGRESS_STEP == 0 {
            bar.set_position(expanded);
        }
    })
}

fn stopped(why: CensusError, ply: usize, args: &CountArgs) -> Failure {
    Failure::new(match why {
        CensusError::Fault(fault) => format!("{fault}\nwhile counting ply {ply}"),
        CensusError::OutOfMemory => format!(
            "out of memory in ply {ply}: the positions are limited to {} MiB, or to what the system \
             gives; ask for fewer plies, or raise --max-memory",
            args.max_memory
        ),
    })
}
