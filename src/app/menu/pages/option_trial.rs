//! A mod's options as they are being chosen, and the game that they make.
//!
//! Each change loads the mod again in the background. That gives the board that those choices make,
//! or the reason why they make no game.

use crate::app::menu::page::ValueStep;
use crate::app::menu::sample::sample_round;
use crate::app::open_match::OpenMatch;
use crate::app::opening::{Opening, spawn_watched, take_if_opened};
use crate::app::provenance::Provenance;
use crate::look::{Language, printable};
use crate::mods::{ModOption, OptionChoices};
use crate::rules::Variable;
use crate::support::Diagnostic;

pub struct OptionTrial {
    chosen_mod: Provenance,
    options: Vec<ModOption>,
    /// The game of the last choices that made one.
    game: OpenMatch,
    /// Why the latest choices made none.
    refusal: Option<Diagnostic>,
    /// The choices that are being tried, or else those that were tried last.
    tried: Option<OptionChoices>,
    trial: Option<Opening<OpenMatch>>,
}

impl OptionTrial {
    /// Starts from the choices that `game` was loaded with.
    pub fn new(game: OpenMatch) -> Self {
        Self {
            chosen_mod: game.provenance.clone(),
            options: game.game_mod.options.to_vec(),
            game,
            refusal: None,
            tried: None,
            trial: None,
        }
    }

    pub fn chosen_mod(&self) -> &Provenance {
        &self.chosen_mod
    }

    pub fn options(&self) -> &[ModOption] {
        &self.options
    }

    pub fn game(&self) -> &OpenMatch {
        &self.game
    }

    pub fn choices(&self) -> OptionChoices {
        OptionChoices::of(self.options.iter().map(|it| (it.name.clone(), it.choice().text.clone())))
    }

    pub fn refusal(&self) -> Option<&Diagnostic> {
        if self.is_busy() { None } else { self.refusal.as_ref() }
    }

    pub fn is_busy(&self) -> bool {
        self.trial.is_some() || self.tried != Some(self.choices())
    }

    pub fn adjust(&mut self, index: usize, step: ValueStep) {
        let option = &mut self.options[index];
        let places: Vec<_> = (0..option.choices.len()).collect();
        option.chosen = step.among(&places, option.chosen);
    }

    /// Says whether a trial has ended.
    pub fn advance(&mut self, language: Language) -> bool {
        let result = take_if_opened(&mut self.trial);
        let has_news = result.is_some();
        match result {
            Some(Ok(game)) => {
                self.game = game;
                self.refusal = None;
            }
            Some(Err(error)) => self.refusal = Some(error.diagnostic(language)),
            None => {}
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
}

pub fn value_label(option: &ModOption, language: Language) -> String {
    let choice = option.choice();
    match (&choice.label, &choice.value) {
        (Some(label), _) => label.get(language).into(),
        (None, Variable::Boolean(true)) => language.phrase("settings.on").into(),
        (None, Variable::Boolean(false)) => language.phrase("settings.off").into(),
        (None, _) => printable(&choice.text),
    }
}
