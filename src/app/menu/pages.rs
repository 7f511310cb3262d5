//! What each page of the menu shows.

use super::browser::{Browser, Entry};
use super::{Context, ITEMS, Item, KINDS, Menu, Page, SETTINGS, Setting};
use crate::app::opening::Sitting;
use crate::app::words;
use crate::look::Language;
use crate::mods::Origin;
use crate::render::screens::{Card, Row, Screen, Sheet};
use crate::render::{Key, KeyHint};
use crate::store::Kind;

/// Keys, as caps or as the phrases that name them, and what they do.
const CONTROLS: [(&[&str], &str); 13] = [
    (&["←", "→"], "help.move"),
    (&["↓"], "help.drop"),
    (&["↑"], "help.turn"),
    (&["cap.space"], "help.let_go"),
    (&["1", "9"], "help.digits"),
    (&["cap.tab"], "help.choose"),
    (&["help.mouse_cap"], "help.mouse"),
    (&["U", "R"], "help.undo"),
    (&["H"], "help.hint"),
    (&["V"], "help.review"),
    (&["P"], "help.pause"),
    (&["M"], "help.mute"),
    (&["cap.escape"], "help.menu"),
];

impl Item {
    fn phrase(self) -> &'static str {
        match self {
            Self::Continue => "menu.continue",
            Self::Restart => "menu.restart",
            Self::Mods => "menu.mods",
            Self::Seats => "menu.seats",
            Self::Saves => "menu.saves",
            Self::Settings => "menu.settings",
            Self::Help => "menu.help",
            Self::Quit => "menu.quit",
        }
    }
}

impl Menu {
    pub fn title(&self, language: Language) -> &'static str {
        language.phrase(match self.page {
            Page::Main => "key.menu",
            Page::Mods(_) => Item::Mods.phrase(),
            Page::Seats => Item::Seats.phrase(),
            Page::Saves(..) => Item::Saves.phrase(),
            Page::Settings => Item::Settings.phrase(),
            Page::Help => Item::Help.phrase(),
        })
    }

    pub fn draw(&self, screen: &mut Screen, context: Context) {
        let Context { sitting, folders, language, .. } = context;
        let hint = |keys: &[Key], label| KeyHint::new(keys, language.phrase(label));
        let (count, back) = (self.count(context), hint(&[Key::Escape], "menu.back"));
        let (shown, change) =
            (self.list.shown(count), hint(&[Key::Left, Key::Right], "menu.change"));
        let mut sheet = Sheet {
            title: self.title(language),
            first: shown.start,
            count,
            selected: self.selected(),
            hints: vec![hint(&[Key::Up, Key::Down], "menu.select")],
            ..Sheet::default()
        };
        match &self.page {
            Page::Help => {
                let caps =
                    |keys: &[&'static str]| keys.iter().map(|it| language.phrase(it)).collect();
                let controls =
                    CONTROLS.map(|(keys, meaning)| (caps(keys), language.phrase(meaning)));
                return screen.help(sheet.title, &controls, &card(sitting, language), &[back]);
            }
            Page::Main => {
                let row = |item: Item| Row {
                    label: language.phrase(item.phrase()).into(),
                    value: match item {
                        Item::Seats => words::line_up(&sitting.seats, language),
                        _ => String::new(),
                    },
                    ..Row::default()
                };
                sheet.rows = ITEMS.map(row).into();
                sheet.card = Some(card(sitting, language));
                sheet.hints.push(hint(&[Key::Enter], "menu.open"));
            }
            Page::Seats => {
                let seats = sitting.rulebook.look.players.iter().zip(&sitting.seats);
                sheet.rows.extend(seats.map(|(character, seat)| Row {
                    label: character.name.get(language).into(),
                    value: words::seat(*seat, language)[0].into(),
                    adjustable: true,
                    character: Some(character),
                    broken: false,
                }));
                let seat = sitting.seats.get(self.selected());
                sheet.note = seat.map_or("", |seat| words::seat(*seat, language)[1]).into();
                sheet.hints.push(change);
            }
            Page::Settings => {
                sheet.rows = SETTINGS.map(|setting| setting_row(setting, context)).into();
                sheet.note =
                    language.fill("settings.file", &[("path", &folders.settings.display())]);
                sheet.hints.push(change);
            }
            Page::Mods(browser) => {
                self.fill(&mut sheet, browser, language);
                sheet.note = language.fill("mods.folder", &[("path", &folders.mods.display())]);
                sheet.hints.push(hint(&[Key::Enter], "mods.play"));
            }
            Page::Saves(open, browser) => {
                self.fill(&mut sheet, browser, language);
                let phrases = |kind: Kind| match kind {
                    Kind::Match => ["saves.matches", "saves.no_matches", "menu.continue"],
                    Kind::Round => ["saves.rounds", "saves.no_rounds", "viewer.replay"],
                };
                sheet.tabs = KINDS.map(|it| (language.phrase(phrases(it)[0]), it == *open)).into();
                let [_, empty, enter] = phrases(*open);
                sheet.empty = if browser.is_listing() { "" } else { language.phrase(empty) };
                if let Some(Entry::Save { path, .. }) = browser.entries.get(self.selected()) {
                    sheet.note = path.display().to_string();
                }
                sheet.hints.push(hint(&[Key::Left, Key::Right], "saves.switch"));
                sheet.hints.push(KeyHint { works: count > 0, ..hint(&[Key::Enter], enter) });
            }
        }
        sheet.hints.push(back);
        screen.sheet(&sheet);
    }

    fn fill<'a>(&self, sheet: &mut Sheet<'a>, browser: &'a Browser, language: Language) {
        for row in self.list.shown(browser.entries.len()) {
            let opened = browser.opened(row);
            let (label, value, broken) = match (&browser.entries[row], opened) {
                (Entry::Mod { origin, name }, _) => {
                    let own = matches!(origin, Origin::File(_));
                    let label = name.as_ref().map_or(origin.name(), |it| it.get(language).into());
                    let value = if own { language.phrase("mods.own") } else { "" };
                    (label, value.into(), name.is_err())
                }
                (Entry::Save { kind, written, .. }, opened) => {
                    let label = match opened {
                        Some(Ok(sitting)) => words::summary(sitting, *kind, language),
                        Some(Err(_)) => language.phrase("saves.unreadable").into(),
                        None => "…".into(),
                    };
                    (label, words::age(*written, language), false)
                }
            };
            let broken = broken || matches!(opened, Some(Err(_)));
            sheet.rows.push(Row { label, value, broken, ..Row::default() });
        }
        let entry = browser.entries.get(self.selected());
        sheet.card = Some(match (entry, browser.opened(self.selected())) {
            (Some(Entry::Mod { name: Err(fault), .. }), _) | (_, Some(Err(fault))) => {
                Card::Broken(fault)
            }
            (Some(Entry::Save { .. }), Some(Ok(sitting))) => {
                card_saying(sitting, words::standing(sitting, language), language)
            }
            (_, Some(Ok(sitting))) => card(sitting, language),
            (_, None) => Card::Loading,
        });
    }
}

fn card(sitting: &Sitting, language: Language) -> Card<'_> {
    let rules = sitting.rulebook.look.description.as_ref().map_or("", |text| text.get(language));
    card_saying(sitting, rules.into(), language)
}

fn card_saying(sitting: &Sitting, text: String, language: Language) -> Card<'_> {
    let facts = words::facts(&sitting.rulebook.rules, language);
    Card::Picture { play: &sitting.play, look: &sitting.rulebook.look, facts, text }
}

fn setting_row(setting: Setting, Context { settings, language, .. }: Context) -> Row<'static> {
    let switch = |on: bool| language.phrase(if on { "settings.on" } else { "settings.off" }).into();
    let (label, value) = match setting {
        Setting::Language => {
            let name = settings.language.map(|chosen| chosen.phrase("language.name"));
            ("settings.language", name.unwrap_or(language.phrase("settings.system")).into())
        }
        Setting::Volume => {
            ("settings.volume", language.fill("settings.percent", &[("number", &settings.volume)]))
        }
        Setting::Sound => ("settings.sound", switch(!settings.muted)),
        Setting::ReducedMotion => ("settings.reduced_motion", switch(settings.reduced_motion)),
        Setting::HighContrast => ("settings.high_contrast", switch(settings.high_contrast)),
    };
    Row { label: language.phrase(label).into(), value, adjustable: true, ..Row::default() }
}
