//! Opens in the background what the menu asks for, one thing at a time.

use super::open_match::OpenMatch;
use super::opening::{
    Launch, MatchPlan, OpenError, Opening, open_mod, open_plan, open_save, resume, spawn_watched,
    take_if_opened,
};
use super::provenance::Provenance;
use super::puzzle_screen::PuzzleKind;
use super::services::Services;
use crate::mods::{OptionChoices, Watchdog};
use crate::store::Folders;
use std::path::PathBuf;

/// What the window goes on to.
pub enum Destination {
    Launch(Launch),
    Puzzles(OpenMatch, PuzzleKind),
}

pub struct Loader {
    folders: Folders,
    opening: Option<Opening<Destination>>,
}

impl Loader {
    pub fn new(folders: Folders) -> Self {
        Self { folders, opening: None }
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some()
    }

    pub fn play(&mut self, plan: MatchPlan) {
        self.start(move |_, watchdog| {
            Ok(Destination::Launch(Launch::Play(open_plan(&plan, watchdog)?, None)))
        });
    }

    pub fn resume(&mut self, path: PathBuf) {
        self.start(move |folders, watchdog| {
            Ok(Destination::Launch(resume(&path, folders, watchdog)?))
        });
    }

    pub fn replay(&mut self, path: PathBuf) {
        self.start(move |folders, watchdog| {
            Ok(Destination::Launch(Launch::Replay(open_save(&path, folders, watchdog)?)))
        });
    }

    pub fn solve_puzzles(&mut self, chosen: Provenance, choices: OptionChoices, kind: PuzzleKind) {
        self.start(move |_, watchdog| {
            Ok(Destination::Puzzles(open_mod(&chosen, &choices, 0, watchdog)?, kind))
        });
    }

    /// What has been opened, once it has. A failure becomes a warning.
    pub fn take_opened(&mut self, services: &mut Services) -> Option<Destination> {
        let language = services.language();
        take_if_opened(&mut self.opening)?
            .inspect_err(|error| services.notices.warn_of(&error.diagnostic(language)))
            .ok()
    }

    fn start(
        &mut self,
        open: impl FnOnce(&Folders, &Watchdog) -> Result<Destination, OpenError> + Send + 'static,
    ) {
        // A second click must not claim the save that the first is opening.
        if self.opening.is_none() {
            let folders = self.folders.clone();
            self.opening = Some(spawn_watched(move |watchdog| open(&folders, watchdog)));
        }
    }
}
