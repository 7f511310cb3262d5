//! A board as bits. Each column takes `rows + 1` bits from the floor up; the spare one on top
//! keeps a line from running on into the next column.
//!
//! Everything here is inlined, so that it folds to constants on the classic board and takes on the
//! instruction set of the search that calls it.

use super::bits::CellSet;
use crate::rules::NotPlain;

pub const MAX_COLUMNS: usize = 16;
pub const MAX_ROWS: usize = 30;
/// What `columns × (rows + 1)` may come to.
pub const MAX_BITS: usize = 128;

/// Why the solver cannot take a game on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("the solver is for plain rules, and these rules {0}")]
    NotPlain(#[from] NotPlain),
    #[error("the board and the win length cannot be zero")]
    Empty,
    #[error(
        "the board is {columns}×{rows}, and the solver takes at most {MAX_COLUMNS} columns and \
         {MAX_ROWS} rows, with columns × (rows + 1) at most {MAX_BITS}"
    )]
    TooLarge { columns: usize, rows: usize },
}

/// A board's size and win length, with the masks that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardSize {
    pub columns: u32,
    pub rows: u32,
    pub length: u32,
    floor: u128,
    even: u128,
}

impl BoardSize {
    pub const CLASSIC: BoardSize = BoardSize::of(7, 6, 4);

    pub fn new(columns: usize, rows: usize, length: usize) -> Result<BoardSize, Unsolvable> {
        if columns == 0 || rows == 0 || length == 0 {
            return Err(Unsolvable::Empty);
        }
        if columns > MAX_COLUMNS || rows > MAX_ROWS || columns * (rows + 1) > MAX_BITS {
            return Err(Unsolvable::TooLarge { columns, rows });
        }
        // All lengths that do not fit make the same game.
        let length = length.min(columns.max(rows) + 1);
        Ok(BoardSize::of(columns as u32, rows as u32, length as u32))
    }

    const fn of(columns: u32, rows: u32, length: u32) -> BoardSize {
        let mut floor = 0;
        let mut column = 0;
        while column < columns {
            floor |= 1 << (column * (rows + 1));
            column += 1;
        }
        let even = floor * (0xAAAA_AAAA >> (32 - rows));
        BoardSize { columns, rows, length, floor, even }
    }

    pub fn fits_64_bits(self) -> bool {
        self.columns * (self.rows + 1) <= 64
    }
}

/// A size and the width of bits to search it with.
pub trait Geometry: Copy + Send + Sync + 'static {
    type Bits: CellSet;
    /// How many moves are looked at together, in vector registers.
    const LANES: usize = 1;

    fn size(&self) -> &BoardSize;

    /// Whether the win length is four, which has shorter formulas.
    #[inline(always)]
    fn is_four(&self) -> bool {
        self.size().length == 4
    }

    #[inline(always)]
    fn cells(&self) -> i32 {
        (self.size().columns * self.size().rows) as i32
    }

    #[inline(always)]
    fn floor(&self) -> Self::Bits {
        CellSet::narrow(self.size().floor)
    }

    /// The spare bit over each column.
    #[inline(always)]
    fn roof(&self) -> Self::Bits {
        self.floor() << self.size().rows
    }

    #[inline(always)]
    fn board(&self) -> Self::Bits {
        self.roof().minus(self.floor())
    }

    /// The top row and every other row below it: what a player gets by always answering in the
    /// same column. On a board of even height these are the even rows.
    #[inline(always)]
    fn even(&self) -> Self::Bits {
        CellSet::narrow(self.size().even)
    }

    #[inline(always)]
    fn column(&self, column: u32) -> Self::Bits {
        let rows = self.size().rows;
        (Self::Bits::ONE << rows).minus(CellSet::ONE) << (column * (rows + 1))
    }

    /// A cell's column, and its height over the bottom row.
    #[inline(always)]
    fn locate(&self, cell: Self::Bits) -> (u32, u32) {
        (cell.lowest_index() / (self.size().rows + 1), cell.lowest_index() % (self.size().rows + 1))
    }

    /// The cells where a disc can land.
    #[inline(always)]
    fn landings(&self, discs: Self::Bits) -> Self::Bits {
        discs.plus(self.floor()) & self.board()
    }

    /// Each column up to and including its lowest cell of `cells`; all of it if it has none.
    #[inline(always)]
    fn up_to(&self, cells: Self::Bits) -> Self::Bits {
        let capped = cells | self.roof();
        capped ^ capped.minus(self.floor())
    }

    /// The whole of each column that has one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Bits) -> Self::Bits {
        let marks = cells.plus(self.board()) & self.roof();
        marks.minus(marks >> self.size().rows)
    }

    #[inline(always)]
    fn mirror(&self, cells: Self::Bits) -> Self::Bits {
        let BoardSize { columns, rows, .. } = *self.size();
        let first = (Self::Bits::ONE << (rows + 1)).minus(CellSet::ONE);
        (0..columns).fold(CellSet::NONE, |mirrored: Self::Bits, column| {
            let taken = (cells >> (column * (rows + 1))) & first;
            mirrored | taken << ((columns - 1 - column) * (rows + 1))
        })
    }

    /// The distance in bits between neighbours: up, across, rising and falling.
    #[inline(always)]
    fn steps(&self) -> [u32; 4] {
        let rows = self.size().rows;
        [1, rows + 1, rows + 2, rows]
    }

    /// The first cell of each line that lies within `cells` and runs along `step`.
    #[inline(always)]
    fn line_starts(&self, cells: Self::Bits, step: u32) -> Self::Bits {
        if self.is_four() {
            let pairs = cells & cells >> step;
            return pairs & pairs >> step >> step;
        }
        (1..self.size().length).fold(cells, |run, _| run & run >> step)
    }

    /// Every cell of the lines that begin at `starts`.
    #[inline(always)]
    fn line_cells(&self, starts: Self::Bits, step: u32) -> Self::Bits {
        if self.is_four() {
            let pairs = starts | starts << step;
            return pairs | pairs << step << step;
        }
        (1..self.size().length).fold(starts, |run, _| run | run << step)
    }

    /// Where a line along `step` would begin to run through `cell`.
    #[inline(always)]
    fn starts_through(&self, cell: Self::Bits, step: u32) -> Self::Bits {
        if self.is_four() {
            let pairs = cell | cell >> step;
            return pairs | pairs >> step >> step;
        }
        (1..self.size().length).fold(cell, |run, _| run | run >> step)
    }

    /// The first cell of each line that lies within `cells`.
    #[inline(always)]
    fn starts(&self, cells: Self::Bits) -> Self::Bits {
        let [up, across, rising, falling] = self.steps();
        self.line_starts(cells, up)
            | self.line_starts(cells, across)
            | self.line_starts(cells, rising)
            | self.line_starts(cells, falling)
    }

    #[inline(always)]
    fn has_line(&self, cells: Self::Bits) -> bool {
        self.starts(cells).any()
    }

    /// Those of `cells` that are part of a line within `cells`.
    #[inline(always)]
    fn in_lines(&self, cells: Self::Bits) -> Self::Bits {
        let [up, across, rising, falling] = self.steps();
        self.line_cells(self.line_starts(cells, up), up)
            | self.line_cells(self.line_starts(cells, across), across)
            | self.line_cells(self.line_starts(cells, rising), rising)
            | self.line_cells(self.line_starts(cells, falling), falling)
    }

    /// The cells of `empty` that would complete a line of `discs`.
    #[inline(always)]
    fn threats(&self, discs: Self::Bits, empty: Self::Bits) -> Self::Bits {
        let [up, across, rising, falling] = self.steps();
        // Nothing lies on top of an empty cell, so a vertical line has one end to look at.
        let stacked = if self.is_four() {
            discs << 1 & discs << 2 & discs << 3
        } else {
            self.gaps(discs, up)
        };
        empty
            & (stacked
                | self.gaps(discs, across)
                | self.gaps(discs, rising)
                | self.gaps(discs, falling))
    }

    /// The bits, on the board or off it, that would complete a line of `discs` along `step`.
    #[inline(always)]
    fn gaps(&self, discs: Self::Bits, step: u32) -> Self::Bits {
        if self.is_four() {
            let before = discs << step;
            let after = discs >> step;
            let two_before = before & before << step;
            let two_after = after & after >> step;
            return two_before & (after | two_before << step)
                | two_after & (before | two_after >> step);
        }
        // Horner's rule over the ways to split the other discs into those before and those after.
        let mut gaps = !Self::Bits::NONE;
        let mut after = !Self::Bits::NONE;
        let mut before = [!Self::Bits::NONE; MAX_ROWS + 1];
        let others = self.size().length as usize - 1;
        for count in 0..others {
            before[count + 1] = (before[count] & discs) << step;
        }
        gaps = gaps & before[others];
        for before in before[..others].iter().rev() {
            after = (after & discs) >> step;
            gaps = gaps | *before & after;
        }
        gaps
    }

    /// The moves that do not let the owner of `threats` win on the next ply.
    #[inline(always)]
    fn safe_moves(&self, landings: Self::Bits, threats: Self::Bits) -> Self::Bits {
        let forced = landings & threats;
        let moves = if forced.any() { forced } else { landings };
        (moves & !(threats >> 1)).only_if(!forced.without_first().any())
    }

    /// The winner's score when the game is won on ply `ends_at`; 0 if that is past the last ply.
    #[inline(always)]
    fn win_on(&self, ends_at: i32) -> i32 {
        ((self.cells() + 2 - ends_at) >> 1).max(0)
    }
}

/// Seven columns, six rows and four in a row, known at compile time.
#[derive(Clone, Copy)]
pub struct ClassicGeometry;

impl Geometry for ClassicGeometry {
    type Bits = u64;
    const LANES: usize = 4;

    #[inline(always)]
    fn size(&self) -> &BoardSize {
        &BoardSize::CLASSIC
    }
}

/// Any board that fits in 64 bits. `FOUR` promises that the win length is four.
#[derive(Clone, Copy)]
pub struct SmallGeometry<const FOUR: bool>(pub BoardSize);

impl<const FOUR: bool> Geometry for SmallGeometry<FOUR> {
    type Bits = u64;
    const LANES: usize = if FOUR { 4 } else { 1 };

    #[inline(always)]
    fn is_four(&self) -> bool {
        FOUR
    }

    #[inline(always)]
    fn size(&self) -> &BoardSize {
        &self.0
    }
}

impl Geometry for BoardSize {
    type Bits = u128;

    #[inline(always)]
    fn size(&self) -> &BoardSize {
        self
    }
}
