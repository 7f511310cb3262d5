//! A match as its owner last published it.

use super::mirror::Mirror;
use super::reload::CutMoves;
use crate::ai::Value;
use crate::app::open_match::OpenMatch;
use crate::play::Foresight;
use crate::rules::Move;
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub mv: Move,
    pub value: Value,
}

/// How a match presents its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    /// Each is played out as frames pass.
    Animated,
    /// Each is made at once, and reported as news.
    Told,
}

#[derive(Clone)]
pub struct Snapshot {
    pub open: OpenMatch,
    /// The hint for the turn that is being played, if one was asked for.
    pub hint: Option<Hint>,
    pub foreseen: Option<Arc<Foresight>>,
    /// Whether the computer is working out a move or a hint.
    pub is_thinking: bool,
    /// The window has no use for these, but an owner that takes over from a stuck one has.
    pub(super) cut_moves: CutMoves,
    pub(super) presentation: Presentation,
    pub mirror: Mirror,
}

impl Snapshot {
    pub(super) fn new(open: OpenMatch, presentation: Presentation) -> Self {
        Self {
            open,
            hint: None,
            foreseen: None,
            is_thinking: false,
            cut_moves: CutMoves::default(),
            mirror: Mirror::default(),
            presentation,
        }
    }
}
