//! What is laid over the board to tell the player something: a refusal, a suggested move, a
//! piece that had no room, the points just scored and the pause. Each function draws nothing when
//! it has nothing to say.

use super::frame::MatchFrame;
use super::{placed_cell, symbols};
use crate::look::{Color, Text};
use crate::play::MatchState;
use crate::render::paint::{Beam, Canvas, Panel, Rect, TextStyle};
use crate::rules::{Aim, Cell, Deadlock};

/// This is over a third of a second, so that a key struck again and again keeps the light steady.
const REFUSAL_MS: f64 = 900.0;
const POINTS_MS: f64 = 1100.0;
const MAX_CHARS_WITH_POINTS: usize = 16;

/// Lights the columns, the row or the cell of a refused move in red.
pub fn draw_refused_lane(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some(refusal) = frame.play.round().feedback().refusal() else { return };
    let Some(opacity) = frame.clock.fading(refusal.at, REFUSAL_MS) else { return };
    let grid = frame.layout.grid;
    let column = refusal.value.column;
    let rules = frame.play.rules();
    let selector = frame.play.round().selector();
    let columns =
        grid.lane(column.into(), selector.width(rules).min(grid.columns.saturating_sub(column.0)));
    let lane = match refusal.value.row.map(|row| grid.band(row.into())) {
        Some(band) if selector.aim(rules) == Aim::Row => band,
        Some(band) => {
            Rect { y: band.y, height: band.height * f32::from(selector.height(rules)), ..columns }
        }
        None => columns,
    };
    let color = frame.palette.error;
    let panel = Panel::outline(grid.side * 0.2, (grid.side * 0.03).max(1.0), color);
    canvas.panel(lane, panel.filled(color, 0.2), opacity);
}

/// Draws a cross on the frame, above the column that was refused, or else on the cell.
pub fn draw_refusal_cross(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some(refusal) = frame.play.round().feedback().refusal() else { return };
    let Some(opacity) = frame.clock.fading(refusal.at, REFUSAL_MS) else { return };
    let grid = frame.layout.grid;
    let size = (grid.side * 0.5).max(frame.layout.unit);
    let column = refusal.value.column.into();
    let at = match refusal.value.row {
        Some(row) if frame.play.round().selector().aim(frame.play.rules()) == Aim::Row => {
            grid.band(row.into()).centre()
        }
        Some(row) => grid.at(row.into(), column),
        None => [grid.at(0.0, column)[0], grid.frame().y + size * 0.1],
    };
    let backing = canvas.dot_sprite(size * 1.1, frame.palette.ground);
    canvas.stamp(&backing, at, opacity);
    let cross = canvas.skin_sprite(&symbols::CROSS, frame.palette.error, size);
    canvas.stamp(&cross, at, opacity);
}

/// Shows a hint, or a review's better move, as an outline where it lands under an arrow.
pub fn draw_suggested_move(canvas: &mut Canvas, frame: &MatchFrame) {
    let play = frame.play;
    let Some(mv) = frame.window.marked else { return };
    if !play.round().history().now().legal.contains(&mv) {
        return;
    }
    let offer = play.rules().offer(mv.offer);
    if offer.aim == Aim::None || matches!(play.round().state(), MatchState::Dropping(_)) {
        return;
    }
    let grid = frame.layout.grid;
    let mut cells = play.rules().landing_cells(play.game().board(), mv);
    if let (None, Some(aimed)) = (offer.piece(), mv.corner()) {
        cells = offer.aim.cells(play.game().board(), aimed);
    }
    let sway = frame.clock.sway(1300.0);
    draw_outline(canvas, frame, &cells, frame.palette.hint, 0.88 + 0.12 * sway);
    if offer.aim == Aim::Row {
        return;
    }

    let width = offer.piece().map_or(1, |piece| piece.shape(mv.rotation).width);
    let size = (grid.side * 0.45).max(frame.layout.unit);
    let top = cells.iter().map(|cell| f32::from(cell.row)).reduce(f32::min).unwrap_or(0.0);
    let [x, y] = grid.at(top - 0.5, f32::from(mv.column) + f32::from(width - 1) / 2.0);
    let arrow = canvas.skin_sprite(&symbols::DOWN_ARROW, frame.palette.hint, size);
    canvas.stamp(&arrow, [x, y - size * (0.4 + 0.1 * sway)], 1.0);
}

/// Shows where the piece would have appeared, in a round that ended because it had no room.
pub fn draw_piece_with_no_room(canvas: &mut Canvas, frame: &MatchFrame) {
    let game = frame.play.game();
    let is_stuck = game.outcome().is_some_and(|outcome| outcome.deadlock == Some(Deadlock::Stuck));
    let offer = game.default_piece().offer;
    if let Some(piece) = frame.play.rules().steered(offer)
        && is_stuck
        && piece.spawn(game.board()).is_none()
        && let Some(pose) = piece.starting_pose(game.board())
    {
        let cells: Vec<_> = piece.shape(pose.rotation).cells_at(pose.corner()).collect();
        // The cells that are in its way show through it.
        draw_outline(canvas, frame, &cells, frame.palette.error, 0.7);
    }
}

fn draw_outline(
    canvas: &mut Canvas,
    frame: &MatchFrame,
    cells: &[Cell],
    color: Color,
    opacity: f32,
) {
    let grid = frame.layout.grid;
    if let [cell] = cells {
        let tube = (grid.side * 0.05).max(1.5);
        canvas.beam(Beam::ring(grid.centre(*cell), grid.side * 0.45, tube, color), opacity);
        return;
    }
    let is_in_piece = |row: i32, column: i32| {
        cells.iter().any(|cell| i32::from(cell.row) == row && i32::from(cell.column) == column)
    };
    for &cell in cells {
        let joins = placed_cell::joins(cell, is_in_piece);
        let outline = canvas.block_sprite(grid.side as usize, joins, color, 0.08);
        let square = Rect::around(grid.centre(cell), grid.side, grid.side);
        canvas.stamp(&outline, [square.x, square.y], opacity);
    }
}

/// The points just scored rise from where they were earned.
pub fn draw_points_gained(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some(gain) = frame.play.round().feedback().gain().filter(|gain| gain.value.points != 0)
    else {
        return;
    };
    let Some(opacity) = frame.clock.fading(gain.at, POINTS_MS) else { return };
    let grid = frame.layout.grid;
    let unit = frame.layout.unit;
    let room = grid.cells();
    let [x, y] = gain.value.place.map_or(room.centre(), |cell| grid.centre(cell));
    let text = format!("{:+}", gain.value.points);
    let style = TextStyle::neon(unit * 1.9, frame.cells.player_color(gain.value.player));
    let width = (canvas.text_width(&text, style) + unit * 1.2).min(room.width);
    let height = (unit * 2.5).min(room.height);
    let bottom = y - grid.side * 0.6 - unit * 2.0 * frame.clock.eased(gain.at, POINTS_MS);
    let left = (x - width / 2.0).min(room.right() - width).max(room.x);
    let rect = Rect::new(left, (bottom - height).max(room.y), width, height);
    let plate = Panel::outline(height / 2.0, 0.0, style.color).filled(frame.palette.ground, 0.85);
    canvas.panel(rect, plate, opacity * 0.6);
    canvas.text(&text, rect, style.faded(opacity));

    // A few words that came with the points, such as the length of a chain, go where the eye is.
    let said = frame.play.round().feedback().message().filter(|message| message.at == gain.at);
    let words = said.map(|message| Text::from(&*message.value).get(frame.language).to_owned());
    if let Some(words) = words.filter(|words| words.chars().count() <= MAX_CHARS_WITH_POINTS) {
        let style = TextStyle::neon(unit * 1.3, frame.palette.line);
        let width = (canvas.text_width(&words, style) + unit).min(room.width);
        let left = (x - width / 2.0).min(room.right() - width).max(room.x);
        let above = Rect::new(left, rect.y - unit * 1.7, width, unit * 1.7);
        canvas.panel(above, Panel { radius: above.height / 2.0, ..plate }, opacity * 0.6);
        canvas.text(&words, above, style.faded(opacity));
    }
}

/// Darkens the board of a paused match, and draws two bars over it.
pub fn draw_pause(canvas: &mut Canvas, frame: &MatchFrame) {
    // A hint pauses a steered piece, and must then be seen.
    if !frame.play.is_paused() || frame.window.watching || frame.window.marked.is_some() {
        return;
    }
    let grid = frame.layout.grid;
    let palette = frame.palette;
    let cells = grid.cells();
    let veil = Panel::outline(grid.rim, 0.0, palette.ground).filled(palette.ground, 1.0);
    // Against the clock, a pause must give no time to plan.
    let opacity = if frame.play.rules().readouts.has_timer { 1.0 } else { 0.55 };
    canvas.panel(cells.inset(-grid.rim * 0.3, -grid.rim * 0.3), veil, opacity);
    let height = cells.width.min(cells.height).min(frame.layout.unit * 12.0) * 0.4;
    let [x, y] = cells.centre();
    let bar = Panel::neon(height * 0.1, (height * 0.05).max(1.0), palette.line);
    for direction in [-1.0, 1.0] {
        let rect = Rect::around([x + direction * height * 0.27, y], height * 0.3, height);
        canvas.panel(rect, bar.filled(palette.ground, 0.9), 1.0);
    }
}
