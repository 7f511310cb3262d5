//! A mod's table, checked and turned into rules and a look.

mod field;
mod look;
mod offers;
mod outline;
mod rules;
mod skin;

use super::hooks::{Functions, HOOK_KEYS};
use super::sources::{bundled_key, is_bundled};
use super::trace::Place;
use super::{DEFAULT_MOD, Sandbox, explain, suggest, values};
use crate::look::Look;
use crate::rules::{Fault, Ruleset};
use field::{Field, Mistake};
use mlua::Value;
use outline::Outline;
pub use rules::DESCENT_MS;
use std::cell::LazyCell;
#[cfg(test)]
pub use {
    look::{PLAYER_KEYS, THEME_KEYS},
    offers::{ACTION_KEYS, PIECE_KEYS},
    skin::LAYER_KEYS,
};

/// The newest version of the contract.
const API: i64 = 1;

pub const DATA_KEYS: [&str; 17] = [
    "api",
    "name",
    "description",
    "columns",
    "rows",
    "win_length",
    "wrap",
    "players",
    "layout",
    "pieces",
    "deal",
    "preview",
    "actions",
    "descent",
    "gravity",
    "repetition",
    "theme",
];

/// The bundled tables that fill in what a mod leaves out. No mod can reach these copies.
pub struct Defaults {
    rules: Value,
    cast: Value,
    skins: Value,
}

/// A mod's table with the defaults behind it.
pub struct ModTable<'a> {
    sandbox: &'a Sandbox,
    own: Field,
    defaults: &'a Defaults,
    /// Where a mistake is placed if its own line cannot be found.
    fallback: Place,
}

impl Sandbox {
    /// Call it before a stranger's code runs, which could change what the bundled files do.
    pub(super) fn defaults(&self) -> Result<&Defaults, Fault> {
        if let Some(defaults) = self.state.defaults.get() {
            return Ok(defaults);
        }
        let run = |name| {
            let key = bundled_key(name);
            self.state.shelf.borrow_mut().has_bundled(&key);
            self.state.run_file(self.lua(), &key, ())
        };
        let required = self.state.modules().snapshot();
        self.state.modules().forget();
        let defaults =
            Defaults { rules: run(DEFAULT_MOD)?, cast: run("cast")?, skins: run("skins")? };
        self.state.modules().restore(&required);
        Ok(self.state.defaults.get_or_init(|| defaults))
    }
}

impl<'a> ModTable<'a> {
    pub fn new(sandbox: &'a Sandbox, value: Value, fallback: Place) -> Result<Self, Fault> {
        let table =
            Self { sandbox, own: Field::root(value), defaults: sandbox.defaults()?, fallback };
        if !table.own.value.is_table() {
            return Err(table.not_a_table());
        }
        table.check_keys().map_err(|mistake| table.fault(&mistake))?;
        Ok(table)
    }

    /// The rules, with no factory yet for the functions that come with them.
    pub(super) fn rules(&self) -> Result<(Ruleset, Functions), Fault> {
        rules::read(self).map_err(|mistake| self.fault(&mistake))
    }

    pub fn look(&self, default_name: &str) -> Result<Look, Fault> {
        look::read(self, default_name).map_err(|mistake| self.fault(&mistake))
    }

    /// The mod's own value for a key, or else the default.
    fn get(&self, key: &str) -> field::Result<Field> {
        let own = self.own.get(key)?;
        Ok(if own.value.is_nil() { self.default(key)? } else { own })
    }

    fn default(&self, key: &str) -> field::Result<Field> {
        Field::root(self.defaults.rules.clone()).get(key)
    }

    fn check_keys(&self) -> field::Result<()> {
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
        let (trace, shelf) = (&self.sandbox.state.trace, self.sandbox.state.shelf.borrow());
        let key = trace.key(self.fallback);
        let last = trace.place(&key, shelf.text(&key).trim_end().lines().count());
        let what = match &self.own.value {
            Value::Nil => "nothing; did you forget `return`?".to_owned(),
            other => format!("{}.", explain::describe(other)),
        };
        let cause = format!(
            "the file returns {what} A mod returns one table, such as: return {{ columns = 9 }}"
        );
        trace.fault(last.unwrap_or_default(), &cause)
    }

    fn fault(&self, mistake: &Mistake) -> Fault {
        let (trace, shelf) = (&self.sandbox.state.trace, self.sandbox.state.shelf.borrow());
        let main = &shelf.sources.main;
        let others = shelf.sources.files.keys().filter(|&key| key != main && !is_bundled(key));
        // A spec holds many tables, so there the call is the better place.
        if self.fallback != Place::default() {
            return trace.fault(self.fallback, &mistake.cause);
        }
        let files = std::iter::once(main).chain(others);
        let meter = &self.sandbox.state.meter;
        let outline = |key| meter.untimed(|| Outline::of(shelf.text(key)));
        let outlines: Vec<_> =
            files.map(|key| (key, LazyCell::new(move || outline(key)))).collect();
        // The key in its place, else an unknown key wherever it is, else the nearest table around it.
        let path = &mistake.path[..];
        let unknown = mistake.cause.starts_with("unknown key").then(|| &path[path.len() - 1..]);
        let around = (1..path.len()).rev().map(|length| &path[..length]);
        let mut guesses = std::iter::once(path).chain(unknown).chain(around);
        let place = guesses.find_map(|path| {
            if path.is_empty() {
                return None;
            }
            outlines.iter().find_map(|(key, outline)| trace.place(key, outline.line_of(path)?))
        });
        trace.fault(place.unwrap_or_default(), &mistake.cause)
    }
}

fn all_keys() -> Vec<&'static str> {
    [&DATA_KEYS[..], &HOOK_KEYS].concat()
}

/// Whether a file's result has keys, and none that a mod cannot have.
pub fn is_mod(value: &Value) -> bool {
    let known = all_keys();
    let is_known = |key: Value| key.as_string().is_some_and(|key| known.iter().any(|it| key == it));
    value.as_table().is_some_and(|table| !table.is_empty() && field::keys(table).all(is_known))
}

/// Whether a file's result was meant as a mod, rightly spelt or not, and not as a helper.
pub fn resembles_mod(value: &Value) -> bool {
    let Value::Table(table) = value else { return false };
    let (known, mut likeness) = (all_keys(), 0);
    for key in field::keys(table).take(64) {
        let name = key.as_string().map(|name| name.to_string_lossy()).unwrap_or_default();
        let near = suggest::nearest(&name, known.iter().copied());
        let alike = near.is_some_and(|near| strsim::damerau_levenshtein(near, &name) <= 2);
        likeness += if alike { 1 } else { -1 };
    }
    !table.is_empty() && likeness >= 0
}
