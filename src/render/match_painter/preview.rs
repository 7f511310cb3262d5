//! The boxes that show the pieces dealt ahead, and the piece that is held.
//!
//! The next piece comes first, and each is drawn as the player whose turn it will be gets it. They
//! go in a column or in a row, whichever makes them larger.

use super::frame::MatchFrame;
use super::offers;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::rules::{FilledOffer, Player, Ruleset};

/// A piece in a box, with whose it is and how bright.
type BoxedPiece = (Player, FilledOffer, f32);

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let rules = frame.play.rules();
    let game = frame.play.game();
    if rules.preview == 0 || game.is_over() {
        return;
    }
    let mut upcoming = Vec::new();
    for (player, piece) in game.forecast(rules) {
        upcoming.push((
            player,
            piece,
            if upcoming.is_empty() { 1.0 } else { frame.palette.faint(0.7) },
        ));
    }
    draw_box(canvas, frame, frame.layout.preview, "status.next", rules.preview, &upcoming);
    if rules.hold.is_some() {
        let opacity = if game.is_hold_spent() { frame.palette.faint(0.35) } else { 1.0 };
        let held = game.held().map(|piece| (game.player(), piece, opacity));
        draw_box(canvas, frame, frame.layout.hold, "status.hold", 1, held.as_slice());
    }
}

fn draw_box(
    canvas: &mut Canvas,
    frame: &MatchFrame,
    room: Rect,
    phrase: &'static str,
    places: u8,
    pieces: &[BoxedPiece],
) {
    let MatchFrame { play, palette, language, .. } = *frame;
    let rules = play.rules();
    let unit = frame.layout.unit;
    let count = f32::from(places);
    let heading = (unit * 1.7).min(room.height * 0.32);

    // Each piece has a slot, which is no larger than this.
    let max_width = unit * 8.0;
    let max_height = unit * 7.5;
    let in_row = [(room.width / count).min(max_width), (room.height - heading).min(max_height)];
    let in_column = [room.width.min(max_width), ((room.height - heading) / count).min(max_height)];
    let scale = |[width, height]: [f32; 2]| (width / max_width).min(height / max_height);
    let is_column = scale(in_column) >= scale(in_row);
    let [width, height] = if is_column { in_column } else { in_row };
    let mut rest = if is_column {
        Rect::around(room.centre(), width, height * count + heading)
    } else {
        Rect::around(room.centre(), width * count, height + heading)
    };

    let edge = Panel::neon(heading * 0.5, (unit * 0.11).max(1.0), palette.frame);
    canvas.panel(rest, edge.filled(palette.ground, 0.9), 0.9);
    let style = TextStyle::plain(heading * 0.56, palette.text).aligned(Align::Centre, Align::End);
    let title = rest.cut_top(heading).inset(heading * 0.2, 0.0);
    canvas.text(language.phrase(phrase), title, style);

    // All pieces share one size of cell, so that they keep their proportions, unless it is tiny.
    let side = side_that_fits_all(rules, width * 0.8, height * 0.75).max(unit * 0.6);
    let side = if rules.hold.is_some() { side.min(frame.layout.grid.side) } else { side };
    for &(player, piece, opacity) in pieces {
        let slot = if is_column { rest.cut_top(height) } else { rest.cut_left(width) };
        let slot = slot.inset(width * 0.1, height * 0.12);

        frame.cells.draw_icon(canvas, slot, piece, player, side, opacity);
    }
}

/// The size of cell at which every piece that can be dealt fits in a box.
fn side_that_fits_all(rules: &Ruleset, width: f32, height: f32) -> f32 {
    let mut columns = 1;
    let mut rows = 1;
    for piece in offers::playable(rules).filter_map(|(_, offer)| offer.piece()) {
        columns = columns.max(piece.shape(0).width);
        rows = rows.max(piece.shape(0).height);
    }
    (width / f32::from(columns)).min(height / f32::from(rows))
}
