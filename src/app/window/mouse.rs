//! The pointer, its buttons and its wheel. minifb only tells how they stand when it is asked.

use crate::app::event::{WheelTurn, WindowEvent};
use crate::render::paint::Point;
use minifb::{MouseButton, MouseMode, Window};
use std::time::Duration;

/// While the pointer is in the window, it is asked this often, so that no short click is missed.
const POLL_MS: f64 = 2.0;

pub struct Mouse {
    /// Where X11 reports each press, buttons are not polled.
    #[cfg(target_os = "linux")]
    presses: Option<super::x11::Presses>,
    /// In the window or out of it. `None` until it is first seen.
    place: Option<Point>,
    inside: bool,
    down: [bool; 2],
    /// Notches so far, which a touchpad gives in fractions.
    turned: f32,
}

impl Mouse {
    pub fn new(_window: &Window) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            presses: super::x11::Presses::of(_window),
            place: None,
            inside: false,
            down: [false; 2],
            turned: 0.0,
        }
    }

    pub fn read(&mut self, window: &Window) -> Vec<WindowEvent> {
        let mut events = Vec::new();
        let Some(place) = window.get_mouse_pos(MouseMode::Pass).map(Point::from) else {
            return events;
        };
        let inside = window.get_mouse_pos(MouseMode::Discard).is_some();
        let was_inside = std::mem::replace(&mut self.inside, inside);
        // A pointer that merely lies where the window opened has not chosen a column.
        let moved = self.place.replace(place).is_some_and(|before| before != place);
        if moved && (inside || was_inside) {
            events.push(WindowEvent::PointerMoved(place));
        }
        #[cfg(target_os = "linux")]
        if let Some(presses) = &self.presses {
            events.extend(presses.take());
            return events;
        }
        let down = [MouseButton::Left, MouseButton::Right].map(|it| window.get_mouse_down(it));
        let before = std::mem::replace(&mut self.down, down);
        for (index, event) in
            [WindowEvent::Click(place), WindowEvent::RightClick].into_iter().enumerate()
        {
            events.extend((down[index] && !before[index] && self.inside).then_some(event));
        }
        self.turned += window.get_scroll_wheel().map_or(0.0, |(_, up)| up);
        if self.turned.abs() >= 1.0 {
            events.push(WindowEvent::Wheel(if self.turned > 0.0 {
                WheelTurn::Up
            } else {
                WheelTurn::Down
            }));
            self.turned = 0.0;
        }
        events
    }

    /// Sleeps for `milliseconds`, or until it is time to read input again.
    pub fn wait(&self, milliseconds: f64) {
        let milliseconds = milliseconds.max(0.0);
        #[cfg(target_os = "linux")]
        if let Some(presses) = &self.presses {
            return presses.wait(milliseconds);
        }
        let nap = milliseconds.min(if self.inside { POLL_MS } else { super::FRAME_MS });
        std::thread::sleep(Duration::from_secs_f64(nap / 1000.0));
    }
}
