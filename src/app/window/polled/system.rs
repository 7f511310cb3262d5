//! The answers for the BSDs, where minifb uses X11 and names a key after what is printed on it.

use crate::app::window::monitor::Monitor;
use minifb::Key as Physical;
use std::collections::HashSet;

pub const WHEEL_NOTCH: f32 = 1.0;

pub fn printed_at(position: char) -> Option<char> {
    Some(position)
}

pub fn is_alt_down(down: &HashSet<Physical>) -> bool {
    down.contains(&Physical::LeftAlt) || down.contains(&Physical::RightAlt)
}

/// minifb does not say, so the keypad always gives digits.
pub fn is_num_lock_on() -> bool {
    true
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}

pub fn monitor() -> Monitor {
    Monitor::default()
}

/// minifb cannot ask for it, so full screen is left to the window manager's own keys.
pub fn toggle_full_screen(_: &minifb::Window) {}

pub fn is_full_screen(_: &minifb::Window) -> bool {
    false
}
