//! The first page of the menu, which leads to all the others.

use super::{help, puzzles, saves, seats, settings, setup, share, statistics};
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, draw_list, rules_card};
use crate::app::words;
use crate::controls::Action;
use crate::render::screens::{ListPage, ScreenPainter};

type Chosen = fn(MenuContext) -> PageResponse;

/// The phrase of each row, and what choosing it does.
const ITEMS: &[(&str, Chosen)] = &[
    ("menu.continue", |_| MenuRequest::Close.into()),
    ("menu.restart", |_| MenuRequest::Restart.into()),
    (setup::TITLE, |context| PageResponse::open(setup::SetupPage::new(context))),
    (seats::TITLE, |_| PageResponse::open(seats::SeatsPage)),
    (saves::TITLE, |context| PageResponse::open(saves::SavesPage::new(context))),
    (puzzles::TITLE, |context| PageResponse::open(puzzles::PuzzlesPage::new(context))),
    (statistics::TITLE, |context| PageResponse::open(statistics::StatisticsPage::new(context))),
    #[cfg(feature = "online")]
    (super::friend::TITLE, |context| PageResponse::open(super::friend::FriendPage::new(context))),
    (share::TITLE, |context| PageResponse::open(share::SharePage::new(context.open))),
    (settings::TITLE, |_| PageResponse::open(settings::SettingsPage)),
    (help::TITLE, |_| PageResponse::open(help::HelpPage)),
    ("menu.quit", |_| MenuRequest::Quit.into()),
];

pub struct MainPage;

#[cfg(test)]
impl MainPage {
    pub fn row_labelled(label: &str) -> usize {
        let english = crate::look::Language::ENGLISH;
        ITEMS.iter().position(|(phrase, _)| english.phrase(phrase) == label).expect(label)
    }
}

impl Page for MainPage {
    fn title(&self) -> &'static str {
        "key.menu"
    }

    fn row_count(&self, _: MenuContext) -> usize {
        ITEMS.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        let (_, chosen) = ITEMS[row];
        chosen(context)
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let mut list = ListPage {
            card: Some(rules_card(context.open, language)),
            hints: vec![context.hint(&[Action::Choose], "menu.open")],
            ..ListPage::default()
        };
        for (phrase, _) in &ITEMS[cursor.shown(ITEMS.len())] {
            let mut row = context.row(phrase);
            if *phrase == seats::TITLE {
                row.value = words::line_up(context.open.play.round().seats(), language);
            }
            list.rows.push(row);
        }
        draw_list(screen, self, list, cursor, context);
    }
}
