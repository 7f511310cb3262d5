//! The boxes that show the pieces dealt ahead, and the piece that is held.
//!
//! The next piece comes first, and each is drawn as the player whose turn it will be gets it. They
//! go in a column or in a row, whichever makes them larger.

use super::frame::MatchFrame;
use super::offers;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::rules::{FilledOffer, Player, Ruleset};

/// The room around a piece, in cells.
const SLOT_MARGIN: f32 = 0.8;
/// A box is wide enough for its heading, in units.
const MIN_BOX_WIDTH: f32 = 4.6;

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

    // All pieces share one size of cell, so that they keep their proportions. Each has a slot with
    // a margin around the largest of them.
    let [columns, rows] = largest_piece(rules).map(|cells| f32::from(cells) + SLOT_MARGIN);
    let largest_side = frame.layout.grid.side.max(unit * 1.1).min(unit * 2.6);
    let side_for = |across: f32, down: f32| {
        (room.width / (across * columns))
            .min((room.height - heading) / (down * rows))
            .min(largest_side)
    };
    let is_column = side_for(1.0, count) >= 0.8 * side_for(count, 1.0);
    let [across, down] = if is_column { [1.0, count] } else { [count, 1.0] };
    let side = side_for(across, down);
    let width = (side * columns).max((unit * MIN_BOX_WIDTH).min(room.width) / across);
    let height = side * rows;
    let mut rest = Rect::around(room.centre(), width * across, height * down + heading);

    let edge = Panel::neon(heading * 0.5, (unit * 0.11).max(1.0), palette.frame);
    canvas.panel(rest, edge.filled(palette.ground, 0.9), 0.9);
    let style = TextStyle::plain(heading * 0.56, palette.text).aligned(Align::Centre, Align::End);
    let title = rest.cut_top(heading).inset(heading * 0.2, 0.0);
    canvas.text(language.phrase(phrase), title, style);

    for &(player, piece, opacity) in pieces {
        let slot = if is_column { rest.cut_top(height) } else { rest.cut_left(width) };
        let slot = slot.inset(side * SLOT_MARGIN / 2.0 - 0.5, side * SLOT_MARGIN / 2.0 - 0.5);

        frame.cells.draw_icon(canvas, slot, piece, player, side, opacity);
    }
}

/// The most columns and the most rows that a piece has when it is dealt.
fn largest_piece(rules: &Ruleset) -> [u8; 2] {
    let mut columns = 1;
    let mut rows = 1;
    for piece in offers::playable(rules).filter_map(|(_, offer)| offer.piece()) {
        columns = columns.max(piece.shape(0).width);
        rows = rows.max(piece.shape(0).height);
    }
    [columns, rows]
}
