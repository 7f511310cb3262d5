//! Builds the solver's size and position from a mod's rules and a game, so that the rest of the
//! solver needs to know neither.

use super::geometry::Unsolvable;
use super::position::{BadPosition, SolverPosition};
use super::scoring::Solver;
use crate::rules::{Cell, Column, Game, Owner, Row, Ruleset};

impl Solver {
    /// The solver for these rules, or why there is none.
    pub fn for_rules(rules: &Ruleset) -> Result<Solver, Unsolvable> {
        let plain = rules.plain()?;
        Solver::new(plain.columns.into(), plain.rows.into(), plain.win_length.into())
    }

    /// Where a game on this solver's rules stands. A column `c` is then `Move::new(0, c)`.
    pub fn position_of(&self, game: &Game) -> Result<SolverPosition, BadPosition> {
        let board = game.board();
        if game.is_over() {
            return Err(BadPosition::Over);
        }
        if board.cells().any(|cell| board.owner(cell) == Some(Owner::Neutral)) {
            return Err(BadPosition::Neutral);
        }
        SolverPosition::from_grid(self.size(), |column, height| {
            let row = Row(board.rows() - 1 - height as u8);
            let owner = board.owner(Cell::new(row, Column(column as u8)))?;
            Some(owner.player() == Some(game.player()))
        })
    }
}
