//! Where the board's cells are on the picture.

use crate::render::paint::{Point, Rect};
use crate::rules::{Cell, Column, Row, Ruleset};

/// From the cells to the outside of the frame, in cells.
const RIM: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct BoardGrid {
    /// The top left corner of the first cell. Like `side`, it is in whole pixels.
    pub origin: Point,
    pub side: f32,
    /// From the cells to the outside of the frame, in pixels.
    pub rim: f32,
    pub columns: u8,
    pub rows: u8,
    /// How many of those rows lie above the frame.
    pub hidden_rows: u8,
}

impl BoardGrid {
    /// The largest grid that fits in `room` under `headroom` spare rows, centred there.
    pub fn fitted(room: Rect, rules: &Ruleset, headroom: f32, unit: f32) -> Self {
        let columns = f32::from(rules.columns());
        let rows = f32::from(rules.rows());
        // Small cells would otherwise leave no room for the frame's tubes.
        let least_rim = unit * 0.55;
        let fit = |room: f32, cells: f32| {
            (room / (cells + 2.0 * RIM)).min((room - 2.0 * least_rim) / cells)
        };
        let side = fit(room.width, columns).min(fit(room.height, rows + headroom));
        let side = side.min(unit * 7.5).floor().max(1.0);
        let [x, y] = room.centre();
        let origin = [x - side * columns / 2.0, y - side * (rows - headroom) / 2.0].map(f32::round);
        let rim = (side * RIM).max(least_rim).round();
        Self {
            origin,
            side,
            rim,
            columns: rules.columns(),
            rows: rules.rows(),
            hidden_rows: rules.hidden_rows,
        }
    }

    pub fn cells(self) -> Rect {
        self.lane(0.0, self.columns)
    }

    /// All the cells, with room for the frame around them.
    pub fn frame(self) -> Rect {
        self.cells().inset(-self.rim, -self.rim)
    }

    /// The frame without the hidden rows.
    pub fn visible_frame(self) -> Rect {
        let mut frame = self.frame();
        frame.cut_top(f32::from(self.hidden_rows) * self.side);
        frame
    }

    /// The rectangle of a whole row.
    pub fn band(self, row: f32) -> Rect {
        Rect { y: self.origin[1] + row * self.side, height: self.side, ..self.cells() }
    }

    /// The cell that is nearest to a point.
    pub fn nearest_cell(self, [x, y]: Point) -> Cell {
        let index = |offset: f32, count: u8| ((offset / self.side) as u8).min(count - 1);
        let row = Row(index(y - self.origin[1], self.rows));
        Cell::new(row, Column(index(x - self.origin[0], self.columns)))
    }

    /// The rectangle of `width` whole columns, of which `column` is the leftmost.
    pub fn lane(self, column: f32, width: u8) -> Rect {
        let [x, y] = self.origin;
        let width = f32::from(width) * self.side;
        let height = f32::from(self.rows) * self.side;
        Rect::new(x + column * self.side, y, width, height)
    }

    /// The centre of a cell, which may lie between cells or off the board.
    pub fn at(self, row: f32, column: f32) -> Point {
        let [x, y] = self.origin;
        [x + (column + 0.5) * self.side, y + (row + 0.5) * self.side]
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.at(cell.row.into(), cell.column.into())
    }

    /// How much higher than the physics has it a piece is drawn, in cells, when its lowest cell is
    /// in `row`. It hovers clear of the frame, and makes that up as it falls into the top row.
    pub fn lift(self, row: f32) -> f32 {
        (self.rim / self.side + 0.06) * (-row).clamp(0.0, 1.0)
    }
}
