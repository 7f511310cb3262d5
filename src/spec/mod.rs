//! Running Lua specs, which are written as for busted.
//!
//! `find` lists the files, and `supervise` gives each one a thread and a sandbox of its own, so that
//! nothing that a file does reaches another. There `runner` loads the file, whose calls of `describe`
//! and `it` (`declarations`) build a tree (`suite`), and then goes through that tree. Every call
//! into Lua is made by `session`, within a budget, and `isolation` undoes what each test did to the
//! globals. `library` adds the rest of what a spec can use: games, matches, and the assertions and
//! spies in `lua/`. `report` turns the outcomes into text.

mod boards;
mod declarations;
mod find;
mod game;
mod game_memory;
mod isolation;
mod journal;
mod keys;
mod library;
mod matches;
mod outcome;
mod referees;
mod report;
mod round_options;
mod runner;
mod selection;
mod session;
mod suite;
mod supervise;
#[cfg(test)]
mod tests;

pub use find::{NoTestsFound, find};
pub use outcome::TestOutcome;
pub use report::{ReportFormat, TestReport};
pub use selection::TestSelection;
pub use supervise::{SpecOptions, run};
