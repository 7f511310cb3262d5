//! What there is to hear.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    Landing,
    Refusal,
    Clear,
    Win,
    /// A draw, or a round lost to the computer.
    NoWin,
}
