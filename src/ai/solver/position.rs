//! A position of an unfinished game on plain rules.

use super::bits::Bits;
use super::shape::{Shape, Size};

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

/// An unfinished game: nobody has a line, and there is a move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) size: Size,
    /// The discs of the side to move.
    pub(super) mine: u128,
    pub(super) theirs: u128,
}

impl Position {
    pub(super) fn empty(size: Size) -> Position {
        Position { size, mine: 0, theirs: 0 }
    }

    /// `owner(column, height)` says whether a cell's disc belongs to the side to move.
    pub(super) fn from_grid(
        size: Size,
        owner: impl Fn(usize, usize) -> Option<bool>,
    ) -> Result<Position, BadPosition> {
        let mut position = Position::empty(size);
        for column in 0..size.columns as usize {
            for height in 0..size.rows as usize {
                let Some(is_mine) = owner(column, height) else { continue };
                let cell = 1 << (column * (size.rows as usize + 1) + height);
                if position.landing(column) != cell {
                    return Err(BadPosition::Floating(column));
                }
                *if is_mine { &mut position.mine } else { &mut position.theirs } |= cell;
            }
        }
        position.unfinished()
    }

    /// The position after a drop in `column`, counted from 0.
    pub fn play(&self, column: usize) -> Result<Position, BadPosition> {
        match self.landing(column) {
            0 => Err(BadPosition::NoRoom(column)),
            cell => Position { mine: self.theirs, theirs: self.mine | cell, ..*self }.unfinished(),
        }
    }

    /// The position after a drop in each of `columns`.
    pub fn after(&self, columns: impl IntoIterator<Item = usize>) -> Result<Position, BadPosition> {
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

    /// The one of this position and its mirror image that stands for both, and whether that is
    /// the image.
    pub(super) fn folded(&self) -> (Position, bool) {
        let (mine, theirs) = (self.size.mirror(self.mine), self.size.mirror(self.theirs));
        if (mine, theirs) < (self.mine, self.theirs) {
            (Position { mine, theirs, ..*self }, true)
        } else {
            (*self, false)
        }
    }

    /// `column`, or the one across from it if `mirrored`.
    pub(super) fn seen(&self, column: usize, mirrored: bool) -> usize {
        if mirrored { self.size.columns as usize - 1 - column } else { column }
    }

    fn unfinished(self) -> Result<Position, BadPosition> {
        let won = self.size.has_line(self.mine) || self.size.has_line(self.theirs);
        if won || self.discs() == self.size.board() { Err(BadPosition::Over) } else { Ok(self) }
    }
}
