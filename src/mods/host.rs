//! The native functions behind the sandbox's globals.

use super::sandbox::State;
use super::sources::is_bundled;
use super::{explain, read, scene, suggest, tokens, values};
use crate::look::printable;
use crate::rules::Chance;
use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, LuaString, Result, Table, Value};
use std::io::Write;
use std::rc::Rc;

/// The table that `globals.lua` describes as `neondrop.Host`.
pub fn functions(lua: &Lua, state: &Rc<State>) -> Result<Table> {
    let host = Host { lua, state, table: lua.create_table()? };
    host.add("caught", caught)?;
    host.add("in_hook", |_, _, ()| Ok(scene::in_hook()))?;
    host.add("locate", |lua, state, problem: Value| {
        let stack: Vec<_> = state.trace.stack(lua).collect();
        state.located.set(Some(explain::thrown(&state.trace, &problem, stack.first().copied())));
        state.failed_stack.set(stack);
        Ok(())
    })?;
    host.add("least_key", least_key)?;
    host.add("metamethod", |_, _, (value, name): (Value, LuaString)| match value {
        Value::Table(table) => table.metatable().map_or(Ok(Value::Nil), |meta| meta.raw_get(name)),
        _ => Ok(Value::Nil),
    })?;
    host.add("nearest", |_, _, (wrong, known): (LuaString, Vec<LuaString>)| {
        let known: Vec<_> = known.iter().map(LuaString::to_string_lossy).collect();
        let guess = suggest::nearest(&wrong.to_string_lossy(), known.iter().map(String::as_str));
        Ok(guess.map(str::to_owned))
    })?;
    host.add("note", |lua, state, ()| {
        note(lua, state);
        Ok(())
    })?;
    host.add("print", print)?;
    host.add("random", random)?;
    host.add("reseed", |_, state, seed: Value| {
        let mut chance = state.chance.borrow_mut();
        let chance = chance.as_mut().filter(|_| !scene::in_hook()).ok_or_else(|| {
            Error::runtime(
                "`math.randomseed` is not available to mods: chance comes from the round's seed",
            )
        })?;
        *chance = Chance::new(values::whole(&seed, "the seed")? as u64);
        Ok(())
    })?;
    host.add("relies_on", |lua, state, name: LuaString| {
        let key = state.trace.key(state.trace.running(lua).unwrap_or_default());
        Ok(tokens::relies_on(state.shelf.borrow().text(&key), &name.to_string_lossy()))
    })?;
    host.add("require", require)?;
    Ok(host.table)
}

struct Host<'a> {
    lua: &'a Lua,
    state: &'a Rc<State>,
    table: Table,
}

impl Host<'_> {
    fn add<A: FromLuaMulti + 'static, R: IntoLuaMulti + 'static>(
        &self,
        name: &str,
        function: fn(&Lua, &State, A) -> Result<R>,
    ) -> Result<()> {
        let state = self.state.clone();
        let function = self.lua.create_function(move |lua, args| function(lua, &state, args))?;
        self.table.set(name, function)
    }
}

pub fn note(lua: &Lua, state: &State) {
    if let Some(place) = state.trace.running(lua) {
        state.trace.note(place);
    }
}

/// What `pcall` gives for an error. A limit cannot be caught.
fn caught(lua: &Lua, state: &State, problem: Value) -> Result<Value> {
    let out_of_memory = match &problem {
        Value::Error(error) => matches!(explain::root(error), Error::MemoryError(_)),
        Value::String(text) => *text == "not enough memory",
        _ => false,
    };
    if out_of_memory {
        state.meter.spend(state.out_of_memory());
    }
    match (state.meter.spent(), problem) {
        (Some(fault), _) => Err(Error::external(fault)),
        (None, Value::Error(error)) => lua.create_string(explain::plain(&error)).map(Value::String),
        (None, problem) => Ok(problem),
    }
}

/// The least number or else the least string. Emptying a set with `next` asks this for every key.
fn least_key(_: &Lua, _: &State, table: Table) -> Result<Value> {
    let mut least = Value::Nil;
    table.for_each(|key: Value, _: bool| {
        let before = match (&key, &least) {
            (Value::Integer(key), Value::Integer(least)) => key < least,
            (Value::String(key), Value::String(least)) => key < least,
            (Value::String(_), least) => least.is_nil(),
            (key, least) => values::as_number(key)
                .is_some_and(|key| values::as_number(least).is_none_or(|least| key < least)),
        };
        if before {
            least = key;
        }
        Ok(())
    })?;
    Ok(least)
}

fn print(_: &Lua, state: &State, line: LuaString) -> Result<()> {
    let bytes = line.as_bytes();
    let room = state.meter.take_print_room(bytes.len() + 1);
    if room > 0 && !state.muted.get() {
        let text = printable(&String::from_utf8_lossy(&bytes[..room - 1]));
        let cut = if room <= bytes.len() { "… (too much was printed)" } else { "" };
        _ = std::io::stderr().write_all(format!("{text}{cut}\n").as_bytes());
    }
    Ok(())
}

fn random(_: &Lua, state: &State, (first, second): (Value, Value)) -> Result<Value> {
    let bound = |value| values::whole(value, "an argument of math.random");
    let range = match (&first, &second) {
        (Value::Nil, Value::Nil) => None,
        (high, Value::Nil) => Some((1, bound(high)?)),
        (low, high) => Some((bound(low)?, bound(high)?)),
    };
    let draw = |chance: &mut Chance| match range {
        None => Ok(Value::Number(chance.fraction())),
        Some((1, 0)) if second.is_nil() => Ok(Value::Integer(chance.next_u64() as i64)),
        Some((low, high)) if low > high => Err(Error::runtime("math.random's interval is empty")),
        Some((low, high)) => Ok(Value::Integer(match high.abs_diff(low).checked_add(1) {
            Some(count) => low.wrapping_add_unsigned(chance.below(count)),
            None => chance.next_u64() as i64,
        })),
    };
    match &mut *state.chance.borrow_mut() {
        _ if scene::in_hook() => scene::edit("math.random", |turn| draw(turn.game.chance())),
        Some(chance) => draw(chance),
        None => Err(Error::runtime(
            "math.random draws from the round's seed, so it only works inside a hook; to set up a \
             round by chance, use on_start",
        )),
    }
}

fn require(lua: &Lua, state: &State, name: Value) -> Result<Value> {
    let name = values::string(&name, "the name given to require")?.to_string_lossy();
    let asker = state.trace.running(lua).unwrap_or_default();
    let resolved = state.shelf.borrow_mut().resolve(&name, &state.trace.key(asker));
    if resolved.is_err()
        && let Some(fallback) = state.module_fallback.get()
        && let Some(module) = fallback.call::<Option<Value>>(&*name)?
    {
        return Ok(module);
    }
    let earlier = resolved.as_ref().ok().and_then(|key| state.modules.borrow().get(key).cloned());
    let key = match (earlier, scene::in_hook()) {
        (Some(Some(module)), true) => return Ok(module),
        (_, true) => {
            return Err(Error::runtime(
                "a hook cannot load a file: call require at the top of the mod",
            ));
        }
        (Some(None), _) => {
            return Err(Error::runtime(format!(
                "require({name:?}): files require each other in a circle"
            )));
        }
        // A mod or a bundled file is run afresh, so that each caller has a copy of its own.
        (Some(Some(module)), _)
            if !read::is_mod(&module) && !resolved.as_deref().is_ok_and(is_bundled) =>
        {
            return Ok(module);
        }
        _ => resolved.map_err(Error::runtime)?,
    };
    state.modules.borrow_mut().insert(key.clone(), None);
    let result = state.run_file(lua, &key);
    state.modules.borrow_mut().remove(&key);
    let module = result.map_err(Error::external)?;
    let module = if module.is_nil() { Value::Boolean(true) } else { module };
    state.modules.borrow_mut().insert(key, Some(module.clone()));
    state.trace.note(asker);
    Ok(module)
}
