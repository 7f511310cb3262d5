//! Keys and the mouse, as the match's inputs.

use super::Table;
use crate::app::event::{Event, Key};
use crate::play::{Input, State};
use crate::render::Target;

impl Table {
    /// `target` is what lies under the pointer.
    pub fn handle(&mut self, event: Event, target: Option<Target>) {
        let playing = matches!(self.play().state(), State::Playing(_) | State::Dropping(_));
        let column = if let Some(Target::Column(column)) = target { Some(column) } else { None };
        match event {
            Event::Press(key) => {
                if key == Key::Down {
                    let dropping = matches!(self.play().state(), State::Dropping(_));
                    self.hurried = self.play().game().turn() + u32::from(dropping);
                }
                let begins = !playing && self.stage.is_settled();
                (self.pointed, self.spent) = (None, begins);
            }
            Event::Point(_) | Event::Click(_) => self.pointed = column,
            _ => {}
        }
        let input = match (event, target) {
            (Event::Press(Key::Hint), _) => return self.ask_for_hint(),
            (Event::Press(key), _) => pressed(key),
            (Event::Repeat(key @ (Key::Undo | Key::Redo)), _) => pressed(key),
            (Event::Repeat(_), _) if self.spent || !playing => None,
            (Event::Repeat(key @ (Key::Left | Key::Right)), _) => pressed(key),
            (Event::Repeat(Key::Down), _) if self.can_hurry() => Some(Input::Hurry),
            (Event::Repeat(_), _) => None,
            (Event::Point(_), _) => column.map(Input::Point),
            // Where a click only means "go on", it may land anywhere.
            (Event::Click(_), _) if !playing || self.play().is_paused() => Some(Input::Click(0)),
            (Event::Click(_), Some(Target::Offer(offer))) => Some(Input::Select(offer)),
            (Event::Click(_), _) => column.map(Input::Click),
            (Event::RightClick | Event::Wheel(_), _) => Some(Input::Turn),
            (Event::FocusLost, _) => Some(Input::FocusLost),
        };
        // The snapshot can be a frame old, and a click that meant "go on" must not play elsewhere.
        match input {
            Some(Input::Click(_)) if column.is_none() && !self.stage.is_settled() => {}
            Some(Input::Click(_)) => self.stage.send(Input::Click(column.unwrap_or(0))),
            Some(input) => self.stage.send(input),
            None => {}
        }
    }

    fn can_hurry(&self) -> bool {
        self.play().is_steering() && self.hurried == self.play().game().turn()
    }

    pub fn restart(&mut self) {
        if !self.kept.over && !self.kept.record.moves.is_empty() {
            self.branch_off();
        }
        self.stage.send(Input::Restart);
    }

    /// A new turn's selector comes to the pointer, which may have moved while it could not follow.
    pub(super) fn point_again(&mut self) {
        if let (Some(column), State::Playing(_)) = (self.pointed, self.play().state()) {
            self.stage.send(Input::Point(column));
        }
    }
}

fn pressed(key: Key) -> Option<Input> {
    Some(match key {
        Key::Left => Input::Left,
        Key::Right => Input::Right,
        Key::Up => Input::Up,
        Key::Down => Input::Down,
        Key::Space => Input::Space,
        Key::Tab => Input::NextOffer,
        Key::BackTab => Input::PreviousOffer,
        Key::Digit(digit) => Input::PlayIn(digit - 1),
        Key::Undo => Input::Undo,
        Key::Redo => Input::Redo,
        Key::Pause => Input::Pause,
        _ => return None,
    })
}
