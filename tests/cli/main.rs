//! The program, tested from outside. One binary, because linking many would be slow.

mod docs;
mod errors;
mod home;
mod library;
mod loading;
mod sandbox;
mod picture;
#[cfg(target_os = "linux")]
mod desktop;
mod home;
mod saves;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod window;
mod show;
mod solve;
