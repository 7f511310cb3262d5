//! Hands each action to the screen on top, and goes from one screen to another.

use super::disk_writer::DiskWriter;
use super::last_match::LastMatch;
use super::match_screen::MatchScreen;
use super::menu::{Menu, MenuContext, MenuRequest};
use super::notices::{Notices, Output};
use super::opening::{
    Launch, Opening, open_save, open_with_seats, resume, spawn_watched, take_if_opened,
};
use super::preferences::Preferences;
use super::replay_screen::ReplayScreen;
use super::runner::MatchCommand;
use super::screen::Screen;
use super::sound::Effect;
use super::view::ViewContent;
use crate::controls::{Action, Key, KeyContext};
use crate::look::Language;
use crate::play::MatchState;
use crate::store::{Folders, read_settings};
use std::time::Duration;

/// How long a change of screen waits for the match to take in the keys that came before it.
const SWITCH_PATIENCE: Duration = Duration::from_millis(200);
/// Once the window has closed, even the slowest hook that a mod may have is waited for.
const CLOSING_PATIENCE: Duration = Duration::from_millis(2500);

pub struct Navigator {
    top: Screen,
    /// Whether `top`, or the match, has been replaced since that was last asked.
    has_changed: bool,
    has_quit: bool,
    match_screen: MatchScreen,
    /// What the menu is opening in the background.
    opening: Option<Opening<Launch>>,
    last_match: LastMatch,
    preferences: Preferences,
    disk: DiskWriter,
    notices: Notices,
}

impl Navigator {
    pub fn new(launch: Launch, folders: Folders, forced_language: Option<Language>) -> Self {
        let (settings, mistakes) = read_settings(&folders.settings);
        let preferences = Preferences::new(settings, forced_language);
        let mut notices = Notices::default();
        let language = preferences.language();
        notices.report_all(mistakes.iter().map(|mistake| mistake.diagnostic(language)).collect());
        if mistakes.len() > 1 {
            notices.say(language.fill("mistake.several", &[("count", &mistakes.len())]));
        }
        let disk = DiskWriter::new(folders);
        let mut top = Screen::Match;
        let mut last_match = LastMatch::default();
        let match_screen = match launch {
            Launch::Bare(open) => {
                last_match = LastMatch::search(disk.save_folder());
                MatchScreen::new(open, None, &disk)
            }
            Launch::Play(open, file) => MatchScreen::new(open, file, &disk),
            Launch::Replay(open) => {
                let replay = Box::new(ReplayScreen::replay(&open));
                top = Screen::Replay { replay, beneath: Box::new(Screen::Menu(Menu::main())) };
                MatchScreen::new(open, None, &disk)
            }
        };
        Self {
            top,
            has_changed: false,
            has_quit: false,
            match_screen,
            opening: None,
            last_match,
            preferences,
            disk,
            notices,
        }
    }

    pub fn begin(&mut self) {
        if matches!(self.top, Screen::Match) {
            self.match_screen.begin(&self.disk);
        }
    }

    pub fn content(&self) -> ViewContent<'_> {
        ViewContent {
            screen: &self.top,
            match_screen: &self.match_screen,
            notices: &self.notices,
            offered: self.last_match.offered(),
            context: menu_context(&self.match_screen, &self.preferences, &self.disk),
            options: self.preferences.display_options(),
        }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn key_context(&self) -> KeyContext {
        self.top.key_context()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn is_steering(&self) -> bool {
        let play = self.match_screen.play();
        matches!(self.top, Screen::Match)
            && (play.is_steering() || play.is_between_steered_pieces())
    }

    /// Whether another thread owes the screen on top an answer.
    pub fn is_busy(&self) -> bool {
        let top_is_busy = match &self.top {
            Screen::Match => self.match_screen.is_busy(),
            Screen::Menu(menu) => menu.is_busy() || self.match_screen.is_busy(),
            Screen::Replay { replay, .. } => replay.is_busy(),
        };
        top_is_busy || self.opening.is_some() || self.last_match.is_searching()
    }

    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn take_output(&mut self) -> Output {
        self.notices.take_output()
    }

    pub fn act(&mut self, action: Action) {
        match (action, &self.top) {
            (Action::Quit, _) => self.has_quit = true,
            (Action::FullScreen, _) => self.notices.toggle_full_screen(),
            (Action::Mute, _) => self.toggle_sound(),
            (Action::Back, top) if top.shows_board() && self.notices.dismiss_error() => {}
            (Action::LookAway, _) | (_, Screen::Match) => self.act_on_match(action),
            (_, Screen::Menu(_)) => self.use_menu(|menu, context| menu.act(action, context)),
            (_, Screen::Replay { .. }) => self.act_on_replay(action),
        }
    }

    /// Does what a key that is still held asks for again.
    pub fn repeat(&mut self, action: Action, times: u8) {
        match &mut self.top {
            Screen::Match => self.match_screen.send(MatchCommand::Repeat(action, times)),
            Screen::Menu(_) => self.use_menu(|menu, context| menu.repeat(action, context)),
            Screen::Replay { replay, .. } => replay.act(action),
        }
    }

    /// Offers a key to a page of the menu that is waiting for one, and says whether it was taken.
    pub fn capture(&mut self, key: Key) -> bool {
        let mut was_taken = false;
        self.use_menu(|menu, context| {
            let request = menu.capture(key, context)?;
            was_taken = true;
            request
        });
        was_taken
    }

    /// Does something in the menu, if that is on top, and then does whatever the menu asks for.
    pub fn use_menu(&mut self, usage: impl FnOnce(&mut Menu, MenuContext) -> Option<MenuRequest>) {
        let Screen::Menu(menu) = &mut self.top else { return };
        let row_before = menu.selected();
        let request = usage(menu, menu_context(&self.match_screen, &self.preferences, &self.disk));
        if matches!(request, Some(MenuRequest::Refuse)) {
            self.notices.sound(Effect::Refusal);
        } else if request.is_some() || menu.selected() != row_before {
            self.notices.sound(Effect::Move);
        }
        if let Some(request) = request {
            self.grant(request);
        }
    }

    /// Lets `elapsed` pass, and says whether what shows may have changed.
    pub fn advance(&mut self, elapsed: f64, picture_is_moving: bool) -> bool {
        let language = self.preferences.language();
        let mut has_news = match &mut self.top {
            Screen::Match => false,
            Screen::Menu(menu) => menu.advance(language),
            Screen::Replay { replay, .. } => {
                replay.advance(elapsed, picture_is_moving, &mut self.notices)
            }
        };
        // A review shares the match's watchdog, which tells of each stuck thread only once.
        if !matches!(self.top, Screen::Replay { .. }) {
            self.match_screen.advance(elapsed, !self.top.shows_board(), picture_is_moving);
        }
        has_news |= self.match_screen.read_reports(&self.disk, &mut self.notices, language);
        match take_if_opened(&mut self.opening) {
            Some(Ok(launch)) => self.launch(launch),
            Some(Err(error)) => self.notices.warn_of(&error.diagnostic(language)),
            None => {}
        }
        has_news |= self.last_match.advance(&mut self.notices, language);
        if !matches!(self.match_screen.play().state(), MatchState::Ready) {
            self.last_match.withdraw();
        }
        self.disk.warn_of_failures(&mut self.notices, language);
        has_news | self.notices.advance(elapsed)
    }

    pub fn close(&mut self) {
        let language = self.preferences.language();
        self.match_screen.leave(CLOSING_PATIENCE, &self.disk, &mut self.notices, language);
        self.disk.flush();
        self.disk.warn_of_failures(&mut self.notices, language);
    }

    fn show(&mut self, screen: Screen) {
        self.top = screen;
        self.has_changed = true;
    }

    fn show_replay(&mut self, replay: ReplayScreen) {
        let beneath = Box::new(std::mem::take(&mut self.top));
        self.show(Screen::Replay { replay: Box::new(replay), beneath });
    }

    fn act_on_match(&mut self, action: Action) {
        match action {
            Action::Back => self.show(Screen::Menu(Menu::main())),
            Action::Help => self.show(Screen::Menu(Menu::help())),
            Action::Review => {
                self.match_screen.catch_up(SWITCH_PATIENCE);
                let play = self.match_screen.play();
                if play.game().is_over() && play.history().played() > 0 {
                    self.show_replay(ReplayScreen::review(self.match_screen.open()));
                }
            }
            Action::Continue => {
                let Some(path) = self.last_match.offered().map(|offered| offered.path.clone())
                else {
                    return self.match_screen.send(MatchCommand::Act(action));
                };
                self.match_screen.catch_up(SWITCH_PATIENCE);
                if matches!(self.match_screen.play().state(), MatchState::Ready) {
                    self.grant(MenuRequest::Resume(path));
                }
            }
            _ => self.match_screen.send(MatchCommand::Act(action)),
        }
    }

    fn act_on_replay(&mut self, action: Action) {
        let Screen::Replay { replay, beneath } = &mut self.top else { return };
        match action {
            Action::Back => {
                let beneath = std::mem::take(&mut **beneath);
                self.show(beneath);
            }
            Action::Continue => {
                if let Some(branch) = replay.branch(SWITCH_PATIENCE) {
                    self.launch(Launch::Play(branch, None));
                }
            }
            _ => replay.act(action),
        }
    }

    fn grant(&mut self, request: MenuRequest) {
        let folders = self.disk.folders().clone();
        match request {
            MenuRequest::Refuse => {}
            MenuRequest::Close => self.show(Screen::Match),
            MenuRequest::Quit => self.has_quit = true,
            MenuRequest::Restart => {
                self.match_screen.send(MatchCommand::Act(Action::Restart));
                self.show(Screen::Match);
            }
            MenuRequest::SetSeat(player, seat) => {
                self.match_screen.send(MatchCommand::SetSeat(player, seat));
                // The next key steps on from the seat that the match has.
                self.match_screen.catch_up(SWITCH_PATIENCE);
            }
            MenuRequest::ChangeSettings(settings) => self.preferences.change(settings, &self.disk),
            MenuRequest::Resume(path) if self.match_screen.is_saved_at(&path) => {
                self.show(Screen::Match)
            }
            // A second click must not claim the save that the first is opening.
            _ if self.opening.is_some() => {}
            MenuRequest::Play(chosen, choices) => {
                let seats = self.match_screen.play().seats().clone();
                self.opening = Some(spawn_watched(move |watchdog| {
                    Ok(Launch::Play(open_with_seats(&chosen, &choices, &seats, watchdog)?, None))
                }));
            }
            MenuRequest::Resume(path) => {
                self.opening =
                    Some(spawn_watched(move |watchdog| Ok(resume(&path, &folders, watchdog)?)));
            }
            MenuRequest::Replay(path) => {
                self.opening = Some(spawn_watched(move |watchdog| {
                    Ok(Launch::Replay(open_save(&path, &folders, watchdog)?))
                }));
            }
        }
    }

    fn launch(&mut self, launch: Launch) {
        let (open, file) = match launch {
            Launch::Replay(open) => return self.show_replay(ReplayScreen::replay(&open)),
            Launch::Bare(open) => (open, None),
            Launch::Play(open, file) => (open, file),
        };
        let language = self.preferences.language();
        self.match_screen.leave(SWITCH_PATIENCE, &self.disk, &mut self.notices, language);
        self.match_screen = MatchScreen::new(open, file, &self.disk);
        self.match_screen.begin(&self.disk);
        self.last_match = LastMatch::default();
        self.notices.dismiss_error();
        self.show(Screen::Match);
    }

    fn toggle_sound(&mut self) {
        let mut settings = self.preferences.settings().clone();
        settings.muted = !settings.muted;
        let phrase = if settings.muted { "notice.sound_off" } else { "notice.sound_on" };
        self.preferences.change(settings, &self.disk);
        self.notices.say(self.preferences.language().phrase(phrase));
    }

    #[cfg(test)]
    pub(super) fn flush_disk(&self) {
        self.disk.flush();
    }
}

/// It takes the parts one by one, so that the menu can be changed while they are borrowed.
fn menu_context<'a>(
    match_screen: &'a MatchScreen,
    preferences: &'a Preferences,
    disk: &'a DiskWriter,
) -> MenuContext<'a> {
    MenuContext {
        open: match_screen.open(),
        settings: preferences.settings(),
        folders: disk.folders(),
        language: preferences.language(),
    }
}
