//! The settings file, which a person may edit by hand and the menu edits one value at a time.

use super::disk;
use crate::look::Language;
use crate::rules::Fault;
use std::io;
use std::ops::Range;
use std::path::Path;
use toml::Value;
use toml::de::DeTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (muted, reduced_motion, high_contrast) = (false, false, false);
        Self { language: None, volume: 70, muted, reduced_motion, high_contrast }
    }
}

const AUTO: &str = "auto";
const MAX_MISTAKES: usize = 20;

/// Where it is in the text, its phrase, and what fills that.
type Mistake = (usize, &'static str, String);

impl Settings {
    /// The settings, and each mistake in the file. What is mistaken keeps its default.
    /// Mistakes are worded in `language`, or else in that of the settings.
    pub fn read(path: &Path, language: Option<Language>) -> (Self, Vec<Fault>) {
        let (mut settings, mut mistakes) = (Self::default(), Vec::new());
        let text = read_text(path);
        if let Ok(text) = &text {
            let text = without_bad_lines(text.clone(), &mut mistakes);
            let (table, _) = DeTable::parse_recoverable(&text);
            for (key, value) in table.get_ref() {
                let value = text.get(value.span()).and_then(|value| value.parse().ok());
                if let Err((phrase, detail)) = settings.set(key.get_ref(), value) {
                    mistakes.push((key.span().start, phrase, detail));
                }
            }
        }
        let language = language.or(settings.language).unwrap_or_else(Language::of_system);
        let fault = |phrase, detail: &str| {
            Fault::new(path.display().to_string(), language.fill(phrase, &[("detail", &detail)]))
        };
        let text = match text {
            Ok(text) => text,
            Err(error) => return (settings, vec![fault("mistake.unreadable", &error.to_string())]),
        };
        let mut faults: Vec<Fault> = Vec::new();
        mistakes.sort();
        for (at, phrase, detail) in mistakes.into_iter().take(MAX_MISTAKES) {
            let index = line_index(&text, at);
            let line: String = text.lines().nth(index).unwrap_or("").chars().take(200).collect();
            faults.push(fault(phrase, &detail).at_line(index + 1, crate::look::printable(&line)));
        }
        faults.dedup_by_key(|fault| fault.place());
        (settings, faults)
    }

    /// A mistake is a phrase and what fills it.
    fn set(&mut self, key: &str, value: Option<Value>) -> Result<(), (&'static str, String)> {
        let value = value.as_ref();
        let switch = value.and_then(Value::as_bool).ok_or(("mistake.switch", key.to_owned()));
        match key {
            "language" => {
                let codes: Vec<_> = Language::all().map(|it| format!("\"{it}\"")).collect();
                let mistake = ("mistake.language", codes.join(", "));
                self.language = match value.and_then(Value::as_str) {
                    Some(AUTO) => None,
                    code => Some(code.and_then(Language::named).ok_or(mistake)?),
                };
            }
            "volume" => {
                let volume = value.and_then(Value::as_integer).filter(|it| (0..=100).contains(it));
                self.volume = volume.ok_or(("mistake.volume", String::new()))? as u8;
            }
            "muted" => self.muted = switch?,
            "reduced_motion" => self.reduced_motion = switch?,
            "high_contrast" => self.high_contrast = switch?,
            // Any other key may be a later release's, unless it is nearly one of these.
            _ => {
                let mut known = self.values().into_iter().map(|(known, _)| known);
                if let Some(meant) = known.find(|it| strsim::damerau_levenshtein(it, key) < 2) {
                    return Err(("mistake.misspelt", meant.into()));
                }
            }
        }
        Ok(())
    }

    fn values(self) -> [(&'static str, Value); 5] {
        [
            ("language", self.language.map_or(AUTO, Language::code).into()),
            ("volume", self.volume.into()),
            ("muted", self.muted.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("high_contrast", self.high_contrast.into()),
        ]
    }

    /// Writes what differs from `before`, and leaves the rest of the file as it stands.
    pub fn write(self, before: Self, path: &Path) -> io::Result<()> {
        let mut text = read_text(path)?;
        let all = text.is_empty();
        for ((key, value), (_, old)) in self.values().into_iter().zip(before.values()).rev() {
            match span_of(&text, key)? {
                _ if value == old && !all => {}
                Some(span) => text.replace_range(span, &value.to_string()),
                // Under any opening comment, it is outside any table.
                None => {
                    let is_comment = |line: &&str| line.starts_with('#') && line.ends_with('\n');
                    let comment = text.split_inclusive('\n').take_while(is_comment);
                    text.insert_str(comment.map(str::len).sum(), &format!("{key} = {value}\n"));
                }
            }
        }
        // A key that the file made a table of has no value to replace.
        span_of(&text, "")?;
        disk::write(path, text.as_bytes())
    }
}

/// Blanks each line that is not TOML, because the parser's own recovery can swallow the next.
fn without_bad_lines(mut text: String, mistakes: &mut Vec<Mistake>) -> String {
    for _ in 0..MAX_MISTAKES {
        let Err(error) = DeTable::parse(&text).map(drop) else { break };
        let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        // For a setting of ours, what it should be says more than what the parser expected.
        let key = line.split_once('=').filter(|_| DeTable::parse(line).is_err());
        let known = key.and_then(|(key, _)| Settings::default().set(key.trim(), None).err());
        let (phrase, detail) = known.unwrap_or(("mistake.syntax", error.message().into()));
        mistakes.push((at, phrase, detail));
        text.replace_range(start..start + line.len(), &" ".repeat(line.len()));
    }
    text
}

/// The line, from 0, that holds the byte `at`.
fn line_index(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|byte| *byte == b'\n').count()
}

fn span_of(text: &str, key: &str) -> io::Result<Option<Range<usize>>> {
    let table = DeTable::parse(text).map_err(|error| {
        let line = line_index(text, error.span().map_or(0, |span| span.start)) + 1;
        io::Error::other(format!("its line {line} is not valid TOML"))
    })?;
    Ok(table.get_ref().get(key).map(toml::Spanned::span))
}

/// No file is an empty one.
fn read_text(path: &Path) -> io::Result<String> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let bytes = match disk::read(path, 1) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Vec::new(),
        read => read?,
    };
    Ok(crate::mods::decode(&bytes))
}
