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

/// A worker that panicked has already failed the run.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
