//! The numbers under the board. Those from 1 to 9 are the keys that play the columns, and the
//! others, which only written moves use, are fainter.

use super::frame::MatchFrame;
use crate::play::MatchState;
use crate::render::paint::{Canvas, Rect, TextStyle};

const LAST_KEY: u8 = 9;
/// Where letters would have fewer pixels than this, some columns go without a number.
const MIN_SIZE: f32 = 8.5;
/// The width of a digit, in ems, and the room that a number needs around it.
const DIGIT_WIDTH: f32 = 0.6;
const GAP: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) {
    let strip = frame.layout.column_numbers;
    let grid = frame.layout.grid;
    if strip.height <= 0.0 {
        return;
    }
    let widest = if grid.columns > LAST_KEY { 2.0 } else { 1.0 } * DIGIT_WIDTH + GAP;
    let size = (strip.height * 0.76).min((grid.side / widest).max(MIN_SIZE));
    let aimed = aimed_number(frame);
    let mut free_from = f32::MIN;
    for number in 1..=grid.columns {
        let digits = if number > LAST_KEY { 2.0 } else { 1.0 };
        let width = size * (digits * DIGIT_WIDTH + GAP);
        let [x, _] = grid.at(0.0, f32::from(number - 1));
        let place = Rect::around([x, strip.centre()[1]], width, strip.height);
        let is_round = number == 1 || number % 5 == 0;
        let is_crowded = width > grid.side + 0.01;
        if place.x < free_from - size * GAP || (is_crowded && !is_round) {
            continue;
        }
        free_from = place.right();
        let style = if aimed == Some(number) {
            TextStyle::neon(size, frame.cells.player_color(frame.play.game().player()))
        } else {
            let opacity = frame.palette.faint(if number > LAST_KEY { 0.55 } else { 0.9 });
            TextStyle::plain(size, frame.palette.text).faded(opacity)
        };
        canvas.text(&number.to_string(), place, style);
    }
}

fn aimed_number(frame: &MatchFrame) -> Option<u8> {
    let selector = frame.play.round().selector();
    let is_aiming =
        matches!(frame.play.round().state(), MatchState::Playing(_)) && !frame.window.watching;
    (is_aiming && selector.aim(frame.play.rules()).has_column()).then_some(selector.column.0 + 1)
}
