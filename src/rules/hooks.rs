//! How the rules call a mod's own code, without knowing what it is written in.

use super::{Fault, Game, Hook, Move, Ruleset, Turn};

/// Which of a mod's functions may be answered from memory, when a call is like an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CachedHooks {
    None,
    /// Those that cannot keep a state of their own or print, so that no mod can tell.
    SelfContained,
    /// All of them. This is for imagined moves, which already rely on a mod having no hidden state.
    All,
}

/// One thread's copy of a mod's code. Only the hooks that the ruleset declares are called.
pub trait Hooks {
    /// Starts the budget that all calls share until [`Self::close_budget`].
    fn open_budget(&self);
    fn close_budget(&self);
    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault>;
    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault>;
    /// A fault placed where `hook` is written.
    fn blame(&self, hook: Hook, cause: String) -> Fault;
    /// Whether any call so far has looked at the number of the turn, which no position holds.
    fn has_read_turn(&self) -> bool {
        false
    }
    /// About how many instructions all calls so far have run. It is the same on every machine.
    fn instructions_run(&self) -> u64 {
        0
    }
}
