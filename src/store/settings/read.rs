//! Reads the settings file. A mistake is named by its line, and costs no other setting.

use super::file::{line_number, read_text};
use super::mistake::{SettingsMistake, SettingsProblem};
use super::values::{KEYS_TABLE, Settings, check_unknown_name};
use crate::controls::{ACTIONS, BindingError, Bindings, Key};
use crate::store::relay_choice::RelayChoice;
use std::path::Path;
use toml_edit::{Document, Item, TableLike, Value};

const MAX_MISTAKES: usize = 20;
/// How much of a line, or of a name in it, a mistake quotes.
const MAX_QUOTED_CHARS: usize = 200;

/// Each problem, with the offset in the text at which it was found.
type Problems = Vec<(usize, SettingsProblem)>;

/// The settings, and each mistake in the file. Whatever is mistaken keeps its default.
pub fn read_settings(path: &Path) -> (Settings, Vec<SettingsMistake>) {
    let mistake = |line, problem| SettingsMistake { path: path.to_owned(), line, problem };
    let mut settings = Settings::default();
    let text = match read_text(path) {
        Ok(text) => text,
        Err(error) => {
            let problem = SettingsProblem::Unreadable(error.to_string());
            settings.relay = RelayChoice::None;
            return (settings, vec![mistake(None, problem)]);
        }
    };
    let mut problems = Problems::new();
    let document = parse_good_lines(text.clone(), &mut problems);
    if let Some(document) = &document {
        for (name, item, offset) in entries(document.as_table()) {
            if name == KEYS_TABLE {
                settings.bindings = read_bindings(item, offset, &mut problems);
            } else if let Err(problem) = settings.set(name, item.as_value()) {
                problems.push((offset, problem));
            }
        }
    }
    problems.sort_by_key(|(offset, _)| *offset);
    // Whoever wrote of a relay may not want the public ones, so a slip must not fall back on them.
    if document.is_none() || has_problem_with_relay(&problems, &text) {
        settings.relay = RelayChoice::None;
    }
    let mut mistakes = Vec::new();
    for (offset, problem) in problems.into_iter().take(MAX_MISTAKES) {
        let number = line_number(&text, offset);
        let line = quoted(text.lines().nth(number - 1).unwrap_or_default());
        mistakes.push(mistake(Some((number, line)), problem));
    }
    mistakes.dedup_by(|later, earlier| later.line == earlier.line);
    (settings, mistakes)
}

/// The problems must be in the order of their offsets.
fn has_problem_with_relay(problems: &Problems, text: &str) -> bool {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        let first_word = line.trim_start().get(.."relay".len());
        if first_word.is_some_and(|word| word.eq_ignore_ascii_case("relay")) {
            let next = problems.partition_point(|(offset, _)| *offset < start);
            let is_last_line = !line.ends_with('\n');
            if problems.get(next).is_some_and(|(offset, _)| *offset < end || is_last_line) {
                return true;
            }
        }
        start = end;
    }
    problems.iter().any(|(_, problem)| {
        matches!(problem, SettingsProblem::Relay | SettingsProblem::Misspelt("relay"))
    })
}

fn quoted(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS).collect()
}

/// The name, the value and the offset in the text of each entry of a table.
fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, &Item, usize)> {
    table.iter().map(|(name, item)| {
        let span = table.key(name).and_then(toml_edit::Key::span);
        (name, item, span.map_or(0, |span| span.start))
    })
}

/// Parses the text, after blanking each line that is not TOML. It gives up if too many are not.
fn parse_good_lines(mut text: String, problems: &mut Problems) -> Option<Document<String>> {
    for _ in 0..=MAX_MISTAKES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        // An error at the very end, such as an open bracket, belongs to the last line with text.
        let offset = offset.min(text.trim_end().len());
        let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let problem = what_a_setting_should_be(line);
        problems.push((offset, problem.unwrap_or(SettingsProblem::Syntax(error.message().into()))));
        // Spaces keep every other offset as it was.
        text.replace_range(start..start + line.len(), &" ".repeat(line.len()));
    }
    None
}

/// For a broken line that names a setting, this says more than what the parser expected.
fn what_a_setting_should_be(line: &str) -> Option<SettingsProblem> {
    if Document::parse(line).is_ok() {
        return None;
    }
    let (name, _) = line.split_once('=')?;
    if ACTIONS.iter().any(|entry| entry.name() == name.trim()) {
        return Some(SettingsProblem::Binding(BindingError::WrongCount));
    }
    Settings::default().set(name.trim(), None).err()
}

fn read_bindings(item: &Item, offset: usize, problems: &mut Problems) -> Bindings {
    let Some(table) = item.as_table_like() else {
        problems.push((offset, SettingsProblem::KeysNotATable));
        return Bindings::default();
    };
    let mut changes = Vec::new();
    let mut offsets = Vec::new();
    for (name, item, offset) in entries(table) {
        let Some(entry) = ACTIONS.iter().find(|entry| entry.name() == name) else {
            if let Some(setting) = Settings::names().find(|setting| *setting == name) {
                problems.push((offset, SettingsProblem::AmongKeys(setting)));
            } else if let Err(problem) =
                check_unknown_name(name, ACTIONS.iter().map(|entry| entry.name()))
            {
                problems.push((offset, problem));
            }
            continue;
        };
        match read_keys(item) {
            Ok(keys) => {
                changes.push((entry.action, keys));
                offsets.push((entry.action, offset));
            }
            Err(problem) => problems.push((offset, problem)),
        }
    }
    let (bindings, refused) = Bindings::with_changes(&changes);
    for (action, offset) in offsets {
        if let Some((_, error)) = refused.iter().find(|(other, _)| *other == action) {
            problems.push((offset, SettingsProblem::Binding(*error)));
        }
    }
    bindings
}

/// One key, or a list of them.
fn read_keys(item: &Item) -> Result<Vec<Key>, SettingsProblem> {
    match item.as_array() {
        Some(list) => list.iter().map(|value| read_key(Some(value))).collect(),
        None => Ok(vec![read_key(item.as_value())?]),
    }
}

fn read_key(value: Option<&Value>) -> Result<Key, SettingsProblem> {
    let name = match value {
        Some(Value::String(name)) => name.value().clone(),
        // A digit is easily written without its quotes.
        Some(Value::Integer(digit)) => digit.value().to_string(),
        _ => return Err(SettingsProblem::Binding(BindingError::WrongCount)),
    };
    name.parse().map_err(|_| SettingsProblem::UnknownKey(quoted(&name)))
}
