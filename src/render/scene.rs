//! All that one frame shows.

use super::KeyHint;
use super::paint::Point;
use crate::look::{Language, Look};
use crate::play::Match;
use crate::rules::Move;

/// How the person wants things shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub language: Language,
    /// Pieces still fall, but nothing chomps, glides, shakes, trails or flashes.
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

impl Options {
    pub fn speaking(language: Language) -> Self {
        Self { language, reduced_motion: false, high_contrast: false }
    }
}

/// What the window knows and the match does not. Its text is already translated.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// Under each player's name, such as a computer's level. Missing or empty for none.
    pub seats: Vec<String>,
    /// A computer is working out a move or a hint.
    pub thinking: bool,
    /// A move to mark in the position shown: a hint, or a better move in a review.
    pub marked: Option<Move>,
    pub best_score: Option<i64>,
    /// In place of whose turn it is, or the result.
    pub headline: Option<String>,
    /// Under the headline, in place of a description or of what the mod said.
    pub notice: Option<String>,
    /// In place of the match's own hints, which include H, V, P, U, R and Esc where they work.
    pub keys: Option<Vec<KeyHint>>,
    /// The share of the picture's height to leave free under the board, as `Drawn::reserved`.
    pub reserve: f32,
    /// Nobody can play here, as in a review or a replay, so there is no selector.
    pub watching: bool,
    /// What can be clicked lights up under it.
    pub pointer: Option<Point>,
    /// Milliseconds since the snapshot was taken, which keep the picture alive between snapshots.
    pub late: f64,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a Match,
    pub look: &'a Look,
    pub options: Options,
    pub extras: &'a Extras,
}
