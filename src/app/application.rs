//! The game without its window.
//!
//! `App` turns each event into an action through the bindings, and hands that to `Navigator`. It
//! also keeps the time, and knows when a new frame is worth drawing.

use super::event::{WheelTurn, WindowEvent};
use super::key_repeat::{KeyRepeat, RepeatPace};
use super::launch::Launch;
use super::navigator::Navigator;
use super::notices::Output;
use super::view::{PointerTarget, View};
use crate::controls::{Action, Key, KeyContext};
use crate::look::Language;
use crate::render::MatchTarget;
use crate::render::paint::{Canvas, Point};
use crate::render::screens::ScreenTarget;
use crate::store::Folders;

pub struct App {
    navigator: Navigator,
    view: View,
    held_keys: KeyRepeat,
    /// Whether the key that is down stood for an action, so that it must not type as well.
    key_has_acted: bool,
    /// Whether the last frame no longer shows how things stand.
    needs_frame: bool,
    /// The time of the last frame, in milliseconds.
    now: f64,
}

impl App {
    pub fn new(launch: Launch, folders: Folders, forced_language: Option<Language>) -> Self {
        Self {
            navigator: Navigator::new(launch, folders, forced_language),
            view: View::default(),
            held_keys: KeyRepeat::default(),
            key_has_acted: false,
            needs_frame: true,
            now: 0.0,
        }
    }

    /// It is called once the window is up, since a match that nobody could see is not saved.
    pub fn begin(&mut self) {
        self.navigator.begin();
    }

    /// Takes an event that happened at `now`, on the same clock as [`Self::advance`].
    pub fn handle(&mut self, event: WindowEvent, now: f64) {
        self.needs_frame = true;
        if matches!(event, WindowEvent::KeyDown(_) | WindowEvent::KeyUp(_)) {
            self.repeat_held_keys(now);
            self.key_has_acted = false;
        }
        let context = self.navigator.key_context();
        match (event, context) {
            (WindowEvent::KeyDown(key), _) => self.press(key, now),
            (WindowEvent::KeyUp(key), _) => self.held_keys.release(key, now, self.pace()),
            (WindowEvent::Typed(_), _) if self.key_has_acted => {}
            (WindowEvent::Typed(character), _) => self.navigator.type_text(&character.to_string()),
            (WindowEvent::PointerMoved(place), _) => self.point_at(place),
            (WindowEvent::Click(place), _) => self.click(place),
            (WindowEvent::FocusLost, _) => {
                self.held_keys.release_all();
                self.navigator.act(Action::LookAway);
            }
            (WindowEvent::RightClick | WindowEvent::Wheel(_), KeyContext::Match) => {
                self.navigator.act(Action::RotateWithMouse);
            }
            (WindowEvent::RightClick, _) => self.navigator.act(Action::Back),
            (WindowEvent::Wheel(turn), KeyContext::Menu) => {
                self.navigator.use_menu(|menu, context| {
                    menu.scroll(turn, context);
                    None
                })
            }
            (WindowEvent::Wheel(WheelTurn::Up), _) => self.navigator.act(Action::StepBack),
            (WindowEvent::Wheel(WheelTurn::Down), _) => self.navigator.act(Action::StepForward),
        }
        self.follow_screen();
    }

    /// Brings everything up to `now`, and says whether a new frame is worth drawing.
    pub fn advance(&mut self, now: f64) -> bool {
        let elapsed = now - self.now;
        self.now = now;
        self.repeat_held_keys(now);
        self.needs_frame |= self.navigator.advance(elapsed, self.view.is_moving());
        self.follow_screen();
        std::mem::take(&mut self.needs_frame) || self.view.is_moving()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.navigator.content());
    }

    pub fn title(&self) -> String {
        self.navigator.content().title()
    }

    /// The window's icon, as `side` rows of `side` pixels.
    #[cfg(target_os = "linux")]
    pub fn icon(&self, side: usize) -> Vec<u32> {
        let content = self.navigator.content();
        crate::render::icon(content.match_screen.open().look(), content.options, side)
    }

    /// Whether nothing is to be expected before the next event.
    pub fn is_resting(&self) -> bool {
        let is_changing = self.needs_frame || self.view.is_moving() || self.navigator.is_busy();
        !is_changing && self.held_keys.is_idle()
    }

    /// Whether a move can come from the network at any moment, and must then show within a frame.
    pub fn is_listening(&self) -> bool {
        self.navigator.content().match_screen.link().is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.navigator.has_quit()
    }

    pub fn volume(&self) -> u8 {
        self.navigator.preferences().volume()
    }

    pub fn take_output(&mut self) -> Output {
        self.navigator.take_output()
    }

    /// Saves what is left to save, and waits for the disk.
    pub fn close(&mut self) {
        self.navigator.close();
    }

    fn pace(&self) -> RepeatPace {
        let handling = self.navigator.preferences().settings().handling;
        if self.navigator.is_steering() { RepeatPace::Steering(handling) } else { RepeatPace::Calm }
    }

    fn repeat_held_keys(&mut self, now: f64) {
        for (action, times) in self.held_keys.due(now, self.pace()) {
            self.navigator.repeat(action, times);
            self.needs_frame = true;
        }
    }

    fn press(&mut self, key: Key, now: f64) {
        if self.navigator.capture(key) {
            return;
        }
        let bindings = &self.navigator.preferences().settings().bindings;
        let of_buttons = || bindings.action(key, self.navigator.button_context()?);
        let Some(entry) = bindings.action(key, self.navigator.key_context()).or_else(of_buttons)
        else {
            return;
        };
        self.key_has_acted = true;
        if entry.repeats {
            self.held_keys.press(key, entry.action, now, self.pace());
        }
        self.navigator.act(entry.action);
    }

    fn point_at(&mut self, place: Point) {
        match (self.view.point_at(place), self.navigator.key_context()) {
            (PointerTarget::Screen(target), KeyContext::Menu) => {
                self.navigator.use_menu(|menu, context| {
                    menu.point_at(target, context);
                    None
                });
            }
            (PointerTarget::Match(MatchTarget::Board(point)), KeyContext::Match) => {
                self.navigator.act(Action::PointAt(Some(point)));
            }
            (_, KeyContext::Match) => self.navigator.act(Action::PointAt(None)),
            _ => {}
        }
    }

    fn click(&mut self, place: Point) {
        let action = match (self.view.point_at(place), self.navigator.key_context()) {
            (PointerTarget::Button(action), _) => action,
            (PointerTarget::Screen(target), KeyContext::Menu) => {
                return self.navigator.use_menu(|menu, context| menu.click(target, context));
            }
            (PointerTarget::Screen(ScreenTarget::Moment(index)), _) => Action::GoToMove(index),
            (_, KeyContext::Menu | KeyContext::Replay) => return,
            (PointerTarget::Match(MatchTarget::Board(point)), _) => Action::ClickBoard(point),
            (PointerTarget::Match(MatchTarget::Offer(offer)), _) => Action::ClickOffer(offer),
            _ => Action::ClickElsewhere,
        };
        self.navigator.act(action);
    }

    /// What was drawn for one screen, or held down on it, must do nothing on the next.
    fn follow_screen(&mut self) {
        if self.navigator.take_change() {
            self.view.clear();
            self.held_keys.release_all();
            self.needs_frame = true;
        }
    }

    #[cfg(test)]
    pub(super) fn view(&mut self) -> &mut View {
        &mut self.view
    }

    /// Draws the frame as it would be if the language had just been changed.
    #[cfg(test)]
    pub(super) fn draw_in(&mut self, language: Language, canvas: &mut Canvas) {
        let mut content = self.navigator.content();
        content.context.language = language;
        content.options.language = language;
        self.view.draw(canvas, &content);
    }

    #[cfg(test)]
    pub(super) fn navigator(&self) -> &Navigator {
        &self.navigator
    }
}
