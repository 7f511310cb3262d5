//! Reads a mod's `options`, and makes the player's choices among them.

use super::field::{Field, FieldResult};
use crate::look::Text;
use crate::mods::{suggest, values};
use crate::rules::{MAX_TEXT, Variable};
use std::collections::BTreeMap;

pub const OPTION_KEYS: [&str; 5] = ["name", "label", "choices", "default", "labels"];
const MAX_OPTIONS: usize = 16;
const MAX_CHOICES: usize = 64;

#[derive(Clone, Debug)]
pub struct ModOption {
    pub name: String,
    pub label: Text,
    pub choices: Vec<Choice>,
    /// These two are places among the choices.
    pub default: usize,
    pub chosen: usize,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub value: Variable,
    /// The value as it is written after `--set NAME=`, and in a save.
    pub text: String,
    pub label: Option<Text>,
}

impl ModOption {
    pub fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }

    /// `NAME=VALUE`, as `--set` takes it.
    pub fn setting(&self) -> String {
        format!("{}={}", self.name, self.choice().text)
    }
}

/// The values that a player has asked for, as text by the option's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OptionChoices {
    pub values: BTreeMap<String, String>,
    /// Whether one that the mod does not have is passed over, as it is when an edited mod reloads.
    pub are_optional: bool,
}

impl OptionChoices {
    pub fn of(values: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { values: values.into_iter().collect(), are_optional: false }
    }

    pub(super) fn apply(&self, options: &mut [ModOption]) -> Result<(), String> {
        for (name, value) in &self.values {
            if let Err(cause) = choose(options, name, value)
                && !self.are_optional
            {
                return Err(cause);
            }
        }
        Ok(())
    }
}

fn choose(options: &mut [ModOption], name: &str, value: &str) -> Result<(), String> {
    let Some(index) = options.iter().position(|option| option.name == name) else {
        let advice = match options {
            [] => "this mod has no options".to_owned(),
            _ => suggest::advice(name, options.iter().map(|option| option.name.as_str())),
        };
        return Err(format!("there is no option named `{name:.64}`; {advice}"));
    };
    let option = &mut options[index];
    let texts: Vec<_> = option.choices.iter().map(|choice| choice.text.as_str()).collect();
    option.chosen = texts.iter().position(|text| *text == value).ok_or_else(|| {
        // A number that is one digit away from another is seldom a slip for it.
        let guess = match value.parse::<i64>() {
            Ok(_) => None,
            Err(_) => suggest::nearest(value, texts.iter().copied()),
        };
        let guess = guess.map(|guess| format!("; did you mean `{guess}`?")).unwrap_or_default();
        format!(
            "the option `{name}` cannot be `{value:.64}`; the choices are {}{guess}",
            texts.join(", ")
        )
    })?;
    Ok(())
}

/// The options in a mod's table, each with its default chosen.
pub fn read_options(root: &Field) -> FieldResult<Vec<ModOption>> {
    let listed = root.get("options")?.optional(|field| field.list("options", 0..=MAX_OPTIONS))?;
    let mut options: Vec<ModOption> = Vec::new();
    for field in listed.unwrap_or_default() {
        field.check_keys(&OPTION_KEYS)?;
        let name = field.unique_name(options.iter().map(|earlier| &earlier.name))?;
        let field = field.called(format!("option `{name}`"));
        let choices = choices(&field)?;
        let default = field.get("default")?.optional(|default| place_among(default, &choices))?;
        let default = default.unwrap_or(0);
        let label = field.get("label")?.optional(|label| label.text(MAX_TEXT))?;
        let label = label.unwrap_or_else(|| Text::from(name.as_str()));
        options.push(ModOption { name, label, choices, default, chosen: default });
    }
    Ok(options)
}

fn choices(option: &Field) -> FieldResult<Vec<Choice>> {
    let mut choices: Vec<Choice> = Vec::new();
    for item in option.required("choices")?.list("choices", 1..=MAX_CHOICES)? {
        let value = values::as_variable(&item.value);
        let value = value.ok_or_else(|| item.must_be("a whole number, a string or a boolean"))?;
        let text = match &value {
            Variable::Text(_) => item.string(MAX_TEXT)?,
            other => other.to_string(),
        };
        if choices.iter().any(|earlier| earlier.text == text) {
            return Err(
                item.mistake(format_args!("is `{text}` again; choices must differ as text"))
            );
        }
        choices.push(Choice { value, text, label: None });
    }
    let field = option.get("labels")?;
    if let Some(labels) = field.optional(|labels| labels.list("labels", 0..=MAX_CHOICES))? {
        if labels.len() != choices.len() {
            return Err(field.mistake(format_args!(
                "lists {}, but needs one for each of the {} choices",
                labels.len(),
                choices.len()
            )));
        }
        for (choice, label) in choices.iter_mut().zip(labels) {
            choice.label = Some(label.text(MAX_TEXT)?);
        }
    }
    Ok(choices)
}

fn place_among(default: &Field, choices: &[Choice]) -> FieldResult<usize> {
    let value = values::as_variable(&default.value);
    choices.iter().position(|choice| Some(&choice.value) == value.as_ref()).ok_or_else(|| {
        let texts: Vec<_> = choices.iter().map(|choice| choice.text.as_str()).collect();
        default.must_be(&format!("one of its choices ({})", texts.join(", ")))
    })
}
