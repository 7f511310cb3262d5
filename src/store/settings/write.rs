//! Writes the settings that were changed, and leaves the rest of the file as a person wrote it.

use super::file::{line_number, read_text};
use super::values::{KEYS_TABLE, Settings};
use crate::controls::Bindings;
use crate::store::disk;
use std::io;
use std::path::Path;
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

/// Writes what differs from `before`. A file with no settings in it gets them all, as a guide.
pub fn write_settings(settings: &Settings, before: &Settings, path: &Path) -> io::Result<()> {
    let text = read_text(path)?;
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let line = line_number(&text, error.span().map_or(0, |span| span.start));
        io::Error::other(format!("its line {line} is not valid TOML"))
    })?;
    let is_new = document.is_empty();
    if is_new {
        // The library would take a comment that stands alone for the end of the file.
        let comment = text.lines().map(|line| format!("{line}\n")).collect::<String>();
        document.set_trailing("");
        document.decor_mut().set_prefix(comment);
    }
    for ((name, value), (_, old)) in settings.values().into_iter().zip(before.values()) {
        if is_new || value.to_string() != old.to_string() {
            set(document.as_table_mut(), name, value)?;
        }
    }
    if settings.bindings != before.bindings {
        write_bindings(&mut document, &settings.bindings)?;
    }
    disk::write(path, document.to_string().as_bytes())
}

/// The table lists only the actions whose keys are not the default ones.
fn write_bindings(document: &mut DocumentMut, bindings: &Bindings) -> io::Result<()> {
    let item = document.entry(KEYS_TABLE).or_insert_with(toml_edit::table);
    let table = item.as_table_like_mut().ok_or_else(|| has_another_form(KEYS_TABLE))?;
    let defaults = Bindings::default();
    for (entry, keys) in bindings.rows() {
        if keys == defaults.keys(entry.action) {
            table.remove(entry.name());
        } else {
            let names: Array = keys.iter().map(ToString::to_string).collect();
            set(table, entry.name(), names.into())?;
        }
    }
    if table.is_empty() {
        document.remove(KEYS_TABLE);
    }
    Ok(())
}

/// Sets a value, and keeps any comment beside the one that it replaces.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) -> io::Result<()> {
    match table.get_mut(name) {
        Some(Item::Value(old)) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        Some(_) => return Err(has_another_form(name)),
        None => _ = table.insert(name, Item::Value(value)),
    }
    Ok(())
}

fn has_another_form(name: &str) -> io::Error {
    io::Error::other(format!("it uses the name `{name}` for something else"))
}
