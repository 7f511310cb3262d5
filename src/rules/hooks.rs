//! The door through which the rules call a mod's own code.

use super::{Fault, Game, Move, Ruleset, Turn};
use std::sync::Arc;

/// A move in a hook has its `row` filled in whenever the piece is steered.
#[derive(Clone, Copy, Debug)]
pub enum Hook {
    Start,
    /// The `play` of the move's own piece or action.
    Play(Move),
    Move(Move),
    Lines,
    TurnEnd(Move),
    Stuck,
}

/// Which of the five hooks a mod has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HookSet {
    pub on_start: bool,
    pub on_move: bool,
    pub on_lines: bool,
    pub on_turn_end: bool,
    pub on_stuck: bool,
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
}

pub type HookFactory = Arc<dyn Fn() -> Result<Box<dyn Hooks>, Fault> + Send + Sync>;
