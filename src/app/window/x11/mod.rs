//! What X11 can do and minifb does not ask of it.
//!
//! `checked_display.rs` refuses a display that minifb would crash on. `event_queue.rs` copies
//! events as Xlib reads them, and `input.rs` turns them into the app's with the help of
//! `keymap.rs` and `typing.rs`. `identity.rs` ties the window to its desktop entry,
//! `full_screen.rs` speaks to the window manager, and `partial_frame.rs` sends what a frame changed.

mod checked_display;
mod connection;
mod event_queue;
mod full_screen;
mod identity;
mod input;
mod keymap;
mod keysym;
mod partial_frame;
mod server_clock;
mod typing;

pub use checked_display::CheckedDisplay;
pub use full_screen::{is_full_screen, toggle_full_screen};
pub use identity::{set_class, set_icon};
pub use input::X11Input;
pub use partial_frame::show_changes;
