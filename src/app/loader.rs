//! Opens in the background what the menu asks for, one thing at a time.

use super::launch::{Launch, LaunchError};
use super::launch_context::LaunchContext;
#[cfg(feature = "online")]
use super::online::{self, JoinPlan};
use super::open_match::OpenMatch;
use super::opening::{MatchPlan, OpenError, open_mod, open_plan, open_save};
use super::provenance::Provenance;
use super::puzzle_screen::PuzzleKind;
use super::services::Services;
use crate::mods::{OptionChoices, Watchdog};
use crate::store::Folders;
use crate::support::{Pending, take_if_ready};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// What the window goes on to.
pub enum NextScreen {
    Launch(Launch),
    Puzzles(OpenMatch, PuzzleKind),
}

pub struct Loader {
    folders: Folders,
    opening: Option<Pending<Result<NextScreen, LaunchError>>>,
    cancel: Arc<AtomicBool>,
}

impl Loader {
    pub fn new(folders: Folders) -> Self {
        Self { folders, opening: None, cancel: Arc::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some()
    }

    /// Gives up whatever is being opened. A connection can take many seconds.
    pub fn cancel(&mut self) {
        self.opening = None;
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
    }

    /// A plan with a remote seat is hosted.
    pub fn play(&mut self, plan: MatchPlan) {
        self.start(move |context| {
            let open = open_plan(&plan, &context.watchdog)?;
            #[cfg(feature = "online")]
            if open.play.round().seats().has_remote() {
                return Ok(NextScreen::Launch(Launch::Online(Box::new(online::host(
                    open, context,
                )?))));
            }
            Ok(NextScreen::Launch(Launch::Play(open, None)))
        });
    }

    #[cfg(feature = "online")]
    pub fn join(&mut self, plan: JoinPlan) {
        self.start(move |context| {
            Ok(NextScreen::Launch(Launch::Online(Box::new(online::join(plan, context)?))))
        });
    }

    pub fn resume(&mut self, path: PathBuf) {
        self.start(move |context| Ok(NextScreen::Launch(Launch::resume(&path, context)?)));
    }

    pub fn replay(&mut self, path: PathBuf) {
        self.start(move |context| {
            Ok(NextScreen::Launch(Launch::Replay(open_save(
                &path,
                &context.folders,
                &context.watchdog,
            )?)))
        });
    }

    pub fn solve_puzzles(&mut self, chosen: Provenance, choices: OptionChoices, kind: PuzzleKind) {
        self.start(move |context| {
            Ok(NextScreen::Puzzles(open_mod(&chosen, &choices, 0, &context.watchdog)?, kind))
        });
    }

    /// What has been opened, once it has. A failure becomes a warning.
    pub fn take_opened(&mut self, services: &mut Services) -> Option<NextScreen> {
        let opened = take_if_ready(&mut self.opening)?
            .unwrap_or_else(|lost| Err(OpenError::from(lost).into()));
        let language = services.language();
        opened.inspect_err(|error| services.notices.warn_of(&error.diagnostic(language))).ok()
    }

    fn start(
        &mut self,
        open: impl FnOnce(&LaunchContext) -> Result<NextScreen, LaunchError> + Send + 'static,
    ) {
        // A second click must not claim the save that the first is opening.
        if self.opening.is_none() {
            let watchdog = Watchdog::new();
            let cancel = Arc::clone(&self.cancel);
            let context =
                LaunchContext { cancel, ..LaunchContext::new(self.folders.clone(), &watchdog) };
            self.opening = Some(Pending::spawn(move || watchdog.run(move || open(&context))?));
        }
    }
}
