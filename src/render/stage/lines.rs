//! Lit lines, drawn from end to end, and across the edges of a board that wraps.

use super::cast::Cast;
use super::grid::Grid;
use crate::render::paint::{Beam, Canvas, Point, mix};
use crate::rules::{Cell, Line};

/// With more lines than this, each is a plain stroke.
const FEW: usize = 3;
/// Past this many, their cells light up but more strokes would only blot the board.
const MOST: usize = 200;

/// A straight part of a line, from one `[row, column]` to another, which may be off the board.
type Stretch = [[f32; 2]; 2];

/// Draws the first `drawn` share of each line.
pub fn draw(canvas: &mut Canvas, grid: Grid, cast: &Cast, lines: &[Line], drawn: f32) {
    let side = grid.side;
    let steps = |[from, to]: &Stretch| (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    // What leaves by an edge goes under the frame.
    let pane = grid.cells().inset(-grid.rim * 0.7, -grid.rim * 2.0);
    for line in lines.iter().take(MOST) {
        let color = mix(cast.palette.line, cast.player_color(line.player), 0.25);
        let blocks = cast.rules.pieces().all(|(_, piece)| !piece.is_disc());
        let looped = lines.len() <= FEW && side >= 20.0 && !blocks;
        let stretches = stretches(&line.cells, cast.rules.wrap.then_some(grid.columns));
        let mut left = drawn * stretches.iter().map(steps).sum::<f32>();
        for stretch in stretches {
            if left < 0.0 {
                break;
            }
            let share = (left / steps(&stretch).max(1e-3)).min(1.0);
            left -= steps(&stretch);
            let [from, end] = stretch.map(|[row, column]| grid.at(row, column));
            let to: Point = [0, 1].map(|axis| from[axis] + (end[axis] - from[axis]) * share);
            let beam = match looped {
                // A loop of tube around the discs leaves their faces to be seen.
                true => Beam {
                    radius: side * 0.53,
                    reach: side * 0.3,
                    ..Beam::line(from, to, side * 0.055, color)
                },
                false => Beam::line(from, to, (side * 0.11).max(1.5), color),
            };
            let glow = Beam { from, ..Beam::spot(to, side * 0.95, cast.player_color(line.player)) };
            canvas.clipped(pane, |canvas| {
                canvas.beam(glow, if looped { 0.16 } else { 0.0 });
                canvas.beam(beam, 1.0);
            });
        }
    }
}

/// Cuts a line where it bends, jumps, or crosses the edge of a board that wraps at `columns`.
fn stretches(cells: &[Cell], columns: Option<u8>) -> Vec<Stretch> {
    let place = |cell: Cell| [f32::from(cell.row), f32::from(cell.column)];
    let mut stretches: Vec<Stretch> = cells.first().map(|&it| [place(it); 2]).into_iter().collect();
    let mut heading = None;
    for pair in cells.windows(2) {
        let (from, to) = (place(pair[0]), place(pair[1]));
        let [down, mut right] = [to[0] - from[0], to[1] - from[1]];
        let crosses =
            right.abs() > 1.0 && columns.is_some_and(|it| right.abs() + 1.0 == f32::from(it));
        if crosses {
            right = -right.signum();
        }
        if down.abs() > 1.0 || right.abs() > 1.0 {
            stretches.push([to; 2]);
            heading = None;
            continue;
        }
        if heading.replace([down, right]).is_some_and(|before| before != [down, right]) {
            stretches.push([from; 2]);
        }
        let reach = if crosses { 1.5 } else { 1.0 };
        if let Some([_, end]) = stretches.last_mut() {
            *end = [from[0] + down * reach, from[1] + right * reach];
        }
        if crosses {
            stretches.push([[to[0] - down * reach, to[1] - right * reach], to]);
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(cells: &[(u8, u8)], columns: Option<u8>) -> Vec<Stretch> {
        stretches(&cells.iter().map(|&(row, it)| Cell::new(row, it)).collect::<Vec<_>>(), columns)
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
