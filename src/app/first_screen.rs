//! What the bare command offers beside its prompt: three buttons, and the last match if that was
//! left unfinished.

use super::open_match::OpenMatch;
use super::opening::{Opening, preview_save, spawn_watched, take_if_opened};
use super::services::Services;
use super::words;
use crate::controls::Action;
use crate::look::Language;
use crate::play::Seat;
use crate::render::screens::LargeButton;
use crate::store::{Progress, Save, SaveFolder, SaveKind};
use std::path::{Path, PathBuf};

struct OfferedMatch {
    path: PathBuf,
    preview: OpenMatch,
}

pub struct FirstScreen {
    search: Option<Opening<Option<OfferedMatch>>>,
    offered: Option<OfferedMatch>,
    /// Whether Enter was pressed before it was known what that means.
    has_early_enter: bool,
}

impl FirstScreen {
    /// Starts to look for the last match in the background, so that the first frame does not wait.
    pub fn new(saves: SaveFolder) -> Self {
        let search = spawn_watched(move |watchdog| {
            let Some(path) = saves.last_match() else { return Ok(None) };
            let save = Save::read(&path)?;
            if save.over && save.record.rounds_to_win.is_none() {
                return Ok(None);
            }
            let preview = preview_save(&path, watchdog)?;
            Ok(preview.play.winner().is_none().then_some(OfferedMatch { path, preview }))
        });
        Self { search: Some(search), offered: None, has_early_enter: false }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn offered_path(&self) -> Option<&Path> {
        self.offered.as_ref().map(|offered| offered.path.as_path())
    }

    /// Keeps a press of Enter until the search has ended.
    pub fn keep_enter(&mut self) {
        self.has_early_enter = true;
    }

    pub fn take_early_enter(&mut self) -> bool {
        !self.is_searching() && std::mem::take(&mut self.has_early_enter)
    }

    /// Takes in the result of the search, and says whether it has just come.
    pub fn advance(&mut self, services: &mut Services) -> bool {
        match take_if_opened(&mut self.search) {
            Some(Ok(found)) => self.offered = found,
            Some(Err(error)) => services.notices.warn_of(&error.diagnostic(services.language())),
            None => return false,
        }
        true
    }

    pub fn buttons(&self, progress: &Progress, language: Language) -> [LargeButton; 3] {
        let level = words::seat_name(Seat::Computer(progress.last_level()), language);
        let computer = format!("{} · {level}", language.phrase("action.play_computer"));
        [
            LargeButton { action: Action::PlayComputer, label: computer },
            LargeButton {
                action: Action::ChooseGame,
                label: language.phrase("action.choose_game").into(),
            },
            LargeButton {
                action: Action::OpenPuzzles,
                label: language.phrase("action.puzzles").into(),
            },
        ]
    }

    pub fn offer_button(&self, language: Language) -> Option<LargeButton> {
        let summary = words::summary(&self.offered.as_ref()?.preview, SaveKind::Match, language);
        Some(LargeButton {
            action: Action::Continue,
            label: language.fill("notice.offer", &[("match", &summary)]),
        })
    }
}
