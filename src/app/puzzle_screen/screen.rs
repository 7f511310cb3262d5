//! Goes from one puzzle to the next, keeps the player's rank, and says how each try stands.

use super::attempt::{AttemptState, PuzzleAttempt};
use super::supply::{PuzzleKind, PuzzleSearch};
use crate::ai::Refutation;
use crate::app::open_match::OpenMatch;
use crate::app::runner::MatchCommand;
use crate::app::services::Services;
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::{KeyHint, WindowInfo};
use crate::store::ProgressChange;

pub struct PuzzleScreen {
    /// The game with an empty board, which shows until there is a puzzle.
    game: OpenMatch,
    /// What the puzzle on screen is, or the one that is awaited.
    kind: PuzzleKind,
    /// The rank at which it was asked for.
    rank: u32,
    attempt: Option<PuzzleAttempt>,
    /// The search for the puzzle that comes next. There is none once the game has turned out to have none.
    search: Option<PuzzleSearch>,
    /// Whether the rank has been changed for this puzzle. Only the first try counts.
    is_counted: bool,
    /// The place in the solution whose move has been given away.
    hinted: Option<usize>,
}

impl PuzzleScreen {
    pub fn new(game: OpenMatch, kind: PuzzleKind, services: &Services) -> Self {
        let rank = services.progress().puzzle_rank(&game.game_key());
        let search = Some(PuzzleSearch::start(game.play.rules(), kind, rank));
        Self { game, kind, rank, attempt: None, search, is_counted: false, hinted: None }
    }

    pub fn shown(&self) -> &OpenMatch {
        self.attempt.as_ref().map_or(&self.game, |attempt| &attempt.runner().snapshot().open)
    }

    pub fn is_busy(&self) -> bool {
        self.attempt.as_ref().map_or(self.search.is_some(), PuzzleAttempt::is_busy)
    }

    pub fn act(&mut self, action: Action, services: &mut Services) {
        let Some(attempt) = &mut self.attempt else { return };
        let goes_on = action == Action::Continue || action.is_click();
        match (attempt.state(), action) {
            (_, Action::Undo) => self.try_again(),
            (AttemptState::Solving, Action::Hint) => {
                if let Some((index, _)) = attempt.right_move() {
                    self.hinted = Some(index);
                    self.count(false, services);
                }
            }
            (AttemptState::Solving, Action::Redo | Action::Pause | Action::LookAway) => {}
            // Once the round is over, the match would take a key or a click for a new round.
            (AttemptState::Solving, _) if attempt.runner().play().game().is_over() => {}
            (AttemptState::Solving, _) => attempt.send(MatchCommand::Act(action)),
            (AttemptState::Refuted(_), _) if goes_on => self.try_again(),
            _ if goes_on || action == Action::Rotate => {
                self.attempt = None;
                self.kind = PuzzleKind::Ranked;
                self.rank = services.progress().puzzle_rank(&self.game.game_key());
                services.notices.dismiss_error();
            }
            _ => {}
        }
    }

    pub fn repeat(&mut self, action: Action, times: u8) {
        if let Some(attempt) = &mut self.attempt
            && !matches!(action, Action::Undo | Action::Redo)
        {
            attempt.send(MatchCommand::Repeat(action, times));
        }
    }

    /// Lets `elapsed` pass, and says whether the picture may have changed.
    pub fn advance(
        &mut self,
        elapsed: f64,
        picture_is_moving: bool,
        services: &mut Services,
    ) -> bool {
        let Some(attempt) = &mut self.attempt else { return self.await_puzzle(services) };
        let has_news = attempt.advance(elapsed, picture_is_moving, &mut services.notices);
        match attempt.state() {
            AttemptState::Solved => self.count(true, services),
            AttemptState::Refuted(_) => self.count(false, services),
            AttemptState::Solving | AttemptState::Broken => {}
        }
        has_news
    }

    fn await_puzzle(&mut self, services: &mut Services) -> bool {
        let stuck = self.game.watchdog.stuck_thread().map(|(_, fault)| Err(fault.into()));
        let Some(found) = stuck.or_else(|| self.search.as_mut()?.take()) else { return false };
        self.search = None;
        match found {
            Ok(Some(puzzle)) => {
                self.attempt = Some(PuzzleAttempt::new(&self.game, puzzle));
                self.is_counted = false;
                self.hinted = None;
                self.search_next(self.rank + 1);
            }
            Ok(None) => {}
            Err(error) => services.notices.report(error),
        }
        true
    }

    fn search_next(&mut self, rank: u32) {
        if !self.search.as_ref().is_some_and(|search| search.suits(rank)) {
            self.search =
                Some(PuzzleSearch::start(self.game.play.rules(), PuzzleKind::Ranked, rank));
        }
    }

    fn try_again(&mut self) {
        if let Some(attempt) = &mut self.attempt {
            *attempt = PuzzleAttempt::new(&self.game, attempt.puzzle().clone());
        }
    }

    fn count(&mut self, is_solved: bool, services: &mut Services) {
        let game = self.game.game_key();
        let is_first_try = !std::mem::replace(&mut self.is_counted, true);
        match self.kind {
            PuzzleKind::Ranked if is_first_try => {
                services.add_progress(ProgressChange::Puzzle { game: game.clone(), is_solved });
            }
            // The day's puzzle can take any number of tries.
            PuzzleKind::Daily(day)
                if is_solved && services.progress().last_daily_puzzle < Some(day) =>
            {
                services.add_progress(ProgressChange::DailyPuzzle { day });
            }
            _ => return,
        }
        self.search_next(services.progress().puzzle_rank(&game));
    }

    pub fn title(&self, language: Language) -> String {
        match self.kind {
            PuzzleKind::Ranked => language.fill("puzzle.ranked", &[("number", &(self.rank + 1))]),
            PuzzleKind::Daily(_) => language.phrase("puzzle.daily").into(),
        }
    }

    pub fn window_info(&self, language: Language) -> WindowInfo {
        let hint = |action, phrase| KeyHint::new(&[action], language.phrase(phrase));
        let back = hint(Action::Back, "menu.back");
        let Some(attempt) = &self.attempt else {
            let phrase = if self.search.is_some() { "puzzle.searching" } else { "puzzle.none" };
            let headline = Some(language.phrase(phrase).into());
            return WindowInfo {
                headline,
                notice: Some(String::new()),
                keys: Some(vec![back]),
                ..WindowInfo::default()
            };
        };
        let snapshot = attempt.runner().snapshot();
        let mut info = WindowInfo { late: attempt.runner().lag(), ..WindowInfo::default() };
        let (headline, notice) = match attempt.state() {
            AttemptState::Solving => {
                let puzzle = attempt.puzzle();
                let name = words::name(self.game.look(), puzzle.start.game().player(), language);
                let hinted = attempt.right_move().filter(|(index, _)| self.hinted == Some(*index));
                info.marked = hinted.map(|(_, mv)| mv);
                info.foreseen = snapshot.foreseen.clone();
                let blanks: [(&str, &dyn std::fmt::Display); 2] =
                    [("name", &name), ("count", &attempt.own_moves_left())];
                (language.fill("puzzle.task", &blanks), self.title(language))
            }
            AttemptState::Solved | AttemptState::Broken => {
                info.keys = Some(vec![hint(Action::Continue, "puzzle.next"), back]);
                let is_solved = attempt.state() == AttemptState::Solved;
                let phrase = if is_solved { "puzzle.solved" } else { "status.game_over" };
                (language.phrase(phrase).into(), self.title(language))
            }
            AttemptState::Refuted(cause) => {
                let again = hint(Action::Continue, "puzzle.again");
                info.keys = Some(vec![again, hint(Action::Rotate, "puzzle.next"), back]);
                info.watching = !attempt.runner().play().is_moving();
                let why = match cause {
                    Refutation::Loses => "puzzle.loses",
                    Refutation::Slower { .. } => "puzzle.slower",
                    Refutation::Escapes => "puzzle.escapes",
                };
                (language.phrase("puzzle.wrong").into(), language.phrase(why).into())
            }
        };
        WindowInfo { headline: Some(headline), notice: Some(notice), ..info }
    }
}
