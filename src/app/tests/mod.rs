//! The whole game with no display: events go in, on a clock of the test's own.

mod faults;
mod menus;
mod phrases;
mod playing;
mod saving;

use super::event::{Event, Key};
use super::voice::Output;
use super::{App, Launch, Sitting};
use crate::look::Language;
use crate::mods::{Origin, Watchdog};
use crate::play::{Match, State};
use crate::render::Target;
use crate::render::paint::{Canvas, Point};
use crate::render::screens::Spot;
use crate::store::{self, Folders, Kind, Seat};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Only there to end a hang.
const PATIENCE: Duration = Duration::from_secs(60);
const SIZE: [usize; 2] = [480, 320];

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn folders(&self) -> Folders {
        let [mods, saves, settings] =
            ["mods", "saves", "settings.toml"].map(|it| self.0.path().join(it));
        Folders { mods, saves, settings }
    }

    /// Saves as editors do, by renaming.
    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        let (draft, path) = (self.0.path().join("draft"), self.0.path().join(name));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&draft, text).unwrap();
        std::fs::rename(draft, &path).unwrap();
        path
    }

    fn saves(&self, kind: Kind) -> Vec<PathBuf> {
        store::saves(&self.folders().saves, kind).into_iter().map(|(path, _)| path).collect()
    }

    fn launch(&self, launch: Launch) -> Player {
        let app = App::new(launch, self.folders(), Some(Language::ENGLISH));
        let mut player = Player { app, canvas: Canvas::default(), heard: Output::default() };
        player.app.begin();
        player.tick();
        player
    }

    /// A match that has begun.
    fn play(&self, origin: &Origin, seats: &str) -> Player {
        let mut sitting = sitting(origin);
        sitting.seats = seats.split(',').map(|seat| seat.parse::<Seat>().unwrap()).collect();
        let mut player = self.launch(Launch::Play(sitting, None));
        player.press(&[Key::Left]);
        player
    }

    fn classic(&self) -> Player {
        self.play(&Origin::DEFAULT, "human,human")
    }

    fn with_mod(&self, source: &str) -> Player {
        self.play(&Origin::File(self.write("my.lua", source)), "human,human")
    }

    fn resume(&self) -> Player {
        let path = &self.saves(Kind::Match)[0];
        let (sitting, slot) = Sitting::resumed(path, Language::ENGLISH, &Watchdog::new()).unwrap();
        self.launch(Launch::Play(sitting, slot))
    }
}

fn sitting(origin: &Origin) -> Sitting {
    Sitting::of_mod(origin, 1, &Watchdog::new()).unwrap()
}

fn open_save(path: &Path) -> Result<Sitting, crate::rules::Fault> {
    Sitting::of_save(path, Language::ENGLISH, &Watchdog::new())
}

/// Someone at the window.
struct Player {
    app: App,
    canvas: Canvas,
    heard: Output,
}

impl Player {
    fn tick(&mut self) {
        self.app.advance(self.app.now + 33.0);
        let Output { effects, results, errors } = self.app.take_output();
        self.heard.effects.extend(effects);
        self.heard.results.extend(results);
        self.heard.errors.extend(errors);
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&App) -> bool) {
        let start = Instant::now();
        self.tick();
        while !done(&self.app) {
            assert!(start.elapsed() < PATIENCE, "still at {}", self.app.title());
            if !self.game().is_moving() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.tick();
        }
    }

    /// Until all that was asked for has happened, the computer's answer included.
    #[track_caller]
    fn settle(&mut self) {
        self.app.drawn.moving = false;
        self.until(|app| {
            let play = app.table.play();
            let expected = play.is_moving() && !play.is_steering() || play.awaits_computer();
            app.is_resting() && (!expected || play.is_paused() || app.menu.is_some())
        });
    }

    #[track_caller]
    fn send(&mut self, event: Event) {
        self.app.handle(event);
        self.settle();
    }

    #[track_caller]
    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.send(Event::Press(*key)));
    }

    #[track_caller]
    fn digits(&mut self, digits: &str) {
        digits.bytes().for_each(|digit| self.press(&[Key::Digit(digit - b'0')]));
    }

    /// Opens the menu, and its item in that row.
    fn menu(&mut self, row: usize) {
        self.press(&[&[Key::Escape][..], &vec![Key::Down; row], &[Key::Enter]].concat());
    }

    fn draw(&mut self, size: [usize; 2]) {
        self.canvas.begin(size);
        self.app.draw(&mut self.canvas);
    }

    #[track_caller]
    fn place_of(&mut self, target: Target) -> Point {
        self.draw(SIZE);
        let places = (0..SIZE[0] * SIZE[1]).map(|n| [(n % SIZE[0]) as f32, (n / SIZE[0]) as f32]);
        places.step_by(7).find(|at| self.app.drawn.target(*at) == Some(target)).expect("it shows")
    }

    #[track_caller]
    fn click(&mut self, target: Target) {
        let place = self.place_of(target);
        self.send(Event::Click(place));
    }

    #[track_caller]
    fn click_spot(&mut self, spot: Spot) {
        self.draw(SIZE);
        let (rect, _) = self.app.spots.iter().find(|(_, it)| *it == spot).expect("it shows");
        self.send(Event::Click([rect.x + rect.width * 0.3, rect.centre()[1]]));
    }

    fn game(&self) -> &Match {
        self.app.table.play()
    }

    fn moves(&self) -> String {
        self.game().record().moves.join("")
    }

    fn is_ready(&self) -> bool {
        matches!(self.game().state(), State::Ready)
    }

    fn fault(&self) -> String {
        self.app.voice.fault().map(ToString::to_string).unwrap_or_default()
    }

    fn close(mut self) {
        self.app.close();
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in {text:?}");
}
