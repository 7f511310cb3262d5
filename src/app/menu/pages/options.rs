//! Offers a mod's options before a match.
//!
//! Each change loads the mod again in the background. The card then shows the board that those
//! choices make, or the reason why they make no game.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{
    MenuContext, MenuRequest, Page, PageResponse, ValueStep, draw_list, rules_card,
};
use crate::app::menu::sample::sample_round;
use crate::app::open_match::OpenMatch;
use crate::app::opening::{Opening, spawn_watched, take_if_opened};
use crate::app::provenance::Provenance;
use crate::controls::Action;
use crate::look::{Language, printable};
use crate::mods::{ModOption, OptionChoices};
use crate::render::screens::{ListPage, ListRow, ModCard, ScreenPainter};
use crate::rules::Variable;
use crate::support::Diagnostic;

pub const TITLE: &str = "menu.options";

/// Its first row starts the match, so that the defaults take one more Enter and no thought.
pub struct OptionsPage {
    chosen_mod: Provenance,
    options: Vec<ModOption>,
    preview: Option<Result<OpenMatch, Diagnostic>>,
    /// The choices that are being tried, or else those of `preview`.
    tried: Option<OptionChoices>,
    trial: Option<Opening<OpenMatch>>,
}

impl OptionsPage {
    pub fn new(chosen_mod: Provenance, options: &[ModOption]) -> Self {
        Self { chosen_mod, options: options.to_vec(), preview: None, tried: None, trial: None }
    }

    fn choices(&self) -> OptionChoices {
        OptionChoices::of(self.options.iter().map(|it| (it.name.clone(), it.choice().text.clone())))
    }

    fn is_refused(&self) -> bool {
        !self.is_busy() && matches!(self.preview, Some(Err(_)))
    }
}

fn value_label(option: &ModOption, language: Language) -> String {
    let choice = option.choice();
    match (&choice.label, &choice.value) {
        (Some(label), _) => label.get(language).into(),
        (None, Variable::Boolean(true)) => language.phrase("settings.on").into(),
        (None, Variable::Boolean(false)) => language.phrase("settings.off").into(),
        (None, _) => printable(&choice.text),
    }
}

impl Page for OptionsPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        1 + self.options.len()
    }

    fn choose(&mut self, row: usize, context: MenuContext) -> PageResponse {
        match row {
            0 if self.is_refused() => MenuRequest::Refuse.into(),
            0 => MenuRequest::Play(self.chosen_mod.clone(), self.choices()).into(),
            _ => self.adjust(row, ValueStep::Next, context),
        }
    }

    fn adjust(&mut self, row: usize, step: ValueStep, _: MenuContext) -> PageResponse {
        if let Some(option) = row.checked_sub(1).and_then(|index| self.options.get_mut(index)) {
            let places: Vec<_> = (0..option.choices.len()).collect();
            option.chosen = step.among(&places, option.chosen);
        }
        PageResponse::Nothing
    }

    fn adjusts_while_held(&self, _: usize) -> bool {
        true
    }

    fn advance(&mut self, _: ListCursor, language: Language) -> bool {
        let result = take_if_opened(&mut self.trial);
        let has_news = result.is_some();
        if let Some(result) = result {
            self.preview = Some(result.map_err(|error| error.diagnostic(language)));
        }
        // One trial runs at a time, however fast the keys come.
        let choices = self.choices();
        if self.trial.is_none() && self.tried.as_ref() != Some(&choices) {
            self.tried = Some(choices.clone());
            let chosen = self.chosen_mod.clone();
            self.trial =
                Some(spawn_watched(move |watchdog| sample_round(&chosen, &choices, watchdog)));
        }
        has_news
    }

    fn is_busy(&self) -> bool {
        self.trial.is_some() || self.tried != Some(self.choices())
    }

    fn draw(&self, screen: &mut ScreenPainter, cursor: ListCursor, context: MenuContext) {
        let language = context.language;
        let card = match &self.preview {
            None => ModCard::Loading,
            Some(Ok(preview)) => rules_card(preview, language),
            Some(Err(error)) => ModCard::Broken(error),
        };
        let hint = match cursor.selected() {
            0 => context.hint(&[Action::Choose], "mods.play"),
            _ => context.change_hint(),
        };
        let mut list = ListPage { card: Some(card), hints: vec![hint], ..ListPage::default() };
        if self.is_refused() {
            list.alert = language.phrase("mods.no_game").into();
        }
        for row in cursor.shown(self.row_count(context)) {
            list.rows.push(match row.checked_sub(1).map(|index| &self.options[index]) {
                None => ListRow {
                    label: language.phrase("mods.play").into(),
                    broken: self.is_refused(),
                    ..ListRow::default()
                },
                Some(option) => ListRow {
                    label: option.label.get(language).into(),
                    value: value_label(option, language),
                    adjustable: true,
                    ..ListRow::default()
                },
            });
        }
        draw_list(screen, self, list, cursor, context);
    }
}
