//! Looks for the mistakes in a mod that loading it does not show.
//!
//! `audit` plays seeded games, and `hidden_state` guesses the cause when one of them cannot be
//! repeated. `typos` reads the source for misspelt names that no game would fail on.

mod audit;
mod hidden_state;
mod typos;

pub use audit::Audit;
pub use typos::find_typos;
