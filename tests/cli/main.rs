//! The program, tested from outside. One binary, because linking many would be slow.

mod best;
mod count;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod display;
mod docs;
mod errors;
mod home;
#[cfg(target_os = "linux")]
mod keyboards;
mod library;
mod loading;
#[cfg(feature = "online")]
mod network;
mod new;
mod options;
mod ordinary;
mod overwriting;
mod pack;
mod picture;
mod puzzles;
mod review;
mod sandbox;
mod saves;
mod show;
mod simulate;
#[cfg(target_os = "linux")]
mod soak;
mod solve;
#[cfg(all(feature = "sound", target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
mod sound;
mod specs;
mod spelling;
mod text;
mod trace;
#[cfg(target_os = "linux")]
mod window;
