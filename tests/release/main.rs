//! Checks this build against a record that the first release made. See `README.md` in this folder.

mod games;
#[allow(dead_code, reason = "the record needs only a part of the runner")]
#[path = "../cli/home.rs"]
mod home;
mod record;
