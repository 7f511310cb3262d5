//! Lists the saved matches, to be continued, and the finished rounds, to be replayed.

use crate::app::menu::browser::Browser;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageResponse, ValueStep, card_saying, draw_list,
};
use crate::app::opening::{preview_save, spawn_watched};
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter};
use crate::store::{SaveFolder, SaveKind};
use crate::support::Pending;
use std::path::PathBuf;
use std::time::SystemTime;

pub const TITLE: &str = "menu.saves";
const TABS: [SaveKind; 2] = [SaveKind::Match, SaveKind::Round];

/// The phrases that differ from one tab to the other.
struct TabPhrases {
    name: &'static str,
    when_empty: &'static str,
    choice: &'static str,
}

fn phrases(kind: SaveKind) -> TabPhrases {
    match kind {
        SaveKind::Match => TabPhrases {
            name: "saves.matches",
            when_empty: "saves.no_matches",
            choice: "menu.continue",
        },
        SaveKind::Round => TabPhrases {
            name: "saves.rounds",
            when_empty: "saves.no_rounds",
            choice: "viewer.replay",
        },
    }
}

pub struct SavesPage {
    kind: SaveKind,
    /// Each entry is a file, and when it was written.
    browser: Browser<(PathBuf, SystemTime)>,
}

impl SavesPage {
    pub fn new(kind: SaveKind, context: MenuContext) -> Self {
        let folder = SaveFolder::new(&context.folders.saves);
        let listing = Pending::spawn(move || folder.list(kind));
        Self { kind, browser: Browser::new(Vec::new(), vec![listing]) }
    }

    fn list_row(&self, row: usize, language: Language) -> ListRow<'static> {
        let (_, written) = self.browser.entries()[row];
        let label = match self.browser.preview(row) {
            Some(Ok(preview)) => words::summary(preview, self.kind, language),
            Some(Err(_)) => language.phrase("saves.unreadable").into(),
            None => "…".into(),
        };
        let broken = self.browser.is_broken(row);
        ListRow { label, value: words::age(written, language), broken, ..ListRow::default() }
    }

    fn card(&self, row: usize, language: Language) -> ModCard<'_> {
        match self.browser.preview(row) {
            Some(Ok(preview)) => card_saying(preview, words::standing(preview, language), language),
            Some(Err(error)) => ModCard::Broken(error),
            None => ModCard::Loading,
        }
    }
}

impl Page for SavesPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.browser.entries().len()
    }

    fn choose(&mut self, row: usize, _: MenuContext) -> PageResponse {
        let Some((path, _)) = self.browser.entries().get(row) else { return PageResponse::Nothing };
        match self.kind {
            _ if self.browser.is_broken(row) => MenuRequest::Refuse.into(),
            SaveKind::Match => MenuRequest::Resume(path.clone()).into(),
            SaveKind::Round => MenuRequest::Replay(path.clone()).into(),
        }
    }

    fn adjust(&mut self, _: usize, step: ValueStep, context: MenuContext) -> PageResponse {
        PageResponse::Replace(Box::new(Self::new(step.among(&TABS, self.kind), context)))
    }

    fn open_tab(&mut self, tab: usize, context: MenuContext) -> PageResponse {
        PageResponse::Replace(Box::new(Self::new(TABS[tab], context)))
    }

    fn advance(&mut self, cursor: ListCursor, language: Language) -> bool {
        self.browser.advance(cursor, language, |(path, _)| {
            let path = path.clone();
            Some(spawn_watched(move |watchdog| Ok(preview_save(&path, watchdog)?)))
        })
    }

    fn is_busy(&self) -> bool {
        self.browser.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let entries = self.browser.entries();
        let own = phrases(self.kind);
        let selected = entries.get(cursor.selected());
        let list = ListPage {
            tabs: TABS.map(|tab| (language.phrase(phrases(tab).name), tab == self.kind)).into(),
            rows: cursor.shown(entries.len()).map(|row| self.list_row(row, language)).collect(),
            empty: if self.browser.is_listing() { "" } else { language.phrase(own.when_empty) },
            card: Some(self.card(cursor.selected(), language)),
            note: selected.map(|(path, _)| path.display().to_string()).unwrap_or_default(),
            hints: vec![
                context.hint(&[Action::PreviousValue, Action::NextValue], "saves.switch"),
                context.hint(&[Action::Choose], own.choice).working(selected.is_some()),
            ],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
