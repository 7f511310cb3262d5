//! A position of an unfinished game on plain rules, as the two sides' sets of discs. It always has
//! 128 bits, so that callers need not know which width the search uses.

use super::bits::CellSet;
use super::geometry::{BoardSize, Geometry};

/// Why there is no position to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("the game is over, so there is nothing to solve")]
    Over,
    #[error("column {} is full or off the board", .0 + 1)]
    NoRoom(usize),
    #[error("a disc in column {} has nothing under it", .0 + 1)]
    Floating(usize),
    #[error("the board has a cell that belongs to neither player")]
    Neutral,
}

/// A move and the score that it leads to, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub column: usize,
    pub score: i32,
}

/// An unfinished game: nobody has a line, and there is a move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SolverPosition {
    pub(super) size: BoardSize,
    /// The discs of the side to move.
    pub(super) mine: u128,
    pub(super) theirs: u128,
}

impl SolverPosition {
    pub(super) fn empty(size: BoardSize) -> SolverPosition {
        SolverPosition { size, mine: 0, theirs: 0 }
    }

    /// `owner(column, height)` says whether a cell's disc belongs to the side to move.
    pub(super) fn from_grid(
        size: BoardSize,
        owner: impl Fn(usize, usize) -> Option<bool>,
    ) -> Result<SolverPosition, BadPosition> {
        let mut position = SolverPosition::empty(size);
        for column in 0..size.columns as usize {
            for height in 0..size.rows as usize {
                let Some(is_mine) = owner(column, height) else { continue };
                let cell = 1 << (column * (size.rows as usize + 1) + height);
                if position.landing(column) != cell {
                    return Err(BadPosition::Floating(column));
                }
                if is_mine {
                    position.mine |= cell;
                } else {
                    position.theirs |= cell;
                }
            }
        }
        position.unfinished()
    }

    /// The position after a drop in `column`, counted from 0.
    pub fn play(&self, column: usize) -> Result<SolverPosition, BadPosition> {
        match self.landing(column) {
            0 => Err(BadPosition::NoRoom(column)),
            cell => {
                SolverPosition { mine: self.theirs, theirs: self.mine | cell, ..*self }.unfinished()
            }
        }
    }

    /// The position after a drop in each of `columns`.
    pub fn after(
        &self,
        columns: impl IntoIterator<Item = usize>,
    ) -> Result<SolverPosition, BadPosition> {
        columns.into_iter().try_fold(*self, |position, column| position.play(column))
    }

    /// The columns that have room, from the left.
    pub fn moves(&self) -> impl Iterator<Item = usize> + use<> {
        let position = *self;
        (0..self.size.columns as usize).filter(move |&column| position.landing(column) != 0)
    }

    /// How many discs have been played.
    pub fn ply(&self) -> i32 {
        self.discs().count()
    }

    /// The ply on which the game ends under best play, given this position's score.
    pub fn ends_at(&self, score: i32) -> i32 {
        if score == 0 {
            return self.size.cells();
        }
        let latest = self.size.cells() + 2 - 2 * score.abs();
        let a_winners_ply = self.ply() + if score > 0 { 1 } else { 2 };
        latest - ((latest - a_winners_ply) & 1)
    }

    pub(super) fn discs(&self) -> u128 {
        self.mine | self.theirs
    }

    /// The cell that a drop in `column` would fill, or no cell.
    pub(super) fn landing(&self, column: usize) -> u128 {
        if column >= self.size.columns as usize {
            return 0;
        }
        self.size.landings(self.discs()) & self.size.column(column as u32)
    }

    pub(super) fn wins_with(&self, column: usize) -> bool {
        self.size.has_line(self.mine | self.landing(column))
    }

    pub(super) fn blocks_with(&self, column: usize) -> bool {
        self.size.has_line(self.theirs | self.landing(column))
    }

    /// A position and its mirror image have the same score, so the smaller of the two stands for
    /// both. Gives that one, and whether it is the mirror image.
    pub(super) fn canonical(&self) -> (SolverPosition, bool) {
        let mine = self.size.mirror(self.mine);
        let theirs = self.size.mirror(self.theirs);
        if (mine, theirs) < (self.mine, self.theirs) {
            (SolverPosition { mine, theirs, ..*self }, true)
        } else {
            (*self, false)
        }
    }

    /// `column`, or the one across from it if `mirrored`.
    pub(super) fn mirrored_if(&self, column: usize, mirrored: bool) -> usize {
        if mirrored { self.size.columns as usize - 1 - column } else { column }
    }

    fn unfinished(self) -> Result<SolverPosition, BadPosition> {
        let won = self.size.has_line(self.mine) || self.size.has_line(self.theirs);
        if won || self.discs() == self.size.board() { Err(BadPosition::Over) } else { Ok(self) }
    }
}
