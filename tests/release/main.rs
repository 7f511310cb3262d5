//! Checks this build against a record that the first release made. See `README.md` in this folder.

mod commands;
mod contract;
#[allow(dead_code, reason = "the record needs only a part of the desktop")]
#[path = "../cli/desktop.rs"]
mod desktop;
mod games;
#[allow(dead_code, reason = "the record needs only a part of the runner")]
#[path = "../cli/home.rs"]
mod home;
mod library;
mod record;
mod specs;
mod stored;
