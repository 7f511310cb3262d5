//! The unfinished match that the prompt offers when the game is started with no command.

use super::notices::Notices;
use super::open_match::OpenMatch;
use super::opening::{Opening, preview_save, spawn_watched, take_if_opened};
use crate::look::Language;
use crate::store::{Save, SaveFolder};
use std::path::PathBuf;

pub struct OfferedMatch {
    pub path: PathBuf,
    pub preview: OpenMatch,
}

#[derive(Default)]
pub struct LastMatch {
    search: Option<Opening<Option<OfferedMatch>>>,
    found: Option<OfferedMatch>,
}

impl LastMatch {
    /// Starts to look for it in the background, so that the first frame does not wait.
    pub fn search(saves: SaveFolder) -> Self {
        let search = spawn_watched(move |watchdog| {
            let Some(path) = saves.last_match() else { return Ok(None) };
            if Save::read(&path)?.over {
                return Ok(None);
            }
            let preview = preview_save(&path, watchdog)?;
            Ok(Some(OfferedMatch { path, preview }))
        });
        Self { search: Some(search), found: None }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn offered(&self) -> Option<&OfferedMatch> {
        self.found.as_ref()
    }

    /// Takes in the result of the search, and says whether it has just come.
    pub fn advance(&mut self, notices: &mut Notices, language: Language) -> bool {
        match take_if_opened(&mut self.search) {
            Some(Ok(found)) => self.found = found,
            Some(Err(error)) => notices.warn_of(&error.diagnostic(language)),
            None => return false,
        }
        true
    }

    /// The player has begun another match, so the last one is offered no more.
    pub fn withdraw(&mut self) {
        self.found = None;
    }
}
