//! The pages that are open, and what keys and clicks do on the top one.

use super::list::ListCursor;
use super::page::{MenuContext, MenuRequest, Page, PageResponse, ValueStep};
use super::pages::{HelpPage, MainPage};
use crate::app::event::WheelTurn;
use crate::controls::{Action, Key};
use crate::look::Language;
use crate::render::screens::{ScreenPainter, ScreenTarget};

struct OpenPage {
    page: Box<dyn Page>,
    cursor: ListCursor,
}

impl OpenPage {
    fn new(page: Box<dyn Page>) -> Self {
        Self { page, cursor: ListCursor::default() }
    }
}

pub struct Menu {
    top: OpenPage,
    /// The pages that Back leads to, the nearest one last.
    beneath: Vec<OpenPage>,
}

impl Menu {
    pub fn main() -> Self {
        Self { top: OpenPage::new(Box::new(MainPage)), beneath: Vec::new() }
    }

    /// The help by itself, from which Back leads straight to the match.
    pub fn help() -> Self {
        Self { top: OpenPage::new(Box::new(HelpPage)), beneath: Vec::new() }
    }

    pub fn title(&self, language: Language) -> &'static str {
        language.phrase(self.top.page.title())
    }

    pub fn selected(&self) -> usize {
        self.top.cursor.selected()
    }

    pub fn is_busy(&self) -> bool {
        self.top.page.is_busy()
    }

    /// Says whether there is anything new to show.
    pub fn advance(&mut self, language: Language) -> bool {
        self.top.page.advance(self.top.cursor, language)
    }

    pub fn draw(&self, screen: &mut ScreenPainter, context: MenuContext) {
        self.top.page.draw(screen, self.top.cursor, context);
    }

    /// Offers a key to the page, and gives what came of it if the page took it.
    pub fn capture(&mut self, key: Key, context: MenuContext) -> Option<Option<MenuRequest>> {
        let response = self.top.page.capture(key, context)?;
        Some(self.follow(response))
    }

    pub fn act(&mut self, action: Action, context: MenuContext) -> Option<MenuRequest> {
        let row = self.selected();
        let page = &mut self.top.page;
        let response = match action {
            Action::Back => PageResponse::Back,
            Action::Choose => page.choose(row, context),
            Action::PreviousValue => page.adjust(row, ValueStep::Previous, context),
            Action::NextValue => page.adjust(row, ValueStep::Next, context),
            _ => {
                self.top.cursor.step(action, true, page.row_count(context));
                PageResponse::Nothing
            }
        };
        self.follow(response)
    }

    /// Does what a key that is still held asks for again.
    pub fn repeat(&mut self, action: Action, context: MenuContext) -> Option<MenuRequest> {
        let adjusts = matches!(action, Action::PreviousValue | Action::NextValue);
        if adjusts && self.top.page.adjusts_while_held(self.selected()) {
            return self.act(action, context);
        }
        self.top.cursor.step(action, false, self.top.page.row_count(context));
        None
    }

    pub fn scroll(&mut self, turn: WheelTurn, context: MenuContext) {
        self.top.cursor.scroll(turn, self.top.page.row_count(context));
    }

    pub fn point_at(&mut self, target: ScreenTarget, context: MenuContext) {
        if let ScreenTarget::Row(row) | ScreenTarget::Less(row) = target {
            self.top.cursor.select(row, self.top.page.row_count(context));
        }
    }

    pub fn click(&mut self, target: ScreenTarget, context: MenuContext) -> Option<MenuRequest> {
        self.point_at(target, context);
        match target {
            ScreenTarget::Row(_) => self.act(Action::Choose, context),
            ScreenTarget::Less(_) => self.act(Action::PreviousValue, context),
            ScreenTarget::Tab(tab) => {
                let response = self.top.page.open_tab(tab, context);
                self.follow(response)
            }
            ScreenTarget::Scroll(row) => {
                self.top.cursor.select(row, self.top.page.row_count(context));
                None
            }
            ScreenTarget::Button(_) | ScreenTarget::Moment(_) => None,
        }
    }

    fn follow(&mut self, response: PageResponse) -> Option<MenuRequest> {
        match response {
            PageResponse::Nothing => {}
            PageResponse::Open(page) => {
                self.beneath.push(std::mem::replace(&mut self.top, OpenPage::new(page)));
            }
            PageResponse::Replace(page) => self.top = OpenPage::new(page),
            PageResponse::Back => match self.beneath.pop() {
                Some(page) => self.top = page,
                None => return Some(MenuRequest::Close),
            },
            PageResponse::Request(request) => return Some(request),
        }
        None
    }
}
