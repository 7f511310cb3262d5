//! How the methods of `game` are put in a table.
//!
//! A reader only looks at a game, which it finds through a [`GameAccess`], so that specs can share
//! it. A writer changes the turn of the hook that is running.

use super::cache::{CallStep, Edit};
use crate::mods::sandbox::hook_context;
use crate::rules::{Game, Ruleset, Turn};
use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, Result, Table, Value};

/// Finds the game that a reading method was called on. Hooks and specs each have their own way.
pub trait GameAccess: Clone + 'static {
    /// `this` is the method's first argument, and `name` is written as `game:get`.
    fn view<T>(
        &self,
        this: &Value,
        name: &'static str,
        read: impl FnOnce(&Ruleset, &Game) -> Result<T>,
    ) -> Result<T>;

    /// Is told when a method or a field that version 1 of the contract lacks is used.
    fn note_version_2(&self, _lua: &Lua) {}

    /// Is told what the method that is running has done, if that can be repeated without Lua.
    fn explain_step(&self, _step: impl FnOnce() -> CallStep) {}
}

/// The error for `game.get(…)`.
pub fn needs_colon(name: &str) -> Error {
    Error::runtime(format!(
        "a method is called with a colon: write {name}(…), not {}(…)",
        name.replace(':', ".")
    ))
}

pub struct MethodTable<'a, V> {
    pub lua: &'a Lua,
    pub table: &'a Table,
    pub access: V,
}

impl<V: GameAccess> MethodTable<'_, V> {
    pub fn reader<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &'static str,
        read: impl Fn(&Lua, &Ruleset, &Game, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let access = self.access.clone();
        self.add(name, move |lua, (this, args): (Value, A)| {
            access.view(&this, name, |rules, game| {
                read(lua, rules, game, args).map_err(|error| in_method(name, error))
            })
        })
    }

    pub fn writer<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &'static str,
        write: impl Fn(&Lua, &mut Turn, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let access = self.access.clone();
        self.add(name, move |lua, (this, args): (Value, A)| {
            access.view(&this, name, |_, _| Ok(()))?;
            hook_context::edit(name, |turn| {
                write(lua, turn, args).map_err(|error| in_method(name, error))
            })
        })
    }

    /// A writer that makes one edit, which `read` works out from the arguments, and returns nothing.
    pub fn editor<A: FromLuaMulti>(
        &self,
        name: &'static str,
        read: impl Fn(&Turn, A) -> Result<Edit> + 'static,
    ) -> Result<()> {
        let access = self.access.clone();
        self.writer(name, move |_, turn, args| {
            let edit = read(turn, args)?;
            edit.apply(turn).map_err(Error::runtime)?;
            access.explain_step(|| CallStep::Edit(edit));
            Ok(())
        })
    }

    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        method: impl Fn(&Lua, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.table.raw_set(name.trim_start_matches("game:"), self.lua.create_function(method)?)
    }
}

fn in_method(name: &str, error: Error) -> Error {
    match error {
        Error::RuntimeError(cause) => Error::RuntimeError(format!("{name}: {cause}")),
        other => other,
    }
}
