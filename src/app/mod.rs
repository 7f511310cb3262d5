//! The window's game: input, screens, workers, hot reload and sound.
//!
//! [`App`] is all of it but the window itself. It takes events and the time, and draws on a canvas,
//! so it runs with no display. `window` is the loop around it.

mod computer;
mod event;
mod input;
mod menu;
mod opening;
mod picture;
mod scribe;
mod sound;
mod stage;
mod table;
#[cfg(test)]
mod tests;
mod viewer;
mod voice;
mod watch;
mod window;
mod words;

pub use opening::Sitting;
pub use window::{disown_input_method, run};

use crate::look::Language;
use crate::mods::worker::{Answer, arrived};
use crate::play::State;
use crate::render::paint::{Point, Rect};
use crate::render::screens::Spot;
use crate::render::{Drawn, Options, Renderer};
use crate::store::{self, Folders, Save, Settings, Slot};
use menu::Menu;
use opening::errand;
use scribe::{Failure, Scribe};
use std::path::PathBuf;
use table::Table;
use viewer::Viewer;
use voice::{Output, Voice};

/// What the window opens on.
pub enum Launch {
    /// A new match, whose prompt offers the last one if that was left unfinished.
    Bare(Sitting),
    /// A match, with its file if it has one that is ours to write.
    Play(Sitting, Option<Slot>),
    Replay(Sitting),
}

pub struct App {
    table: Table,
    /// Above the match.
    menu: Option<Menu>,
    /// Above both.
    viewer: Option<Viewer>,
    /// What the menu is opening.
    opening: Option<Answer<Launch>>,
    last_match: Option<Answer<Option<(PathBuf, Sitting)>>>,
    /// The unfinished match that the prompt offers.
    offer: Option<(PathBuf, Sitting)>,

    settings: Settings,
    /// From `--lang`, until the menu chooses another.
    forced_language: Option<Language>,
    scribe: Scribe,
    /// Whether it has been said that saves, and that settings, cannot be written.
    warned: [bool; 2],
    voice: Voice,

    renderer: Renderer,
    /// What the last frame held, and where.
    drawn: Drawn,
    spots: Vec<(Rect, Spot)>,
    pointer: Option<Point>,
    /// The last frame no longer shows how things stand.
    stale: bool,
    now: f64,
    quit: bool,
}

impl App {
    pub fn new(launch: Launch, folders: Folders, forced_language: Option<Language>) -> Self {
        let (settings, mistakes) = Settings::read(&folders.settings, forced_language);
        let mut voice = Voice::new(options(settings, forced_language));
        // The last that is reported stays on screen.
        mistakes.into_iter().rev().for_each(|mistake| voice.report(mistake));
        let (scribe, language) = (Scribe::new(folders), voice.language());
        let (mut viewer, mut last_match) = (None, None);
        let table = match launch {
            Launch::Bare(sitting) => {
                last_match = Some(unfinished(scribe.folders.saves.clone(), language));
                Table::new(sitting, None, &scribe)
            }
            Launch::Play(sitting, slot) => Table::new(sitting, slot, &scribe),
            Launch::Replay(sitting) => {
                viewer = Some(Viewer::replay(sitting.clone()));
                Table::new(sitting, None, &scribe)
            }
        };
        Self {
            table,
            menu: viewer.as_ref().map(|_| Menu::main()),
            viewer,
            opening: None,
            last_match,
            offer: None,
            settings,
            forced_language,
            scribe,
            warned: [false; 2],
            voice,
            renderer: Renderer::default(),
            drawn: Drawn::default(),
            spots: Vec::new(),
            pointer: None,
            stale: true,
            now: 0.0,
            quit: false,
        }
    }

    /// For when the window is up: a match that nobody could see is not saved.
    fn begin(&mut self) {
        if self.viewer.is_none() {
            self.table.take_up(&self.scribe);
        }
    }

    /// Brings all up to `now`, in milliseconds, and says whether a new frame is worth drawing.
    fn advance(&mut self, now: f64) -> bool {
        let elapsed = now - std::mem::replace(&mut self.now, now);
        let (moving, covered) = (self.drawn.moving, self.menu.is_some());
        let Self { scribe, voice, .. } = self;
        self.stale |= match &mut self.viewer {
            Some(viewer) => viewer.advance(elapsed, moving, voice),
            None => self.table.advance(elapsed, covered, moving, scribe, voice),
        };
        self.stale |= self.menu.as_mut().is_some_and(|menu| menu.advance(voice.language()));
        match arrived(&mut self.opening) {
            Some(Ok(launch)) => self.open(launch),
            Some(Err(fault)) => self.voice.warn(format!("{}: {}", fault.place(), fault.cause())),
            None => {}
        }
        match arrived(&mut self.last_match) {
            Some(Ok(offer)) => (self.offer, self.stale) = (offer, true),
            Some(Err(fault)) => self.voice.warn(format!("{}: {}", fault.place(), fault.cause())),
            None => {}
        }
        if !matches!(self.table.play().state(), State::Ready) {
            self.offer = None;
        }
        self.hear_of_failures();
        self.voice.advance(elapsed) | std::mem::take(&mut self.stale) | moving
    }

    fn open(&mut self, launch: Launch) {
        (self.renderer, self.stale) = (Renderer::default(), true);
        match launch {
            Launch::Replay(sitting) => self.viewer = Some(Viewer::replay(sitting)),
            Launch::Bare(sitting) => self.open(Launch::Play(sitting, None)),
            Launch::Play(sitting, slot) => {
                self.table.leave(&self.scribe, &mut self.voice);
                self.table = Table::new(sitting, slot, &self.scribe);
                self.table.take_up(&self.scribe);
                (self.menu, self.viewer, self.offer, self.last_match) = (None, None, None, None);
                self.voice.dismiss();
            }
        }
    }

    fn hear_of_failures(&mut self) {
        while let Some(failure) = self.scribe.failure() {
            let Folders { saves, settings, .. } = &self.scribe.folders;
            let (index, phrase, place, why) = match failure {
                Failure::Save(why) => (0, "notice.cannot_save", saves, why),
                Failure::Settings(why) => (1, "notice.cannot_keep_settings", settings, why),
            };
            let why = format!("{}: {why}", place.display());
            if !std::mem::replace(&mut self.warned[index], true) {
                self.voice.warn(self.voice.language().fill(phrase, &[("detail", &why)]));
            }
        }
    }

    fn is_steering(&self) -> bool {
        self.menu.is_none() && self.viewer.is_none() && self.table.play().is_steering()
    }

    /// Whether nothing is to be expected before the next input.
    fn is_resting(&self) -> bool {
        let busy = match &self.viewer {
            Some(viewer) => viewer.is_busy(),
            None => self.table.is_busy() || self.menu.as_ref().is_some_and(Menu::is_busy),
        };
        let waiting = self.opening.is_some() || self.last_match.is_some();
        !(busy || waiting || self.stale || self.drawn.moving)
    }

    fn has_quit(&self) -> bool {
        self.quit
    }

    fn volume(&self) -> u8 {
        if self.settings.muted { 0 } else { self.settings.volume }
    }

    fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.voice.output)
    }

    /// Saves what is left to save, and waits for the disk.
    fn close(&mut self) {
        self.table.leave(&self.scribe, &mut self.voice);
        self.scribe.flush();
        self.hear_of_failures();
    }
}

fn options(settings: Settings, forced_language: Option<Language>) -> Options {
    let Settings { language, reduced_motion, high_contrast, .. } = settings;
    let language = forced_language.or(language).unwrap_or_else(Language::of_system);
    Options { language, reduced_motion, high_contrast }
}

/// Looks for the match that was last left, in the background, and gives it if it is unfinished.
fn unfinished(saves: PathBuf, language: Language) -> Answer<Option<(PathBuf, Sitting)>> {
    errand(move |watchdog| {
        let Some(path) = store::last_match(&saves) else { return Ok(None) };
        if Save::read(&path, language)?.over {
            return Ok(None);
        }
        Ok(Some((path.clone(), Sitting::of_save(&path, language, watchdog)?)))
    })
}
