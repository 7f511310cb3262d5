//! A mod's table, with the defaults behind it.
//!
//! This also turns an error in a field into a fault. Lua does not know where a key was written, so
//! the mod's files are searched for the field's path.

use super::defaults::ModDefaults;
use super::field::{Field, FieldError, FieldResult};
use crate::mods::files::is_bundled;
use crate::mods::keys::all_keys;
use crate::mods::sandbox::{Sandbox, SourceLocation};
use crate::mods::scan::KeyLines;
use crate::mods::values;
use crate::rules::Fault;
use mlua::{Function, Value};
use std::cell::LazyCell;

/// The newest version of the contract.
const API: i64 = 1;

pub struct ModTable<'a> {
    sandbox: &'a Sandbox,
    own: Field,
    defaults: ModDefaults,
    /// Where a mistake is placed if its own line cannot be found.
    fallback: SourceLocation,
}

impl<'a> ModTable<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        value: Value,
        fallback: SourceLocation,
    ) -> Result<Self, Fault> {
        let defaults = ModDefaults::of(sandbox)?;
        let table = Self { sandbox, own: Field::root(value), defaults, fallback };
        if !table.own.value.is_table() {
            return Err(table.not_a_table());
        }
        table.check_keys().map_err(|error| table.fault(&error))?;
        Ok(table)
    }

    /// The table as the mod wrote it, with no defaults.
    pub fn own(&self) -> &Field {
        &self.own
    }

    pub fn defaults(&self) -> &ModDefaults {
        &self.defaults
    }

    /// The mod's own value for a key, or else the default.
    pub fn get(&self, key: &str) -> FieldResult<Field> {
        let own = self.own.get(key)?;
        if own.value.is_nil() { self.default(key) } else { Ok(own) }
    }

    pub fn default(&self, key: &str) -> FieldResult<Field> {
        Field::root(self.defaults.rules.clone()).get(key)
    }

    /// Where a function of this table is written.
    pub fn place_of(&self, function: &Function) -> SourceLocation {
        self.sandbox.source_map().definition(function).unwrap_or(self.fallback)
    }

    pub fn fault(&self, error: &FieldError) -> Fault {
        // A spec holds many tables, so there the call is the better place.
        let is_in_spec = self.fallback != SourceLocation::default();
        let place = if is_in_spec { None } else { self.search_files_for(error) };
        self.sandbox.source_map().fault(place.unwrap_or(self.fallback), &error.cause)
    }

    fn search_files_for(&self, error: &FieldError) -> Option<SourceLocation> {
        let loader = self.sandbox.loader();
        let main = &loader.sources.main;
        let others = loader.sources.files.keys().filter(|&key| key != main && !is_bundled(key));
        let scan = |key| self.sandbox.budgets().untimed(|| KeyLines::of(loader.text(key)));
        let files: Vec<_> = std::iter::once(main)
            .chain(others)
            .map(|key| (key, LazyCell::new(move || scan(key))))
            .collect();
        for path in error.paths_to_search() {
            for (key, lines) in &files {
                let place =
                    lines.line_of(path).and_then(|line| self.sandbox.source_map().place(key, line));
                if place.is_some() {
                    return place;
                }
            }
        }
        None
    }

    fn check_keys(&self) -> FieldResult<()> {
        let api = self.own.get("api")?;
        if let Some(newer) = values::as_whole(&api.value).filter(|&version| version > API) {
            return Err(api.mistake(format_args!(
                "is {newer}, but this version of Neondrop only knows api {API}: the mod needs a newer one"
            )));
        }
        api.optional(|api| api.whole(1..=API))?;
        self.own.check_keys(&all_keys())
    }

    fn not_a_table(&self) -> Fault {
        let source_map = self.sandbox.source_map();
        let loader = self.sandbox.loader();
        let key = source_map.key(self.fallback);
        let last = source_map.place(&key, loader.text(&key).trim_end().lines().count());
        let what = match &self.own.value {
            Value::Nil => "nothing; did you forget `return`?".to_owned(),
            other => format!("{}.", values::describe(other)),
        };
        let cause = format!(
            "the file returns {what} A mod returns one table, such as: return {{ columns = 9 }}"
        );
        source_map.fault(last.unwrap_or_default(), &cause)
    }
}
