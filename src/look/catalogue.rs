//! The bundled games' words in the languages that their scripts do not give.
//!
//! Each file in `locales/games/` is keyed by the English wording, in which `#` stands for a run of
//! digits. A file is read when its language is first asked for.

use super::language::{Language, locale_file};
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

const BLANK: char = '#';
/// A game puts this between the parts of a message, and each part has an entry of its own.
pub const PART_SEPARATOR: &str = " · ";

type Catalogue = BTreeMap<String, String>;

static CATALOGUES: LazyLock<BTreeMap<&str, OnceLock<Catalogue>>> =
    LazyLock::new(|| Language::all().map(|language| (language.code(), OnceLock::new())).collect());

fn read_catalogue(language: Language) -> Option<Catalogue> {
    toml::from_str(locale_file(&format!("games/{language}.toml"))?).ok()
}

/// The translation of an English wording, if the catalogue has every part of it.
pub fn translate(english: &str, language: Language) -> Option<String> {
    let catalogue = CATALOGUES.get(language.code())?;
    let catalogue = catalogue.get_or_init(|| read_catalogue(language).unwrap_or_default());
    let parts = english.split(PART_SEPARATOR).map(|part| translate_part(part, catalogue));
    Some(parts.collect::<Option<Vec<_>>>()?.join(PART_SEPARATOR))
}

fn translate_part(english: &str, catalogue: &Catalogue) -> Option<String> {
    let mut pieces = catalogue.get(&catalogue_key(english))?.split(BLANK);
    let mut numbers = english.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let mut translation = pieces.next()?.to_owned();
    for piece in pieces {
        translation += numbers.next()?;
        translation += piece;
    }
    Some(translation)
}

/// The wording with a blank in the place of each run of digits.
pub fn catalogue_key(english: &str) -> String {
    let mut key = String::new();
    let mut follows_digit = false;
    for c in english.chars() {
        if !c.is_ascii_digit() {
            key.push(c);
        } else if !follows_digit {
            key.push(BLANK);
        }
        follows_digit = c.is_ascii_digit();
    }
    key
}
