//! Which screen is on top. The match is always there, beneath any other.

use super::menu::Menu;
use super::replay_screen::ReplayScreen;
use crate::controls::KeyContext;

#[derive(Default)]
pub enum Screen {
    #[default]
    Match,
    Menu(Menu),
    /// A replay or a review, and the screen that leaving it goes back to.
    Replay {
        replay: Box<ReplayScreen>,
        beneath: Box<Screen>,
    },
}

impl Screen {
    pub fn key_context(&self) -> KeyContext {
        match self {
            Self::Match => KeyContext::Match,
            Self::Menu(_) => KeyContext::Menu,
            Self::Replay { .. } => KeyContext::Replay,
        }
    }

    pub fn shows_board(&self) -> bool {
        !matches!(self, Self::Menu(_))
    }
}
