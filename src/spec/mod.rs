//! Running Lua specs: finding them, their tests and assertions, and the reports.
//!
//! Each file has a sandbox and a worker thread of its own, so nothing that it does reaches another.

mod boards;
mod find;
mod game;
mod keys;
mod matches;
mod outcome;
mod referees;
mod report;
mod session;
mod setup;
mod suite;
mod supervise;
#[cfg(test)]
mod tests;

pub use find::find;
pub use outcome::Outcome;
pub use report::{Format, Report};
pub use supervise::{Options, run};
