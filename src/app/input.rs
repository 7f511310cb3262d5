//! Hands each event to the screen on top, and does what the menu chooses.

use super::event::{Event, Key};
use super::menu::{Choice, Context, Menu};
use super::opening::{Sitting, errand, fitted};
use super::sound::Effect;
use super::viewer::Viewer;
use super::{App, Launch, options};
use crate::ai::Level;
use crate::play::State;
use crate::render::screens::Spot;
use crate::render::{Renderer, Target};
use crate::rules::Chance;
use crate::store::{Seat, Settings};

impl App {
    pub(super) fn handle(&mut self, event: Event) {
        self.stale = true;
        let (mut spot, mut target) = (None, None);
        if let Event::Point(at) | Event::Click(at) = event {
            self.pointer = Some(at);
            spot = self.spots.iter().find(|(rect, _)| rect.contains(at)).map(|(_, spot)| *spot);
            target = self.drawn.target(at).filter(|_| spot.is_none());
        }
        // Each key that is named on screen is a button too.
        let event = match (event, spot, target) {
            (Event::Click(_), Some(Spot::Key(cap)), _)
            | (Event::Click(_), _, Some(Target::Key(cap))) => {
                let Some(key) = Key::of_cap(cap) else { return };
                Event::Press(key)
            }
            _ => event,
        };
        match event {
            Event::Press(Key::Quit) => self.quit = true,
            Event::Press(Key::Mute) => self.toggle_sound(),
            Event::Press(Key::Escape) if self.shows_board() && self.voice.dismiss() => {}
            _ if self.viewer.is_some() => self.handle_viewer(event, spot),
            _ if self.menu.is_some() => self.handle_menu(event, spot),
            _ => self.handle_table(event, target),
        }
    }

    /// What was drawn for one screen must take no click on the next.
    fn change_screen(&mut self) {
        (self.spots, self.drawn, self.renderer) =
            (Vec::new(), Default::default(), Renderer::default());
    }

    fn handle_table(&mut self, event: Event, target: Option<Target>) {
        let play = self.table.play();
        let reviewable = play.game().is_over() && play.round().moves().next().is_some();
        match (event, &self.offer) {
            (Event::Press(Key::Escape), _) => self.menu = Some(Menu::main()),
            (Event::Press(Key::Help), _) => self.menu = Some(Menu::help()),
            (Event::Press(Key::Review), _) if reviewable => {
                self.viewer = Some(Viewer::review(self.table.sitting().clone()));
            }
            (Event::Press(Key::Enter), Some((path, _))) if matches!(play.state(), State::Ready) => {
                return self.act(Choice::Resume(path.clone()));
            }
            _ => return self.table.handle(event, target),
        }
        self.change_screen();
    }

    fn handle_viewer(&mut self, event: Event, spot: Option<Spot>) {
        let Some(viewer) = &mut self.viewer else { return };
        match (event, spot) {
            (Event::Press(Key::Escape) | Event::RightClick, _) => {
                self.viewer = None;
                self.change_screen();
            }
            (Event::Press(Key::Enter), _) if !viewer.sitting().play.game().is_over() => {
                let branch = viewer.branch();
                self.open(Launch::Play(branch, None));
            }
            (Event::Press(key) | Event::Repeat(key), _) => viewer.press(key),
            (Event::Wheel(Key::Up), _) => viewer.press(Key::Left),
            (Event::Wheel(_), _) => viewer.press(Key::Right),
            (Event::Click(_), Some(Spot::Moment(at))) => viewer.go_to(at),
            _ => {}
        }
    }

    pub(super) fn context(&self) -> Context<'_> {
        let language = self.forced_language.or(self.settings.language);
        Context {
            sitting: self.table.sitting(),
            settings: Settings { language, ..self.settings },
            folders: &self.scribe.folders,
            language: self.voice.language(),
        }
    }

    fn handle_menu(&mut self, event: Event, spot: Option<Spot>) {
        let Some(mut menu) = self.menu.take() else { return };
        let before = menu.selected();
        let choice = menu.handle(event, spot, self.context());
        if choice.is_some() || menu.selected() != before {
            let refused = matches!(choice, Some(Choice::Refused));
            self.voice.output.effects.push(if refused { Effect::Refusal } else { Effect::Move });
        }
        self.menu = Some(menu);
        match choice {
            Some(choice) => self.act(choice),
            None if event == Event::FocusLost => self.table.handle(event, None),
            None => {}
        }
    }

    fn act(&mut self, choice: Choice) {
        let language = self.voice.language();
        match choice {
            Choice::Resume(path) if self.table.is_saved_at(&path) => self.act(Choice::Close),
            Choice::Close => {
                self.menu = None;
                self.change_screen();
            }
            Choice::Restart => {
                self.table.restart();
                self.act(Choice::Close);
            }
            Choice::Quit => self.quit = true,
            Choice::Seat(index, seat) => self.table.seat(index, seat, &self.scribe),
            Choice::Settings(settings) => self.change_settings(settings),
            Choice::Refused => {}
            // A second click must not claim the save that the first is opening.
            _ if self.opening.is_some() => {}
            Choice::Play(origin) => {
                let seats = self.table.sitting().seats.clone();
                self.opening = Some(errand(move |watchdog| {
                    let new = Sitting::of_mod(&origin, Chance::fresh_seed(), watchdog)?;
                    // Whoever picks a game wants to play it, and at a level that the menu offers.
                    let mut seats = fitted(&seats, &new.rulebook.rules, Level::answers_quickly);
                    if !seats.contains(&Seat::Human) {
                        seats[0] = Seat::Human;
                    }
                    Ok(Launch::Play(Sitting { seats, ..new }, None))
                }));
            }
            Choice::Resume(path) => {
                self.opening = Some(errand(move |watchdog| {
                    let (sitting, slot) = Sitting::resumed(&path, language, watchdog)?;
                    Ok(Launch::Play(sitting, slot))
                }));
            }
            Choice::Replay(path) => {
                let open = move |watchdog: &_| Sitting::of_save(&path, language, watchdog);
                self.opening = Some(errand(move |watchdog| open(watchdog).map(Launch::Replay)));
            }
        }
    }

    fn toggle_sound(&mut self) {
        let (settings, muted) = (self.context().settings, !self.settings.muted);
        self.change_settings(Settings { muted, ..settings });
        let news = if muted { "notice.sound_off" } else { "notice.sound_on" };
        self.voice.say(self.voice.language().phrase(news));
    }

    /// `chosen` is the menu's view of the settings, in which `--lang` stands for the language.
    fn change_settings(&mut self, mut chosen: Settings) {
        if chosen.language == self.context().settings.language {
            chosen.language = self.settings.language;
        } else {
            self.forced_language = None;
        }
        self.scribe.keep_settings(chosen, self.settings);
        (self.settings, self.voice.options) = (chosen, options(chosen, self.forced_language));
    }
}
