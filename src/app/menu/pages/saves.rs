//! Lists the saved matches, each with its result and its date. They can be filtered by game, and
//! searched by title.

use super::saved_match::SavedMatchPage;
use super::text_entry::TextEntryPage;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, Page, PageAnswer, PageResponse, ValueStep, card_saying, draw_list, preview_card,
};
use crate::app::menu::previews::Previews;
use crate::app::opening::{preview_save, spawn_watched};
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::store::{Folders, SaveFolder, SaveKind, SavedMatch};
use crate::support::{Pending, take_if_ready};
use std::collections::BTreeSet;
use std::path::PathBuf;

pub const TITLE: &str = "menu.saves";
const GAME_ROW: usize = 0;
const SEARCH_ROW: usize = 1;
const FIRST_MATCH_ROW: usize = 2;

/// A match's file, and that of its latest round.
type PreviewedFiles = (PathBuf, Option<PathBuf>);

pub struct SavesPage {
    listing: Option<Pending<Vec<SavedMatch>>>,
    matches: Vec<SavedMatch>,
    /// The places in `matches` of those that pass the filters.
    passing: Vec<usize>,
    game: Option<String>,
    search: String,
    previews: Previews<PreviewedFiles>,
    wanted_row: Option<usize>,
}

impl SavesPage {
    pub fn new(context: MenuContext) -> Self {
        let list = |folders: &Folders| SavedMatch::all_in(&SaveFolder::new(&folders.saves));
        Self {
            listing: Some(context.disk.after_writing(list)),
            matches: Vec::new(),
            passing: Vec::new(),
            game: None,
            search: String::new(),
            previews: Previews::new(),
            wanted_row: None,
        }
    }

    fn filter(&mut self) {
        let search = self.search.to_lowercase();
        let passes = |saved: &SavedMatch| {
            let is_found = [saved.title.as_str(), saved.game()]
                .iter()
                .any(|text| text.to_lowercase().contains(&search));
            is_found && self.game.as_ref().is_none_or(|game| game == saved.game())
        };
        self.passing =
            (0..self.matches.len()).filter(|index| passes(&self.matches[*index])).collect();
    }

    fn match_in(&self, row: usize) -> Option<&SavedMatch> {
        Some(&self.matches[*self.passing.get(row.checked_sub(FIRST_MATCH_ROW)?)?])
    }

    fn list_row(&self, row: usize, context: MenuContext) -> ListRow<'static> {
        let language = context.language;
        let Some(saved) = self.match_in(row) else {
            return match row {
                GAME_ROW => ListRow {
                    value: self.game_name(language),
                    adjustable: true,
                    ..context.row("setup.game")
                },
                _ => ListRow { value: self.search.clone(), ..context.row("saves.search") },
            };
        };
        ListRow {
            label: self.label(saved, language),
            value: words::age(saved.files[0].written, language),
            broken: self.previews.is_broken(&previewed_files(saved)),
            ..ListRow::default()
        }
    }

    /// The chosen game goes by its file's name until the preview of a match gives its own.
    fn game_name(&self, language: Language) -> String {
        let Some(game) = &self.game else { return language.phrase("saves.all_games").into() };
        let first = self.match_in(FIRST_MATCH_ROW).map(previewed_files);
        match first.and_then(|files| self.previews.get(&files)) {
            Some(Ok(preview)) => preview.look().name.get(language).into(),
            _ => game.clone(),
        }
    }

    fn label(&self, saved: &SavedMatch, language: Language) -> String {
        let kind = if saved.match_file().is_some() { SaveKind::Match } else { SaveKind::Round };
        match (self.previews.get(&previewed_files(saved)), saved.title.as_str()) {
            (Some(Ok(preview)), "") => words::summary(preview, kind, language),
            (Some(Ok(preview)), title) => {
                format!("{title} · {}", words::outcome(preview, kind, language))
            }
            (Some(Err(_)), "") => language.phrase("saves.unreadable").into(),
            (None, "") => "…".into(),
            (_, title) => title.into(),
        }
    }
}

fn previewed_files(saved: &SavedMatch) -> PreviewedFiles {
    let main = saved.match_file().unwrap_or(&saved.files[0].path);
    (main.to_owned(), saved.rounds().next().map(|round| round.path.clone()))
}

impl Page for SavesPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        FIRST_MATCH_ROW + self.passing.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        match self.match_in(row) {
            Some(saved) => PageResponse::open(SavedMatchPage::new(saved.clone())),
            None if row == SEARCH_ROW => PageResponse::open(TextEntryPage::new(
                "saves.search",
                &self.search,
                SavedMatch::MAX_TITLE_CHARS,
            )),
            None => self.adjust(row, ValueStep::Next, context),
        }
    }

    /// Left and Right change the game from any row.
    fn adjust(&mut self, _: usize, step: ValueStep, _: MenuContext) -> PageResponse {
        let games: BTreeSet<_> =
            self.matches.iter().map(|saved| Some(saved.game())).chain([None]).collect();
        let games: Vec<_> = games.into_iter().collect();
        self.game = step.among(&games, self.game.as_deref()).map(String::from);
        self.filter();
        PageResponse::Nothing
    }

    fn receive(&mut self, _: usize, answer: PageAnswer) {
        match answer {
            PageAnswer::Text(search) => self.search = search,
            PageAnswer::Changed(changed) => {
                if let Some(saved) =
                    self.matches.iter_mut().find(|saved| saved.name == changed.name)
                {
                    *saved = changed;
                }
            }
            PageAnswer::Deleted(name) => self.matches.retain(|saved| saved.name != name),
            PageAnswer::Game(_) => {}
        }
        self.filter();
    }

    fn take_wanted_row(&mut self) -> Option<usize> {
        self.wanted_row.take()
    }

    fn advance(&mut self, cursor: ListCursor, context: MenuContext) -> bool {
        let listed = take_if_ready(&mut self.listing);
        let is_listed = listed.is_some();
        if let Some(matches) = listed {
            self.matches = matches.unwrap_or_default();
            self.filter();
            self.wanted_row = (!self.passing.is_empty()).then_some(FIRST_MATCH_ROW);
        }
        let rows = cursor.by_importance(self.row_count(context));
        let wanted: Vec<_> =
            rows.filter_map(|row| self.match_in(row)).map(previewed_files).collect();
        let has_preview = self.previews.advance(&wanted, context.language, |files| {
            let (main, latest_round) = files.clone();
            spawn_watched(move |watchdog| {
                let preview = preview_save(&main, watchdog)?;
                // An empty board would tell nothing about the match.
                let round = match latest_round {
                    Some(path) if preview.play.round().history().played() == 0 => {
                        preview_save(&path, watchdog).ok()
                    }
                    _ => None,
                };
                Ok(round.unwrap_or(preview))
            })
        });
        is_listed || has_preview
    }

    fn is_busy(&self) -> bool {
        self.listing.is_some() || self.previews.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let selected = self.match_in(cursor.selected());
        let preview = selected.and_then(|saved| self.previews.get(&previewed_files(saved)));
        let note = match selected {
            Some(saved) => words::date_and_time(saved.files[0].written),
            None if self.listing.is_some() || !self.passing.is_empty() => String::new(),
            None if self.matches.is_empty() => language.phrase("saves.no_matches").into(),
            None => language.phrase("saves.none_found").into(),
        };
        let list = ListPage {
            rows: cursor
                .shown(self.row_count(context))
                .map(|row| self.list_row(row, context))
                .collect(),
            starts_at_top: true,
            card: Some(preview_card(preview, |open| {
                card_saying(open, words::standing(open, language), language)
            })),
            note,
            hints: vec![
                context.hint(&[Action::PreviousValue, Action::NextValue], "setup.game"),
                context.hint(&[Action::Choose], "menu.open"),
            ],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}
