//! All that one frame shows.

use super::keys::KeyHint;
use super::options::DisplayOptions;
use super::paint::Point;
use crate::controls::Bindings;
use crate::look::Look;
use crate::play::{Foresight, Match};
use crate::rules::{Cell, Move, Player};
use std::sync::Arc;

/// What the window knows and the match does not. Its text is already translated.
#[derive(Clone, Debug, Default)]
pub struct WindowInfo {
    /// A label to go under each player's name, such as a computer's level. It may be empty or missing.
    pub seats: Vec<String>,
    /// Whether a computer is working out a move or a hint.
    pub thinking: bool,
    /// Whether the window puts buttons under the prompt, where the mod's description would be.
    pub has_buttons_under_prompt: bool,
    /// Whether the match is played over a network, where it has no hints and no pause.
    pub is_online: bool,
    /// A move to mark in the position shown: a hint, or a better move in a review.
    pub marked: Option<Move>,
    /// What the aimed move would do to the board, where the piece's shadow does not tell.
    pub foreseen: Option<Arc<Foresight>>,
    /// The cells of a threat that a review points out, with the player who made it.
    pub threat: Option<(Player, Vec<Cell>)>,
    /// How many rounds win the match, if it has an end.
    pub rounds_to_win: Option<u32>,
    /// A solo game's record: its points or, where it has a timer, its milliseconds.
    pub best_score: Option<i64>,
    /// Whether a solo round ends with a panel of results. A still picture shows the bare board.
    pub shows_results: bool,
    pub is_new_record: bool,
    /// This is shown in place of whose turn it is, or the result.
    pub headline: Option<String>,
    /// This is shown under the headline, in place of a description or of what the mod said.
    pub notice: Option<String>,
    /// These are shown in place of the keys that work in the match.
    pub keys: Option<Vec<KeyHint>>,
    /// The keys that the player has chosen, by which actions are named.
    pub bindings: Bindings,
    /// The share of the picture's height to leave free under the board. `PaintedMatch::reserved`
    /// says where that is.
    pub reserve: f32,
    /// Whether the match is only watched, as in a review or a replay. No piece is then in hand.
    pub watching: bool,
    /// What can be clicked lights up under the pointer.
    pub pointer: Option<Point>,
    /// Milliseconds since the snapshot was taken, which keep the picture alive between snapshots.
    pub late: f64,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a Match,
    pub look: &'a Look,
    pub options: DisplayOptions,
    pub window: &'a WindowInfo,
}
