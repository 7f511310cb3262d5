//! The one question that puzzles need: whether a player can force a win within so many plies.
//!
//! The questions share an allowance of work. An answer is always exact, so the allowance decides
//! only whether there is one.

use crate::ai::error::SearchError;
use crate::ai::limits::SearchLimits;
use crate::ai::prover::Prover;
use crate::ai::unsolved::Unsolved;
use crate::rules::{Fault, Game, Move, Player, Referee};
use std::sync::atomic::AtomicBool;

/// Why a question has no answer.
pub enum Undecided {
    OutOfWork,
    Failed(SearchError),
}

pub type Decided<T> = Result<T, Undecided>;

impl Undecided {
    /// The same error, for a caller whose position is `line` earlier.
    pub fn reached_by(self, line: &[Move]) -> Self {
        match self {
            Self::OutOfWork => self,
            Self::Failed(error) => Self::Failed(error.reached_by(line)),
        }
    }
}

impl From<SearchError> for Undecided {
    fn from(error: SearchError) -> Self {
        Self::Failed(error)
    }
}

impl From<Fault> for Undecided {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault.into())
    }
}

/// For a caller who can do without an answer.
pub fn if_decided<T>(answer: Decided<T>) -> Result<Option<T>, SearchError> {
    match answer {
        Ok(answer) => Ok(Some(answer)),
        Err(Undecided::OutOfWork) => Ok(None),
        Err(Undecided::Failed(error)) => Err(error),
    }
}

pub struct ForcedWins<'a> {
    referee: &'a Referee,
    prover: Prover,
    limits: SearchLimits<'a>,
    moves_played: u64,
    /// Questions go unanswered once the work done reaches this.
    work_end: u64,
}

impl<'a> ForcedWins<'a> {
    pub fn new(referee: &'a Referee, prover: Prover, cancel: &'a AtomicBool) -> Self {
        let limits = SearchLimits { cancel: Some(cancel), ..SearchLimits::UNTIMED };
        Self { referee, prover, limits, moves_played: 0, work_end: u64::MAX }
    }

    pub fn referee(&self) -> &'a Referee {
        self.referee
    }

    pub fn work_done(&self) -> u64 {
        self.moves_played + self.prover.work_done()
    }

    /// The questions from now on may take this much work together.
    pub fn allow(&mut self, work: u64) {
        self.work_end = self.work_done().saturating_add(work);
    }

    /// The game after a legal move.
    pub fn after(&mut self, game: &Game, mv: Move) -> Result<Game, SearchError> {
        if self.limits.is_cancelled() {
            return Err(SearchError::Cancelled);
        }
        self.moves_played += 1;
        let mut after = game.clone();
        let advanced = self.referee.advance(&mut after, mv);
        advanced.map_err(|fault| SearchError::from(fault).reached_by(&[mv]))?;
        if after.used_chance() { Err(Unsolved::Chance.into()) } else { Ok(after) }
    }

    pub fn wins_within(&mut self, game: &Game, player: Player, plies: u32) -> Decided<bool> {
        if game.is_over() || plies == 0 {
            return Ok(game.winner() == Some(player));
        }
        let left = self.work_end.saturating_sub(self.work_done());
        if left == 0 {
            return Err(Undecided::OutOfWork);
        }
        let limits = self.limits.with_work_at_most(left);
        let wins = self.prover.wins_within(self.referee, game, player, plies, limits)?;
        wins.ok_or(Undecided::OutOfWork)
    }

    /// Whether `player` can force a win within `plies`, of which this move is the first.
    pub fn wins_after(
        &mut self,
        game: &Game,
        mv: Move,
        player: Player,
        plies: u32,
    ) -> Decided<bool> {
        if plies == 0 {
            return Ok(false);
        }
        let after = self.after(game, mv)?;
        self.wins_within(&after, player, plies - 1).map_err(|error| error.reached_by(&[mv]))
    }

    /// The plies of the player's fastest forced win, if it takes no more than `most`.
    pub fn fastest(&mut self, game: &Game, player: Player, most: u32) -> Decided<Option<u32>> {
        for plies in 0..=most {
            if self.wins_within(game, player, plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// How many moves win at once for `player`. There are none unless it is that player's turn.
    pub fn immediate_wins(&mut self, game: &Game, player: Player) -> Result<usize, SearchError> {
        if game.is_over() || game.player() != player {
            return Ok(0);
        }
        let mut wins = 0;
        for mv in self.referee.legal(game)? {
            wins += usize::from(self.after(game, mv)?.winner() == Some(player));
        }
        Ok(wins)
    }
}
