//! The native functions behind the sandbox's globals.

use super::probes::Inquiry;
use super::sandbox::{OWN_CODE, State};
use super::{explain, scene, suggest, values};
use crate::look::printable;
use crate::rules::{Chance, Fault};
use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, LuaString, Result, Table, Value};
use std::io::Write;
use std::rc::Rc;

/// The table that `globals.lua` describes as `neondrop.Host`.
pub fn functions(lua: &Lua, state: &Rc<State>) -> Result<Table> {
    let host = Host { lua, state, table: lua.create_table()? };
    host.add("can_do_without", |lua, state, name: String| {
        let Some((key, line)) = reader(lua) else { return Ok(false) };
        Ok(inquire(state, |inquiry| inquiry.can_do_without(&key, line, &name)))
    })?;
    host.add("caught", caught)?;
    host.add("in_hook", |_, _, ()| Ok(scene::in_hook()))?;
    host.add("is_optional", |_, state, name: LuaString| {
        Ok(inquire(state, |inquiry| inquiry.is_optional(&name.to_string_lossy())))
    })?;
    host.add("locate", |lua, state, problem: Value| {
        let stack: Vec<_> = state.trace.stack(lua).collect();
        let fault = explain::thrown(&state.trace, &problem, stack.first().copied());
        if !is_rethrown(state, &problem) {
            state.thrown.replace(Some((fault.clone(), problem)));
        }
        state.located.set(Some(fault));
        state.failed_stack.set(stack);
        Ok(())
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
        let Some((key, _)) = reader(lua) else { return Ok(false) };
        Ok(inquire(state, |inquiry| inquiry.relies_on(&key, &name.to_string_lossy())))
    })?;
    host.add("require", |lua, state, name: Value| state.modules().require(lua, state, &name))?;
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
    if let Some(fault) = state.meter.spent() {
        return Err(Error::external(fault));
    }
    let mut problem = problem;
    if is_rethrown(state, &problem)
        && let Some((_, original)) = state.thrown.take()
    {
        problem = original;
    }
    match &problem {
        Value::Error(error) => lua.create_string(explain::plain(error)).map(Value::String),
        Value::String(text) => match explain::without_own_place(&text.as_bytes()) {
            Some(cause) => lua.create_string(cause).map(Value::String),
            None => Ok(problem.clone()),
        },
        _ => Ok(problem),
    }
}

/// Whether `problem` is the fault that `require` raises for an error in the file that it ran.
fn is_rethrown(state: &State, problem: &Value) -> bool {
    let Value::Error(error) = problem else { return false };
    let fault = explain::root(error).downcast_ref::<Fault>();
    fault.is_some() && fault == state.thrown.borrow().as_ref().map(|(fault, _)| fault)
}

fn inquire(state: &State, question: impl FnOnce(Inquiry) -> bool) -> bool {
    let shelf = state.shelf.borrow();
    question(Inquiry {
        probes: &state.probes,
        sources: &shelf.sources,
        trace: &state.trace,
        meter: &state.meter,
    })
}

/// The chunk and the line that are reading a global. A chunk from `load` is none of the files.
fn reader(lua: &Lua) -> Option<(String, usize)> {
    let at = |frame: &mlua::debug::Debug| {
        let chunk = frame.source().source?;
        let key = chunk.get(1..).filter(|&key| key != OWN_CODE)?;
        Some((key.to_owned(), frame.current_line()?))
    };
    (0..8).map_while(|level| lua.inspect_stack(level, at)).flatten().next()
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
