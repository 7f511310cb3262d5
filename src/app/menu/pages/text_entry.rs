//! Asks for one line of text, and gives it to the page beneath.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageAnswer, PageResponse};
use crate::controls::{Action, Key, KeyCode};
use crate::look::is_plain;
use crate::render::screens::{MessagePage, ScreenPainter, draw_message_page};

pub struct TextEntryPage {
    title: &'static str,
    text: String,
    max_chars: usize,
}

impl TextEntryPage {
    pub fn new(title: &'static str, text: &str, max_chars: usize) -> Self {
        Self { title, text: text.into(), max_chars }
    }
}

impl Page for TextEntryPage {
    fn title(&self) -> &'static str {
        self.title
    }

    fn row_count(&self, _: MenuContext) -> usize {
        0
    }

    fn choose(&mut self, _: usize, _: MenuContext) -> PageResponse {
        PageResponse::Return(PageAnswer::Text(self.text.trim().into()))
    }

    /// A key that types must do nothing else, whatever it is bound to.
    fn capture(&mut self, key: Key, context: MenuContext) -> Option<PageResponse> {
        match (key.code, key.ctrl) {
            (KeyCode::Enter, _) => return Some(self.choose(0, context)),
            (KeyCode::Escape, _) => return Some(PageResponse::Back),
            (KeyCode::Character('v'), true) => return Some(MenuRequest::Paste.into()),
            (KeyCode::Delete, _) | (KeyCode::Backspace, true) => self.text.clear(),
            (KeyCode::Backspace, false) => _ = self.text.pop(),
            (KeyCode::Character(_) | KeyCode::Space, false) => {}
            _ => return None,
        }
        Some(PageResponse::Nothing)
    }

    fn type_text(&mut self, text: &str) {
        let room = self.max_chars.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().filter(|character| is_plain(*character)).take(room));
    }

    fn draw(&self, screen: &mut ScreenPainter, _: ListCursor, context: MenuContext) {
        let language = context.language;
        let hints = [
            context.hint(&[Action::Choose], "menu.open"),
            context.hint(&[Action::Back], "keys.cancel"),
        ];
        let page = MessagePage {
            title: language.phrase(self.title),
            message: &language.fill("menu.type_text", &[("count", &self.max_chars)]),
            boxed: &format!("{}|", self.text),
            alert: "",
            hints: &hints,
        };
        draw_message_page(screen, &page);
    }
}
