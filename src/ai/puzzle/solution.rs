//! The line of a forced win: the fastest moves against the longest defence.
//!
//! Several defences may last equally long. The line takes the first of them, in a fixed order, after
//! which the winner again has only one fastest move. So it depends on the position alone.

use super::forced_wins::{Decided, ForcedWins};
use crate::rules::{Game, Move, Player};

/// What a line demands of the winner's turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineDemand {
    /// Any line will do.
    Nothing,
    /// Each turn but the last has exactly one fastest move.
    OnlyMoves,
    /// The winner has had their last turn.
    NoMoreTurns,
}

pub struct SolutionFinder<'w, 'a> {
    pub wins: &'w mut ForcedWins<'a>,
    pub winner: Player,
}

impl SolutionFinder<'_, '_> {
    /// The winner's fastest win from `game` takes exactly `plies`. `None` if no line meets the demand.
    pub fn line(
        &mut self,
        game: &Game,
        plies: u32,
        demand: LineDemand,
    ) -> Decided<Option<Vec<Move>>> {
        if game.is_over() || plies == 0 {
            return Ok(Some(Vec::new()));
        }
        if game.player() != self.winner {
            let defences = self.longest_defences(game, plies)?;
            return self.first_line(game, defences, plies, demand);
        }
        if demand == LineDemand::NoMoreTurns {
            return Ok(None);
        }
        let fastest = self.fastest_moves(game, plies)?;
        let has_choice = demand == LineDemand::OnlyMoves && fastest.len() > 1;
        let demand = if has_choice { LineDemand::NoMoreTurns } else { demand };
        self.first_line(game, fastest, plies, demand)
    }

    /// The winner's moves that win within `plies`. It stops at two, which is enough to tell a choice.
    pub fn fastest_moves(&mut self, game: &Game, plies: u32) -> Decided<Vec<Move>> {
        let mut fastest = Vec::new();
        for mv in self.wins.referee().legal(game)? {
            if fastest.len() < 2 && self.wins.wins_after(game, mv, self.winner, plies)? {
                fastest.push(mv);
            }
        }
        Ok(fastest)
    }

    fn longest_defences(&mut self, game: &Game, plies: u32) -> Decided<Vec<Move>> {
        let mut defences = Vec::new();
        for mv in self.wins.referee().legal(game)? {
            if !self.wins.wins_after(game, mv, self.winner, plies - 1)? {
                defences.push((self.wins_left(game, mv, plies)?, mv));
            }
        }
        defences.sort_by_key(|&(wins_left, _)| wins_left);
        Ok(defences.into_iter().map(|(_, mv)| mv).collect())
    }

    /// A person who faces two threats still blocks one, so the last defence leaves the fewest.
    fn wins_left(&mut self, game: &Game, defence: Move, plies: u32) -> Decided<usize> {
        if plies != 2 {
            return Ok(0);
        }
        let after = self.wins.after(game, defence)?;
        let wins = self.wins.immediate_wins(&after, self.winner);
        Ok(wins.map_err(|error| error.reached_by(&[defence]))?)
    }

    fn first_line(
        &mut self,
        game: &Game,
        moves: Vec<Move>,
        plies: u32,
        demand: LineDemand,
    ) -> Decided<Option<Vec<Move>>> {
        for mv in moves {
            let after = self.wins.after(game, mv)?;
            let rest = self.line(&after, plies - 1, demand);
            if let Some(mut line) = rest.map_err(|error| error.reached_by(&[mv]))? {
                line.insert(0, mv);
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}
