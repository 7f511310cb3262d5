//! The pages that are open, and what keys and clicks do on the top one.

use super::list::ListCursor;
use super::page::{MenuContext, MenuRequest, Page, PageResponse, ValueStep};
use crate::app::event::WheelTurn;
use crate::controls::{Action, Key};
use crate::look::Language;
use crate::render::screens::{ScreenPainter, ScreenTarget};

struct OpenPage {
    page: Box<dyn Page>,
    cursor: ListCursor,
    /// Whether the player has yet to see the page, so that Back does not stop at it.
    is_passed_over: bool,
}

impl OpenPage {
    fn new(page: Box<dyn Page>) -> Self {
        Self { page, cursor: ListCursor::default(), is_passed_over: false }
    }
}

pub struct Menu {
    top: OpenPage,
    /// The pages that Back leads to, the nearest one last.
    beneath: Vec<OpenPage>,
}

impl Menu {
    /// Back leads from this page straight to the screen beneath the menu.
    pub fn new(page: impl Page + 'static) -> Self {
        Self { top: OpenPage::new(Box::new(page)), beneath: Vec::new() }
    }

    /// Opens on `page`, whose answer goes to `next`. Back without an answer leaves the menu.
    pub fn leading_to(page: impl Page + 'static, next: impl Page + 'static) -> Self {
        let next = OpenPage { is_passed_over: true, ..OpenPage::new(Box::new(next)) };
        Self { beneath: vec![next], ..Self::new(page) }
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

    /// Says whether there is anything new to show, and gives what the page then asks for.
    pub fn advance(&mut self, context: MenuContext) -> (bool, Option<MenuRequest>) {
        let has_news = self.top.page.advance(self.top.cursor, context);
        let response = self.top.page.take_response();
        (has_news, self.follow(response, context))
    }

    pub fn type_text(&mut self, text: &str) {
        self.top.page.type_text(text);
    }

    pub fn draw(&self, screen: &mut ScreenPainter, context: MenuContext) {
        self.top.page.draw(screen, self.top.cursor, context);
    }

    /// Offers a key to the page, and gives what came of it if the page took it.
    pub fn capture(&mut self, key: Key, context: MenuContext) -> Option<Option<MenuRequest>> {
        let response = self.top.page.capture(key, context)?;
        Some(self.follow(response, context))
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
        self.follow(response, context)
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
        if let ScreenTarget::Row(row) | ScreenTarget::Less(row) | ScreenTarget::More(row) = target {
            self.top.cursor.select(row, self.top.page.row_count(context));
        }
    }

    pub fn click(&mut self, target: ScreenTarget, context: MenuContext) -> Option<MenuRequest> {
        self.point_at(target, context);
        match target {
            ScreenTarget::Row(_) => self.act(Action::Choose, context),
            ScreenTarget::Less(_) => self.act(Action::PreviousValue, context),
            ScreenTarget::More(_) => self.act(Action::NextValue, context),
            ScreenTarget::Tab(tab) => {
                let response = self.top.page.open_tab(tab, context);
                self.follow(response, context)
            }
            ScreenTarget::Scroll(row) => {
                self.top.cursor.select(row, self.top.page.row_count(context));
                None
            }
            ScreenTarget::Button(_) | ScreenTarget::Moment(_) => None,
        }
    }

    fn follow(&mut self, response: PageResponse, context: MenuContext) -> Option<MenuRequest> {
        let mut request = None;
        match response {
            PageResponse::Nothing => {}
            PageResponse::Open(page) => {
                self.beneath.push(std::mem::replace(&mut self.top, OpenPage::new(page)));
            }

            PageResponse::Back | PageResponse::Return(_) => {
                let Some(page) = self.beneath.pop() else { return Some(MenuRequest::Close) };
                self.top = page;
                let is_passed_over = std::mem::take(&mut self.top.is_passed_over);
                match response {
                    PageResponse::Return(answer) => {
                        self.top.page.receive(self.top.cursor.selected(), answer)
                    }
                    _ if is_passed_over => return self.follow(PageResponse::Back, context),
                    _ => {}
                }
            }
            PageResponse::Request(asked) => request = Some(asked),
        }
        // A page's rows can change, and the selection must stay among them.
        let row = self.top.page.take_wanted_row().unwrap_or(self.selected());
        self.top.cursor.select(row, self.top.page.row_count(context));
        request
    }
}
