//! Lists every action with its keys, and lets the player change them.
//!
//! The first row restores the defaults, when it is chosen twice. Choosing any other makes the page
//! listen until a key is pressed that the action can have.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageResponse, ValueStep, draw_list, draw_list_as_given,
};
use crate::controls::{
    ACTIONS, Action, ActionEntry, BindingError, Bindings, Key, KeyContext, MAX_KEYS,
};
use crate::look::Language;
use crate::render::screens::{ListPage, ListRow, ScreenPainter};

pub const TITLE: &str = "keys.title";

#[derive(Default)]
pub struct KeysPage {
    mode: KeysMode,
}

#[derive(Default)]
enum KeysMode {
    #[default]
    Browsing,
    /// The first row has been chosen once.
    Confirming,
    /// The next key goes to the action in `row`, after the keys that it `keeps`. `refused` says
    /// what was wrong with the last key, if there was one.
    Listening { row: usize, keeps: Vec<Key>, refused: Option<BindingError> },
    /// The last change to `row` was refused, which the note says for as long as it is selected.
    Refused { row: usize, error: BindingError },
}

fn entry_in(row: usize) -> Option<&'static ActionEntry> {
    ACTIONS.get(row.checked_sub(1)?)
}

impl KeysPage {
    fn bind(&mut self, row: usize, keys: Vec<Key>, context: MenuContext) -> PageResponse {
        let Some(entry) = entry_in(row) else { return PageResponse::Nothing };
        match context.settings.bindings.with(entry.action, keys) {
            Ok(bindings) => self.apply(bindings, context),
            Err(error) => {
                self.mode = KeysMode::Refused { row, error };
                MenuRequest::Refuse.into()
            }
        }
    }

    fn apply(&mut self, bindings: Bindings, context: MenuContext) -> PageResponse {
        self.mode = KeysMode::Browsing;
        let mut settings = context.settings.clone();
        settings.bindings = bindings;
        MenuRequest::ChangeSettings(settings).into()
    }

    fn list_row(&self, row: usize, context: MenuContext) -> ListRow<'static> {
        let language = context.language;
        let Some(entry) = entry_in(row) else {
            return ListRow { label: language.phrase("keys.restore").into(), ..ListRow::default() };
        };
        let caps_of = |keys: &[Key]| keys.iter().map(|key| key.cap(language)).collect();
        let caps = match &self.mode {
            KeysMode::Listening { row: listening, keeps, .. } if *listening == row => {
                [caps_of(keeps), vec!["?".to_owned()]].concat()
            }
            _ => caps_of(context.settings.bindings.keys(entry.action)),
        };
        ListRow { label: entry.label(language).into(), caps, ..ListRow::default() }
    }
}

impl Page for KeysPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        1 + ACTIONS.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        self.mode = match (entry_in(row), &self.mode) {
            (Some(_), _) => KeysMode::Listening { row, keeps: Vec::new(), refused: None },
            (None, KeysMode::Confirming) => return self.apply(Bindings::default(), context),
            (None, _) => KeysMode::Confirming,
        };
        PageResponse::Nothing
    }

    /// Left gives the action its default keys back, and Right adds a key to those that it has.
    fn adjust(&mut self, row: usize, step: ValueStep, context: MenuContext) -> PageResponse {
        let Some(entry) = entry_in(row) else { return PageResponse::Nothing };
        if step == ValueStep::Previous {
            return self.bind(row, Bindings::default().keys(entry.action).to_vec(), context);
        }
        let keeps = context.settings.bindings.keys(entry.action).to_vec();
        if keeps.len() == MAX_KEYS {
            self.mode = KeysMode::Refused { row, error: BindingError::WrongCount };
            return MenuRequest::Refuse.into();
        }
        self.mode = KeysMode::Listening { row, keeps, refused: None };
        PageResponse::Nothing
    }

    fn capture(&mut self, key: Key, context: MenuContext) -> Option<PageResponse> {
        let meaning = context.settings.bindings.action(key, KeyContext::Menu).map(|it| it.action);
        if matches!(self.mode, KeysMode::Confirming) && meaning == Some(Action::Choose) {
            return None;
        }
        let KeysMode::Listening { row, keeps, .. } = std::mem::take(&mut self.mode) else {
            return None;
        };
        if meaning == Some(Action::Back) || keeps.contains(&key) {
            return Some(PageResponse::Nothing);
        }
        let response = self.bind(row, [&keeps[..], &[key]].concat(), context);
        if let KeysMode::Refused { error, .. } = self.mode {
            self.mode = KeysMode::Listening { row, keeps, refused: Some(error) };
        }
        Some(response)
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let shown = cursor.shown(self.row_count(context));
        let mut list = ListPage {
            rows: shown.map(|row| self.list_row(row, context)).collect(),
            ..ListPage::default()
        };
        let back = context.settings.bindings.cap(Action::Back, language);
        match self.mode {
            KeysMode::Confirming if cursor.selected() == 0 => {
                list.alert = language.phrase("keys.confirm").into();
            }
            KeysMode::Listening { refused: Some(error), .. } => {
                let refusal = refusal(error, language);
                list.alert =
                    language.fill("keys.another", &[("refusal", &refusal), ("key", &back)]);
            }
            KeysMode::Listening { row, .. } => {
                let label = entry_in(row).map_or("", |entry| entry.label(language));
                list.alert = language.fill("keys.press", &[("action", &label), ("key", &back)]);
            }
            KeysMode::Refused { row, error } if row == cursor.selected() => {
                list.alert = refusal(error, language);
            }
            _ => {}
        }
        if matches!(self.mode, KeysMode::Listening { .. }) {
            // Every other key would be taken for the action, so the bar offers none of them.
            list.hints.push(context.hint(&[Action::Back], "keys.cancel"));
            return draw_list_as_given(screen, self, list, cursor, context);
        }
        if entry_in(cursor.selected()).is_some() {
            list.hints.push(context.hint(&[Action::Choose], "menu.change"));
            list.hints.push(context.hint(&[Action::NextValue], "keys.add"));
            list.hints.push(context.hint(&[Action::PreviousValue], "keys.default"));
        } else {
            list.hints.push(context.hint(&[Action::Choose], "menu.open"));
        }
        draw_list(screen, self, list, cursor, context);
    }
}

fn refusal(error: BindingError, language: Language) -> String {
    match error {
        BindingError::WrongCount => language.fill("keys.too_many", &[("count", &MAX_KEYS)]),
        BindingError::Clash { key, other } => language
            .fill("keys.clash", &[("key", &key.cap(language)), ("other", &other.label(language))]),
    }
}
