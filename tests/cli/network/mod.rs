//! Whole matches between processes. Every one of them is bound to loopback, and has no relay.

mod end;
mod matches;
mod recovery;
#[cfg(target_os = "linux")]
mod windows;
