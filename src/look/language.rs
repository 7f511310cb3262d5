//! The program's own words, one file in `locales/` for each language.
//!
//! The files are compiled in, and each is read when the first of its phrases is needed.

use super::phrase::Phrase;
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::{LazyLock, OnceLock};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Phrases by dotted key, such as `status.turn`.
type Phrases = BTreeMap<String, Phrase>;

/// The phrases of each language, by its code, which is the name of its file.
static LANGUAGES: LazyLock<BTreeMap<&str, OnceLock<Phrases>>> = LazyLock::new(|| {
    let codes = FILES.files().filter_map(|file| file.path().file_stem()?.to_str());
    codes.map(|code| (code, OnceLock::new())).collect()
});

/// The text of a file in `locales/`.
pub(super) fn locale_file(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

fn read_phrases(code: &str) -> Option<Phrases> {
    let text = locale_file(&format!("{code}.toml"))?;
    let sections: BTreeMap<String, Phrases> = toml::from_str(text).ok()?;
    let mut phrases = Phrases::new();
    for (section, entries) in sections {
        for (key, phrase) in entries {
            phrases.insert(format!("{section}.{key}"), phrase);
        }
    }
    Some(phrases)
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

    fn own_phrase(self, key: &str) -> Option<&'static Phrase> {
        let phrases = LANGUAGES.get(self.0)?;
        phrases.get_or_init(|| read_phrases(self.0).unwrap_or_default()).get(key)
    }

    /// The form that suits `count` of the phrase under `key`, in English if this language lacks it.
    fn form(self, key: &'static str, count: Option<&dyn Display>) -> &'static str {
        let find = |language: Self| language.own_phrase(key)?.form(language.0, count);
        find(self).or_else(|| find(Self::ENGLISH)).unwrap_or(key)
    }

    /// The phrase under `key`, in English if this language lacks it.
    pub fn phrase(self, key: &'static str) -> &'static str {
        self.form(key, None)
    }

    /// The phrase with its `{name}` blanks filled, in one pass so that a value stays text. The value
    /// named `count` also chooses among the phrase's plural forms.
    pub fn fill(self, key: &'static str, values: &[(&str, &dyn Display)]) -> String {
        let count = values.iter().find(|(blank, _)| *blank == "count").map(|(_, value)| *value);
        let mut parts = self.form(key, count).split('{');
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
            ("LC_ALL=nl_NL LANG=fr_FR", "en"),
            ("LC_ALL=nl_NL LC_MESSAGES=fr_FR", "en"),
            ("LC_MESSAGES=nl_NL LANG=fr_FR", "en"),
            ("LC_MESSAGES=fr_CA LANG=en_GB", "fr"),
            ("LC_ALL= LC_MESSAGES= LANGUAGE= LANG=fr_FR", "fr"),
            ("LANGUAGE=nl:fr:en LC_ALL=en_GB", "fr"),
            ("LANGUAGE=en:fr LANG=fr_FR", "en"),
            ("LANGUAGE=nl LANG=fr_FR", "en"),
            ("LANGUAGE=C:fr LANG=fr_FR", "en"),
            ("LANGUAGE=fr LC_ALL=C LANG=fr_FR", "en"),
            ("LANGUAGE=fr LANG=C.UTF-8", "en"),
            ("LANGUAGE=fr", "en"),
            ("LANG=pt_BR.UTF-8", "pt"),
            ("LANG=de_AT@euro", "de"),
        ];
        for (environment, expected) in cases {
            let variables: BTreeMap<_, _> =
                environment.split(' ').filter_map(|pair| pair.split_once('=')).collect();
            let locales = posix_locales(|name| variables.get(name).map(|value| value.to_string()));
            assert_eq!(Language::first_spoken(locales).code(), expected, "{environment}");
        }
    }

    #[test]
    fn a_count_chooses_the_plural_form_by_the_rules_of_each_language() {
        let cases = [
            ("en", 0, "and scores 0 points"),
            ("en", 1, "and scores 1 point"),
            ("en", -1, "and scores -1 point"),
            ("en", i64::MIN, "and scores -9223372036854775808 points"),
            ("fr", 0, "et marque 0 point"),
            ("fr", 2, "et marque 2 points"),
            ("de", 1, "und erzielt 1 Punkt"),
            ("es", 1, "y suma 1 punto"),
            ("it", 1_000_000, "e segna 1000000 punti"),
            ("pt", 1, "e marca 1 ponto"),
        ];
        for (code, count, expected) in cases {
            let language = Language::named(code).unwrap();
            assert_eq!(language.fill("text.scores", &[("count", &count)]), expected);
        }
    }
}
