//! Text that a mod wrote, in as many languages as it chose.

use super::catalogue;
use super::language::Language;
use std::collections::BTreeMap;
use std::sync::OnceLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(TextSource);

#[derive(Clone, Debug, PartialEq, Eq)]
enum TextSource {
    /// The key of one of the program's own phrases.
    Phrase(&'static str),
    Written(WrittenText),
}

#[derive(Clone, Debug)]
struct WrittenText {
    /// Wordings by language code. A plain string is kept as the English one.
    wordings: BTreeMap<String, String>,
    /// What the catalogue has for each language, once it has been asked. This is empty for a plain
    /// string, which may be a person's name and so is never translated.
    translations: BTreeMap<&'static str, OnceLock<Option<String>>>,
}

impl WrittenText {
    fn new(wordings: BTreeMap<String, String>) -> Self {
        let mut translations = BTreeMap::new();
        if wordings.len() > 1 {
            translations.extend(Language::all().map(|language| (language.code(), OnceLock::new())));
        }
        Self { wordings, translations }
    }

    fn get(&self, language: Language) -> Option<&String> {
        if let Some(wording) = self.wordings.get(language.code()) {
            return Some(wording);
        }
        let Some(english) = self.wordings.get("en") else { return self.wordings.values().next() };
        let Some(translation) = self.translations.get(language.code()) else {
            return Some(english);
        };
        translation
            .get_or_init(|| catalogue::translate(english, language))
            .as_ref()
            .or(Some(english))
    }
}

/// Two texts are the same whichever languages they have been shown in.
impl PartialEq for WrittenText {
    fn eq(&self, other: &Self) -> bool {
        self.wordings == other.wordings
    }
}

impl Eq for WrittenText {}

impl Text {
    /// One of the program's own phrases, in each of its languages.
    pub fn of_phrase(key: &'static str) -> Self {
        Self(TextSource::Phrase(key))
    }

    /// The wording in `language`, or else the catalogue's, or else the English one, or else any.
    pub fn get(&self, language: Language) -> &str {
        match &self.0 {
            TextSource::Phrase(key) => language.phrase(key),
            TextSource::Written(text) => text.get(language).map_or("", String::as_str),
        }
    }

    /// Whether a mod gave this text in several languages.
    #[cfg(test)]
    pub fn is_translatable(&self) -> bool {
        matches!(&self.0, TextSource::Written(text) if !text.translations.is_empty())
    }
}

impl From<&BTreeMap<String, String>> for Text {
    fn from(wordings: &BTreeMap<String, String>) -> Self {
        let one_line = |text: &str| printable(text).replace(['\n', '\t'], " ");
        let wordings = wordings.iter().map(|(code, text)| (code.clone(), one_line(text)));
        Self(TextSource::Written(WrittenText::new(wordings.collect())))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::from(&BTreeMap::from([("en".to_owned(), text.to_owned())]))
    }
}

/// Whether a terminal or a title bar would act on a character, or reorder the text around it. Line
/// ends and tabs do not count.
pub fn is_obeyed(c: char) -> bool {
    let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || c.is_control() && c != '\n' && c != '\t'
}

/// Replaces each character that would be obeyed.
pub fn printable(text: &str) -> String {
    text.replace(is_obeyed, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(wordings: &[(&str, &str)]) -> Text {
        let owned = wordings.iter().map(|(code, text)| (code.to_string(), text.to_string()));
        Text::from(&owned.collect::<BTreeMap<_, _>>())
    }

    #[test]
    fn the_catalogue_serves_only_texts_in_several_languages_that_lack_the_wanted_one() {
        let german = Language::named("de").unwrap();
        let in_german = |english| written(&[("en", english), ("fr", "…")]).get(german).to_owned();
        assert_eq!(in_german("Chain ×12"), "Kette ×12");
        assert_eq!(
            in_german("Quad · Combo ×3 · Perfect clear!"),
            "Vierer · Kombo ×3 · Alles leer!"
        );
        assert_eq!(in_german("Quad · Unheard of"), "Quad · Unheard of");
        assert_eq!(in_german("Chain ×#"), "Chain ×#");
        assert_eq!(Text::from("Ruby").get(german), "Ruby");
        assert_eq!(written(&[("en", "Ruby"), ("de", "Karfunkel")]).get(german), "Karfunkel");
    }

    #[test]
    fn showing_a_text_does_not_make_it_differ_from_its_twin() {
        let shown = written(&[("en", "Ruby"), ("fr", "Rubis")]);
        let twin = shown.clone();
        assert_eq!(shown.get(Language::named("de").unwrap()), "Rubin");
        assert_eq!(shown, twin);
    }
}
