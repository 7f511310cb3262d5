//! Draws the screen on top, and remembers where everything that can be clicked was drawn.

use super::first_screen::FirstScreen;
use super::match_screen::MatchScreen;
use super::menu::MenuContext;
use super::notices::Notices;
use super::screen::Screen;
use crate::controls::Action;
use crate::render::paint::{Canvas, Point, Rect};
use crate::render::screens::{
    LargeButton, NoticePlace, ScreenPainter, ScreenTarget, draw_button_row, draw_fault_strip,
    draw_lone_button, draw_notice, draw_question, draw_timeline,
};
use crate::render::{
    DisplayOptions, MatchPainter, MatchTarget, PaintedMatch, Palette, Scene, window_title,
};

/// The share of the window's height that an error takes.
const ERROR_ROOM: f32 = 0.23;
const QUESTION_ROOM: f32 = 0.16;

/// All that a frame shows.
pub struct ViewContent<'a> {
    pub screen: &'a Screen,
    pub match_screen: &'a MatchScreen,
    pub notices: &'a Notices,
    pub first_screen: Option<&'a FirstScreen>,
    pub context: MenuContext<'a>,
    pub options: DisplayOptions,
}

impl ViewContent<'_> {
    /// What another player is asking. It shows under any board.
    pub fn question(&self) -> Option<&str> {
        if self.screen.shows_board() { self.match_screen.link()?.question() } else { None }
    }

    pub fn title(&self) -> String {
        let language = self.context.language;
        let (open, screen_name) = match self.screen {
            Screen::Match => (self.match_screen.open(), None),
            Screen::Menu(menu) => (self.match_screen.open(), Some(menu.title(language).to_owned())),
            Screen::Replay(replay) => (replay.shown(), Some(replay.title(language))),
            Screen::Puzzle(puzzle) => (puzzle.shown(), Some(puzzle.title(language))),
        };
        let title =
            window_title(&open.play, open.look(), &self.context.settings.bindings, language);
        match screen_name {
            Some(name) => format!("{title} · {name}"),
            None => title,
        }
    }
}

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerTarget {
    /// A key that is named on screen, each of which is a button too.
    Button(Action),
    Screen(ScreenTarget),
    Match(MatchTarget),
    Nothing,
}

#[derive(Default)]
pub struct View {
    painter: MatchPainter,
    painted: PaintedMatch,
    screen_targets: Vec<(Rect, ScreenTarget)>,
    pointer: Option<Point>,
}

impl View {
    /// Whether the next frame would differ from the last, even with no input.
    pub fn is_moving(&self) -> bool {
        self.painted.moving
    }

    /// Forgets the last frame, since what was drawn for one screen must take no click on the next.
    pub fn clear(&mut self) {
        *self = Self { pointer: self.pointer, ..Self::default() };
    }

    /// Moves the pointer to `place`, and says what is there.
    pub fn point_at(&mut self, place: Point) -> PointerTarget {
        self.pointer = Some(place);
        let on_screen = self.screen_targets.iter().find(|(rect, _)| rect.contains(place));
        match (on_screen.map(|(_, target)| *target), self.painted.target(place)) {
            (Some(ScreenTarget::Button(action)), _) | (None, Some(MatchTarget::Button(action))) => {
                PointerTarget::Button(action)
            }
            (Some(target), _) => PointerTarget::Screen(target),
            (None, Some(target)) => PointerTarget::Match(target),
            (None, None) => PointerTarget::Nothing,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, content: &ViewContent) {
        let &ViewContent { screen, match_screen, notices, context, options, .. } = content;
        let language = context.language;
        let bindings = &context.settings.bindings;
        let (open, mut info) = match screen {
            Screen::Replay(replay) => (replay.shown(), replay.window_info(language)),
            Screen::Puzzle(puzzle) => (puzzle.shown(), puzzle.window_info(language)),
            _ => (match_screen.open(), match_screen.window_info(language)),
        };
        info.pointer = self.pointer;
        info.has_buttons_under_prompt = content.first_screen.is_some();
        info.bindings = bindings.clone();
        // A notice takes the place of the line under the headline.
        if notices.notice().is_some() {
            info.notice = Some(String::new());
        }
        if content.question().is_some() {
            info.reserve = QUESTION_ROOM;
        }
        if notices.error().is_some() {
            info.reserve = ERROR_ROOM;
        }
        self.painted = PaintedMatch::default();
        if screen.shows_board() {
            let scene = Scene { play: &open.play, look: open.look(), options, window: &info };
            self.painted = self.painter.draw(canvas, &scene);
        }
        let palette = Palette::new(&open.look().theme, options);
        let pointer = self.pointer;
        let mut painter =
            ScreenPainter { canvas, palette, options, bindings, pointer, targets: Vec::new() };
        match (screen, notices.error()) {
            (Screen::Menu(menu), _) => menu.draw(&mut painter, context),
            (_, Some(error)) => draw_fault_strip(&mut painter, self.painted.reserved, error),
            _ if let Some(question) = content.question() => {
                let answers =
                    [(Action::Accept, "action.accept"), (Action::Decline, "action.decline")];
                let buttons = answers.map(|(action, phrase)| LargeButton {
                    action,
                    label: language.phrase(phrase).into(),
                });
                draw_question(&mut painter, self.painted.reserved, question, &buttons);
            }
            (Screen::Replay(replay), None) => {
                draw_timeline(&mut painter, self.painted.reserved, &replay.timeline(language));
            }
            (Screen::Match | Screen::Puzzle(_), None) => {}
        }
        self.draw_first_screen(&mut painter, content);
        if matches!(screen, Screen::Match) && match_screen.awaited_invite().is_some() {
            let button = LargeButton {
                action: Action::Continue,
                label: language.phrase("friend.copy_invite").into(),
            };
            draw_lone_button(&mut painter, self.foot_of_board(), &button);
        }
        self.draw_notice(&mut painter, content);
        self.screen_targets = painter.targets;
        self.painted.moving |= canvas.has_stand_ins();
    }

    fn foot_of_board(&self) -> Point {
        let mut board = self.painted.board;
        board.cut_bottom(board.height * 0.3).centre()
    }

    fn draw_first_screen(&self, painter: &mut ScreenPainter, content: &ViewContent) {
        let Some(first_screen) = content.first_screen else { return };
        let MenuContext { progress, language, .. } = content.context;
        // A notice takes the same place for a moment, and is drawn over the buttons.
        let mut room = self.painted.subline;
        let row = room.cut_top(room.height * 0.85);
        draw_button_row(painter, row, &first_screen.buttons(progress, language));
        if let Some(offer) = first_screen.offer_button(language) {
            draw_lone_button(painter, self.foot_of_board(), &offer);
        }
    }

    fn draw_notice(&self, painter: &mut ScreenPainter, content: &ViewContent) {
        // A question is answered at the board, so the menu only tells that one is waiting there.
        let waiting = content.match_screen.link().and_then(|link| link.question());
        let waiting = if content.screen.shows_board() { None } else { waiting };
        let Some(notice) = waiting.or(content.notices.notice()) else { return };
        let over_board = NoticePlace::In(self.painted.subline);
        let place = if content.screen.shows_board() { over_board } else { NoticePlace::OverTitle };
        draw_notice(painter, notice, place);
    }
}
