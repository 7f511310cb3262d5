//! The Rust functions behind the sandbox's globals.
//!
//! They are gathered in one table, which the chunks in `lua/` know as `engine`. A mod never sees
//! that table, only the globals that those chunks build on it.

use super::source_map::OWN_CODE;
use super::state::SandboxState;
use super::undefined_globals::GlobalQuestions;
use super::{explain, hook_context};
use crate::look::printable;
use crate::mods::{suggest, values};
use crate::rules::{Chance, Fault};
use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, LuaString, Result, Table, Value};
use std::io::Write;
use std::rc::Rc;

/// The table that `globals.lua` describes as `neondrop.Engine`, all but its `require`.
pub fn table(lua: &Lua, state: &Rc<SandboxState>) -> Result<Table> {
    let natives = NativeTable { lua, state, table: lua.create_table()? };
    natives.add("can_do_without", |lua, state, name: String| {
        let Some((key, line)) = reading_line(lua) else { return Ok(false) };
        Ok(ask_about_global(state, |questions| questions.can_do_without(&key, line, &name)))
    })?;
    natives.add("caught", caught)?;
    natives.add("in_hook", |_, _, ()| Ok(hook_context::in_hook()))?;
    natives.add("is_optional", |_, state, name: LuaString| {
        Ok(ask_about_global(state, |questions| questions.is_optional(&name.to_string_lossy())))
    })?;
    natives.add("locate", |lua, state, problem: Value| {
        let stack: Vec<_> = state.source_map.stack(lua).collect();
        let fault = explain::thrown(&state.source_map, &problem, stack.first().copied());
        if !is_rethrown(state, &problem) {
            state.thrown.replace(Some((fault.clone(), problem)));
        }
        state.located_fault.set(Some(fault));
        state.failed_stack.set(stack);
        Ok(())
    })?;
    natives.add("nearest", |_, _, (wrong, known): (LuaString, Vec<LuaString>)| {
        let known: Vec<_> = known.iter().map(LuaString::to_string_lossy).collect();
        let guess = suggest::nearest(&wrong.to_string_lossy(), known.iter().map(String::as_str));
        Ok(guess.map(str::to_owned))
    })?;
    natives.add("note", |lua, state, ()| {
        note_running_line(lua, state);
        Ok(())
    })?;
    natives.add("note_version_2", |lua, state, ()| {
        state.note_version_2(lua);
        Ok(())
    })?;
    natives.add("print", print)?;
    natives.add("random", random)?;
    natives.add("reseed", |_, state, seed: Value| {
        if hook_context::in_hook() || state.chance.borrow().is_none() {
            return Err(Error::runtime(
                "`math.randomseed` is not available to mods: chance comes from the round's seed",
            ));
        }
        let seed = values::whole(&seed, "the seed")?;
        state.chance.replace(Some(Chance::new(seed as u64)));
        Ok(())
    })?;
    natives.add("relies_on", |lua, state, name: LuaString| {
        let Some((key, _)) = reading_line(lua) else { return Ok(false) };
        Ok(ask_about_global(state, |questions| questions.relies_on(&key, &name.to_string_lossy())))
    })?;
    Ok(natives.table)
}

struct NativeTable<'a> {
    lua: &'a Lua,
    state: &'a Rc<SandboxState>,
    table: Table,
}

impl NativeTable<'_> {
    fn add<A: FromLuaMulti + 'static, R: IntoLuaMulti + 'static>(
        &self,
        name: &str,
        function: fn(&Lua, &SandboxState, A) -> Result<R>,
    ) -> Result<()> {
        let state = self.state.clone();
        let function = self.lua.create_function(move |lua, args| function(lua, &state, args))?;
        self.table.set(name, function)
    }
}

pub fn note_running_line(lua: &Lua, state: &SandboxState) {
    if let Some(place) = state.source_map.running(lua) {
        state.source_map.note(place);
    }
}

/// What `pcall` gives for an error. A limit cannot be caught.
fn caught(lua: &Lua, state: &SandboxState, problem: Value) -> Result<Value> {
    let out_of_memory = match &problem {
        Value::Error(error) => matches!(explain::root(error), Error::MemoryError(_)),
        Value::String(text) => *text == "not enough memory",
        _ => false,
    };
    if out_of_memory {
        state.budgets.spend(state.out_of_memory());
    }
    if let Some(fault) = state.budgets.spent() {
        return Err(Error::external(fault));
    }
    let mut problem = problem;
    if is_rethrown(state, &problem)
        && let Some((_, original)) = state.thrown.take()
    {
        problem = original;
    }
    match &problem {
        Value::Error(error) => lua.create_string(explain::plain_message(error)).map(Value::String),
        Value::String(text) => match explain::without_own_place(&text.as_bytes()) {
            Some(cause) => lua.create_string(cause).map(Value::String),
            None => Ok(problem.clone()),
        },
        _ => Ok(problem),
    }
}

/// Whether `problem` is the fault that `require` raises for an error in the file that it ran.
fn is_rethrown(state: &SandboxState, problem: &Value) -> bool {
    let Value::Error(error) = problem else { return false };
    let fault = explain::root(error).downcast_ref::<Fault>();
    fault.is_some() && fault == state.thrown.borrow().as_ref().map(|(fault, _)| fault)
}

fn ask_about_global(state: &SandboxState, question: impl FnOnce(GlobalQuestions) -> bool) -> bool {
    let loader = state.loader.borrow();
    question(GlobalQuestions {
        parsed_files: &state.findings.parsed_files,
        sources: &loader.sources,
        source_map: &state.source_map,
        budgets: &state.budgets,
    })
}

/// The chunk and the line that are reading a global. A chunk from `load` is none of the files.
fn reading_line(lua: &Lua) -> Option<(String, usize)> {
    let at = |frame: &mlua::debug::Debug| {
        let chunk = frame.source().source?;
        let key = chunk.get(1..).filter(|&key| key != OWN_CODE)?;
        Some((key.to_owned(), frame.current_line()?))
    };
    (0..8).map_while(|level| lua.inspect_stack(level, at)).flatten().next()
}

thread_local! {
    static IS_THREAD_MUTED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Stops `print` in every Lua state of this thread, whose moves are only imagined.
pub fn mute_this_thread() {
    IS_THREAD_MUTED.set(true);
}

fn print(_: &Lua, state: &SandboxState, line: LuaString) -> Result<()> {
    let bytes = line.as_bytes();
    let room = state.budgets.take_print_room(bytes.len() + 1);
    if room > 0 && !state.is_muted.get() && !IS_THREAD_MUTED.get() {
        let text = printable(&String::from_utf8_lossy(&bytes[..room - 1]));
        let cut = if room <= bytes.len() { "… (too much was printed)" } else { "" };
        _ = std::io::stderr().write_all(format!("{text}{cut}\n").as_bytes());
    }
    Ok(())
}

fn random(_: &Lua, state: &SandboxState, (first, second): (Value, Value)) -> Result<Value> {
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
        _ if hook_context::in_hook() => {
            hook_context::edit("math.random", |turn| draw(turn.game.chance()))
        }
        Some(chance) => draw(chance),
        None => Err(Error::runtime(
            "math.random draws from the round's seed, so it only works inside a hook; to set up a \
             round by chance, use on_start",
        )),
    }
}
