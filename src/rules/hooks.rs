//! How the rules call a mod's own code, without knowing what it is written in.

use super::{Fault, Game, Hook, Move, Ruleset, Turn};

/// One thread's copy of a mod's code. Only the hooks that the ruleset declares are called.
pub trait Hooks {
    /// Starts the budget that all calls share until [`Self::close_budget`].
    fn open_budget(&self);
    fn close_budget(&self);
    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault>;
    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault>;
    /// A fault placed where `hook` is written.
    fn blame(&self, hook: Hook, cause: String) -> Fault;
}
