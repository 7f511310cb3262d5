//! Draws the parts of a match's picture in order, and remembers the little that carries over from
//! one frame to the next.

use super::cells::CellPainter;
use super::clock::{AnimationClock, FlashLimiter, LastInput, MotionLevel};
use super::frame::MatchFrame;
use super::hand::{self, EasedPlace, HeldPiece};
use super::layout::MatchLayout;
use super::player_cards::{self, Spotlights};
use super::targets::{MatchTarget, PaintedMatch};
use super::{
    board, column_numbers, effects, foreseen, header, marks, moves, preview, readouts, results,
    scenery, threat, tray,
};
use crate::play::MatchState;
use crate::render::paint::{Canvas, Rect};
use crate::render::palette::Palette;
use crate::render::scene::Scene;
use crate::render::{key_hints, keys};

#[derive(Default)]
pub struct MatchPainter {
    last_input: LastInput,
    selector_place: EasedPlace,
    spotlights: Spotlights,
    landing_flashes: FlashLimiter,
    is_for_gif: bool,
}

impl MatchPainter {
    /// A painter that animates only the selector and the move, because every pixel that changes
    /// makes a GIF larger.
    pub(in crate::render) fn for_gif() -> Self {
        Self { is_for_gif: true, ..Self::default() }
    }

    /// Draws over the whole of a canvas that has just begun a frame.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene) -> PaintedMatch {
        let frame = self.begin_frame(canvas.bounds(), scene);
        scenery::draw_backdrop(canvas, &frame.palette);
        scenery::draw_board_frame(canvas, frame.layout.grid, &frame.cells);
        header::draw_titles(canvas, &frame);
        canvas.end_backdrop();

        self.draw_round(canvas, &frame);
        let mut targets = tray::draw(canvas, &frame);
        preview::draw(canvas, &frame);
        if !results::replaces_readouts(&frame) {
            readouts::draw(canvas, &frame);
        }
        results::draw(canvas, &frame);
        header::draw_headline(canvas, &frame);
        header::draw_subline(canvas, &frame);
        header::draw_description_on_board(canvas, &frame);
        let key_places = keys::draw_key_bar(
            canvas,
            frame.layout.keys,
            frame.layout.unit * 1.35,
            &key_hints::hints(scene),
            &frame.palette,
            |action| frame.window.bindings.cap(action, frame.language),
            frame.window.pointer,
        );
        targets.extend(
            key_places.into_iter().map(|(rect, action)| (rect, MatchTarget::Button(action))),
        );

        let is_timer_running = frame.play.is_timing() && frame.play.rules().readouts.has_timer;
        PaintedMatch {
            moving: frame.play.is_moving()
                || is_timer_running
                || frame.clock.is_moving()
                || canvas.has_stand_ins(),
            reserved: frame.layout.reserved,
            subline: header::places(&frame).subline,
            board: frame.layout.grid.frame(),
            targets,
            aiming_area: Some((aiming_area(&frame), frame.layout.grid)),
        }
    }

    fn begin_frame<'a>(&mut self, bounds: Rect, scene: &Scene<'a>) -> MatchFrame<'a> {
        let Scene { play, look, options, window } = *scene;
        let palette = Palette::new(&look.theme, options);
        let motion = if options.reduced_motion {
            MotionLevel::Reduced
        } else if self.is_for_gif {
            MotionLevel::Essential
        } else {
            MotionLevel::Full
        };
        let now = play.round().feedback().clock() + window.late;
        MatchFrame {
            play,
            look,
            window,
            language: options.language,
            palette,
            cells: CellPainter { rules: play.rules(), look, palette },
            layout: MatchLayout::new(bounds, scene),
            clock: AnimationClock::new(now, self.last_input.update(play), motion),
        }
    }

    /// Draws the board, all that is on it or above it, and the players who watch it.
    fn draw_round(&mut self, canvas: &mut Canvas, frame: &MatchFrame) {
        let held = HeldPiece::find(frame, &mut self.selector_place);
        let focus =
            if frame.clock.is_full_motion() { hand::focus(frame, held.as_ref()) } else { None };
        if let Some(held) = &held {
            if !self.is_for_gif {
                held.draw_lane(canvas, frame);
            }
            marks::draw_refused_lane(canvas, frame);
        }
        let aimed_cells = held.as_ref().map(HeldPiece::landing_cells).unwrap_or_default();
        threat::draw(canvas, frame);
        board::draw(canvas, frame, &aimed_cells, focus);
        column_numbers::draw(canvas, frame);
        if let Some(held) = &held {
            held.draw(canvas, frame);
            foreseen::draw(canvas, frame);
        }
        if let MatchState::Dropping(dropping) = frame.play.round().state() {
            moves::draw(canvas, frame, dropping);
        }
        effects::draw_landing(canvas, frame, &mut self.landing_flashes);
        marks::draw_piece_with_no_room(canvas, frame);
        marks::draw_refusal_cross(canvas, frame);
        marks::draw_suggested_move(canvas, frame);
        marks::draw_points_gained(canvas, frame);
        marks::draw_pause(canvas, frame);
        let all_lit = self.is_for_gif && frame.is_underway();
        let lights = self.spotlights.update(frame, all_lit);
        player_cards::draw(canvas, frame, &lights, focus);
    }
}

/// A column can be clicked from where a piece hovers down to the bottom of the frame. A cell or a
/// row can only be clicked on the board.
fn aiming_area(frame: &MatchFrame) -> Rect {
    let grid = frame.layout.grid;
    let cells = grid.cells();
    if frame.play.round().selector().aim(frame.play.rules()).has_row() {
        return cells;
    }
    let top = frame.layout.hover.y;
    Rect::new(cells.x, top, cells.width, grid.frame().bottom() - top)
}
