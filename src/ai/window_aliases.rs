//! The form in which the window asks its questions. Each call only passes them on, with the
//! effort turned into a seed and [`SearchLimits`].

use super::computer::Computer;
use super::error::SearchError;
use super::level::ComputerLevel;
use super::limits::SearchLimits;
use super::review::Review;
use super::value::Assessment;
use crate::rules::{Game, Move};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub enum Pace {
    Time(Duration),
}

pub struct Effort<'a> {
    pub seed: u64,
    pub pace: Pace,
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Effort<'a> {
    pub fn live(seed: u64) -> Self {
        Self { seed, pace: Pace::Time(Duration::from_secs(1)), cancel: None }
    }

    fn limits(&self) -> SearchLimits<'a> {
        let Pace::Time(time) = self.pace;
        SearchLimits { cancel: self.cancel, ..SearchLimits::timed(time) }
    }
}

impl Computer {
    pub fn choose(
        &mut self,
        game: &Game,
        level: ComputerLevel,
        effort: &Effort,
    ) -> Result<Move, SearchError> {
        self.choose_move(game, level, effort.seed, effort.limits())
    }

    pub fn assess(&mut self, game: &Game, effort: &Effort) -> Result<Assessment, SearchError> {
        self.assess_moves(game, effort.seed, effort.limits())
    }

    pub fn review(
        &mut self,
        games: &[Game],
        moves: &[Move],
        effort: &Effort,
        report: impl FnMut(&Review),
    ) -> Result<Review, SearchError> {
        self.review_round(games, moves, effort.seed, || effort.limits(), report)
    }
}
