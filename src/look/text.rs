//! Text that a mod wrote, in as many languages as it chose.

use super::language::Language;
use std::collections::BTreeMap;

/// Wordings by language code. A plain string is kept as the English one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(BTreeMap<String, String>);

impl Text {
    /// One of the program's own phrases, in each of its languages.
    pub fn of_phrase(key: &'static str) -> Self {
        Self(Language::all().map(|it| (it.code().to_owned(), it.phrase(key).to_owned())).collect())
    }

    /// The wording in `language`, or else the English one, or else any.
    pub fn get(&self, language: Language) -> &str {
        let wording = self.0.get(language.code()).or_else(|| self.0.get("en"));
        wording.or_else(|| self.0.values().next()).map_or("", String::as_str)
    }
}

impl From<&BTreeMap<String, String>> for Text {
    fn from(wordings: &BTreeMap<String, String>) -> Self {
        let one_line = |text: &str| printable(text).replace(['\n', '\t'], " ");
        Self(wordings.iter().map(|(code, text)| (code.clone(), one_line(text))).collect())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::from(&BTreeMap::from([("en".to_owned(), text.to_owned())]))
    }
}

/// Replaces the control characters that a terminal or a title bar would act on, and those that
/// reorder the text around them. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    let obeyed = |c: char| {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        reorders || c.is_control() && c != '\n' && c != '\t'
    };
    text.replace(obeyed, "\u{fffd}")
}
