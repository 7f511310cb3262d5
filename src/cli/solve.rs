//! `neondrop solve` plays the given moves through the referee, and hands the position to the
//! solver.
//!
//! With `--batch` it does so for each line of the input, and keeps one solver so that its table
//! serves them all. A second thread shows the number of nodes while the search runs.

mod lines;
mod solution;

use super::args::{ModArg, OpenerArg, ThreadsArg};
use super::failure::{Failure, complain};
use super::output;
use crate::ai::SearchLimits;
use crate::ai::solver::Solver;
use crate::mods::{LoadedMod, Watchdog};
use crate::rules::{Played, Referee, Setup};
use indicatif::{HumanCount, ProgressBar};
use lines::{FirstFields, MAX_FIELD};
use solution::Solution;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(after_help = "\
The score is for the side to move: 0 for a draw, and otherwise (cells + 2 - last ply) / 2, negative
when that side loses. The rules must be plain: two players, one disc, an empty board, and no hooks,
actions, chance, wrap, kinds, teams or `connect`.

Examples:
  neondrop solve --moves 4453
  neondrop solve --moves 4453 --all --json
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
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What answers the questions of one run.
struct SolveRun<'a> {
    args: &'a SolveArgs,
    loaded: LoadedMod,
    referee: Referee,
    start: Played,
    solver: Solver,
    limits: SearchLimits<'a>,
    bar: &'a ProgressBar,
}

pub fn run(args: SolveArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let loaded = args.target.load(watchdog)?;
    let solver = Solver::for_rules(&loaded.rules).map_err(Failure::new)?;
    let solver = if args.no_book { solver.without_book() } else { solver };
    let referee = Referee::new(&loaded.rules)?;
    let start =
        referee.start(&Setup { opener: args.first.opener(&loaded.rules)?, ..Setup::default() })?;
    // A spinner would write over lines that are being typed.
    let typed = args.batch && io::stdin().is_terminal();
    let bar = &if typed { ProgressBar::hidden() } else { output::progress(None) };
    let nodes = &AtomicU64::new(0);
    let threads = args.threads.count();
    let limits = SearchLimits { threads, progress: Some(nodes), ..SearchLimits::UNTIMED };
    let mut run = SolveRun { args: &args, loaded, referee, start, solver, limits, bar };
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
        let solution = self.solve(&self.args.moves).map_err(Failure::new)?;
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
            let answer = self.answer_line(&field).unwrap_or_else(|cause| {
                self.bar.suspend(|| complain(format_args!("line {number}: {cause}")));
                result = Err(Failure::Reported);
                String::new()
            });
            self.bar.suspend(|| output::print(answer))?;
        }
        result
    }

    fn answer_line(&mut self, moves: &str) -> Result<String, String> {
        if moves.is_empty() {
            return Ok(String::new());
        }
        if moves.len() > MAX_FIELD {
            return Err(format!("the position is longer than {MAX_FIELD} bytes"));
        }
        let solution = self.solve(moves)?;
        Ok(match self.args.json {
            true => solution.json_line(moves),
            false => solution.batch_line(moves, self.loaded.rules.columns().into()),
        })
    }

    fn solve(&mut self, moves: &str) -> Result<Solution, String> {
        let played = self.referee.play_all(self.start.clone(), moves);
        let game = played.map_err(|error| error.to_string())?.game;
        let position = self.solver.position_of(&game).map_err(|error| error.to_string())?;
        let solution = if self.args.all {
            let moves = self.solver.move_scores(&position, &self.limits);
            moves.map(|moves| Solution::of_moves(position, game.player(), moves))
        } else {
            let score = self.solver.score(&position, &self.limits);
            score.map(|score| Solution::new(position, game.player(), score))
        };
        Ok(solution.expect("a search with no limit ends with an answer"))
    }
}
