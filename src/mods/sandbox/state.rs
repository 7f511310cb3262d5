//! What a sandbox shares with the native functions inside it.
//!
//! Every call into Lua goes through `xpcall`, whose handler notes the line of an error while the
//! stack still stands. The call then fails with that note as its fault.

use super::budget::BudgetStack;
use super::explain;
use super::source_map::{SourceLocation, SourceMap};
use super::undefined_globals::ParsedFiles;
use crate::mods::files::{SourceLoader, is_bundled, lua_code};
use crate::rules::{Chance, Fault};
use mlua::chunk::ChunkMode;
use mlua::{FromLua, Function, IntoLuaMulti, Lua, Table, Value};
use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// What all the sandboxes of one loaded mod find out together, on whichever thread they run.
#[derive(Clone, Default)]
pub struct SharedFindings {
    pub(super) parsed_files: ParsedFiles,
    has_used_version_2: Arc<AtomicBool>,
}

impl SharedFindings {
    /// Whether the mod has done anything that the first release does not allow.
    pub fn has_used_version_2(&self) -> bool {
        self.has_used_version_2.load(Ordering::Relaxed)
    }

    pub fn note_version_2(&self) {
        self.has_used_version_2.store(true, Ordering::Relaxed);
    }
}

/// The `Lua` holds this through its functions, so this must not hold the `Lua`.
pub struct SandboxState {
    pub source_map: Arc<SourceMap>,
    pub budgets: BudgetStack,
    pub loader: RefCell<SourceLoader>,
    pub findings: SharedFindings,
    /// The generator for `math.random` outside hooks, which only specs have.
    pub chance: RefCell<Option<Chance>>,
    /// Whether `print` writes nothing.
    pub is_muted: Cell<bool>,
    /// Whether the mod's `configure` is running. The files of a mod must not depend on its options.
    pub is_configuring: Cell<bool>,
    /// What the message handler made of the last error.
    pub located_fault: Cell<Option<Fault>>,
    /// The last fault that ended a call, and what was thrown. `pcall(require, …)` gives the latter.
    pub thrown: RefCell<Option<(Fault, Value)>>,
    /// The lines that were running at that fault, from the innermost.
    pub failed_stack: Cell<Vec<SourceLocation>>,
    entry_points: OnceCell<EntryPoints>,
}

/// The Lua values through which Rust enters the state.
pub struct EntryPoints {
    pub environment: Table,
    pub xpcall: Function,
    /// The message handler.
    pub locate: Function,
    /// What `calls.lua` returns.
    pub make_hook_callers: Function,
    /// What `slide.lua` returns.
    pub ask_destinations: Function,
    pub has_global: Function,
}

impl SandboxState {
    pub fn new(loader: SourceLoader, findings: SharedFindings) -> Self {
        let source_map = Arc::<SourceMap>::default();
        let main = &loader.sources.main;
        source_map.add_file(main, loader.shown(main), loader.text(main));
        Self {
            source_map,
            budgets: BudgetStack::default(),
            loader: RefCell::new(loader),
            findings,
            chance: RefCell::default(),
            is_muted: Cell::new(false),
            is_configuring: Cell::new(false),
            located_fault: Cell::new(None),
            thrown: RefCell::default(),
            failed_stack: Cell::default(),
            entry_points: OnceCell::new(),
        }
    }

    pub fn set_entry_points(&self, entry_points: EntryPoints) {
        _ = self.entry_points.set(entry_points);
    }

    pub fn run_file(&self, lua: &Lua, key: &str, args: impl IntoLuaMulti) -> Result<Value, Fault> {
        let chunk = {
            let loader = self.loader.borrow();
            self.source_map.add_file(key, loader.shown(key), loader.text(key));
            self.source_map.note(self.source_map.place(key, 0).unwrap_or_default());
            if loader.text(key).starts_with('\u{1b}') {
                let cause = "it is Lua bytecode, which is not available to mods: give the source";
                return Err(self.source_map.fault(self.source_map.last_seen(), cause));
            }
            lua.load(lua_code(loader.text(key)))
                .set_name(format!("={key}"))
                .set_mode(ChunkMode::Text)
                .set_environment(self.entry_points().environment.clone())
                .into_function()
        };
        let chunk = chunk.map_err(|error| {
            let fault = self.fault(&error);
            let message = lua.create_string(explain::plain_message(&error)).map(Value::String);
            self.thrown.replace(message.ok().map(|message| (fault.clone(), message)));
            fault
        })?;
        self.call(&chunk, args)
    }

    pub fn call<R: FromLua>(
        &self,
        function: &Function,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        let entry_points = self.entry_points();
        match entry_points.xpcall.call::<(bool, R)>((function, &entry_points.locate, args)) {
            Ok((true, result)) => Ok(result),
            // Running out of memory is the one error that skips the message handler.
            Ok((false, _)) => {
                Err(self.located_fault.take().unwrap_or_else(|| self.out_of_memory()))
            }
            Err(error) => Err(self.located_fault.take().unwrap_or_else(|| self.fault(&error))),
        }
    }

    /// A bundled file of the first release asks for what is new only in ways that also work there,
    /// so nothing that it does is noted.
    pub fn note_version_2(&self, lua: &Lua) {
        if self.findings.has_used_version_2() {
            return;
        }
        let running = self.source_map.running(lua);
        if !running.is_some_and(|place| is_bundled(&self.source_map.key(place))) {
            self.findings.note_version_2();
        }
    }

    pub fn out_of_memory(&self) -> Fault {
        self.source_map.fault(self.source_map.last_seen(), &explain::out_of_memory())
    }

    pub fn fault(&self, error: &mlua::Error) -> Fault {
        explain::error(&self.source_map, error, None)
    }

    pub fn entry_points(&self) -> &EntryPoints {
        self.entry_points.get().expect("a state is built before it is handed out")
    }
}
