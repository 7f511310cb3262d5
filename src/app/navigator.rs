//! Hands each action to the screen on top, and goes from one screen to another.

use super::first_screen::FirstScreen;
use super::launch::Launch;
use super::loader::{Loader, NextScreen};
use super::match_screen::MatchScreen;
use super::menu::{
    HelpPage, MainPage, Menu, MenuContext, MenuRequest, ModsPage, PuzzlesPage, SetupPage, SharePage,
};
use super::notices::{Notices, Output};
use super::online::NetLink;
use super::preferences::Preferences;
use super::puzzle_screen::PuzzleScreen;
use super::replay_screen::ReplayScreen;
use super::runner::MatchCommand;
use super::screen::{Screen, ScreenStack};
use super::services::Services;
use super::sharing::Sharing;
use super::sound::Effect;
use super::view::ViewContent;
use crate::controls::{Action, Key, KeyContext};
use crate::look::Language;
use crate::play::{MatchState, Seat};
use crate::rules::Player;
use crate::store::Folders;
use std::time::Duration;

/// How long a change of screen waits for the match to take in the keys that came before it.
const SWITCH_PATIENCE: Duration = Duration::from_millis(200);

pub struct Navigator {
    screens: ScreenStack,
    match_screen: MatchScreen,
    /// It is there for as long as the bare command's prompt is.
    first_screen: Option<FirstScreen>,
    loader: Loader,
    sharing: Sharing,
    services: Services,
    has_quit: bool,
}

impl Navigator {
    pub fn new(launch: Launch, folders: Folders, forced_language: Option<Language>) -> Self {
        let services = Services::new(folders.clone(), forced_language, Notices::default());
        let mut screens = ScreenStack::new();
        let mut first_screen = None;
        match &launch {
            Launch::Bare(_) => first_screen = Some(FirstScreen::new(services.disk.save_folder())),
            Launch::Replay(open) => {
                screens.open(Screen::Menu(Menu::new(MainPage)));
                screens.open(Screen::Replay(Box::new(ReplayScreen::replay(open))));
            }
            Launch::Play(..) | Launch::Online(_) => {}
        }
        Self {
            screens,
            match_screen: MatchScreen::new(launch, &services),
            first_screen,
            loader: Loader::new(folders),
            sharing: Sharing::default(),
            services,
            has_quit: false,
        }
    }

    pub fn begin(&mut self) {
        if matches!(self.screens.top(), Screen::Match) {
            self.match_screen.begin(&mut self.services);
        }
    }

    pub fn content(&self) -> ViewContent<'_> {
        ViewContent {
            screen: self.screens.top(),
            match_screen: &self.match_screen,
            notices: &self.services.notices,
            first_screen: self.shown_first_screen(),
            context: menu_context(&self.match_screen, &self.services, &self.loader),
            options: self.preferences().display_options(),
        }
    }

    pub fn preferences(&self) -> &Preferences {
        &self.services.preferences
    }

    pub fn key_context(&self) -> KeyContext {
        self.screens.top().key_context()
    }

    pub fn shown_first_screen(&self) -> Option<&FirstScreen> {
        if matches!(self.screens.top(), Screen::Match) { self.first_screen.as_ref() } else { None }
    }

    /// The keys of the buttons that show beside the board, if any do.
    pub fn button_context(&self) -> Option<KeyContext> {
        if self.content().question().is_some() {
            return Some(KeyContext::Question);
        }
        self.shown_first_screen().map(|_| KeyContext::FirstScreen)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn is_steering(&self) -> bool {
        let play = self.match_screen.play();
        matches!(self.screens.top(), Screen::Match)
            && (play.round().is_steering() || play.round().is_between_steered_pieces())
    }

    /// Whether another thread owes the screen on top an answer.
    pub fn is_busy(&self) -> bool {
        let top_is_busy = match self.screens.top() {
            Screen::Match => self.match_screen.is_busy(),
            Screen::Menu(menu) => menu.is_busy() || self.match_screen.is_busy(),
            Screen::Replay(replay) => replay.is_busy(),
            Screen::Puzzle(puzzle) => puzzle.is_busy(),
        };
        let is_searching = self.first_screen.as_ref().is_some_and(FirstScreen::is_searching);
        top_is_busy || is_searching || self.loader.is_busy() || self.sharing.is_busy()
    }

    /// Whether the screen on top, or the match, has been replaced since that was last asked.
    pub fn take_change(&mut self) -> bool {
        self.screens.take_change()
    }

    pub fn take_output(&mut self) -> Output {
        self.services.notices.take_output()
    }

    pub fn act(&mut self, action: Action) {
        match (action, self.screens.top_mut()) {
            (Action::Quit, _) => self.has_quit = true,
            (Action::FullScreen, _) => self.services.notices.toggle_full_screen(),
            (Action::Mute, _) => self.services.toggle_sound(),
            (Action::LookAway, _) => self.match_screen.send(MatchCommand::Act(action)),
            (Action::Accept | Action::Decline, _) => {
                self.match_screen.answer(action == Action::Accept)
            }
            (Action::Back, _) if self.loader.is_busy() => self.loader.cancel(),
            (_, Screen::Menu(_)) => self.use_menu(|menu, context| menu.act(action, context)),
            (Action::Back, _) if self.services.notices.dismiss_error() => {}
            (Action::Help, _) => self.screens.open(Screen::Menu(Menu::new(HelpPage))),
            (_, Screen::Match) => self.act_on_match(action),
            (Action::Back, _) => self.screens.go_back(),
            (Action::Share, Screen::Replay(replay)) => {
                let page = SharePage::new(replay.whole());
                self.screens.open(Screen::Menu(Menu::new(page)));
            }
            // To play on from a replay would leave the friend without a word.
            (Action::Continue, Screen::Replay(_))
                if self.match_screen.link().is_some_and(NetLink::has_company) =>
            {
                self.services.say("friend.not_now");
            }
            (Action::Continue, Screen::Replay(replay)) => {
                if let Some(branch) = replay.branch(SWITCH_PATIENCE) {
                    self.launch(Launch::Play(branch, None));
                }
            }
            (_, Screen::Replay(replay)) => replay.act(action),
            (_, Screen::Puzzle(puzzle)) => puzzle.act(action, &mut self.services),
        }
    }

    /// Does what a key that is still held asks for again.
    pub fn repeat(&mut self, action: Action, times: u8) {
        match self.screens.top_mut() {
            Screen::Match => self.match_screen.send(MatchCommand::Repeat(action, times)),
            Screen::Menu(_) => self.use_menu(|menu, context| menu.repeat(action, context)),
            Screen::Replay(replay) => replay.act(action),
            Screen::Puzzle(puzzle) => puzzle.repeat(action, times),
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

    pub fn type_text(&mut self, text: &str) {
        if let Screen::Menu(menu) = self.screens.top_mut() {
            menu.type_text(text);
        }
    }

    /// Does something in the menu, if that is on top, and then does whatever the menu asks for.
    pub fn use_menu(&mut self, usage: impl FnOnce(&mut Menu, MenuContext) -> Option<MenuRequest>) {
        let Screen::Menu(menu) = self.screens.top_mut() else { return };
        let row_before = menu.selected();
        let request = usage(menu, menu_context(&self.match_screen, &self.services, &self.loader));
        if matches!(request, Some(MenuRequest::Refuse)) {
            self.services.notices.sound(Effect::Refusal);
        } else if request.is_some() || menu.selected() != row_before {
            self.services.notices.sound(Effect::Move);
        }
        if let Some(request) = request {
            self.grant(request);
        }
    }

    /// Lets `elapsed` pass, and says whether what shows may have changed.
    pub fn advance(&mut self, elapsed: f64, picture_is_moving: bool) -> bool {
        let mut has_news = self.advance_top(elapsed, picture_is_moving);
        // A review shares the match's watchdog, which tells of each stuck thread only once.
        if !matches!(self.screens.top(), Screen::Replay(_)) || self.match_screen.link().is_some() {
            let is_covered = !matches!(self.screens.top(), Screen::Match);
            self.match_screen.advance(elapsed, is_covered, picture_is_moving);
        }
        has_news |= self.match_screen.read_reports(&mut self.services);
        has_news |= self.loader.is_busy();
        match self.loader.take_opened(&mut self.services) {
            Some(NextScreen::Launch(launch)) => self.launch(launch),
            Some(NextScreen::Puzzles(game, kind)) => {
                self.screens.open(Screen::Puzzle(Box::new(PuzzleScreen::new(
                    game,
                    kind,
                    &self.services,
                ))));
            }
            None => {}
        }
        has_news |= self.advance_first_screen();
        self.sharing.advance(&mut self.services);
        if let Some(text) = self.sharing.take_pasted(&mut self.services) {
            self.type_text(&text);
            has_news = true;
        }
        has_news | self.services.advance(elapsed)
    }

    pub fn close(&mut self) {
        self.match_screen.close(&mut self.services);
        self.sharing.close(&mut self.services);
        self.services.close();
    }

    fn advance_top(&mut self, elapsed: f64, picture_is_moving: bool) -> bool {
        match self.screens.top_mut() {
            Screen::Match => false,
            Screen::Menu(menu) => {
                let (has_news, request) =
                    menu.advance(menu_context(&self.match_screen, &self.services, &self.loader));
                if let Some(request) = request {
                    self.grant(request);
                }
                has_news
            }
            Screen::Replay(replay) => {
                replay.advance(elapsed, picture_is_moving, &mut self.services.notices)
            }
            Screen::Puzzle(puzzle) => {
                puzzle.advance(elapsed, picture_is_moving, &mut self.services)
            }
        }
    }

    fn advance_first_screen(&mut self) -> bool {
        self.leave_first_screen_if_begun();
        let Some(first_screen) = &mut self.first_screen else { return false };
        let has_news = first_screen.advance(&mut self.services);
        if first_screen.take_early_enter() && matches!(self.screens.top(), Screen::Match) {
            self.act_on_match(Action::Continue);
        }
        has_news
    }

    fn leave_first_screen_if_begun(&mut self) {
        if !matches!(self.match_screen.play().round().state(), MatchState::Ready) {
            self.first_screen = None;
        }
    }

    fn act_on_match(&mut self, action: Action) {
        let is_of_first_screen = matches!(
            action,
            Action::Continue | Action::PlayComputer | Action::ChooseGame | Action::OpenPuzzles
        );
        if is_of_first_screen && self.first_screen.is_some()
            || matches!(action, Action::Review | Action::Share)
        {
            self.match_screen.catch_up(SWITCH_PATIENCE);
            self.leave_first_screen_if_begun();
        }
        let context = menu_context(&self.match_screen, &self.services, &self.loader);
        let play = &context.open.play;
        let screen = match (action, &mut self.first_screen) {
            (Action::Back, _) => Screen::Menu(Menu::new(MainPage)),
            (Action::Share, _) => Screen::Menu(Menu::new(SharePage::new(context.open))),
            (Action::Review, _) if play.game().is_over() && play.round().history().played() > 0 => {
                Screen::Replay(Box::new(ReplayScreen::review(context.open)))
            }
            (Action::ChooseGame, Some(_)) => {
                let picker = ModsPage::new(&context.open.provenance, context);
                Screen::Menu(Menu::leading_to(picker, SetupPage::new(context)))
            }
            (Action::OpenPuzzles, Some(_)) => Screen::Menu(Menu::new(PuzzlesPage::new(context))),
            (Action::Continue, _) if let Some(invite) = self.match_screen.awaited_invite() => {
                return self.sharing.copy(invite);
            }
            (Action::PlayComputer, Some(_)) => return self.play_computer(),
            (Action::Continue, Some(first_screen)) if first_screen.is_searching() => {
                return first_screen.keep_enter();
            }
            (Action::Continue, Some(first_screen))
                if let Some(path) = first_screen.offered_path() =>
            {
                return self.loader.resume(path.to_owned());
            }
            _ => return self.match_screen.send(MatchCommand::Act(action)),
        };
        self.screens.open(screen);
    }

    fn play_computer(&mut self) {
        let computer = Seat::Computer(self.services.progress().last_level());
        for (player, seat) in Player::all(2).zip([Seat::Human, computer]) {
            self.match_screen.send(MatchCommand::SetSeat(player, seat));
        }
        self.match_screen.send(MatchCommand::Act(Action::Continue));
    }

    fn grant(&mut self, request: MenuRequest) {
        match request {
            MenuRequest::Refuse => {}
            MenuRequest::Close => self.screens.go_back(),
            MenuRequest::Quit => self.has_quit = true,
            MenuRequest::Restart => {
                self.match_screen.send(MatchCommand::Act(Action::Restart));
                self.screens.show_match();
            }
            MenuRequest::SetSeat(player, seat) => {
                self.match_screen.send(MatchCommand::SetSeat(player, seat));
                // The next key steps on from the seat that the match has.
                self.match_screen.catch_up(SWITCH_PATIENCE);
            }
            MenuRequest::ChangeSettings(settings) => self.services.change_settings(settings),
            MenuRequest::Resume(path) if self.match_screen.is_saved_at(&path) => {
                self.screens.show_match()
            }
            MenuRequest::Resume(path) => self.loader.resume(path),
            MenuRequest::Play(plan) => self.loader.play(plan),
            MenuRequest::Replay(path) => self.loader.replay(path),
            MenuRequest::SolvePuzzles(chosen, choices, kind) => {
                self.loader.solve_puzzles(chosen, choices, kind)
            }
            MenuRequest::SaveGif(round) => self.sharing.save_gif(*round, &mut self.services),
            MenuRequest::Copy(text) => self.sharing.copy(text),
            MenuRequest::KeepMod(open) => self.sharing.keep_mod(*open, &self.services),
            #[cfg(feature = "online")]
            MenuRequest::Join(plan) => self.loader.join(plan),
            #[cfg(feature = "online")]
            MenuRequest::Resign => {
                self.match_screen.resign();
                self.screens.show_match();
            }
            MenuRequest::Paste => self.sharing.paste(),
        }
    }

    fn launch(&mut self, launch: Launch) {
        if let Launch::Replay(open) = &launch {
            return self.screens.open(Screen::Replay(Box::new(ReplayScreen::replay(open))));
        }
        self.match_screen.leave(SWITCH_PATIENCE, &mut self.services);
        self.match_screen = MatchScreen::new(launch, &self.services);
        self.match_screen.begin(&mut self.services);
        self.first_screen = None;
        self.services.notices.dismiss_error();
        self.screens.show_match();
    }

    #[cfg(test)]
    pub(super) fn flush_disk(&self) {
        self.services.disk.flush();
    }
}

/// It takes the parts one by one, so that the menu can be changed while they are borrowed.
fn menu_context<'a>(
    match_screen: &'a MatchScreen,
    services: &'a Services,
    loader: &Loader,
) -> MenuContext<'a> {
    MenuContext {
        open: match_screen.open(),
        settings: services.preferences.settings(),
        folders: services.disk.folders(),
        disk: &services.disk,
        progress: services.progress(),
        link: match_screen.link(),
        is_opening: loader.is_busy(),
        language: services.language(),
    }
}
