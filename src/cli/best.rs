//! `neondrop best` plays the given moves, and asks the computer for the next one, or for the value
//! of each. If the mod fails during the search, it prints a `show` command that leads to the same
//! fault.

use super::args::{ModArg, PositionArgs, ThreadsArg};
use super::failure::Failure;
use super::output;
use crate::ai::{Assessment, Computer, ComputerLevel, Reproduction, SearchError, SearchLimits};
use crate::mods::{LoadedMod, Origin, ShowCommand, Watchdog};
use crate::rules::{Game, Ruleset};
use serde::Serialize;
use std::time::Duration;

/// This is one day.
const MAX_THINK_MS: u64 = 86_400_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop best --moves 4453
  neondrop best popout --level easy
  neondrop best --moves 4453 --json")]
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
    /// Print every legal move with its value, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BestJson {
    #[serde(rename = "move")]
    chosen: String,
    moves: Vec<ValuedMoveJson>,
}

#[derive(Serialize)]
struct ValuedMoveJson {
    #[serde(rename = "move")]
    written: String,
    value: f32,
    proved: bool,
}

impl BestArgs {
    /// The time counts from this call.
    fn limits(&self) -> SearchLimits<'static> {
        let timed = SearchLimits::timed(Duration::from_millis(self.think_ms));
        SearchLimits { threads: self.threads.count(), ..timed }
    }
}

pub fn run(args: BestArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let opened = args.position.open(watchdog)?;
    let rules = &opened.loaded.rules;
    let seed = args.position.seed;
    args.level.check(rules).map_err(Failure::new)?;
    let mut computer = Computer::new(rules)?;
    let game = &opened.played.game;
    let printed = if args.json {
        value_moves(&mut computer, game, &args).map(|json| output::print_json(&json))
    } else {
        let mv = computer.choose_move(game, args.level, seed, args.limits());
        mv.map(|mv| output::print(rules.write_move(mv)))
    };
    match printed {
        Ok(printed) => printed,
        Err(SearchError::Fault(fault)) => {
            let setup = args.position.setup(rules)?;
            let start = opened.referee.start(&setup)?;
            let steps = opened.referee.replay(&start.game, &args.position.moves);
            let played = steps.map(|step| Ok(step?.0)).collect::<Result<Vec<_>, Failure>>()?;
            Err(failed_in_search(
                &args.position.target,
                &opened.loaded,
                &computer.reproduce(fault, &setup, &played),
            ))
        }
        Err(other) => Err(Failure::new(other)),
    }
}

fn value_moves(
    computer: &mut Computer,
    game: &Game,
    args: &BestArgs,
) -> Result<BestJson, SearchError> {
    if game.is_over() {
        return Err(SearchError::Over);
    }
    let seed = args.position.seed;
    let assessment = match args.level {
        ComputerLevel::Perfect => computer.assess_moves_exactly(game, seed, args.limits())?,
        _ => computer.assess_moves(game, seed, args.limits())?,
    };
    let chosen = match args.level {
        ComputerLevel::Hard | ComputerLevel::Perfect => assessment.best(),
        // The lower levels value no move, and often play one that is not the best.
        level => computer.choose_move(game, level, seed, args.limits())?,
    };
    let rules = computer.rules();
    Ok(BestJson { chosen: rules.write_move(chosen), moves: best_first(rules, game, &assessment) })
}

/// The search ranks a well-tried move above one that looks better after a few tries. The estimate
/// of such a move is lowered to that of the best, so that the values agree with the order.
fn best_first(rules: &Ruleset, game: &Game, assessment: &Assessment) -> Vec<ValuedMoveJson> {
    let highest = assessment.value().share(game.player());
    let mut moves = Vec::new();
    for (mv, value) in assessment.moves() {
        moves.push(ValuedMoveJson {
            written: rules.write_move(*mv),
            value: value.share(game.player()).min(highest),
            proved: value.proof.is_some(),
        });
    }
    moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    moves
}

/// `loaded` is the mod that `target` names.
pub fn failed_in_search(target: &ModArg, loaded: &LoadedMod, found: &Reproduction) -> Failure {
    let origin = match (&loaded.origin, &target.name) {
        // Only the save itself is sure to hold those rules.
        (Origin::Saved(_), Some(save)) => &Origin::File(save.into()),
        (origin, _) => origin,
    };
    let Reproduction { moves, seed, opener, .. } = found;
    let command = ShowCommand { origin, loaded, moves, seed: Some(*seed), opener: *opener };
    let how = match found.repeats {
        true => "to see it again",
        false => {
            "it took chance that the computer imagined, or hidden state, so this may not show it"
        }
    };
    Failure::new(format!(
        "{}\nThe computer met this while playing; {how}:\n  {command}",
        found.fault
    ))
}
