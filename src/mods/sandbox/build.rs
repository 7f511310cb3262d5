//! Builds a Lua state that has only what mods may use.
//!
//! The state's real globals are never handed out. The chunks in `lua/` run with them, each given
//! the results of those before it, and make the environment that a mod sees.

use super::budget::{INSTRUCTIONS_PER_TICK, MAX_MEMORY};
use super::modules::ModuleLoader;
use super::native_functions;
use super::source_map::OWN_CODE;
use super::state::{EntryPoints, SandboxState};
use mlua::chunk::ChunkMode;
use mlua::{Function, HookTriggers, Lua, LuaOptions, StdLib, Table, Value, VmState};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::OnceLock;

/// The Lua that sets up each state. Specs make many states, so it is compiled only once.
struct BuiltinChunk {
    source: &'static str,
    compiled: OnceLock<Vec<u8>>,
}

impl BuiltinChunk {
    const fn new(source: &'static str) -> Self {
        Self { source, compiled: OnceLock::new() }
    }

    fn load(&self, lua: &Lua) -> mlua::Result<Function> {
        if let Some(compiled) = self.compiled.get() {
            return lua.load(compiled).set_mode(ChunkMode::Binary).into_function();
        }
        // The `@` is how `c/changes.h` knows these from the spec runner's own code.
        let function = lua.load(self.source).set_name(format!("@{OWN_CODE}")).into_function()?;
        _ = self.compiled.set(function.dump(false));
        Ok(function)
    }
}

static ABSENT: BuiltinChunk = BuiltinChunk::new(include_str!("lua/absent.lua"));
static CALLS: BuiltinChunk = BuiltinChunk::new(include_str!("lua/calls.lua"));
static ENVIRONMENT: BuiltinChunk = BuiltinChunk::new(include_str!("lua/environment.lua"));
static GLOBALS: BuiltinChunk = BuiltinChunk::new(include_str!("lua/globals.lua"));
static LIBRARIES: BuiltinChunk = BuiltinChunk::new(include_str!("lua/libraries.lua"));
static SLIDE: BuiltinChunk = BuiltinChunk::new(include_str!("lua/slide.lua"));
static ORDERED: BuiltinChunk = BuiltinChunk::new(include_str!("lua/ordered.lua"));

pub fn build_state(state: &Rc<SandboxState>) -> mlua::Result<(Lua, Rc<ModuleLoader>)> {
    let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    let engine = native_functions::table(&lua, state)?;
    let modules_slot = Rc::default();
    engine.set("require", require_function(&lua, state, &modules_slot)?)?;

    let from_c: Table = lua.named_registry_value("neondrop")?;
    let ordered: Table = ORDERED.load(&lua)?.call((from_c, &engine))?;
    let libraries: Table = LIBRARIES.load(&lua)?.call((&engine, &ordered))?;
    let environment: Table = ENVIRONMENT.load(&lua)?.call((&engine, &ordered))?;
    let make_absent = ABSENT.load(&lua)?;
    let parts: Table =
        GLOBALS.load(&lua)?.call((&engine, ordered, libraries, environment, make_absent))?;

    let modules = Rc::new(ModuleLoader::new(&parts)?);
    _ = modules_slot.set(modules.clone());
    state.set_entry_points(EntryPoints {
        environment: parts.get("environment")?,
        xpcall: lua.globals().get("xpcall")?,
        locate: engine.get("locate")?,
        make_hook_callers: CALLS.load(&lua)?.call(engine.get::<Function>("nearest")?)?,
        ask_destinations: SLIDE.load(&lua)?.call(())?,
        has_global: parts.get("has_global")?,
    });
    set_limits(&lua, state.clone())?;
    Ok((lua, modules))
}

/// The globals need `require`, and its loader needs their `package`. So the loader comes later.
fn require_function(
    lua: &Lua,
    state: &Rc<SandboxState>,
    modules_slot: &Rc<OnceCell<Rc<ModuleLoader>>>,
) -> mlua::Result<Function> {
    let state = state.clone();
    let modules_slot = modules_slot.clone();
    lua.create_function(move |lua, name: Value| {
        let modules = modules_slot.get().expect("a state is built before a mod runs in it");
        modules.require(lua, &state, &name)
    })
}

fn set_limits(lua: &Lua, state: Rc<SandboxState>) -> mlua::Result<()> {
    let triggers = HookTriggers::new().every_nth_instruction(INSTRUCTIONS_PER_TICK);
    lua.set_global_hook(triggers, move |lua, _| {
        native_functions::note_running_line(lua, &state);
        state.budgets.tick(&state.source_map).map_err(mlua::Error::external)?;
        Ok(VmState::Continue)
    })?;
    lua.set_memory_limit(MAX_MEMORY)?;
    Ok(())
}
