//! The menu: its pages, and what keys and clicks do on them.

mod browser;
mod list;
mod pages;

use super::event::{Event, Key};
use super::opening::Sitting;
use crate::look::Language;
use crate::mods::Origin;
use crate::render::screens::Spot;
use crate::store::{Folders, Kind, Seat, Settings};
use browser::{Browser, Entry};
use list::List;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Restart,
    Mods,
    Seats,
    Saves,
    Settings,
    Help,
    Quit,
}

const ITEMS: [Item; 8] = {
    use Item::*;
    [Continue, Restart, Mods, Seats, Saves, Settings, Help, Quit]
};

#[derive(Clone, Copy)]
enum Setting {
    Language,
    Volume,
    Sound,
    ReducedMotion,
    HighContrast,
}

const SETTINGS: [Setting; 5] = {
    use Setting::*;
    [Language, Volume, Sound, ReducedMotion, HighContrast]
};

const KINDS: [Kind; 2] = [Kind::Match, Kind::Round];

enum Page {
    Main,
    Mods(Browser),
    Seats,
    Saves(Kind, Browser),
    Settings,
    Help,
}

/// What the menu asks of the rest of the game.
pub enum Choice {
    Close,
    Restart,
    Quit,
    Play(Origin),
    Resume(PathBuf),
    Replay(PathBuf),
    Seat(usize, Seat),
    Settings(Settings),
    Refused,
}

/// What the menu shows, and does not own.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub sitting: &'a Sitting,
    pub settings: Settings,
    pub folders: &'a Folders,
    pub language: Language,
}

pub struct Menu {
    page: Page,
    list: List,
    /// The main page's selection while another is open, unless Esc leads straight out.
    parent: Option<List>,
}

impl Menu {
    pub fn main() -> Self {
        Self { page: Page::Main, list: List::default(), parent: None }
    }

    pub fn help() -> Self {
        Self { page: Page::Help, ..Self::main() }
    }

    pub fn selected(&self) -> usize {
        self.list.selected
    }

    fn browser(&self) -> Option<&Browser> {
        match &self.page {
            Page::Mods(browser) | Page::Saves(_, browser) => Some(browser),
            _ => None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.browser().is_some_and(Browser::is_busy)
    }

    /// Says whether there is anything new to show.
    pub fn advance(&mut self, language: Language) -> bool {
        match &mut self.page {
            Page::Mods(browser) | Page::Saves(_, browser) => browser.advance(self.list, language),
            _ => false,
        }
    }

    fn count(&self, context: Context) -> usize {
        match &self.page {
            Page::Main => ITEMS.len(),
            Page::Mods(browser) | Page::Saves(_, browser) => browser.entries.len(),
            Page::Seats => context.sitting.seats.len(),
            Page::Settings => SETTINGS.len(),
            Page::Help => 0,
        }
    }

    /// `spot` is what lies under the pointer.
    pub fn handle(&mut self, event: Event, spot: Option<Spot>, context: Context) -> Option<Choice> {
        use Event::{Click, Point, Press, Repeat, RightClick, Wheel};
        let count = self.count(context);
        match (event, spot) {
            (Press(Key::Escape) | RightClick, _) => return self.back(),
            (Press(Key::Enter | Key::Space), _) => return self.choose(context),
            (Press(Key::Left), _) => return self.adjust(-1, false, context),
            (Press(Key::Right), _) => return self.adjust(1, false, context),
            (Repeat(key @ (Key::Left | Key::Right)), _) if self.is_on_volume() => {
                return self.handle(Press(key), None, context);
            }
            (Press(key), _) => self.list.step(key, true, count),
            (Repeat(key), _) => self.list.step(key, false, count),
            (Wheel(key), _) => self.list.scroll(key, count),
            (Point(_), Some(Spot::Row(row) | Spot::Less(row)))
            | (Click(_), Some(Spot::Scroll(row))) => self.list.select(row, count),
            (Click(_), Some(Spot::Row(row))) => {
                self.list.select(row, count);
                return self.choose(context);
            }
            (Click(_), Some(Spot::Less(row))) => {
                self.list.select(row, count);
                return self.adjust(-1, false, context);
            }
            (Click(_), Some(Spot::Tab(tab))) => self.open_saves(KINDS[tab], context),
            _ => {}
        }
        None
    }

    fn is_on_volume(&self) -> bool {
        matches!(
            (&self.page, SETTINGS.get(self.selected())),
            (Page::Settings, Some(Setting::Volume))
        )
    }

    fn back(&mut self) -> Option<Choice> {
        let Some(list) = self.parent.take() else { return Some(Choice::Close) };
        (self.page, self.list) = (Page::Main, list);
        None
    }

    fn open(&mut self, page: Page) {
        self.parent.get_or_insert(std::mem::take(&mut self.list));
        self.page = page;
    }

    fn open_saves(&mut self, kind: Kind, context: Context) {
        self.open(Page::Saves(kind, Browser::of_saves(context.folders.saves.clone(), kind)));
    }

    fn choose(&mut self, context: Context) -> Option<Choice> {
        let row = self.selected();
        match &self.page {
            Page::Main => match ITEMS[row] {
                Item::Continue => return Some(Choice::Close),
                Item::Restart => return Some(Choice::Restart),
                Item::Quit => return Some(Choice::Quit),
                Item::Mods => {
                    let (folder, open) =
                        (context.folders.mods.clone(), context.sitting.origin.clone());
                    self.open(Page::Mods(Browser::of_mods(folder, open)));
                }
                Item::Seats => self.open(Page::Seats),
                Item::Saves => self.open_saves(Kind::Match, context),
                Item::Settings => self.open(Page::Settings),
                Item::Help => self.open(Page::Help),
            },
            Page::Seats | Page::Settings => return self.adjust(1, true, context),
            Page::Help => return self.back(),
            Page::Mods(browser) | Page::Saves(_, browser) => {
                return Some(match browser.entries.get(row)?.clone() {
                    _ if matches!(browser.opened(row), Some(Err(_))) => Choice::Refused,
                    Entry::Mod { name: Err(_), .. } => Choice::Refused,
                    Entry::Mod { origin, .. } => Choice::Play(origin),
                    Entry::Save { kind: Kind::Match, path, .. } => Choice::Resume(path),
                    Entry::Save { kind: Kind::Round, path, .. } => Choice::Replay(path),
                });
            }
        }
        None
    }

    /// Steps the selected value. `wraps` lets the volume go round, as all other values do.
    fn adjust(&mut self, way: isize, wraps: bool, context: Context) -> Option<Choice> {
        let (row, Context { sitting, mut settings, .. }) = (self.selected(), context);
        match self.page {
            Page::Saves(kind, _) => self.open_saves(stepped(&KINDS, kind, way), context),
            Page::Seats => {
                let rules = &sitting.rulebook.rules;
                let quick = |seat: &Seat| seat.level().is_none_or(|it| it.answers_quickly(rules));
                let offered: Vec<_> = Seat::all().filter(quick).collect();
                return Some(Choice::Seat(row, stepped(&offered, *sitting.seats.get(row)?, way)));
            }
            Page::Settings => {
                match SETTINGS[row] {
                    Setting::Language => {
                        let all: Vec<_> = Language::all().map(Some).chain([None]).collect();
                        settings.language = stepped(&all, settings.language, way);
                    }
                    Setting::Volume if wraps && settings.volume == 100 => settings.volume = 0,
                    Setting::Volume => {
                        let volume = settings.volume.saturating_add_signed(10 * way as i8);
                        settings.volume = volume.min(100);
                    }
                    Setting::Sound => settings.muted ^= true,
                    Setting::ReducedMotion => settings.reduced_motion ^= true,
                    Setting::HighContrast => settings.high_contrast ^= true,
                }
                return Some(Choice::Settings(settings));
            }
            _ => {}
        }
        None
    }
}

/// The value that is `way` places round from `value`.
fn stepped<T: Copy + PartialEq>(values: &[T], value: T, way: isize) -> T {
    let index = values.iter().position(|known| *known == value).map_or(0, |it| it as isize + way);
    values[index.rem_euclid(values.len() as isize) as usize]
}
