//! The moments of a round at which a mod can have its own code run.

use super::moves::Move;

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
