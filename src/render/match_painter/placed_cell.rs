//! Cells that have been given a place in the picture.
//!
//! Callers make a list of `PlacedCell`s, adjust them, and hand the list to `CellPainter::draw`.

use super::grid::BoardGrid;
use crate::render::paint::{BlockJoins, Point, SkinPose};
use crate::rules::{Board, Cell, Tile};
use rustc_hash::FxHashMap;

/// One cell to draw.
#[derive(Clone, Copy)]
pub struct PlacedCell {
    pub tile: Tile,
    pub centre: Point,
    pub joins: BlockJoins,
    pub opacity: f32,
    /// A disc with a pose is drawn layer by layer, so that it can move. One without is one sprite.
    pub pose: Option<SkinPose>,
    pub fill: BlockFill,
}

/// How full of light a block is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlockFill {
    Hollow,
    Plain,
    Bright,
}

impl PlacedCell {
    fn new(tile: Tile, centre: Point, joins: BlockJoins) -> Self {
        Self { tile, centre, joins, opacity: 1.0, pose: None, fill: BlockFill::Plain }
    }

    /// The filled cells of a board.
    pub fn of_board(grid: BoardGrid, board: &Board) -> impl Iterator<Item = (Cell, Self)> {
        board.cells().filter_map(move |cell| {
            let tile = board.get(cell)?;
            let joins = joins(cell, |row, column| {
                let neighbour = board.cell(row.into(), column.into());
                neighbour.and_then(|neighbour| board.get(neighbour)) == Some(tile)
            });
            Some((cell, Self::new(tile, grid.centre(cell), joins)))
        })
    }

    /// Cells that join up only among themselves, each centred where `place` says.
    pub fn of_group(cells: &[(Cell, Tile)], place: impl Fn(Cell) -> Point) -> Vec<Self> {
        let key = |cell: Cell| (i32::from(cell.row), i32::from(cell.column));
        let tiles: FxHashMap<_, _> = cells.iter().map(|&(cell, tile)| (key(cell), tile)).collect();
        let placed = |&(cell, tile): &(Cell, Tile)| {
            let joins = joins(cell, |row, column| tiles.get(&(row, column)) == Some(&tile));
            Self::new(tile, place(cell), joins)
        };
        cells.iter().map(placed).collect()
    }
}

/// Which neighbours a block joins. `is_alike` is asked about a row and a column.
pub fn joins(cell: Cell, is_alike: impl Fn(i32, i32) -> bool) -> BlockJoins {
    BlockJoins::new(|down, right| {
        is_alike(i32::from(cell.row) + down, i32::from(cell.column) + right)
    })
}

/// Where eyes at `from` turn to see `focus`.
pub fn gaze(from: Point, focus: Option<Point>) -> Point {
    let Some([x, y]) = focus else { return [0.0; 2] };
    let right = x - from[0];
    let down = y - from[1];
    let distance = right.hypot(down).max(1.0);
    [right / distance, down / distance]
}
