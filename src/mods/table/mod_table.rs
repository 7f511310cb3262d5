//! A mod's table, with the keys that its `configure` gives and the defaults behind it.
//!
//! This also turns an error in a field into a fault. Lua does not know where a key was written, so
//! the mod's files are searched for the field's path.

use super::defaults::ModDefaults;
use super::field::{Field, FieldError, FieldResult};
use super::options::{ModOption, OptionChoices, read_options};
use crate::look::printable;
use crate::mods::files::is_bundled;
use crate::mods::keys::all_keys;
use crate::mods::sandbox::{Sandbox, SourceLocation};
use crate::mods::scan::KeyLines;
use crate::mods::values;
use crate::rules::{Fault, Variable};
use mlua::{Function, Value};
use std::cell::LazyCell;

/// The newest version of the contract.
const API: i64 = 2;
/// These keys decide how a mod is loaded, so they come before `configure` runs.
const UNCONFIGURABLE_KEYS: [&str; 3] = ["api", "options", "configure"];

pub struct ModTable<'a> {
    sandbox: &'a Sandbox,
    own: Field,
    /// What `configure` returned, which is nil if the mod has none.
    configured: Field,
    options: Vec<ModOption>,
    defaults: ModDefaults,
    /// Where a mistake is placed if its own line cannot be found.
    fallback: SourceLocation,
}

impl<'a> ModTable<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        value: Value,
        choices: &OptionChoices,
        fallback: SourceLocation,
    ) -> Result<Self, Fault> {
        let defaults = ModDefaults::of(sandbox)?;
        let own = Field::root(value);
        let configured = Field::root(Value::Nil);
        let mut table = Self { sandbox, own, configured, options: Vec::new(), defaults, fallback };
        if !table.own.value.is_table() {
            return Err(table.not_a_table());
        }
        table.check_keys().map_err(|error| table.fault(&error))?;
        let mut options = read_options(&table.own).map_err(|error| table.fault(&error))?;
        choices
            .apply(&mut options)
            .map_err(|cause| sandbox.source_map().fault(fallback, &cause))?;
        table.options = options;
        table.configure()?;
        Ok(table)
    }

    /// The mod's own value for a key, from its table or from `configure`, with no default.
    pub fn own(&self, key: &str) -> FieldResult<Field> {
        let written = self.own.get(key)?;
        if written.value.is_nil() { self.configured.get(key) } else { Ok(written) }
    }

    /// The mod's options, with the choice that was made for each.
    pub fn options(&self) -> &[ModOption] {
        &self.options
    }

    pub fn chosen_values(&self) -> Vec<(String, Variable)> {
        self.options
            .iter()
            .map(|option| (option.name.clone(), option.choice().value.clone()))
            .collect()
    }

    pub fn sandbox(&self) -> &Sandbox {
        self.sandbox
    }

    pub fn defaults(&self) -> &ModDefaults {
        &self.defaults
    }

    /// The mod's own value for a key, or else the default.
    pub fn get(&self, key: &str) -> FieldResult<Field> {
        let own = self.own(key)?;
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
        let fault = self.sandbox.source_map().fault(place.unwrap_or(self.fallback), &error.cause);
        if self.configured.value.is_nil() { fault } else { self.noting_options(fault) }
    }

    /// The same table may be sound with other choices, so a fault says which were made.
    fn noting_options(&self, fault: Fault) -> Fault {
        if self.options.is_empty() {
            return fault;
        }
        let settings: Vec<_> = self.options.iter().map(ModOption::setting).collect();
        fault.noting(&printable(&format!("The options were {}.", settings.join(", "))))
    }

    fn configure(&mut self) -> Result<(), Fault> {
        let field = self.own.get("configure").map_err(|error| self.fault(&error))?;
        let function = field.optional(Field::function).map_err(|error| self.fault(&error))?;
        let Some(function) = function else { return Ok(()) };
        let chosen = values::options_table(self.sandbox.lua(), &self.chosen_values());
        let chosen = chosen.map_err(|error| self.sandbox.fault(&error))?;
        self.sandbox.expect_to_run(&function);
        let returned = self.sandbox.call_configure(&function, chosen);
        let returned = returned.map_err(|fault| self.noting_options(fault))?;
        if !returned.is_table() {
            let what = values::describe(&returned);
            let error =
                field.mistake(format_args!("must return a table of further keys, not {what}"));
            return Err(self.noting_options(self.fault(&error)));
        }
        self.configured = Field::root(returned);
        self.check_configured_keys(&field).map_err(|error| self.fault(&error))
    }

    fn check_configured_keys(&self, configure: &Field) -> FieldResult<()> {
        let keys = all_keys();
        self.configured.called("what `configure` returns".to_owned()).check_keys(&keys)?;
        for key in keys {
            if self.configured.get(key)?.value.is_nil() {
                continue;
            }
            if UNCONFIGURABLE_KEYS.contains(&key) {
                return Err(configure.mistake(format_args!("may not return `{key}`")));
            }
            let written = self.own.get(key)?;
            if !written.value.is_nil() {
                return Err(written.mistake(
                    "is given both by the table and by `configure`; give it in one of them",
                ));
            }
        }
        Ok(())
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
