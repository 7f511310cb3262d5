//! The language, the sound, the look and the handling, and the way to the page of keys.

use super::keys::{self, KeysPage};
use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, MenuRequest, Page, PageResponse, ValueStep, draw_list};
use crate::controls::Action;
use crate::look::Language;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};
use crate::store::HandlingTime;

pub const TITLE: &str = "menu.settings";
const VOLUME_STEP: u8 = 10;
const FULL_VOLUME: u8 = 100;
/// The times that the menu steps through. Most are whole frames or half frames at 60 Hz.
const HANDLING_STEPS: [u16; 23] = [
    0, 4, 8, 12, 17, 25, 33, 42, 50, 58, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 333,
    500,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SettingRow {
    Language,
    Volume,
    Sound,
    ReducedMotion,
    HighContrast,
    Keys,
    Handling(HandlingTime),
}

const ROWS: [SettingRow; 9] = [
    SettingRow::Language,
    SettingRow::Volume,
    SettingRow::Sound,
    SettingRow::ReducedMotion,
    SettingRow::HighContrast,
    SettingRow::Keys,
    SettingRow::Handling(HandlingTime::RepeatDelay),
    SettingRow::Handling(HandlingTime::RepeatInterval),
    SettingRow::Handling(HandlingTime::SoftDrop),
];

pub struct SettingsPage;

impl Page for SettingsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        ROWS.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        match ROWS[row] {
            SettingRow::Keys => PageResponse::Open(Box::new(KeysPage::default())),
            // Enter and a click only go one way, so for them the volume goes round.
            SettingRow::Volume if context.settings.volume == FULL_VOLUME => {
                let mut settings = context.settings.clone();
                settings.volume = 0;
                MenuRequest::ChangeSettings(settings).into()
            }
            _ => self.adjust(row, ValueStep::Next, context),
        }
    }

    fn adjust(&mut self, row: usize, step: ValueStep, context: MenuContext) -> PageResponse {
        let mut settings = context.settings.clone();
        match ROWS[row] {
            SettingRow::Language => {
                let choices: Vec<_> = Language::all().map(Some).chain([None]).collect();
                settings.language = step.among(&choices, settings.language);
            }
            SettingRow::Volume => {
                settings.volume = match step {
                    ValueStep::Previous => settings.volume.saturating_sub(VOLUME_STEP),
                    ValueStep::Next => (settings.volume + VOLUME_STEP).min(FULL_VOLUME),
                };
            }
            SettingRow::Sound => settings.muted = !settings.muted,
            SettingRow::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            SettingRow::HighContrast => settings.high_contrast = !settings.high_contrast,
            SettingRow::Handling(time) => {
                let value = settings.handling.get_mut(time);
                let next = match step {
                    ValueStep::Previous => HANDLING_STEPS.into_iter().rfind(|other| other < value),
                    ValueStep::Next => HANDLING_STEPS.into_iter().find(|other| other > value),
                };
                *value = next.unwrap_or(*value);
            }
            SettingRow::Keys => return PageResponse::Nothing,
        }
        MenuRequest::ChangeSettings(settings).into()
    }

    fn adjusts_while_held(&self, row: usize) -> bool {
        matches!(ROWS[row], SettingRow::Volume | SettingRow::Handling(_))
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let hint = match ROWS[cursor.selected()] {
            SettingRow::Keys => context.hint(&[Action::Choose], "menu.open"),
            _ => context.change_hint(),
        };
        let path = context.folders.settings.display();
        let note = match ROWS[cursor.selected()] {
            SettingRow::Handling(time) => context.language.phrase(handling_phrases(time).1).into(),
            _ => context.language.fill("settings.file", &[("path", &path)]),
        };
        let list = ListPage {
            rows: ROWS.map(|row| list_row(row, context)).into(),
            note,
            hints: vec![hint],
            ..ListPage::default()
        };
        draw_list(screen, self, list, cursor, context);
    }
}

/// The phrases of a time's name, and of a line about it.
fn handling_phrases(time: HandlingTime) -> (&'static str, &'static str) {
    match time {
        HandlingTime::RepeatDelay => ("settings.repeat_delay", "settings.about_repeat_delay"),
        HandlingTime::RepeatInterval => {
            ("settings.repeat_interval", "settings.about_repeat_interval")
        }
        HandlingTime::SoftDrop => ("settings.soft_drop", "settings.about_soft_drop"),
    }
}

fn list_row(row: SettingRow, context: MenuContext) -> ListRow<'static> {
    let MenuContext { settings, language, .. } = context;
    let switch = |is_on| language.phrase(if is_on { "settings.on" } else { "settings.off" }).into();
    let (phrase, value) = match row {
        SettingRow::Language => {
            let name = settings.language.map(|chosen| chosen.phrase("language.name"));
            ("settings.language", name.unwrap_or(language.phrase("settings.system")).into())
        }
        SettingRow::Volume => {
            ("settings.volume", language.fill("settings.percent", &[("number", &settings.volume)]))
        }
        SettingRow::Sound => ("settings.sound", switch(!settings.muted)),
        SettingRow::ReducedMotion => ("settings.reduced_motion", switch(settings.reduced_motion)),
        SettingRow::HighContrast => ("settings.high_contrast", switch(settings.high_contrast)),
        SettingRow::Handling(time) => {
            let value =
                language.fill("settings.milliseconds", &[("number", &settings.handling.get(time))]);
            (handling_phrases(time).0, value)
        }
        SettingRow::Keys => (keys::TITLE, String::new()),
    };
    let label = language.phrase(phrase).into();
    ListRow { label, value, adjustable: row != SettingRow::Keys, ..ListRow::default() }
}
