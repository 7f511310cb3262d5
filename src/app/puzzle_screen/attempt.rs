//! One try at a puzzle. Each move of the player's is judged in the background, and then answered
//! with the best defence or with the moves that refute it.

use super::supply::{ReadyPuzzle, explain};
use crate::ai::{PuzzleAnswer, Refutation, SearchError};
use crate::app::computer_worker::RunningSearch;
use crate::app::notices::Notices;
use crate::app::open_match::OpenMatch;
use crate::app::runner::{MatchCommand, MatchNews, MatchRunner, Presentation};
use crate::app::sound::Effect;
use crate::play::Seat;
use crate::rules::{Game, Move};
use crate::support::{Pending, take_if_ready};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Solving,
    Refuted(Refutation),
    Solved,
    /// The mod failed, so the try cannot go on.
    Broken,
}

pub struct PuzzleAttempt {
    puzzle: ReadyPuzzle,
    runner: MatchRunner,
    state: AttemptState,
    /// How many moves of the round are known to be right.
    judged: usize,
    /// The games that have been seen, by the number of moves before each.
    games: HashMap<usize, Game>,
    judgement: Option<Pending<Result<PuzzleAnswer, SearchError>>>,
    running: Option<RunningSearch>,
}

impl PuzzleAttempt {
    pub fn new(game: &OpenMatch, puzzle: ReadyPuzzle) -> Self {
        let judged = puzzle.start.round().history().played();
        Self {
            runner: MatchRunner::new(game.with_match(puzzle.start.clone()), Presentation::Animated),
            state: AttemptState::Solving,
            judged,
            games: HashMap::from([(judged, puzzle.start.game().clone())]),
            judgement: None,
            running: None,
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &ReadyPuzzle {
        &self.puzzle
    }

    pub fn runner(&self) -> &MatchRunner {
        &self.runner
    }

    pub fn state(&self) -> AttemptState {
        self.state
    }

    pub fn is_busy(&self) -> bool {
        self.judgement.is_some() || !self.runner.is_up_to_date() || self.runner.play().is_moving()
    }

    /// The solution's move for this turn, and how many moves of the solution come before it.
    pub fn right_move(&self) -> Option<(usize, Move)> {
        let is_awaited = self.state == AttemptState::Solving
            && self.runner.play().round().history().played() == self.judged;
        let index = self.solved_plies();
        if is_awaited { Some((index, *self.puzzle.solution.get(index)?)) } else { None }
    }

    /// How many more moves the player needs, now that those so far are known to be right.
    pub fn own_moves_left(&self) -> usize {
        let solver = self.puzzle.start.game().player();
        let is_own_and_right =
            |(moves, game): &(&usize, &Game)| **moves < self.judged && game.player() == solver;
        let made = self.games.iter().filter(is_own_and_right).count();
        self.puzzle.own_moves.saturating_sub(made).max(1)
    }

    /// Passes on an action that aims or plays, unless the last move is still being judged.
    pub fn send(&mut self, command: MatchCommand) {
        if self.state == AttemptState::Solving && self.judgement.is_none() {
            self.runner.send(command);
        }
    }

    /// Lets `elapsed` pass, and says whether the picture may have changed.
    pub fn advance(
        &mut self,
        elapsed: f64,
        picture_is_moving: bool,
        notices: &mut Notices,
    ) -> bool {
        self.runner.advance(elapsed, picture_is_moving);
        let reports = self.runner.take_reports();
        let mut has_news = !reports.is_empty();
        for report in reports {
            let play = &report.snapshot.open.play;
            self.games
                .entry(play.round().history().played())
                .or_insert_with(|| play.game().clone());
            for news in report.news {
                match news {
                    MatchNews::Sound(effect) => notices.sound(effect),
                    MatchNews::HookFailed(error) => {
                        self.state = AttemptState::Broken;
                        notices.report(error);
                    }
                    _ => {}
                }
            }
        }
        if let Some(Ok(answer)) = take_if_ready(&mut self.judgement) {
            has_news = true;
            match answer {
                Ok(answer) => self.take_answer(answer, notices),
                Err(error) => {
                    self.state = AttemptState::Broken;
                    notices.report(explain(error));
                }
            }
        }
        self.judge_new_move();
        has_news
    }

    fn solved_plies(&self) -> usize {
        self.judged - self.puzzle.start.round().history().played()
    }

    fn judge_new_move(&mut self) {
        let made = self.runner.play().round().history().moves().nth(self.judged);
        if self.state == AttemptState::Solving
            && self.judgement.is_none()
            && let Some((mv, game)) = made.zip(self.games.get(&self.judged).cloned())
        {
            let plies_left = self.puzzle.solution.len().saturating_sub(self.solved_plies()) as u32;
            let finder = self.puzzle.finder.clone();
            let (running, permit) = RunningSearch::new();
            self.running = Some(running);
            self.judgement = Some(Pending::spawn(move || {
                finder.answer(&game, mv, plies_left, permit.cancel_flag())
            }));
        }
    }

    fn take_answer(&mut self, answer: PuzzleAnswer, notices: &mut Notices) {
        let line = match answer {
            PuzzleAnswer::Continues { replies } => replies,
            PuzzleAnswer::Solved { replies } => {
                self.state = AttemptState::Solved;
                replies
            }
            PuzzleAnswer::Refuted { line, cause } => {
                self.state = AttemptState::Refuted(cause);
                notices.sound(Effect::Refusal);
                // A refutation plays the player's side too.
                if let Some(solver) = self.puzzle.start.round().seats().first_human() {
                    self.runner.send(MatchCommand::SetSeat(solver, Seat::Remote));
                }
                line
            }
        };
        self.judged += 1;
        for mv in line {
            self.runner.send(MatchCommand::Submit { after: self.judged, mv });
            self.judged += 1;
        }
    }
}
