//! From a mod's rules and a game on them to the solver's own terms.

use super::{BadPosition, Position, Solver, Unsolvable};
use crate::rules::{Cell, Game, Owner, Ruleset};

impl Solver {
    /// The solver for these rules, or why there is none.
    pub fn for_rules(rules: &Ruleset) -> Result<Solver, Unsolvable> {
        let plain = rules.plain()?;
        Solver::new(plain.columns.into(), plain.rows.into(), plain.win_length.into())
    }

    /// Where a game on this solver's rules stands. A column `c` is then `Move::new(0, c)`.
    pub fn position_of(&self, game: &Game) -> Result<Position, BadPosition> {
        let board = game.board();
        if game.is_over() {
            return Err(BadPosition::Over);
        }
        if board.cells().any(|cell| board.owner(cell) == Some(Owner::Neutral)) {
            return Err(BadPosition::Neutral);
        }
        Position::from_grid(self.size, |column, height| {
            let owner = board.owner(Cell::new(board.rows() - 1 - height as u8, column as u8))?;
            Some(owner.player() == Some(game.player()))
        })
    }
}
