//! The program's own words, one file in `locales/` for each language.
//!
//! The files are compiled in, and are read when the first phrase is needed.

use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Phrases by dotted key, such as `status.turn`.
type Phrases = BTreeMap<String, String>;

static LANGUAGES: LazyLock<BTreeMap<&str, Phrases>> =
    LazyLock::new(|| FILES.files().filter_map(read_language).collect());

/// A file's language code, which is its name, and its phrases.
fn read_language(file: &'static include_dir::File) -> Option<(&'static str, Phrases)> {
    let code = file.path().file_stem()?.to_str()?;
    let sections: BTreeMap<String, Phrases> = toml::from_str(file.contents_utf8()?).ok()?;
    let mut phrases = Phrases::new();
    for (section, entries) in sections {
        for (key, phrase) in entries {
            phrases.insert(format!("{section}.{key}"), phrase);
        }
    }
    Some((code, phrases))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.keys().map(|code| Self(code))
    }

    /// The language of a code or a locale, such as `fr` or `fr_CA.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    /// The first of the user's languages that the program speaks, or else English.
    pub fn of_system() -> Self {
        // sys-locale asks macOS and Windows for the user's list. Elsewhere it would join variables
        // that are meant to override each other.
        if cfg!(any(target_vendor = "apple", windows)) {
            Self::first_spoken(sys_locale::get_locales())
        } else {
            Self::first_spoken(posix_locales(|name| std::env::var(name).ok()))
        }
    }

    fn first_spoken(locales: impl IntoIterator<Item = String>) -> Self {
        let mut before_untranslated =
            locales.into_iter().take_while(|locale| !is_untranslated(locale));
        before_untranslated.find_map(|locale| Self::named(&locale)).unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The phrase under `key`, in English if this language lacks it.
    pub fn phrase(self, key: &'static str) -> &'static str {
        let find = |code| LANGUAGES.get(code)?.get(key);
        find(self.0).or_else(|| find("en")).map_or(key, String::as_str)
    }

    /// The phrase with its `{name}` blanks filled, in one pass so that a value stays text.
    pub fn fill(self, key: &'static str, values: &[(&str, &dyn Display)]) -> String {
        let mut parts = self.phrase(key).split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            if let Some((_, value)) = values.iter().find(|(blank, _)| *blank == name) {
                filled += &value.to_string();
            }
            filled += rest;
        }
        filled
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// The locales that the environment asks for messages in, the most wanted first.
///
/// As in POSIX, the locale is the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is not empty. As
/// in gettext, the list in `LANGUAGE` takes its place, unless it is the untranslated locale.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let non_empty = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(non_empty);
    let locale = locale.unwrap_or_else(|| "C".into());
    match non_empty("LANGUAGE") {
        Some(list) if !is_untranslated(&locale) => list.split(':').map(String::from).collect(),
        _ => vec![locale],
    }
}

fn is_untranslated(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX") || locale.starts_with("C.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_chooses_the_language_as_posix_and_gettext_say() {
        let cases = [
            ("", "en"),
            ("LANG=fr_FR.UTF-8", "fr"),
            ("LC_ALL=de_DE LANG=fr_FR", "en"),
            ("LC_ALL=de_DE LC_MESSAGES=fr_FR", "en"),
            ("LC_MESSAGES=de_DE LANG=fr_FR", "en"),
            ("LC_MESSAGES=fr_CA LANG=en_GB", "fr"),
            ("LC_ALL= LC_MESSAGES= LANGUAGE= LANG=fr_FR", "fr"),
            ("LANGUAGE=de:fr:en LC_ALL=en_GB", "fr"),
            ("LANGUAGE=en:fr LANG=fr_FR", "en"),
            ("LANGUAGE=de LANG=fr_FR", "en"),
            ("LANGUAGE=C:fr LANG=fr_FR", "en"),
            ("LANGUAGE=fr LC_ALL=C LANG=fr_FR", "en"),
            ("LANGUAGE=fr LANG=C.UTF-8", "en"),
            ("LANGUAGE=fr", "en"),
        ];
        for (environment, expected) in cases {
            let variables: BTreeMap<_, _> =
                environment.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            let locales = posix_locales(|name| variables.get(name).map(|value| value.to_string()));
            assert_eq!(Language::first_spoken(locales).code(), expected, "{environment}");
        }
    }
}
