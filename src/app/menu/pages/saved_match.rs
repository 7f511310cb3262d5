//! One saved match: it can be continued, named or deleted, and each of its rounds replayed.

use super::text_entry::TextEntryPage;
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageAnswer, PageResponse, card_saying, draw_list, preview_card,
};
use crate::app::menu::previews::Previews;
use crate::app::opening::{preview_save, spawn_watched};
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::store::{DeletionError, SaveFolder, SaveKind, SavedMatch};
use crate::support::{Pending, take_if_ready};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
enum SavedMatchRow {
    Continue,
    Rename,
    Delete,
    /// It holds a place among the match's files.
    Round(usize),
}

pub struct SavedMatchPage {
    saved: SavedMatch,
    rows: Vec<SavedMatchRow>,
    previews: Previews<PathBuf>,
    /// A title that has been typed and is still to be written.
    new_title: Option<String>,
    /// Whether Delete has been chosen once.
    is_confirming: bool,
    /// What the disk is doing. It ends with an answer for the list, or with the words of a refusal.
    change: Option<Pending<Result<PageAnswer, String>>>,
    answer: Option<PageAnswer>,
    refusal: String,
}

impl SavedMatchPage {
    pub fn new(saved: SavedMatch) -> Self {
        let mut rows: Vec<_> =
            saved.match_file().map(|_| SavedMatchRow::Continue).into_iter().collect();
        let rounds =
            (0..saved.files.len()).filter(|index| saved.files[*index].kind == SaveKind::Round);
        rows.extend(rounds.map(SavedMatchRow::Round));
        // These two follow the first row, so that a long match does not push them out of sight.
        rows.splice(1..1, [SavedMatchRow::Rename, SavedMatchRow::Delete]);
        Self {
            saved,
            rows,
            previews: Previews::new(),
            new_title: None,
            is_confirming: false,
            change: None,
            answer: None,
            refusal: String::new(),
        }
    }

    /// The file whose picture goes with a row.
    fn file_of(&self, row: usize) -> &Path {
        match (self.rows[row], self.saved.match_file()) {
            (SavedMatchRow::Round(index), _) => &self.saved.files[index].path,
            (_, Some(path)) => path,
            (_, None) => &self.saved.files[0].path,
        }
    }

    fn rename(&mut self, title: String, context: MenuContext) {
        let renamed = SavedMatch { title, ..self.saved.clone() };
        let language = context.language;
        self.change = Some(context.disk.after_writing(move |folders| {
            let kept = renamed.keep_title(&SaveFolder::new(&folders.saves));
            kept.map_err(|error| language.fill("saves.cannot_change", &[("detail", &error)]))?;
            Ok(PageAnswer::Changed(renamed))
        }));
    }

    fn delete(&mut self, context: MenuContext) {
        let saved = self.saved.clone();
        let language = context.language;
        self.change = Some(context.disk.after_writing(move |folders| {
            match saved.delete(&SaveFolder::new(&folders.saves)) {
                Ok(()) => Ok(PageAnswer::Deleted(saved.name)),
                Err(DeletionError::InUse) => Err(language.phrase("saves.in_use").into()),
                Err(DeletionError::Refused(error)) => {
                    Err(language.fill("saves.cannot_change", &[("detail", &error)]))
                }
            }
        }));
    }

    fn round_label(&self, path: &PathBuf, language: Language) -> String {
        match self.previews.get(path) {
            Some(Ok(round)) => {
                let number = round.play.round_index().saturating_add(1);
                let outcome = words::outcome(round, SaveKind::Round, language);
                language.fill("saves.round", &[("number", &number), ("outcome", &outcome)])
            }
            Some(Err(_)) => language.phrase("saves.unreadable").into(),
            None => "…".into(),
        }
    }

    fn list_row(&self, row: SavedMatchRow, context: MenuContext) -> ListRow<'static> {
        match row {
            SavedMatchRow::Continue => context.row("menu.continue"),
            SavedMatchRow::Rename => {
                ListRow { value: self.saved.title.clone(), ..context.row("saves.rename") }
            }
            SavedMatchRow::Delete => {
                ListRow { broken: self.is_confirming, ..context.row("saves.delete") }
            }
            SavedMatchRow::Round(index) => {
                let file = &self.saved.files[index];
                ListRow {
                    label: self.round_label(&file.path, context.language),
                    value: words::age(file.written, context.language),
                    broken: self.previews.is_broken(&file.path),
                    ..ListRow::default()
                }
            }
        }
    }
}

impl Page for SavedMatchPage {
    fn title(&self) -> &'static str {
        "saves.one"
    }

    fn row_count(&self, _: MenuContext) -> usize {
        self.rows.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        self.refusal.clear();
        let file = self.file_of(row).to_owned();
        match self.rows[row] {
            SavedMatchRow::Rename => {
                let entry = TextEntryPage::new(
                    "saves.rename",
                    &self.saved.title,
                    SavedMatch::MAX_TITLE_CHARS,
                );
                return PageResponse::open(entry);
            }
            SavedMatchRow::Delete if self.change.is_some() => {}
            SavedMatchRow::Delete if self.is_confirming => self.delete(context),
            SavedMatchRow::Delete => self.is_confirming = true,
            _ if self.previews.is_broken(&file) => return MenuRequest::Refuse.into(),
            SavedMatchRow::Continue => return MenuRequest::Resume(file).into(),
            SavedMatchRow::Round(_) => return MenuRequest::Replay(file).into(),
        }
        PageResponse::Nothing
    }

    fn receive(&mut self, _: usize, answer: PageAnswer) {
        if let PageAnswer::Text(title) = answer {
            self.new_title = Some(title);
        }
    }

    fn advance(&mut self, cursor: ListCursor, context: MenuContext) -> bool {
        self.is_confirming &= self.rows[cursor.selected()] == SavedMatchRow::Delete;
        if let Some(title) = self.new_title.take() {
            self.rename(title, context);
        }
        let outcome = take_if_ready(&mut self.change).and_then(Result::ok);
        let has_changed = outcome.is_some();
        match outcome {
            Some(Ok(answer)) => self.answer = Some(answer),
            Some(Err(refusal)) => self.refusal = refusal,
            None => {}
        }
        let rows = cursor.by_importance(self.rows.len());
        let wanted: Vec<_> = rows.map(|row| self.file_of(row).to_owned()).collect();
        let has_preview = self.previews.advance(&wanted, context.language, |path| {
            let path = path.clone();
            spawn_watched(move |watchdog| Ok(preview_save(&path, watchdog)?))
        });
        has_changed || has_preview
    }

    fn take_response(&mut self) -> PageResponse {
        self.answer.take().map_or(PageResponse::Nothing, PageResponse::Return)
    }

    fn is_busy(&self) -> bool {
        self.new_title.is_some() || self.change.is_some() || self.previews.is_busy()
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let file = self.file_of(cursor.selected());
        let preview = self.previews.get(&file.to_owned());
        let is_round = matches!(self.rows[cursor.selected()], SavedMatchRow::Round(_));
        let mut list = ListPage {
            rows: self.rows[cursor.shown(self.rows.len())]
                .iter()
                .map(|row| self.list_row(*row, context))
                .collect(),
            starts_at_top: true,
            card: Some(preview_card(preview, |open| {
                card_saying(open, words::standing(open, language), language)
            })),
            note: file.display().to_string(),
            alert: self.refusal.clone(),
            hints: vec![
                context
                    .hint(&[Action::Choose], if is_round { "viewer.replay" } else { "menu.open" }),
            ],
            ..ListPage::default()
        };
        if self.is_confirming && list.alert.is_empty() {
            list.alert = language.phrase("saves.confirm").into();
        }
        draw_list(screen, self, list, cursor, context);
    }
}
