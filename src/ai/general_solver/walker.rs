//! Plays the solver's moves, counts them, and stops at anything that would make an answer a guess.

use super::error::{Attempt, Halt};
use super::keys::Keys;
use crate::ai::interruption::{Interruption, SearchFault};
use crate::ai::limits::SearchUsage;
use crate::ai::unsolved::Unsolved;
use crate::rules::{Fault, Game, Move, Referee};

/// What a move has led to.
pub(super) enum Arrival {
    /// The round is over, with the game's own result.
    Ending,
    /// The real round has had this position so often that once more draws it.
    Repetition,
    /// The round goes on, in the position with this key.
    Open(u128),
}

pub(super) struct Walker<'a> {
    pub referee: &'a Referee,
    /// The real round, with its history.
    pub round: &'a Game,
    pub keys: &'a mut Keys,
    pub usage: &'a SearchUsage<'a>,
    /// The attempt ends when the work done reaches this.
    pub share_end: u64,
}

impl Walker<'_> {
    /// A copy of the real round to search from.
    pub fn root(&self) -> Game {
        let mut root = self.round.clone();
        root.reseed(0);
        if !matches!(self.keys, Keys::WholeRound) {
            root.stop_counting_occurrences();
        }
        root
    }

    pub fn key(&mut self, game: &Game) -> Attempt<u128> {
        self.keys.key(self.referee, game, game.digest(self.referee.rules()))
    }

    /// Call this before a position's moves are tried, so that an attempt never ends half way through.
    pub fn check_share(&self) -> Attempt<()> {
        self.usage.show_progress();
        if self.usage.has_searched_enough() {
            return Err(Interruption::Stopped.into());
        }
        if self.usage.work_done() >= self.share_end {
            return Err(Halt::ShareSpent.into());
        }
        Ok(())
    }

    pub fn list_legal(&mut self, game: &Game, legal: &mut Vec<Move>) -> Attempt<()> {
        self.referee.list_legal(game, legal).map_err(|fault| failed(fault, None))?;
        self.keys.check(self.referee)
    }

    /// Makes `next` the game after a legal move.
    #[inline]
    pub fn play(&mut self, game: &Game, mv: Move, next: &mut Game) -> Attempt<()> {
        self.usage.count_move()?;
        next.copy_from(game);
        self.referee.advance(next, mv).map_err(|fault| failed(fault, Some(mv)))?;
        if next.used_chance() {
            return Err(Unsolved::Chance.into());
        }
        self.keys.check(self.referee)
    }

    #[inline]
    pub fn arrive(&mut self, game: &Game) -> Attempt<Arrival> {
        if game.is_over() {
            return Ok(Arrival::Ending);
        }
        if self.is_drawn_by_history(game) {
            return Ok(Arrival::Repetition);
        }
        self.key(game).map(Arrival::Open)
    }

    #[inline]
    pub fn is_drawn_by_history(&self, game: &Game) -> bool {
        let rules = self.referee.rules();
        let is_last_visit = |visits: u32| rules.repetition.is_some_and(|limit| visits + 1 >= limit);
        is_last_visit(self.round.most_occurrences())
            && is_last_visit(self.round.occurrences_of(game.digest(rules)))
    }
}

fn failed(fault: Fault, mv: Option<Move>) -> Box<Halt> {
    let moves = mv.into_iter().collect();
    Interruption::Fault(SearchFault { fault, moves, used_chance: false }).into()
}

/// Puts `line` in front of the moves that lead to a fault.
pub(super) fn reached_by(line: &[Move], mut halt: Box<Halt>) -> Box<Halt> {
    if let Halt::Interrupted(Interruption::Fault(fault)) = &mut *halt {
        fault.moves.splice(..0, line.iter().copied());
    }
    halt
}
