//! Shows each mod with its picture and its rules. Choosing one starts a match, or leads to its options.

use super::options::OptionsPage;
use crate::app::menu::browser::Browser;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, draw_list, rules_card};
use crate::app::menu::sample::sample_round;
use crate::app::opening::spawn_watched;
use crate::app::provenance::Provenance;
use crate::controls::Action;
use crate::look::{Language, Text};
use crate::mods::{self, ListedMod, ModOption, OptionChoices, Origin};
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter};
use crate::support::{Diagnostic, Pending};
use std::path::PathBuf;
use std::sync::Arc;

pub const TITLE: &str = "menu.mods";

struct ModEntry {
    origin: Origin,
    name: Result<Text, Diagnostic>,
    options: Arc<[ModOption]>,
}

pub struct ModsPage {
    browser: Browser<ModEntry>,
}

impl ModsPage {
    /// The bundled mods come at once, however long the user's take. The open mod is among those.
    pub fn new(context: MenuContext) -> Self {
        // Their rows are there before their names, so that no early key is lost.
        let unnamed = |name| ModEntry {
            origin: Origin::Bundled(name),
            name: Ok("".into()),
            options: Arc::default(),
        };
        let entries = mods::mod_names().into_iter().map(unnamed).collect();
        let open_file = context.open.provenance.own_file().map(|path| Origin::File(path.into()));
        let listings = vec![list(None, None), list(Some(context.folders.mods.clone()), open_file)];
        Self { browser: Browser::new(entries, listings) }
    }

    fn card(&self, row: usize, language: Language) -> ModCard<'_> {
        match (self.browser.entries().get(row), self.browser.preview(row)) {
            (Some(ModEntry { name: Err(error), .. }), _) | (_, Some(Err(error))) => {
                ModCard::Broken(error)
            }
            (_, Some(Ok(preview))) => rules_card(preview, language),
            (_, None) => ModCard::Loading,
        }
    }
}

fn list(user_folder: Option<PathBuf>, also: Option<Origin>) -> Pending<Vec<ModEntry>> {
    let entry = |ListedMod { origin, loaded }| ModEntry {
        origin,
        options: loaded.as_ref().map(|loaded| loaded.options.clone()).unwrap_or_default(),
        name: loaded.map(|loaded| loaded.look.name.clone()),
    };
    Pending::spawn(move || {
        mods::list(user_folder.as_deref(), also).into_iter().map(entry).collect()
    })
}

impl Page for ModsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.browser.entries().len()
    }

    fn choose(&mut self, row: usize, _: MenuContext) -> PageResponse {
        let Some(entry) = self.browser.entries().get(row) else { return PageResponse::Nothing };
        let works = entry.name.is_ok() && !self.browser.is_broken(row);
        let options = &entry.options;
        match Provenance::of_origin(&entry.origin) {
            Some(chosen) if works && options.is_empty() => {
                MenuRequest::Play(chosen, OptionChoices::default()).into()
            }
            Some(chosen) if works => {
                PageResponse::Open(Box::new(OptionsPage::new(chosen, options)))
            }
            _ => MenuRequest::Refuse.into(),
        }
    }

    fn advance(&mut self, cursor: ListCursor, language: Language) -> bool {
        self.browser.advance(cursor, language, |entry| {
            entry.name.as_ref().ok()?;
            let chosen = Provenance::of_origin(&entry.origin)?;
            Some(spawn_watched(move |watchdog| {
                sample_round(&chosen, &OptionChoices::default(), watchdog)
            }))
        })
    }

    fn is_busy(&self) -> bool {
        self.browser.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let mut list = ListPage {
            card: Some(self.card(cursor.selected(), language)),
            note: language.fill("mods.folder", &[("path", &context.folders.mods.display())]),
            hints: vec![context.hint(&[Action::Choose], "mods.play")],
            ..ListPage::default()
        };
        for row in cursor.shown(self.browser.entries().len()) {
            let ModEntry { origin, name, .. } = &self.browser.entries()[row];
            let is_own = matches!(origin, Origin::File(_));
            list.rows.push(ListRow {
                label: name.as_ref().map_or(origin.name(), |name| name.get(language).into()),
                value: if is_own { language.phrase("mods.own").into() } else { String::new() },
                broken: name.is_err() || self.browser.is_broken(row),
                ..ListRow::default()
            });
        }
        draw_list(screen, self, list, cursor, context);
    }
}
