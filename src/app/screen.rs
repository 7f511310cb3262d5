//! Which screen is on top, and which ones Back leads to. The match is always there, beneath them all.

use super::menu::Menu;
use super::puzzle_screen::PuzzleScreen;
use super::replay_screen::ReplayScreen;
use crate::controls::KeyContext;

pub enum Screen {
    Match,
    Menu(Menu),
    /// A replay or a review.
    Replay(Box<ReplayScreen>),
    Puzzle(Box<PuzzleScreen>),
}

impl Screen {
    pub fn key_context(&self) -> KeyContext {
        match self {
            Self::Match | Self::Puzzle(_) => KeyContext::Match,
            Self::Menu(_) => KeyContext::Menu,
            Self::Replay(_) => KeyContext::Replay,
        }
    }

    pub fn shows_board(&self) -> bool {
        !matches!(self, Self::Menu(_))
    }
}

pub struct ScreenStack {
    top: Screen,
    /// The nearest one comes last.
    beneath: Vec<Screen>,
    /// Whether another screen has come to the top since that was last asked.
    has_changed: bool,
}

impl ScreenStack {
    pub fn new() -> Self {
        Self { top: Screen::Match, beneath: Vec::new(), has_changed: false }
    }

    pub fn top(&self) -> &Screen {
        &self.top
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.top
    }

    pub fn open(&mut self, screen: Screen) {
        self.beneath.push(std::mem::replace(&mut self.top, screen));
        self.has_changed = true;
    }

    pub fn go_back(&mut self) {
        self.top = self.beneath.pop().unwrap_or(Screen::Match);
        self.has_changed = true;
    }

    pub fn show_match(&mut self) {
        self.beneath.clear();
        self.go_back();
    }

    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }
}
