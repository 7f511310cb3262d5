//! One of the program's phrases, which may have a form for each kind of number.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use unic_langid::LanguageIdentifier;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Phrase {
    Fixed(String),
    /// The forms by their names in Unicode's plural rules, such as `one` and `other`.
    Plural(BTreeMap<String, String>),
}

impl Phrase {
    /// The wording for `count` in the language of this code. With no count it is the form `other`.
    pub fn form(&self, code: &str, count: Option<&dyn Display>) -> Option<&str> {
        let wording = match self {
            Self::Fixed(wording) => wording,
            Self::Plural(forms) => {
                let name = count.and_then(|count| plural_form(code, &count.to_string()));
                name.and_then(|name| forms.get(name)).or_else(|| forms.get("other"))?
            }
        };
        Some(wording)
    }
}

/// The name of the form that the language of this code uses with `number`.
pub fn plural_form(code: &str, number: &str) -> Option<&'static str> {
    let language: LanguageIdentifier = code.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    Some(match rules.select(number).ok()? {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    })
}
