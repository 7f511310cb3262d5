//! Input on Windows and macOS, as far as minifb gives it.
//!
//! minifb calls back with each key's position, and `keyboard.rs` asks the system for the layout and
//! the modifiers. The buttons, the wheel and the focus are polled by `input.rs`. The module `system`
//! is `windows.rs`, `macos.rs` or, anywhere else, `system.rs`. All three have the same items,
//! which also describe the screen and fill it.

mod input;
mod key_table;
mod keyboard;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

pub use input::PolledInput;
pub use system::{is_full_screen, monitor, toggle_full_screen};
