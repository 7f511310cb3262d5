//! Shows each mod with its picture and its rules, with a tab for each kind of game.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageAnswer, PageResponse, ValueStep, draw_list, preview_card,
    rules_card,
};
use crate::app::menu::previews::Previews;
use crate::app::menu::sample::sample_round;
use crate::app::opening::spawn_watched;
use crate::app::provenance::Provenance;
use crate::controls::Action;
use crate::look::Text;
use crate::mods::{self, ListedMod, OptionChoices, Origin};
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::support::{Pending, take_if_ready};
use std::path::PathBuf;

const TITLE: &str = "menu.mods";

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameGroup {
    ForTwo,
    ForMore,
    Solo,
    Own,
}

const TABS: [(GameGroup, &str); 4] = [
    (GameGroup::ForTwo, "mods.for_two"),
    (GameGroup::ForMore, "mods.for_more"),
    (GameGroup::Solo, "facts.solo"),
    (GameGroup::Own, "mods.own"),
];

struct ModEntry {
    provenance: Provenance,
    name: Text,
    group: GameGroup,
    is_broken: bool,
}

impl ModEntry {
    fn of(ListedMod { origin, loaded }: ListedMod) -> Option<Self> {
        let group = match (&origin, loaded.as_ref().map(|loaded| loaded.rules.players)) {
            (Origin::Bundled(_), Ok(1)) => GameGroup::Solo,
            (Origin::Bundled(_), Ok(2)) => GameGroup::ForTwo,
            (Origin::Bundled(_), _) => GameGroup::ForMore,
            _ => GameGroup::Own,
        };
        let is_broken = loaded.is_err();
        let name = loaded.map_or(origin.name().as_str().into(), |loaded| loaded.look.name.clone());
        Some(Self { provenance: Provenance::of_origin(&origin)?, name, group, is_broken })
    }
}

/// It gives the game that was picked to the page beneath.
pub struct ModsPage {
    entries: Vec<ModEntry>,
    own_listing: Option<Pending<Vec<ModEntry>>>,
    previews: Previews<Provenance>,
    group: GameGroup,
    /// The game to select, until it has been found or the player has gone to another tab.
    current: Option<Provenance>,
    wanted_row: Option<usize>,
    /// The game that was chosen, for as long as its preview is still on its way.
    picked: Option<Provenance>,
}

impl ModsPage {
    /// The bundled mods load at once, so no early key is lost. The user's can take any time.
    pub fn new(current: &Provenance, context: MenuContext) -> Self {
        let open_file = context.open.provenance.own_file().map(|path| Origin::File(path.into()));
        let folder = context.folders.mods.clone();
        let mut page = Self {
            entries: list(None, None),
            own_listing: Some(Pending::spawn(move || list(Some(folder), open_file))),
            previews: Previews::new(),
            group: if current.own_file().is_some() { GameGroup::Own } else { GameGroup::ForTwo },
            current: Some(current.clone()),
            wanted_row: None,
            picked: None,
        };
        page.find_current();
        page
    }

    fn rows(&self) -> Vec<&ModEntry> {
        self.entries.iter().filter(|entry| entry.group == self.group).collect()
    }

    fn find_current(&mut self) {
        let Some(current) = &self.current else { return };
        let is_current = |entry: &ModEntry| entry.provenance.is_same_mod(current);
        if let Some(entry) = self.entries.iter().find(|entry| is_current(entry)) {
            self.group = entry.group;
            self.wanted_row = self.rows().into_iter().position(is_current);
            self.current = None;
        }
    }

    fn show_group(&mut self, group: GameGroup) -> PageResponse {
        self.group = group;
        self.current = None;
        self.wanted_row = Some(0);
        PageResponse::Nothing
    }
}

fn list(user_folder: Option<PathBuf>, also: Option<Origin>) -> Vec<ModEntry> {
    mods::list(user_folder.as_deref(), also).into_iter().filter_map(ModEntry::of).collect()
}

impl Page for ModsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.rows().len()
    }

    fn choose(&mut self, row: usize, _: MenuContext) -> PageResponse {
        self.picked = self.rows().get(row).map(|entry| entry.provenance.clone());
        self.take_response()
    }

    fn take_response(&mut self) -> PageResponse {
        let Some(preview) = self.picked.as_ref().and_then(|picked| self.previews.get(picked))
        else {
            return PageResponse::Nothing;
        };
        self.picked = None;
        match preview {
            Ok(game) => PageResponse::Return(PageAnswer::Game(Box::new(game.clone()))),
            Err(_) => MenuRequest::Refuse.into(),
        }
    }

    fn adjust(&mut self, _: usize, step: ValueStep, _: MenuContext) -> PageResponse {
        self.show_group(step.among(&TABS.map(|(group, _)| group), self.group))
    }

    fn open_tab(&mut self, tab: usize, _: MenuContext) -> PageResponse {
        let (group, _) = TABS[tab];
        self.show_group(group)
    }

    fn take_wanted_row(&mut self) -> Option<usize> {
        self.wanted_row.take()
    }

    fn advance(&mut self, cursor: ListCursor, context: MenuContext) -> bool {
        let listed = take_if_ready(&mut self.own_listing).and_then(Result::ok);
        let is_listed = listed.is_some();
        if let Some(entries) = listed {
            self.entries = entries;
            self.find_current();
        }
        let rows = self.rows();
        let selected = self.wanted_row.unwrap_or(cursor.selected());
        let shown =
            [selected].into_iter().chain(cursor.shown(rows.len())).filter_map(|row| rows.get(row));
        let wanted: Vec<_> =
            self.picked.iter().chain(shown.map(|entry| &entry.provenance)).cloned().collect();
        let has_preview = self.previews.advance(&wanted, context.language, |chosen| {
            let chosen = chosen.clone();
            spawn_watched(move |watchdog| {
                sample_round(&chosen, &OptionChoices::default(), watchdog)
            })
        });
        is_listed || has_preview
    }

    fn is_busy(&self) -> bool {
        self.own_listing.is_some() || self.picked.is_some() || self.previews.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let rows = self.rows();
        let preview =
            rows.get(cursor.selected()).and_then(|entry| self.previews.get(&entry.provenance));
        let mut list = ListPage {
            tabs: TABS.map(|(group, phrase)| (language.phrase(phrase), group == self.group)).into(),
            starts_at_top: true,
            card: Some(preview_card(preview, |game| rules_card(game, language))),
            hints: vec![
                context.hint(&[Action::PreviousValue, Action::NextValue], "mods.switch"),
                context.hint(&[Action::Choose], "key.choose"),
            ],
            ..ListPage::default()
        };
        if self.group == GameGroup::Own {
            list.note = language.fill("mods.folder", &[("path", &context.folders.mods.display())]);
        }
        if self.own_listing.is_none() {
            list.empty = language.phrase("mods.none");
        }
        for entry in &rows[cursor.shown(rows.len())] {
            list.rows.push(ListRow {
                label: entry.name.get(language).into(),
                broken: entry.is_broken || self.previews.is_broken(&entry.provenance),
                ..ListRow::default()
            });
        }
        draw_list(screen, self, list, cursor, context);
    }
}
