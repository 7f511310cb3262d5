//! Draws the screen on top, and names it in the title bar.

use super::{App, words};
use crate::render::paint::Canvas;
use crate::render::screens::{Hung, Screen};
use crate::render::{Drawn, Palette, Scene, window_title};
use crate::store::Kind;

/// The share of the window's height that an error takes.
const FAULT_ROOM: f32 = 0.23;

impl App {
    pub(super) fn shows_board(&self) -> bool {
        self.viewer.is_some() || self.menu.is_none()
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        let (options, language) = (self.voice.options, self.voice.language());
        let (sitting, mut extras) = match &self.viewer {
            Some(viewer) => (viewer.sitting(), viewer.extras(language)),
            None => (self.table.sitting(), self.table.extras(&self.voice)),
        };
        extras.pointer = self.pointer;
        if self.voice.notice().is_some() {
            extras.notice = Some(String::new());
        }
        if self.voice.fault().is_some() {
            extras.reserve = FAULT_ROOM;
        }
        let (play, look) = (&sitting.play, &*sitting.rulebook.look);
        self.drawn = match self.shows_board() {
            true => self.renderer.draw(canvas, &Scene { play, look, options, extras: &extras }),
            false => Drawn::default(),
        };
        let palette = Palette::new(&look.theme, options);
        let mut screen = Screen { canvas, palette, options, pointer: self.pointer, spots: vec![] };
        match (&self.viewer, &self.menu, self.voice.fault()) {
            (None, Some(menu), _) => menu.draw(&mut screen, self.context()),
            (_, _, Some(fault)) => screen.fault_strip(self.drawn.reserved, fault),
            (Some(viewer), ..) => screen.timeline(self.drawn.reserved, &viewer.timeline(language)),
            _ => {}
        }
        let offer = self.offer.as_ref().filter(|_| self.menu.is_none() && self.viewer.is_none());
        if let Some(notice) = self.voice.notice() {
            let below = Hung::From(self.drawn.subline);
            screen.notice(notice, if self.shows_board() { below } else { Hung::OverTitle }, false);
        }
        if let Some((_, left)) = offer {
            let summary = words::summary(left, Kind::Match, language);
            let text = language.fill("notice.offer", &[("match", &summary)]);
            screen.notice(&text, Hung::Across(self.drawn.board.centre()[1]), true);
        }
        self.spots = screen.spots;
    }

    pub(super) fn title(&self) -> String {
        let language = self.voice.language();
        let (sitting, screen) = match (&self.viewer, &self.menu) {
            (Some(viewer), _) => (viewer.sitting(), Some(viewer.title(language))),
            (_, menu) => (self.table.sitting(), menu.as_ref().map(|it| it.title(language).into())),
        };
        let title = window_title(&sitting.play, &sitting.rulebook.look, language);
        [title].into_iter().chain(screen).collect::<Vec<_>>().join(" · ")
    }

    /// Only X11 takes an icon from memory: minifb panics on macOS, and wants a file on Windows.
    #[cfg(target_os = "linux")]
    pub(super) fn icon(&self, side: usize) -> Vec<u32> {
        crate::render::icon(&self.table.sitting().rulebook.look, self.voice.options, side)
    }
}
