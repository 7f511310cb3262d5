//! What never moves: the night sky, the floor, the hills and the board's frame.
//!
//! Stars and hills are placed by a random generator with a fixed seed, so that every frame has
//! the same ones and nothing needs to be stored.

use super::cells::CellPainter;
use super::grid::BoardGrid;
use super::{layout, symbols};
use crate::look::Color;
use crate::render::paint::{BLACK, Beam, Canvas, Panel, Point, Rect, SkyGradient, mix};
use crate::render::palette::Palette;
use crate::rules::Chance;

/// The share of the picture that is sky.
const SKY_SHARE: f32 = 0.78;
const STARS: usize = 70;

/// Draws the scenery over the whole canvas. `Canvas::end_backdrop` should follow.
pub fn draw_backdrop(canvas: &mut Canvas, palette: &Palette) {
    let window = canvas.bounds();
    if !palette.glows() {
        canvas.turn_off_glow();
        canvas.fill(window, palette.ground, 1.0);
        return;
    }
    let horizon = (window.height * SKY_SHARE).round();
    canvas.sky(SkyGradient { ground: palette.ground, haze: palette.haze, horizon: horizon as i32 });
    let floor_depth = window.height - horizon;
    let spacing = floor_depth * 0.26;
    let landscape = Landscape {
        window,
        horizon,
        floor_depth,
        spacing,
        rays_per_side: (window.width / 2.0 / spacing.max(1.0)).min(40.0) as i32 + 1,
        wire_width: (layout::unit(window) / 16.0).max(1.0),
        wire_color: mix(palette.frame, palette.haze, 0.6),
    };
    let mut chance = Chance::new(7);
    landscape.draw_stars(canvas, palette.text, &mut chance);
    landscape.draw_floor(canvas);
    for direction in [-1.0, 1.0] {
        landscape.draw_hills(canvas, direction, &mut chance);
    }
}

/// The measurements that the stars, the floor and the hills share, in pixels.
struct Landscape {
    window: Rect,
    horizon: f32,
    floor_depth: f32,
    /// Between two of the floor's rays, where they meet the horizon.
    spacing: f32,
    rays_per_side: i32,
    wire_width: f32,
    wire_color: Color,
}

impl Landscape {
    fn wire(&self, from: Point, to: Point) -> Beam {
        Beam::line(from, to, self.wire_width, self.wire_color).unlit()
    }

    fn draw_stars(&self, canvas: &mut Canvas, color: Color, chance: &mut Chance) {
        for _ in 0..STARS {
            let x = random_share(chance);
            let y = random_share(chance);
            let size = random_share(chance).powi(3);
            // Among the words above the board, a star could be mistaken for an accent.
            if y < 0.33 && (0.22..0.78).contains(&x) {
                continue;
            }
            let at = [x * self.window.width, y * self.horizon * 0.85];
            let star = Beam::line(at, at, self.wire_width * (1.0 + size * 1.2), color).unlit();
            canvas.beam(star, (0.14 + size * 0.3) * (1.0 - y * 0.7));
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        let Self { window, horizon, .. } = *self;
        let middle = window.width / 2.0;
        for index in -self.rays_per_side..=self.rays_per_side {
            let aside = index as f32 * self.spacing;
            let ray = self.wire([middle + aside * 4.2, window.height], [middle + aside, horizon]);
            canvas.beam(Beam { tail: 0.12, ..ray }, 0.42);
        }
        for step in 0..7 {
            let nearness = (step as f32 / 7.0).powi(2);
            let y = horizon + self.floor_depth * nearness;
            let rung = Rect::new(0.0, y, window.width, self.wire_width.round());
            let opacity = if step == 0 { 0.7 } else { 0.36 * (1.0 - nearness).powi(2) };
            canvas.fill(rung, self.wire_color, opacity);
        }
    }

    /// The hills rise toward one edge, and leave the middle to the board.
    fn draw_hills(&self, canvas: &mut Canvas, direction: f32, chance: &mut Chance) {
        let Self { horizon, spacing, .. } = *self;
        let middle = self.window.width / 2.0;
        let mut last_peak = [middle + direction * spacing * 4.0, horizon];
        for index in 5..=self.rays_per_side {
            let rise = ((index - 4) as f32 / 7.0).min(1.0) * self.floor_depth * 0.34;
            let least_share = if index % 2 == 1 { 0.75 } else { 0.25 };
            let height = rise * (0.25 * random_share(chance) + least_share);
            let foot = middle + direction * spacing * index as f32;
            let peak = [foot + spacing * (random_share(chance) - 0.5) * 0.6, horizon - height];
            canvas.beam(self.wire(last_peak, peak), 0.4);
            for x in [foot, foot - direction * spacing] {
                canvas.beam(Beam { tail: 0.2, ..self.wire([x, horizon], peak) }, 0.2);
            }
            last_peak = peak;
        }
    }
}

/// A number from 0 to 1.
fn random_share(chance: &mut Chance) -> f32 {
    chance.below(1000) as f32 / 1000.0
}

/// Draws the dark pane behind the cells, and the tubes around it.
pub fn draw_board_frame(canvas: &mut Canvas, grid: BoardGrid, painter: &CellPainter) {
    let palette = painter.palette;
    if grid.hidden_rows == 0 {
        draw_tubes(canvas, grid.frame(), grid.rim, &palette);
    } else {
        // Pieces come in through the top, so it is left open, with a thin line at the brim.
        let brim = grid.band(grid.hidden_rows.into());
        let mut below_brim = canvas.bounds();
        below_brim.cut_top(brim.y);
        let mut taller = grid.frame();
        taller.y -= grid.rim * 4.0;
        taller.height += grid.rim * 4.0;
        canvas.clipped(below_brim, |canvas| draw_tubes(canvas, taller, grid.rim, &palette));
        let ends =
            [taller.x - grid.rim * 0.3, taller.right() + grid.rim * 0.3].map(|x| [x, brim.y]);
        canvas.beam(Beam::line(ends[0], ends[1], (grid.rim * 0.1).max(1.0), palette.frame), 0.55);
    }
    if painter.rules.wrap {
        draw_wrap_arrows(canvas, grid, palette.frame);
    }
}

fn draw_tubes(canvas: &mut Canvas, outer: Rect, rim: f32, palette: &Palette) {
    let radius = rim * 1.7;
    let tube = (rim * 0.27).max(1.0);
    let shade = if palette.glows() { 0.35 } else { 0.0 };
    let pane = mix(mix(palette.ground, BLACK, shade), palette.frame, 0.035);
    let tubes = Panel { reach: tube * 9.0, ..Panel::neon(radius, tube, palette.frame) };
    canvas.panel(outer, tubes.filled(pane, 0.97), 1.0);
    if rim >= 8.0 {
        let inset = (rim * 0.56).round();
        let inner = Panel::outline(radius - inset, (tube * 0.3).max(1.0), palette.frame);
        canvas.panel(outer.inset(inset, inset), inner, 0.5);
    }
}

/// Arrows lead out of both edges of a board that wraps, as its lines do.
fn draw_wrap_arrows(canvas: &mut Canvas, grid: BoardGrid, color: Color) {
    let size = (grid.side * 0.3).max(grid.rim);
    let rows_apart = (size * 1.5 / grid.side).ceil() as usize;
    let left = grid.frame().x - size / 2.0;
    let right = grid.frame().right() + size / 2.0;
    for (symbol, x) in [(&symbols::LEFT_ARROW, left), (&symbols::RIGHT_ARROW, right)] {
        let arrow = canvas.skin_sprite(symbol, color, size);
        for row in (grid.hidden_rows..grid.rows).step_by(rows_apart) {
            canvas.stamp(&arrow, [x, grid.at(row.into(), 0.0)[1]], 0.8);
        }
    }
}
