//! Lit lines, drawn from end to end, and across the edges of a board that wraps.
//!
//! A mod may light any cells as a line, so each line is first cut into straight parts. A group has
//! no ends, and each of its cells gets a ring.

use super::cells::CellPainter;
use super::grid::BoardGrid;
use crate::look::Color;
use crate::render::paint::{Beam, Canvas, Point, mix};
use crate::rules::{Cell, ConnectShape, Line, Owner, Tile};
use std::collections::BTreeSet;

/// With more lines than this, each is a plain stroke.
const MAX_LOOPED_LINES: usize = 3;
/// Past this many, their cells light up but more strokes would only blot the board.
const MAX_LINES: usize = 200;
/// A line that a mod gives to `finish` can bend at each of thousands of cells.
const MAX_STROKES: usize = 400;

/// A straight part of a line, from one `[row, column]` to another, which may be off the board.
type StraightPart = [[f32; 2]; 2];

/// Draws the first `drawn` share of each line.
pub fn draw(
    canvas: &mut Canvas,
    grid: BoardGrid,
    painter: &CellPainter,
    lines: &[Line],
    drawn: f32,
) {
    let side = grid.side;
    let steps = |[from, to]: &StraightPart| (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    // A line that leaves by an edge disappears under the frame.
    let pane = grid.cells().inset(-grid.rim * 0.7, -grid.rim * 2.0);
    let mut strokes_left = MAX_STROKES;
    for line in lines.iter().take(MAX_LINES) {
        let own_color = color_of(painter, line);
        let color = mix(painter.palette.line, own_color, 0.25);
        if painter.rules.connect.shape == ConnectShape::Group || line.cells.len() == 1 {
            let ring = Beam::ring([0.0; 2], side * 0.5, (side * 0.05).max(1.0), color);
            for cell in line.cells.iter().copied().collect::<BTreeSet<_>>() {
                canvas.cached_beam(
                    Beam::glow([0.0; 2], side * 0.8, own_color),
                    grid.centre(cell),
                    0.3 * drawn,
                );
                canvas.cached_beam(ring, grid.centre(cell), drawn);
            }
            continue;
        }
        let is_looped = lines.len() <= MAX_LOOPED_LINES && side >= 20.0 && painter.has_discs();
        let mut straight_parts =
            straight_parts(&line.cells, painter.rules.wrap.then_some(grid.columns));
        straight_parts.truncate(strokes_left);
        strokes_left -= straight_parts.len();
        let mut steps_left = drawn * straight_parts.iter().map(steps).sum::<f32>();
        for part in straight_parts {
            if steps_left < 0.0 {
                break;
            }
            let share = (steps_left / steps(&part).max(1e-3)).min(1.0);
            steps_left -= steps(&part);
            let [from, end] = part.map(|[row, column]| grid.at(row, column));
            let to: Point = [0, 1].map(|axis| from[axis] + (end[axis] - from[axis]) * share);
            let beam = if is_looped {
                // A loop of tube around the discs leaves their faces to be seen.
                Beam {
                    radius: side * 0.53,
                    reach: side * 0.3,
                    ..Beam::line(from, to, side * 0.055, color)
                }
            } else {
                Beam::line(from, to, (side * 0.11).max(1.5), color)
            };
            let glow = Beam { from, ..Beam::glow(to, side * 0.95, own_color) };
            canvas.clipped(pane, |canvas| {
                canvas.beam(glow, if is_looped { 0.16 } else { 0.0 });
                canvas.beam(beam, 1.0);
            });
        }
    }
}

/// The colour of a line's kind, or else of its player.
pub fn color_of(painter: &CellPainter, line: &Line) -> Color {
    match line.kind {
        Some(kind) => painter.color(Tile::new(Owner::Neutral, kind)),
        None => painter.player_color(line.player),
    }
}

/// Cuts a line where it bends, jumps, or crosses the edge of a board that wraps at `columns`.
fn straight_parts(cells: &[Cell], columns: Option<u8>) -> Vec<StraightPart> {
    let place = |cell: Cell| [f32::from(cell.row), f32::from(cell.column)];
    let mut straight_parts: Vec<StraightPart> =
        cells.first().map(|&it| [place(it); 2]).into_iter().collect();
    let mut heading = None;
    for pair in cells.windows(2) {
        let from = place(pair[0]);
        let to = place(pair[1]);
        let down = to[0] - from[0];
        let mut right = to[1] - from[1];
        let crosses =
            right.abs() > 1.0 && columns.is_some_and(|it| right.abs() + 1.0 == f32::from(it));
        if crosses {
            right = -right.signum();
        }
        if down.abs() > 1.0 || right.abs() > 1.0 {
            straight_parts.push([to; 2]);
            heading = None;
            continue;
        }
        if heading.replace([down, right]).is_some_and(|before| before != [down, right]) {
            straight_parts.push([from; 2]);
        }
        let reach = if crosses { 1.5 } else { 1.0 };
        if let Some([_, end]) = straight_parts.last_mut() {
            *end = [from[0] + down * reach, from[1] + right * reach];
        }
        if crosses {
            straight_parts.push([[to[0] - down * reach, to[1] - right * reach], to]);
        }
    }
    straight_parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Column, Row};

    fn cut(cells: &[(u8, u8)], columns: Option<u8>) -> Vec<StraightPart> {
        straight_parts(
            &cells.iter().map(|&(row, it)| Cell::new(Row(row), Column(it))).collect::<Vec<_>>(),
            columns,
        )
    }

    #[test]
    fn a_line_is_one_stretch_until_it_leaves_by_one_edge_and_returns_by_the_other() {
        assert_eq!(cut(&[(2, 1), (3, 2), (4, 3)], Some(7)), [[[2.0, 1.0], [4.0, 3.0]]]);
        let across = cut(&[(2, 5), (3, 6), (4, 0), (5, 1)], Some(7));
        assert_eq!(across, [[[2.0, 5.0], [4.5, 7.5]], [[2.5, -1.5], [5.0, 1.0]]]);
    }

    #[test]
    fn a_mods_own_line_may_bend_and_jump() {
        let bent = cut(&[(0, 0), (0, 1), (1, 1), (5, 6)], None);
        assert_eq!(bent, [[[0.0, 0.0], [0.0, 1.0]], [[0.0, 1.0], [1.0, 1.0]], [[5.0, 6.0]; 2]]);
        assert!(cut(&[], None).is_empty());
    }
}
