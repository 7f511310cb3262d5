//! The program's own words, one file in `locales/` for each language.

use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Phrases by dotted key, such as `status.turn`.
type Phrases = BTreeMap<String, String>;

static LANGUAGES: LazyLock<BTreeMap<&str, Phrases>> = LazyLock::new(|| {
    let read = |file: &'static include_dir::File| {
        let code = file.path().file_stem()?.to_str()?;
        let sections: BTreeMap<String, Phrases> = toml::from_str(file.contents_utf8()?).ok()?;
        let phrases = sections.into_iter().flat_map(|(section, phrases)| {
            phrases.into_iter().map(move |(key, phrase)| (format!("{section}.{key}"), phrase))
        });
        Some((code, phrases.collect()))
    };
    FILES.files().filter_map(read).collect()
});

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

    pub fn of_system() -> Self {
        let spoken = |locale: String| match locale.as_str() {
            "C" | "POSIX" => Some(Self::ENGLISH),
            locale => Self::named(locale),
        };
        sys_locale::get_locales().find_map(spoken).unwrap_or(Self::ENGLISH)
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
