//! The four states of a match. Menus, pauses and errors sit above a match, and are not states.

use super::animation::Animation;
use super::playback::MovePlayback;

#[derive(Clone, Debug)]
pub enum MatchState {
    /// The prompt waits for an arrow key.
    Ready,
    /// It is someone's turn. A move that came for their seat is being played out, if there is one.
    Playing(Option<MovePlayback>),
    /// A move has been made, and what it did is being shown.
    Dropping(Animation),
    /// The round ended at that time on the match's clock.
    Over { since: f64 },
}

impl MatchState {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing(_) => "playing",
            Self::Dropping(_) => "dropping",
            Self::Over { .. } => "over",
        }
    }

    /// Whether a round has begun and not yet ended.
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::Dropping(_))
    }

    pub fn animation(&self) -> Option<&Animation> {
        match self {
            Self::Dropping(animation) => Some(animation),
            _ => None,
        }
    }
}
