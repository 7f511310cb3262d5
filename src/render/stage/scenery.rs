//! What never moves: the night, the floor and the board's frame.

use super::cast::{Cast, Spot};
use super::grid::Grid;
use super::{board, layout, lines, signs};
use crate::look::Look;
use crate::play::Match;
use crate::render::paint::{BLACK, Beam, Canvas, Panel, Point, Rect, Wash, mix};
use crate::render::{Options, Palette};
use crate::rules::Chance;

/// The share of the picture that is sky.
const HORIZON: f32 = 0.78;
const STARS: usize = 70;

/// The empty scenery, for a screen that has no match behind it. `Canvas::bake` should follow.
pub fn backdrop(canvas: &mut Canvas, palette: &Palette) {
    let window = canvas.bounds();
    if !palette.glows() {
        canvas.turn_off_glow();
        return canvas.fill(window, palette.ground, 1.0);
    }
    let horizon = (window.height * HORIZON).round();
    canvas.wash(Wash { ground: palette.ground, haze: palette.dusk, horizon: horizon as i32 });
    let thread = (layout::unit(window) / 16.0).max(1.0);
    let wires = mix(palette.frame, palette.dusk, 0.6);
    let wire = |from: Point, to: Point| Beam::line(from, to, thread, wires).unlit();

    // The same sky every night.
    let mut chance = Chance::new(7);
    let mut random = || chance.below(1000) as f32 / 1000.0;
    for _ in 0..STARS {
        let (x, height, size) = (random(), random(), random().powi(3));
        // Among the words above the board, a star would pass for an accent.
        if height < 0.33 && (0.22..0.78).contains(&x) {
            continue;
        }
        let at = [x * window.width, height * horizon * 0.85];
        let star = Beam::line(at, at, thread * (1.0 + size * 1.2), palette.text).unlit();
        canvas.beam(star, (0.14 + size * 0.3) * (1.0 - height * 0.7));
    }

    let depth = window.height - horizon;
    let (middle, spacing) = (window.width / 2.0, depth * 0.26);
    let across = (middle / spacing.max(1.0)).min(40.0) as i32 + 1;
    for index in -across..=across {
        let aside = index as f32 * spacing;
        let ray = wire([middle + aside * 4.2, window.height], [middle + aside, horizon]);
        canvas.beam(Beam { tail: 0.12, ..ray }, 0.42);
    }
    for step in 0..7 {
        let near = (step as f32 / 7.0).powi(2);
        let rung = Rect::new(0.0, horizon + depth * near, window.width, thread.round());
        canvas.fill(rung, wires, if step == 0 { 0.7 } else { 0.36 * (1.0 - near).powi(2) });
    }

    // Hills rise toward the edges, and leave the middle to the board.
    for way in [-1.0, 1.0] {
        let mut last = [middle + way * spacing * 4.0, horizon];
        for index in 5..=across {
            let rise = ((index - 4) as f32 / 7.0).min(1.0) * depth * 0.34;
            let height = rise * (0.25 * random() + if index % 2 == 1 { 0.75 } else { 0.25 });
            let foot = [middle + way * spacing * index as f32, horizon];
            let peak = [foot[0] + spacing * (random() - 0.5) * 0.6, horizon - height];
            canvas.beam(wire(last, peak), 0.4);
            for from in [foot, [foot[0] - way * spacing, horizon]] {
                canvas.beam(Beam { tail: 0.2, ..wire(from, peak) }, 0.2);
            }
            last = peak;
        }
    }
}

/// The dark pane behind the cells, in its tubes.
pub fn frame(canvas: &mut Canvas, grid: Grid, cast: &Cast) {
    let (palette, outer) = (cast.palette, grid.frame());
    let (radius, tube) = (grid.rim * 1.7, (grid.rim * 0.27).max(1.0));
    let shade = if palette.glows() { 0.35 } else { 0.0 };
    let pane = mix(mix(palette.ground, BLACK, shade), palette.frame, 0.035);
    let tubes = Panel { reach: tube * 9.0, ..Panel::neon(radius, tube, palette.frame) };
    canvas.panel(outer, tubes.filled(pane, 0.97), 1.0);
    if grid.rim >= 8.0 {
        let inset = (grid.rim * 0.56).round();
        let inner = Panel::outline(radius - inset, (tube * 0.3).max(1.0), palette.frame);
        canvas.panel(outer.inset(inset, inset), inner, 0.5);
    }
    if cast.rules.wrap {
        // Arrows lead out of both edges, as lines do.
        let size = (grid.side * 0.3).max(grid.rim);
        let every = (size * 1.5 / grid.side).ceil() as usize;
        for (sign, x) in
            [(&signs::WEST, outer.x - size / 2.0), (&signs::EAST, outer.right() + size / 2.0)]
        {
            let stamp = canvas.still(sign, palette.frame, size);
            for row in (0..grid.rows).step_by(every) {
                canvas.stamp(&stamp, [x, grid.at(row.into(), 0.0)[1]], 0.8);
            }
        }
    }
}

/// Draws a match's board, as large as fits in `rect`.
pub fn thumbnail(canvas: &mut Canvas, rect: Rect, play: &Match, look: &Look, options: Options) {
    let (rules, board) = (play.rules(), play.board());
    let cast = Cast { rules, look, palette: Palette::new(&look.theme, options) };
    let unit = rect.width.min(rect.height) / 18.0;
    let grid = Grid::fitted(rect.inset(if rules.wrap { unit } else { 0.0 }, 0.0), board, 0.0, unit);
    canvas.clipped(rect.inset(-unit, -unit), |canvas| {
        frame(canvas, grid, &cast);
        board::sockets(canvas, grid, board, &cast, &[]);
        let spots: Vec<Spot> = Spot::standing(grid, board).map(|(_, spot)| spot).collect();
        cast.draw(canvas, grid.side, &spots);
        lines::draw(canvas, grid, &cast, play.game().lit(), 1.0);
    });
}
