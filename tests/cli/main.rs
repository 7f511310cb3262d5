//! The program, tested from outside. One binary, because linking many would be slow.

mod best;
mod count;
#[cfg(target_os = "linux")]
mod desktop;
mod docs;
mod errors;
mod home;
mod library;
mod loading;
mod new;
mod ordinary;
mod overwriting;
mod picture;
mod sandbox;
mod saves;
mod show;
mod simulate;
#[cfg(target_os = "linux")]
mod soak;
mod solve;
mod specs;
mod spelling;
#[cfg(target_os = "linux")]
mod window;
