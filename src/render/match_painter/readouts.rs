//! The timer and the counters of a mod's `hud`, each as a small label with its value.

use super::frame::MatchFrame;
use crate::look::Text;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::render::words;

struct Readout {
    label: String,
    value: String,
    is_time: bool,
}

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let readouts = readouts(frame);
    if readouts.is_empty() {
        return;
    }
    let MatchFrame { palette, .. } = *frame;
    let unit = frame.layout.unit;
    let room = frame.layout.readouts;
    let count = readouts.len() as f32;
    let is_column = frame.layout.has_readouts_in_column;
    let mut rest = match is_column {
        true => Rect::around(
            room.centre(),
            room.width.min(unit * 8.0),
            room.height.min(count * unit * 3.9),
        ),
        false => Rect::around(room.centre(), room.width.min(count * unit * 11.0), room.height),
    };
    let step = if is_column { rest.height } else { rest.width } / count;
    for readout in readouts {
        let place = if is_column { rest.cut_top(step) } else { rest.cut_left(step) };
        let plate = place.inset(if is_column { 0.0 } else { unit * 0.2 }, place.height * 0.05);
        let edge = Panel::outline(unit * 0.5, (unit * 0.08).max(1.0), palette.frame);
        canvas.panel(plate, edge.filled(palette.ground, 0.9), 0.85);

        let mut inside = plate.inset(unit * 0.35, plate.height * 0.05);
        // In a small window a label cannot shrink, so it may come closer to the edge than a value.
        let label = inside.cut_top(inside.height * 0.38).inset(-unit * 0.25, 0.0);
        canvas.text(&readout.label, label, TextStyle::plain(unit * 0.9, palette.text));
        let style = TextStyle::neon((unit * 1.7).min(inside.height / 1.25), palette.line);
        if readout.is_time {
            draw_in_even_steps(canvas, &readout.value, inside, style);
        } else {
            canvas.text(&readout.value, style.one_line_in(inside), style);
        }
    }
}

fn readouts(frame: &MatchFrame) -> Vec<Readout> {
    let MatchFrame { play, look, window, language, .. } = *frame;
    let mut readouts = Vec::new();
    if play.rules().readouts.has_timer {
        let time = |phrase, milliseconds| Readout {
            label: language.phrase(phrase).into(),
            value: words::time(milliseconds),
            is_time: true,
        };
        readouts.push(time("status.time", play.round().run().milliseconds()));
        readouts.extend(window.best_score.map(|best| time("status.best_time", best.max(0) as u64)));
    }
    for (index, counter) in look.hud.counters.iter().enumerate() {
        let value = counter_text(frame, index);
        readouts.push(Readout { label: counter.label.get(language).into(), value, is_time: false });
    }
    readouts
}

/// A counter's value on one line. One whose variable is unset shows 0.
pub fn counter_text(frame: &MatchFrame, index: usize) -> String {
    let value =
        frame.play.round().feedback().counter(index).map_or("0".into(), ToString::to_string);
    Text::from(value.as_str()).get(frame.language).into()
}

/// Gives every digit the same width, so that a running time does not jitter. Each character is also
/// painted only once this way, where a whole time would be new in every frame.
fn draw_in_even_steps(canvas: &mut Canvas, text: &str, rect: Rect, style: TextStyle) {
    let ems = |character: char| if character.is_ascii_digit() { 0.6 } else { 0.28 };
    let total_ems: f32 = text.chars().map(ems).sum();
    let size = style.size.min(rect.width / total_ems).floor();
    let style = TextStyle { size, ..style }.aligned(Align::Centre, Align::Centre);
    let mut rest = Rect::around(rect.centre(), size * total_ems, size * 1.3);
    for character in text.chars() {
        let place = rest.cut_left(size * ems(character));
        canvas.text(&character.to_string(), place.inset(-size * 0.1, 0.0), style);
    }
}
