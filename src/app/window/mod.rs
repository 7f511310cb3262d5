//! The window: the one place that touches the display.
//!
//! minifb opens the window and shows its pixels on every system. `main_loop.rs` paces the frames,
//! and `game_window.rs` carries events to the app and pictures back. Input is read in `x11` on
//! Linux and in `polled` elsewhere, and both name their keys by the rule in `layout.rs`.
//! `monitor.rs` chooses the opening size, from what `size_memory.rs` kept the last time.

mod error;
mod game_window;
mod heap;
mod held_keys;
mod layout;
mod main_loop;
mod monitor;
mod pointer;
#[cfg(not(target_os = "linux"))]
mod polled;
mod size_memory;
#[cfg(target_os = "linux")]
mod x11;

pub use main_loop::run;
