//! The panel that ends a solo round, with its score or time, the mod's counters, the pace and the
//! player's record.

use super::frame::MatchFrame;
use super::readouts::counter_text;
use crate::play::MatchState;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::render::words;
use crate::rules::Player;

/// The board is left in view for this long, so that the player sees how the round ended.
const WAIT_MS: f64 = 700.0;
const FADE_MS: f64 = 250.0;
// These heights are in lines.
const HEADING_HEIGHT: f32 = 2.9;
const NOTE_HEIGHT: f32 = 1.3;

// These widths are in units.
const WIDTH: f32 = 16.0;
const MIN_WIDTH: f32 = 9.0;

/// A label and its value.
type ResultLine = (String, String);

/// Whether the panel stands in the wing of the timer and the counters, which it repeats.
pub fn replaces_readouts(frame: &MatchFrame) -> bool {
    opacity(frame).is_some() && wing(frame).is_some()
}

fn opacity(frame: &MatchFrame) -> Option<f32> {
    let play = frame.play;
    let MatchState::Over { since } = *play.round().state() else { return None };
    if !frame.window.shows_results
        || play.rules().players > 1
        || play.round().history().played() == 0
    {
        return None;
    }
    Some(frame.clock.eased(since + WAIT_MS, FADE_MS)).filter(|opacity| *opacity > 0.0)
}

/// The room at the right of the board, if the panel can be read there.
fn wing(frame: &MatchFrame) -> Option<Rect> {
    let unit = frame.layout.unit;
    let board = frame.layout.grid.visible_frame();
    let left = board.right() + unit * 0.6;
    let width = (frame.layout.keys.right() - left).min(WIDTH * unit);
    (width >= MIN_WIDTH * unit).then(|| Rect::new(left, board.y, width, board.height))
}

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let MatchFrame { window, palette, .. } = *frame;
    let Some(opacity) = opacity(frame) else { return };
    let mut lines = result_lines(frame);
    let (label, value) = lines.remove(0);
    let note = note(frame);

    let unit = frame.layout.unit;
    let board = frame.layout.grid.visible_frame();
    let height_in_lines =
        0.8 + HEADING_HEIGHT + lines.len() as f32 + NOTE_HEIGHT * f32::from(note.is_some());
    let wing = wing(frame);
    let width = wing.map_or((unit * WIDTH).min(canvas.bounds().width * 0.9), |wing| wing.width);
    let tallest_line = board.height.max(unit * 16.0) * 0.85 / height_in_lines;
    let line = (unit * 1.55).min(tallest_line).min(width / 8.5);
    let height = line * height_in_lines;
    // With no wing it sits low on the board, which leaves in view a piece that had no room at the top.
    let low = (board.y + board.height * 0.6)
        .min(board.bottom() - height / 2.0 - unit * 0.3)
        .max(board.centre()[1]);
    let panel = Rect::around(wing.map_or([board.centre()[0], low], Rect::centre), width, height);
    let edge = Panel::neon(line * 0.6, (unit * 0.14).max(1.0), palette.title);
    canvas.panel(panel, edge.filled(palette.ground, 0.96), opacity);

    let mut rest = panel.inset(line * 0.5, line * 0.4);
    let plain = TextStyle::plain(line * 0.68, palette.text).faded(opacity);
    canvas.text(&label, rest.cut_top(line * 0.9), plain);
    let large = TextStyle::neon(line * 1.5, palette.line).faded(opacity);
    canvas.text(&value, rest.cut_top(line * (HEADING_HEIGHT - 0.9)), large);
    for (label, value) in lines {
        let mut place = rest.cut_top(line);
        let bright = TextStyle { color: palette.line, ..plain }.aligned(Align::End, Align::Centre);
        let value_width = (canvas.text_width(&value, bright) + line * 0.3).min(place.width * 0.5);
        canvas.text(&value, place.cut_right(value_width), bright);
        canvas.text(&label, place, plain.aligned(Align::Start, Align::Centre));
    }
    if let Some(note) = note {
        let style = if window.is_new_record {
            TextStyle::neon(line * 0.8, palette.hint).faded(opacity)
        } else {
            plain.faded(0.75)
        };
        canvas.text(frame.language.phrase(note), rest, style);
    }
}

/// The first of them is what the game is played for.
fn result_lines(frame: &MatchFrame) -> Vec<ResultLine> {
    let MatchFrame { play, look, window, language, .. } = *frame;
    let rules = play.rules();
    let line = |phrase, value: String| (language.phrase(phrase).to_owned(), value);
    let time = play.round().run().whole_time();
    let is_timed = rules.readouts.has_timer;
    let mut lines = vec![line("status.points", play.game().score(Player::FIRST).to_string())];
    if let Some(time) = time {
        let is_for_time = is_timed || !words::is_for_score(play, look);
        lines.insert(usize::from(!is_for_time), line("status.time", words::time(time)));
        if is_for_time && !words::has_points(play, look) {
            lines.pop();
        }
    }
    for (index, counter) in look.hud.counters.iter().enumerate() {
        lines.push((counter.label.get(language).into(), counter_text(frame, index)));
    }
    if let Some(milliseconds @ 1..) = time {
        let pieces = play
            .round()
            .history()
            .moves()
            .filter(|mv| rules.offer(mv.offer).piece().is_some())
            .count();
        lines.push(line(
            "results.pace",
            format!("{:.2}", pieces as f64 * 1000.0 / milliseconds as f64),
        ));
    }
    let best = window
        .best_score
        .map(|best| if is_timed { words::time(best.max(0) as u64) } else { best.to_string() });
    lines.push(line("results.best", best.unwrap_or_else(|| "–".into())));
    lines
}

fn note(frame: &MatchFrame) -> Option<&'static str> {
    if frame.window.is_new_record {
        return Some("results.new_record");
    }
    frame.play.round().run().is_assisted().then_some("results.assisted")
}
