//! Polls the buttons, the wheel and the focus, and merges them with the keys.

use super::keyboard::SharedKeyboard;
use super::system;
use crate::app::event::{WheelTurn, WindowEvent};
use crate::app::window::pointer::PointerTracker;
use minifb::MouseButton;
use std::time::Duration;

/// While the pointer is in the window, it is asked this often, so that a short click is seen.
const POINTER_POLL: Duration = Duration::from_millis(2);
const KEY_POLL: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct PolledInput {
    keyboard: SharedKeyboard,
    pointer: PointerTracker,
    is_left_down: bool,
    is_right_down: bool,
    /// The notches that are not yet reported. A touchpad gives them in fractions.
    notches: f32,
    has_lost_focus: bool,
}

impl PolledInput {
    pub fn attach(window: &mut minifb::Window) -> Self {
        let input = Self::default();
        window.set_input_callback(Box::new(input.keyboard.clone()));
        input
    }

    pub fn read(&mut self, window: &mut minifb::Window) -> Vec<WindowEvent> {
        let mut events = Vec::new();
        let movement = self.pointer.follow(window);
        // The pointer is reported even through another window that lies on top.
        if !self.has_lost_focus {
            events.extend(movement);
        }
        events.extend(self.keyboard.take_events());
        events.extend(self.read_buttons(window));
        events.extend(self.read_wheel(window));
        events.extend(self.read_focus(window));
        events
    }

    /// Whether Alt+F4 was pressed, which minifb keeps from Windows.
    pub fn asks_to_close(&self) -> bool {
        self.keyboard.asks_to_close()
    }

    /// Sleeps until it is time to poll again, for `limit` at most.
    pub fn wait(&self, limit: Duration) {
        let interval = if self.pointer.place_inside().is_some() { POINTER_POLL } else { KEY_POLL };
        std::thread::sleep(limit.min(interval));
    }

    fn read_buttons(&mut self, window: &minifb::Window) -> Vec<WindowEvent> {
        let is_left_down = window.get_mouse_down(MouseButton::Left);
        let is_right_down = window.get_mouse_down(MouseButton::Right);
        let mut clicks = Vec::new();
        if let Some(place) = self.pointer.place_inside() {
            if is_left_down && !self.is_left_down {
                clicks.push(WindowEvent::Click(place));
            }
            if is_right_down && !self.is_right_down {
                clicks.push(WindowEvent::RightClick);
            }
        }
        self.is_left_down = is_left_down;
        self.is_right_down = is_right_down;
        clicks
    }

    fn read_wheel(&mut self, window: &minifb::Window) -> Option<WindowEvent> {
        let (_, upwards) = window.get_scroll_wheel()?;
        self.notches += upwards / system::WHEEL_NOTCH;
        // Fractions that add up to a notch can fall just short of it.
        if self.notches.abs() < 0.99 {
            return None;
        }
        let turn = if self.notches > 0.0 { WheelTurn::Up } else { WheelTurn::Down };
        self.notches = 0.0;
        Some(WindowEvent::Wheel(turn))
    }

    fn read_focus(&mut self, window: &mut minifb::Window) -> Option<WindowEvent> {
        let had_focus = !self.has_lost_focus;
        self.has_lost_focus = !system::has_focus(window);
        if !(had_focus && self.has_lost_focus) {
            return None;
        }
        self.keyboard.forget_held_keys();
        Some(WindowEvent::FocusLost)
    }
}
