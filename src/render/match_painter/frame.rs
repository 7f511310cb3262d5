//! What every part of the picture reads while one frame is drawn.

use super::cells::CellPainter;
use super::clock::AnimationClock;
use super::layout::MatchLayout;
use crate::look::{Language, Look};
use crate::play::{Foresight, Match, MatchState};
use crate::render::palette::Palette;
use crate::render::scene::WindowInfo;

pub struct MatchFrame<'a> {
    pub play: &'a Match,
    pub look: &'a Look,
    pub window: &'a WindowInfo,
    pub language: Language,
    pub palette: Palette,
    pub cells: CellPainter<'a>,
    pub layout: MatchLayout,
    pub clock: AnimationClock,
}

impl<'a> MatchFrame<'a> {
    /// What the aimed move would do. There is none unless a piece is in hand.
    pub fn foresight(&self) -> Option<&'a Foresight> {
        let is_aiming =
            matches!(self.play.round().state(), MatchState::Playing(_)) && !self.window.watching;
        if is_aiming { self.window.foreseen.as_deref() } else { None }
    }

    /// Whether the round has started and is not over.
    pub fn is_underway(&self) -> bool {
        matches!(self.play.round().state(), MatchState::Playing(_) | MatchState::Dropping(_))
    }
}
