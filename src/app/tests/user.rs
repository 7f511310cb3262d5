//! A temporary home folder, and someone at the window.

pub use crate::app::event::WindowEvent;
pub use crate::app::{Launch, OpenMatch, Provenance};
pub use crate::controls::Action;
pub use crate::look::Language;
pub use crate::play::{Match, MatchState, Record, Seat, Seats};
pub use crate::render::MatchTarget;
pub use crate::render::screens::ScreenTarget;
pub use crate::store::SaveKind;
pub use std::path::{Path, PathBuf};

use crate::app::application::App;
use crate::app::notices::Output;
use crate::app::replay_screen::ReplayScreen;
use crate::app::screen::Screen;
use crate::app::view::PointerTarget;
use crate::app::{LaunchContext, open_mod};
use crate::controls::BoardPoint;
use crate::mods::Watchdog;
use crate::render::WindowInfo;
use crate::render::paint::{Canvas, Point};
use crate::rules::{Column, Row};
use crate::store::{Folders, SaveFolder};
use std::time::{Duration, Instant};

/// Only there to end a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const SIZE: [usize; 2] = [480, 320];
pub const CLASSIC: Provenance = Provenance::Bundled("classic");

pub struct Home(pub tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folders(&self) -> Folders {
        Folders::inside(self.0.path(), self.0.path())
    }

    /// Saves as editors do, by renaming.
    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let draft = self.0.path().join("draft");
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&draft, text).unwrap();
        std::fs::rename(draft, &path).unwrap();
        path
    }

    pub fn saves(&self, kind: SaveKind) -> Vec<PathBuf> {
        let saves = SaveFolder::new(&self.folders().saves).files();
        saves.into_iter().filter(|file| file.kind == kind).map(|file| file.path).collect()
    }

    pub fn launch(&self, launch: Launch) -> User {
        self.launch_in(Language::ENGLISH, launch)
    }

    pub fn launch_in(&self, language: Language, launch: Launch) -> User {
        let app = App::new(launch, self.folders(), Some(language));
        let mut user = User { app, canvas: Canvas::default(), heard: Output::default(), now: 0.0 };
        user.app.begin();
        user.tick();
        user
    }

    /// A match that has begun.
    pub fn play(&self, chosen: &Provenance, seats: &str) -> User {
        let mut open = new_match(chosen);
        open.play
            .round_mut()
            .set_seats(Seats::new(seats.split(',').map(|seat| seat.parse().unwrap()).collect()));
        let mut user = self.launch(Launch::Play(open, None));
        user.press("left");
        user
    }

    pub fn bare(&self) -> User {
        let mut user = self.launch(Launch::Bare(new_match(&CLASSIC)));
        user.settle();
        user
    }

    pub fn progress(&self) -> crate::store::Progress {
        crate::store::ProgressFile::new(&self.folders().statistics).read().unwrap()
    }

    pub fn classic(&self) -> User {
        self.play(&CLASSIC, "human,human")
    }

    pub fn with_mod(&self, source: &str) -> User {
        self.play(&Provenance::OwnFile(self.write("my.lua", source)), "human,human")
    }

    pub fn resume(&self) -> User {
        let path = &self.saves(SaveKind::Match)[0];
        self.launch(
            Launch::resume(path, &LaunchContext::new(self.folders(), &Watchdog::new())).unwrap(),
        )
    }

    pub fn open_save(&self, path: &Path) -> OpenMatch {
        crate::app::open_save(path, &self.folders(), &Watchdog::new()).unwrap()
    }
}

pub fn new_match(chosen: &Provenance) -> OpenMatch {
    open_mod(chosen, &Default::default(), 1, &Watchdog::new()).unwrap()
}

pub struct User {
    pub app: App,
    pub canvas: Canvas,
    pub heard: Output,
    now: f64,
}

impl User {
    pub fn tick(&mut self) {
        self.now += 33.0;
        self.app.advance(self.now);
        let Output { effects, results, errors, .. } = self.app.take_output();
        self.heard.effects.extend(effects);
        self.heard.results.extend(results);
        self.heard.errors.extend(errors);
    }

    /// Lets so many milliseconds pass.
    pub fn wait(&mut self, milliseconds: u32) {
        for _ in 0..milliseconds / 33 {
            self.tick();
        }
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        self.tick();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "still at {}", self.app.title());
            if !self.game().is_moving() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.tick();
        }
    }

    /// Until all that was asked for has happened, the computer's answer included.
    #[track_caller]
    pub fn settle(&mut self) {
        self.until(|user| {
            let play = user.game();
            let expects_more =
                play.is_moving() && !play.round().is_steering() || play.round().awaits_move();
            let stands_still = play.is_paused() || !matches!(user.screen(), Screen::Match);
            !user.app.navigator().is_busy() && (!expects_more || stands_still)
        });
    }

    pub fn handle(&mut self, event: WindowEvent) {
        self.app.handle(event, self.now);
    }

    #[track_caller]
    pub fn send(&mut self, event: WindowEvent) {
        self.handle(event);
        self.settle();
    }

    pub fn hold(&mut self, key: &str) {
        self.handle(WindowEvent::KeyDown(key.parse().unwrap()));
    }

    pub fn release(&mut self, key: &str) {
        self.handle(WindowEvent::KeyUp(key.parse().unwrap()));
    }

    /// Taps keys, which are separated by spaces, with no time in between.
    pub fn tap(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.hold(key);
            self.release(key);
        }
    }

    /// Taps keys, and waits after each for all that it does.
    #[track_caller]
    pub fn press(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.tap(key);
            self.settle();
        }
    }

    #[track_caller]
    pub fn digits(&mut self, digits: &str) {
        for digit in digits.chars() {
            self.press(&digit.to_string());
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = character.to_ascii_lowercase().to_string().replace(' ', "space").parse().ok();
            key.into_iter().for_each(|key| self.handle(WindowEvent::KeyDown(key)));
            self.handle(WindowEvent::Typed(character));
            key.into_iter().for_each(|key| self.handle(WindowEvent::KeyUp(key)));
        }
    }

    /// Whether these words are on screen.
    pub fn sees(&mut self, words: &str) -> bool {
        self.draw([800, 600]);
        self.canvas.says(words)
    }

    /// Opens the menu, and its item of that name.
    pub fn menu(&mut self, label: &str) {
        let row = crate::app::menu::MainPage::row_labelled(label);
        self.press(&format!("esc {} enter", "down ".repeat(row)));
    }

    pub fn draw(&mut self, size: [usize; 2]) {
        self.canvas.begin(size);
        self.app.draw(&mut self.canvas);
    }

    #[track_caller]
    pub fn place_of(&mut self, target: PointerTarget) -> Point {
        self.draw(SIZE);
        let [width, height] = SIZE;
        let mut places = (0..width * height).map(|n| [(n % width) as f32, (n / width) as f32]);
        places.find(|place| self.app.view().point_at(*place) == target).expect("it shows")
    }

    #[track_caller]
    fn click_on(&mut self, target: PointerTarget) {
        let place = self.place_of(target);
        self.send(WindowEvent::Click(place));
    }

    #[track_caller]
    pub fn click_column(&mut self, column: u8) {
        let place = self.place_of_column(column);
        self.send(WindowEvent::Click(place));
    }

    /// A place above the column, where a piece hovers.
    #[track_caller]
    pub fn place_of_column(&mut self, column: u8) -> Point {
        let point = BoardPoint { column: Column(column), row: None };
        self.place_of(PointerTarget::Match(MatchTarget::Board(point)))
    }

    #[track_caller]
    pub fn click_cell(&mut self, column: u8, row: u8) {
        let point = BoardPoint { column: Column(column), row: Some(Row(row)) };
        self.click_on(PointerTarget::Match(MatchTarget::Board(point)));
    }

    /// The match's file, once all that is waiting has been written.
    pub fn saved(&self, home: &Home) -> serde_json::Value {
        self.flush();
        serde_json::from_slice(&std::fs::read(&home.saves(SaveKind::Match)[0]).unwrap()).unwrap()
    }

    #[track_caller]
    pub fn click_button(&mut self, action: Action) {
        self.click_on(PointerTarget::Button(action));
    }

    #[track_caller]
    pub fn click_spot(&mut self, target: ScreenTarget) {
        self.click_on(PointerTarget::Screen(target));
    }

    pub fn screen(&self) -> &Screen {
        self.app.navigator().content().screen
    }

    pub fn replay(&self) -> &ReplayScreen {
        let Screen::Replay(replay) = self.screen() else { panic!("no replay is open") };
        replay
    }

    pub fn open(&self) -> &OpenMatch {
        self.app.navigator().content().match_screen.open()
    }

    pub fn game(&self) -> &Match {
        &self.open().play
    }

    pub fn columns(&self) -> u8 {
        self.game().rules().columns()
    }

    pub fn info(&self) -> WindowInfo {
        self.app.navigator().content().match_screen.window_info(Language::ENGLISH)
    }

    pub fn moves(&self) -> String {
        self.game().record().moves.join("")
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.game().round().state(), MatchState::Ready)
    }

    pub fn is_offered_a_match(&self) -> bool {
        self.app.navigator().shown_first_screen().is_some_and(|it| it.offered_path().is_some())
    }

    pub fn notice(&self) -> &str {
        self.app.navigator().content().notices.notice().unwrap_or_default()
    }

    pub fn fault(&self) -> String {
        self.app.navigator().content().notices.error().map(ToString::to_string).unwrap_or_default()
    }

    pub fn flush(&self) {
        self.app.navigator().flush_disk();
    }

    pub fn close(mut self) {
        self.app.close();
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}
