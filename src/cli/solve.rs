//! `neondrop solve` plays the given moves through the referee, and hands the position to the
//! solver for plain rules, or else to the general one.
//!
//! With `--batch` it does so for each line of the input, and keeps one solver so that its table
//! serves them all. A second thread shows the number of nodes while the search runs.

mod general;
mod lines;
mod plain;
mod solution;

use super::args::{ModArg, OpenerArg, ThreadsArg};
use super::best::failed_in_search;
use super::failure::{Failure, complain};
use super::output;
use crate::ai::solver::Solver;
use crate::ai::{Computer, DEFAULT_MEMORY_MIB, GeneralSolver, SearchError, SearchLimits, Unsolved};
use crate::mods::{LoadedMod, Watchdog};
use crate::rules::{CachedHooks, Game, Played, Referee, Setup};
use general::GeneralSolution;
use indicatif::{HumanCount, ProgressBar};
use lines::{FirstFields, MAX_FIELD};
use plain::PlainSolution;
use solution::Solution;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(after_help = "\
The mod must have two players and no chance. The score is for the side to move: 0 for a draw, and \
negative when that side loses. On plain rules it is (cells + 2 - last ply) / 2, and on others it is \
1, 0 or -1. Plain rules have one disc, an empty board, and no hooks, actions, wrap, kinds, teams or \
`connect`.

Examples:
  neondrop solve --moves 4453
  neondrop solve --moves 4453 --all --json
  neondrop solve popout --moves 4455 --max-memory 4096
  neondrop solve --batch < positions.txt")]
pub struct SolveArgs {
    #[command(flatten)]
    target: ModArg,
    /// The moves so far, such as 4453
    #[arg(long, value_name = "M", default_value = "", hide_default_value = true)]
    moves: String,
    #[command(flatten)]
    first: OpenerArg,
    /// Score each move too
    #[arg(long)]
    all: bool,
    /// Read a position a line from standard input, and print `MOVES SCORE` for each
    #[arg(long, conflicts_with = "moves")]
    batch: bool,
    /// Leave out the opening book
    #[arg(long)]
    no_book: bool,
    /// On rules that are not plain, stop when the positions would take more than this many MiB
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_memory: u32,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

enum ChosenSolver {
    Plain(Box<Solver>),
    General(Box<GeneralSolver>),
}

impl ChosenSolver {
    fn new(loaded: &LoadedMod, args: &SolveArgs) -> Result<Self, Failure> {
        if loaded.rules.plain().is_ok() {
            let solver = Solver::for_rules(&loaded.rules).map_err(Failure::new)?;
            let solver = if args.no_book { solver.without_book() } else { solver };
            return Ok(Self::Plain(solver.into()));
        }
        Unsolved::check(&loaded.rules).map_err(Failure::new)?;
        if args.batch && args.all {
            return Err(Failure::new(
                "--batch --all lists scores by column, which only suits plain rules; leave out one of the two",
            ));
        }
        Ok(Self::General(GeneralSolver::new(args.max_memory as usize).into()))
    }
}

/// What answers the questions of one run.
struct SolveRun<'a> {
    args: &'a SolveArgs,
    loaded: LoadedMod,
    referee: Referee,
    setup: Setup,
    start: Played,
    solver: ChosenSolver,
    limits: SearchLimits<'a>,
    bar: &'a ProgressBar,
}

pub fn run(args: SolveArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let loaded = args.target.load(watchdog)?;
    let solver = ChosenSolver::new(&loaded, &args)?;
    let referee = Referee::with_cache(&loaded.rules, CachedHooks::All)?;
    let setup = Setup { opener: args.first.opener(&loaded.rules)?, ..Setup::default() };
    let start = referee.start(&setup)?;
    // A spinner would write over lines that are being typed.
    let typed = args.batch && io::stdin().is_terminal();
    let bar = &if typed { ProgressBar::hidden() } else { output::progress(None) };
    let nodes = &AtomicU64::new(0);
    let threads = args.threads.count();
    let limits = SearchLimits { threads, progress: Some(nodes), ..SearchLimits::UNTIMED };
    let mut run = SolveRun { args: &args, loaded, referee, setup, start, solver, limits, bar };
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        if !bar.is_hidden() {
            scope.spawn(move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let searched = HumanCount(nodes.load(Ordering::Relaxed));
                    bar.set_message(format!("{searched} positions searched"));
                    bar.tick();
                }
            });
        }
        if args.batch { run.answer_each_line() } else { run.answer_once() }
    })
}

impl SolveRun<'_> {
    fn answer_once(&mut self) -> Result<(), Failure> {
        let solution = self.solve(&self.args.moves)?.map_err(Failure::new)?;
        self.bar.finish_and_clear();
        match self.args.json {
            true => output::print_json(&solution),
            false => output::print(solution.text(&self.loaded.look)),
        }
    }

    /// Every line in gets one line out, so that the two can be laid side by side.
    fn answer_each_line(&mut self) -> Result<(), Failure> {
        let mut result = Ok(());
        for (field, number) in FirstFields::new(io::stdin().lock()).zip(1u64..) {
            let field = field
                .map_err(|error| Failure::new(format_args!("cannot read the input: {error}")))?;
            let answer = self.answer_line(&field)?.unwrap_or_else(|cause| {
                self.bar.suspend(|| complain(format_args!("line {number}: {cause}")));
                result = Err(Failure::Reported);
                String::new()
            });
            self.bar.suspend(|| output::print(answer))?;
        }
        result
    }

    fn answer_line(&mut self, moves: &str) -> Result<Result<String, NoAnswer>, Failure> {
        if moves.is_empty() {
            return Ok(Ok(String::new()));
        }
        if moves.len() > MAX_FIELD {
            return Ok(Err(format!("the position is longer than {MAX_FIELD} bytes")));
        }
        Ok(self.solve(moves)?.map(|solution| match self.args.json {
            true => solution.json_line(moves),
            false => solution.batch_line(moves, self.loaded.rules.columns().into()),
        }))
    }

    /// A batch goes on after a bad position, and ends at a failure.
    fn solve(&mut self, moves: &str) -> Result<Result<Solution, NoAnswer>, Failure> {
        let game = match self.referee.play_all(self.start.clone(), moves) {
            Ok(played) => played.game,
            Err(error) => return Ok(Err(error.to_string())),
        };
        let all = self.args.all;
        let solved = match &mut self.solver {
            ChosenSolver::Plain(solver) => return Ok(solve_plain(solver, &game, all, self.limits)),
            ChosenSolver::General(solver) => {
                solve_general(solver, &self.referee, &game, all, self.limits)
            }
        };
        match solved {
            Ok(solution) => Ok(Ok(solution)),
            Err(over @ SearchError::Over) => Ok(Err(over.to_string())),
            Err(error) => Err(self.failure(error, moves)?),
        }
    }

    fn failure(&self, error: SearchError, moves: &str) -> Result<Failure, Failure> {
        self.bar.finish_and_clear();
        Ok(match error {
            SearchError::Fault(fault) => {
                let steps = self.referee.replay(&self.start.game, moves);
                let played = steps.map(|step| Ok(step?.0)).collect::<Result<Vec<_>, Failure>>()?;
                let found =
                    Computer::new(&self.loaded.rules)?.reproduce(fault, &self.setup, &played);
                failed_in_search(&self.args.target, &self.loaded, &found)
            }
            SearchError::Unsolved(reason @ Unsolved::OutOfMemory(_)) => Failure::new(format_args!(
                "{reason}; raise --max-memory, or give a later position with --moves"
            )),
            other => Failure::new(other),
        })
    }
}

/// Why one position has no answer.
type NoAnswer = String;

fn solve_plain(
    solver: &mut Solver,
    game: &Game,
    all: bool,
    limits: SearchLimits,
) -> Result<Solution, NoAnswer> {
    let position = solver.position_of(game).map_err(|error| error.to_string())?;
    let solution = if all {
        let moves = solver.move_scores(&position, &limits);
        moves.map(|moves| PlainSolution::of_moves(position, game.player(), moves))
    } else {
        let score = solver.score(&position, &limits);
        score.map(|score| PlainSolution::new(position, game.player(), score))
    };
    Ok(Solution::Plain(solution.expect("a search with no limit ends with an answer")))
}

fn solve_general(
    solver: &mut GeneralSolver,
    referee: &Referee,
    game: &Game,
    all: bool,
    limits: SearchLimits,
) -> Result<Solution, SearchError> {
    if game.used_chance() {
        return Err(Unsolved::Chance.into());
    }
    let solution = if all {
        let moves = solver.all_moves(referee, game, limits)?.into_iter().flatten();
        let moves = moves.map(|(mv, proof)| (referee.rules().write_move(mv), proof));
        GeneralSolution::of_moves(game, moves.collect())
    } else {
        solver.solve(referee, game, limits)?.map(|proof| GeneralSolution::new(game, proof))
    };
    solution.map(Solution::General).ok_or(SearchError::Over)
}
