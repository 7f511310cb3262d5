//! The pages of the menu, and the main page that lists them.
//!
//! A new page is a file here that implements [`Page`], and a row in [`ITEMS`].

mod help;
mod keys;
mod mods;
mod options;
mod saves;
mod seats;
mod settings;

pub use help::HelpPage;

use super::list::ListCursor;
use super::page::{MenuContext, MenuRequest, Page, PageResponse, draw_list, rules_card};
use crate::app::words;
use crate::controls::Action;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::store::SaveKind;

type Chosen = fn(MenuContext) -> PageResponse;

/// The rows of the main page: the phrase of each, and what choosing it does.
const ITEMS: &[(&str, Chosen)] = &[
    ("menu.continue", |_| MenuRequest::Close.into()),
    ("menu.restart", |_| MenuRequest::Restart.into()),
    (mods::TITLE, |context| open(mods::ModsPage::new(context))),
    (options::TITLE, |context| {
        let chosen = context.open.provenance.clone();
        open(options::OptionsPage::new(chosen, &context.open.game_mod.options))
    }),
    (seats::TITLE, |_| open(seats::SeatsPage)),
    (saves::TITLE, |context| open(saves::SavesPage::new(SaveKind::Match, context))),
    (settings::TITLE, |_| open(settings::SettingsPage)),
    (help::TITLE, |_| open(HelpPage)),
    ("menu.quit", |_| MenuRequest::Quit.into()),
];

/// The rows that the open mod has a use for.
fn items(context: MenuContext) -> Vec<&'static (&'static str, Chosen)> {
    let has_options = !context.open.game_mod.options.is_empty();
    ITEMS.iter().filter(|(phrase, _)| has_options || *phrase != options::TITLE).collect()
}

fn open(page: impl Page + 'static) -> PageResponse {
    PageResponse::Open(Box::new(page))
}

pub struct MainPage;

impl Page for MainPage {
    fn title(&self) -> &'static str {
        "key.menu"
    }

    fn row_count(&self, context: MenuContext) -> usize {
        items(context).len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        // A reload can take a row away while the menu is open.
        items(context).get(row).map_or(PageResponse::Nothing, |(_, chosen)| chosen(context))
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let row = |(phrase, _): &(&'static str, Chosen)| {
            let mut row = ListRow { label: language.phrase(phrase).into(), ..ListRow::default() };
            if *phrase == seats::TITLE {
                row.value = words::line_up(context.open.play.seats(), language);
            }
            row
        };
        let items = items(context);
        let list = ListPage {
            rows: items[cursor.shown(items.len())].iter().copied().map(row).collect(),
            card: Some(rules_card(context.open, language)),
            hints: vec![context.hint(&[Action::Choose], "menu.open")],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
