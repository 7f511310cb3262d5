//! Reads the entries of `kinds`.
//!
//! [`entries`] checks their keys and names. The rules and the look then each read their own part.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::mods::suggest;
use crate::rules::{Kind, KindId, MAX_KINDS, MAX_TEXT, Matching};
use mlua::Value;

pub const KIND_KEYS: [&str; 8] =
    ["name", "mark", "label", "color", "skin", "text", "fixed", "matches"];

pub struct KindEntry {
    pub name: String,
    pub field: Field,
}

pub fn entries(table: &ModTable) -> FieldResult<Vec<KindEntry>> {
    let listed = table.get("kinds")?.optional(|field| field.list("kinds", 0..=MAX_KINDS))?;
    let mut entries: Vec<KindEntry> = Vec::new();
    for field in listed.unwrap_or_default() {
        field.check_keys(&KIND_KEYS)?;
        let name = field.unique_name(entries.iter().map(|earlier| &earlier.name))?;
        entries.push(KindEntry { field: field.called(format!("kind `{name}`")), name });
    }
    Ok(entries)
}

pub fn read_kinds(entries: &[KindEntry]) -> FieldResult<Vec<Kind>> {
    let mut kinds: Vec<Kind> = Vec::new();
    for (index, entry) in (0..).zip(entries) {
        let matching = match entry.field.get("matches")?.value {
            Value::Boolean(true) => Matching::Wild,
            Value::Boolean(false) => Matching::Never,
            _ => Matching::As(KindId(index)),
        };
        kinds.push(Kind {
            name: entry.name.clone(),
            mark: entry.field.get("mark")?.optional(|field| mark(field, &kinds))?,
            is_fixed: entry.field.get("fixed")?.optional(Field::boolean)?.unwrap_or(false),
            matching,
        });
    }
    // A kind may match one that is listed after it, so these wait until all have been read.
    for (index, entry) in entries.iter().enumerate() {
        if let Some(other) = matched_kind(entry, entries, &kinds)? {
            kinds[index].matching = kinds[other.index()].matching;
        }
    }
    Ok(kinds)
}

/// The kind whose name is in `field`.
pub fn named(field: &Field, kinds: &[Kind]) -> FieldResult<KindId> {
    let name = field.string(MAX_TEXT).map_err(|_| field.must_be("the name of a kind"))?;
    if let Some(index) = kinds.iter().position(|kind| kind.name == name) {
        return Ok(KindId(index as u8));
    }
    let advice = match kinds {
        [] => "the mod has no `kinds` of its own".to_owned(),
        _ => suggest::advice(&name, kinds.iter().map(|kind| kind.name.as_str())),
    };
    Err(field.mistake(format_args!("is {name:?}, and there is no kind of that name; {advice}")))
}

fn mark(field: &Field, earlier: &[Kind]) -> FieldResult<char> {
    let text = field.string(1).unwrap_or_default();
    let mark = text.chars().next().filter(char::is_ascii_alphabetic);
    let mark = mark.ok_or_else(|| field.must_be("one letter, from a to z or from A to Z"))?;
    match earlier.iter().find(|kind| kind.mark == Some(mark)) {
        Some(Kind { name, .. }) => {
            Err(field
                .mistake(format_args!("is {text:?}, which is already the mark of kind `{name}`")))
        }
        None => Ok(mark),
    }
}

/// The other kind that an entry's `matches` names, if it names one.
fn matched_kind(
    entry: &KindEntry,
    entries: &[KindEntry],
    kinds: &[Kind],
) -> FieldResult<Option<KindId>> {
    let field = entry.field.get("matches")?;
    match field.value {
        Value::Nil | Value::Boolean(_) => return Ok(None),
        Value::String(_) => {}
        _ => return Err(field.must_be("true, false or the name of another kind")),
    }
    let other = named(&field, kinds)?;
    let KindEntry { name, field: other_field } = &entries[other.index()];
    if *name == entry.name {
        return Err(field.mistake("names the kind itself; name another, or leave it out"));
    }
    if other_field.get("matches")?.value.is_string() {
        return Err(field.mistake(format_args!(
            "names `{name}`, whose own `matches` names a kind; name one that does not"
        )));
    }
    Ok(Some(other))
}
