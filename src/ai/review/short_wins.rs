//! Forced wins of a few plies, found by trying every move. It takes any number of sides.
//!
//! A move that uses chance counts against the side that is trying to win, so every win found is sure.

use super::trial::TriedMove;
use crate::ai::error::SearchError;
use crate::ai::limits::SearchUsage;
use crate::rules::{Game, Move, Player, Referee};

/// A forced win of at most this many plies is one that a person can be expected to see.
pub const SHORT_WIN_PLIES: u32 = 5;

/// Once its work is used up, it finds no more wins.
pub struct ShortWinSearch<'a> {
    pub referee: &'a Referee,
    pub usage: SearchUsage<'a>,
}

impl ShortWinSearch<'_> {
    /// The mover's fastest short win, as its first move and its plies.
    pub fn own_win(&self, game: &Game) -> Result<Option<(Move, u32)>, SearchError> {
        let legal = self.referee.legal(game)?;
        for plies in 1..=SHORT_WIN_PLIES {
            for &mv in &legal {
                if self.move_wins(game, mv, game.player(), plies)? {
                    return Ok(Some((mv, plies)));
                }
            }
        }
        Ok(None)
    }

    /// A rival who has a short win after this move, and its plies with the move counted.
    pub fn rivals_win(&self, game: &Game, mv: Move) -> Result<Option<(Player, u32)>, SearchError> {
        let teams = self.referee.rules().teams.all();
        for plies in 1..=SHORT_WIN_PLIES + 1 {
            for team in teams.iter().filter(|team| !team.contains(&game.player())) {
                if self.move_wins(game, mv, team[0], plies)? {
                    return Ok(Some((team[0], plies)));
                }
            }
        }
        Ok(None)
    }

    /// Whether the side of `player` wins within `plies`, of which this move is the first.
    fn move_wins(
        &self,
        game: &Game,
        mv: Move,
        player: Player,
        plies: u32,
    ) -> Result<bool, SearchError> {
        if self.usage.has_done_enough_work() {
            return Ok(false);
        }
        let tried = TriedMove::new(self.referee, game, mv, &self.usage)?;
        if tried.used_chance {
            return Ok(false);
        }
        if tried.game.is_over() || plies == 1 {
            return Ok(tried.is_won_by(player, self.referee.rules()));
        }
        self.wins(&tried.game, player, plies - 1).map_err(|error| error.reached_by(&[mv]))
    }

    fn wins(&self, game: &Game, player: Player, plies: u32) -> Result<bool, SearchError> {
        let is_own_choice = self.referee.rules().teams.are_partners(game.player(), player);
        // Most replies ignore a threat, and one look at each move is enough to punish them.
        if is_own_choice && plies > 1 && self.wins(game, player, 1)? {
            return Ok(true);
        }
        let legal = self.referee.legal(game)?;
        for &mv in &legal {
            if self.move_wins(game, mv, player, plies)? == is_own_choice {
                return Ok(is_own_choice);
            }
        }
        Ok(!is_own_choice && !legal.is_empty())
    }
}
