//! One Lua state that a stranger's code can run in.

use super::budget::{Budget, Limits, Meter, TICK};
use super::modules::Modules;
use super::probes::Probes;
use super::sources::Shelf;
use super::trace::{Place, Trace};
use super::{Watchdog, decode, explain, host};
use crate::rules::{Chance, Fault};
use mlua::chunk::ChunkMode;
use mlua::{
    FromLua, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState,
};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

pub const MAX_MEMORY: usize = 64 << 20;
/// What Lua calls the sandbox's own code in its messages.
pub(super) const OWN_CODE: &str = "[sandbox]";

/// Copies share the state.
#[derive(Clone)]
pub struct Sandbox {
    pub(super) state: Rc<State>,
    lua: Lua,
}

/// What the state's own functions need. It must not hold the `Lua` that holds them.
pub(super) struct State {
    pub trace: Arc<Trace>,
    pub meter: Meter,
    pub shelf: RefCell<Shelf>,
    pub probes: Probes,
    /// For `math.random` outside hooks, which only specs have.
    pub chance: RefCell<Option<Chance>>,
    pub muted: Cell<bool>,
    /// Found by the message handler, while the stack still stood.
    pub located: Cell<Option<Fault>>,
    /// The last fault that ended a call, and what was thrown. `pcall(require, …)` gives the latter.
    pub thrown: RefCell<Option<(Fault, Value)>>,
    /// The lines that were running at that fault, from the innermost.
    pub failed_stack: Cell<Vec<Place>>,
    pub defaults: OnceCell<super::read::Defaults>,
    watchdog: Watchdog,
    doors: OnceCell<Doors>,
}

/// The values through which Rust enters the state.
struct Doors {
    environment: Table,
    xpcall: Function,
    locate: Function,
    calls: Function,
    has_global: Function,
    modules: Modules,
}

impl Sandbox {
    pub fn new(shelf: Shelf, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::with_probes(shelf, Probes::default(), watchdog)
    }

    /// For files that another sandbox has run, and perhaps parsed.
    pub(super) fn with_probes(
        shelf: Shelf,
        probes: Probes,
        watchdog: &Watchdog,
    ) -> Result<Self, Fault> {
        let trace = Arc::<Trace>::default();
        let main = &shelf.sources.main;
        trace.add_file(main, shelf.shown(main), shelf.text(main));
        let state = Rc::new(State {
            trace,
            meter: Meter::default(),
            shelf: RefCell::new(shelf),
            probes,
            chance: RefCell::default(),
            muted: Cell::new(false),
            located: Cell::new(None),
            thrown: RefCell::default(),
            failed_stack: Cell::default(),
            defaults: OnceCell::new(),
            watchdog: watchdog.clone(),
            doors: OnceCell::new(),
        });
        let lua = furnish(&state).map_err(|error| state.fault(&error))?;
        Ok(Self { state, lua })
    }

    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    /// The globals that code in here sees.
    pub fn environment(&self) -> &Table {
        &self.state.doors().environment
    }

    pub fn budget(&self, limits: Limits) -> Rc<Budget> {
        Budget::new(limits, &self.state.trace, &self.state.watchdog)
    }

    /// Lua is only ever run in here, or between a hook's opening and closing of its budget.
    pub fn within<T>(&self, budget: &Rc<Budget>, work: impl FnOnce() -> T) -> T {
        self.state.meter.open(budget);
        let result = work();
        self.state.meter.close();
        result
    }

    /// Runs the shelf's main file, and gives what it returns.
    pub fn run_main(&self) -> Result<Value, Fault> {
        let main = self.state.shelf.borrow().sources.main.clone();
        self.state.run_file(&self.lua, &main, ())
    }

    /// The first result, or the fault with the line where it arose.
    pub fn call<R: FromLua>(
        &self,
        function: &Function,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        self.state.call(function, args)
    }

    /// An error that did not come through [`Self::call`].
    pub fn fault(&self, error: &mlua::Error) -> Fault {
        self.state.fault(error)
    }

    /// Lets `math.random` work outside hooks, from this seed.
    pub fn seed_random(&self, seed: u64) {
        self.state.chance.replace(Some(Chance::new(seed)));
    }

    /// Whether reading that global is no slip, whatever the file does with it.
    pub(super) fn has_global(&self, name: &str) -> bool {
        self.state.doors().has_global.call(name).unwrap_or(true)
    }

    /// Makes a `game` and the functions that hand it to hooks. See `calls.lua`.
    pub(super) fn calls(&self) -> &Function {
        &self.state.doors().calls
    }
}

impl State {
    pub fn run_file(&self, lua: &Lua, key: &str, args: impl IntoLuaMulti) -> Result<Value, Fault> {
        let chunk = {
            let shelf = self.shelf.borrow();
            self.trace.add_file(key, shelf.shown(key), shelf.text(key));
            self.trace.note(self.trace.place(key, 0).unwrap_or_default());
            if shelf.text(key).starts_with('\u{1b}') {
                let cause = "it is Lua bytecode, which is not available to mods: give the source";
                return Err(self.trace.fault(self.trace.last_seen(), cause));
            }
            lua.load(decode::code(shelf.text(key)))
                .set_name(format!("={key}"))
                .set_mode(ChunkMode::Text)
                .set_environment(self.doors().environment.clone())
                .into_function()
        };
        let chunk = chunk.map_err(|error| {
            let fault = self.fault(&error);
            let message = lua.create_string(explain::plain(&error)).map(Value::String);
            self.thrown.replace(message.ok().map(|message| (fault.clone(), message)));
            fault
        })?;
        self.call(&chunk, args)
    }

    pub fn modules(&self) -> &Modules {
        &self.doors().modules
    }

    fn call<R: FromLua>(&self, function: &Function, args: impl IntoLuaMulti) -> Result<R, Fault> {
        let doors = self.doors();
        match doors.xpcall.call::<(bool, R)>((function, &doors.locate, args)) {
            Ok((true, result)) => Ok(result),
            // Running out of memory is the one error that skips the message handler.
            Ok((false, _)) => Err(self.located.take().unwrap_or_else(|| self.out_of_memory())),
            Err(error) => Err(self.located.take().unwrap_or_else(|| self.fault(&error))),
        }
    }

    pub fn out_of_memory(&self) -> Fault {
        self.trace.fault(self.trace.last_seen(), &explain::out_of_memory())
    }

    fn fault(&self, error: &mlua::Error) -> Fault {
        explain::error(&self.trace, error, None)
    }

    fn doors(&self) -> &Doors {
        self.doors.get().expect("a sandbox is furnished before it is handed out")
    }
}

/// The Lua that furnishes each state. Specs make many states, so it is compiled only once.
struct OwnCode {
    source: &'static str,
    compiled: OnceLock<Vec<u8>>,
}

impl OwnCode {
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

static ABSENT: OwnCode = OwnCode::new(include_str!("lua/absent.lua"));
static CALLS: OwnCode = OwnCode::new(include_str!("lua/calls.lua"));
static ENVIRONMENT: OwnCode = OwnCode::new(include_str!("lua/environment.lua"));
static GLOBALS: OwnCode = OwnCode::new(include_str!("lua/globals.lua"));
static LIBRARIES: OwnCode = OwnCode::new(include_str!("lua/libraries.lua"));
static ORDERED: OwnCode = OwnCode::new(include_str!("lua/ordered.lua"));

fn furnish(state: &Rc<State>) -> mlua::Result<Lua> {
    let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    let host = host::functions(&lua, state)?;
    let natives: Table = lua.named_registry_value("neondrop")?;
    let ordered: Table = ORDERED.load(&lua)?.call(natives)?;
    let libraries: Table = LIBRARIES.load(&lua)?.call((&host, &ordered))?;
    let environment: Table = ENVIRONMENT.load(&lua)?.call((&host, &ordered))?;
    let parts: Table =
        GLOBALS.load(&lua)?.call((&host, ordered, libraries, environment, ABSENT.load(&lua)?))?;
    let doors = Doors {
        environment: parts.get("environment")?,
        xpcall: lua.globals().get("xpcall")?,
        locate: host.get("locate")?,
        calls: CALLS.load(&lua)?.call(host.get::<Function>("nearest")?)?,
        has_global: parts.get("has_global")?,
        modules: Modules::new(&parts)?,
    };
    _ = state.doors.set(doors);
    let state = state.clone();
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(TICK), move |lua, _| {
        host::note(lua, &state);
        state.meter.tick(&state.trace).map_err(mlua::Error::external)?;
        Ok(VmState::Continue)
    })?;
    lua.set_memory_limit(MAX_MEMORY)?;
    Ok(lua)
}
