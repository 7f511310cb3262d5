//! One Lua state that a stranger's code can run in.
//!
//! The caller opens a budget with [`Sandbox::within`], and runs files and functions inside it.
//! Whatever goes wrong comes back as a fault that names a line of the stranger's files.

use super::budget::{BudgetStack, LuaBudget, LuaLimits};
use super::build::build_state;
use super::modules::{LoadedModules, ModuleLoader, RequiredFile};
use super::source_map::{OWN_CODE, SourceMap};
use super::state::{SandboxState, SharedFindings};
use super::watchdog::Watchdog;
use crate::mods::files::{SourceLoader, bundled_key};
use crate::rules::{Chance, Fault};
use mlua::{Error, FromLua, FromLuaMulti, Function, IntoLuaMulti, Lua, Table, Value};
use std::cell::Ref;
use std::rc::Rc;

/// Copies share the state.
#[derive(Clone)]
pub struct Sandbox {
    state: Rc<SandboxState>,
    modules: Rc<ModuleLoader>,
    watchdog: Watchdog,
    lua: Lua,
}

/// What a Rust function inside the sandbox may keep of it. If it kept the `Sandbox`, the Lua state
/// would hold itself, and would never be freed.
#[derive(Clone)]
pub struct NativeAccess(Rc<SandboxState>);

impl NativeAccess {
    /// Calls back into Lua. An error keeps the line on which it arose.
    pub fn call<R: FromLua>(
        &self,
        function: &Function,
        args: impl IntoLuaMulti,
    ) -> mlua::Result<R> {
        self.0.call(function, args).map_err(Error::external)
    }

    pub fn note_version_2(&self, lua: &Lua) {
        self.0.note_version_2(lua);
    }
}

impl Sandbox {
    pub fn new(loader: SourceLoader, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::with_findings(loader, SharedFindings::default(), watchdog)
    }

    /// A sandbox for files that another one has run.
    pub fn with_findings(
        loader: SourceLoader,
        findings: SharedFindings,
        watchdog: &Watchdog,
    ) -> Result<Self, Fault> {
        let state = Rc::new(SandboxState::new(loader, findings));
        let (lua, modules) = build_state(&state).map_err(|error| state.fault(&error))?;
        Ok(Self { state, modules, watchdog: watchdog.clone(), lua })
    }

    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    pub fn loader(&self) -> Ref<'_, SourceLoader> {
        self.state.loader.borrow()
    }

    pub fn source_map(&self) -> &SourceMap {
        &self.state.source_map
    }

    pub fn findings(&self) -> SharedFindings {
        self.state.findings.clone()
    }

    /// Lets `math.random` work outside hooks, from this seed.
    pub fn seed_random(&self, seed: u64) {
        self.state.chance.replace(Some(Chance::new(seed)));
    }

    /// While the sandbox is muted, `print` writes nothing.
    pub fn set_muted(&self, is_muted: bool) {
        self.state.is_muted.set(is_muted);
    }

    /// The globals that code in here sees.
    pub fn environment(&self) -> &Table {
        &self.state.entry_points().environment
    }

    /// The table that holds the values of [`Self::environment`], which itself stays empty.
    pub fn global_values(&self) -> Table {
        let values = self.environment().metatable().and_then(|meta| meta.raw_get("__index").ok());
        values.expect("the environment reads from a table")
    }

    /// Whether reading that global is no slip, whatever the file does with it.
    pub fn has_global(&self, name: &str) -> bool {
        self.state.entry_points().has_global.call(name).unwrap_or(true)
    }

    /// The function of `calls.lua`, which makes a `game` and the functions that hand it to hooks.
    pub fn make_hook_callers(&self) -> &Function {
        &self.state.entry_points().make_hook_callers
    }

    /// The function of `slide.lua`.
    pub fn ask_destinations(&self) -> &Function {
        &self.state.entry_points().ask_destinations
    }

    pub fn budget(&self, limits: LuaLimits) -> Rc<LuaBudget> {
        LuaBudget::new(limits, &self.state.source_map, &self.watchdog)
    }

    pub fn budgets(&self) -> &BudgetStack {
        &self.state.budgets
    }

    /// Lua is only ever run in here, or between a hook's opening and closing of its budget.
    pub fn within<T>(&self, budget: &Rc<LuaBudget>, work: impl FnOnce() -> T) -> T {
        self.budgets().open(budget);
        let result = work();
        self.budgets().close();
        result
    }

    /// An error that `pcall` cannot catch, because it spends the open budget.
    pub fn abort(&self, fault: Fault) -> Error {
        self.budgets().spend(fault.clone());
        Error::external(fault)
    }

    /// Runs the loader's main file, and gives what it returns.
    pub fn run_main(&self) -> Result<Value, Fault> {
        let main = self.loader().sources.main.clone();
        self.state.run_file(&self.lua, &main, ())
    }

    /// Runs the bundled file of this name, and gives what it returns.
    pub fn run_bundled(&self, name: &str) -> Result<Value, Fault> {
        let key = bundled_key(name);
        self.state.loader.borrow_mut().has_bundled(&key);
        self.state.run_file(&self.lua, &key, ())
    }

    /// Runs the program's own Lua, which has the real globals and is never blamed for a fault.
    pub fn run_own<R: FromLuaMulti>(&self, code: &str, args: impl IntoLuaMulti) -> mlua::Result<R> {
        self.lua.load(code).set_name(format!("={OWN_CODE}")).call(args)
    }

    /// Gives the function's first result, or the fault with the line where it arose.
    pub fn call<R: FromLua>(
        &self,
        function: &Function,
        args: impl IntoLuaMulti,
    ) -> Result<R, Fault> {
        self.state.call(function, args)
    }

    /// Calls a mod's `configure`, in which `require` is refused.
    pub fn call_configure(&self, configure: &Function, options: Table) -> Result<Value, Fault> {
        self.state.is_configuring.set(true);
        let result = self.call(configure, options);
        self.state.is_configuring.set(false);
        result
    }

    pub fn native_access(&self) -> NativeAccess {
        NativeAccess(self.state.clone())
    }

    /// Makes the start of `function` the place to blame until a better one is seen.
    pub fn expect_to_run(&self, function: &Function) {
        let start = self.source_map().definition(function);
        self.source_map().note(start.unwrap_or_default());
    }

    /// The fault for an error that did not come through [`Self::call`].
    pub fn fault(&self, error: &Error) -> Fault {
        self.state.fault(error)
    }

    /// A fault on the line that is running.
    pub fn fault_here(&self, cause: &str) -> Fault {
        let source_map = self.source_map();
        let here = source_map.running(&self.lua).unwrap_or(source_map.last_seen());
        source_map.fault(here, cause)
    }

    /// The lines that were running when the last call failed, from the innermost. They have no cause.
    pub fn take_failed_stack(&self) -> Vec<Fault> {
        let stack = self.state.failed_stack.take();
        stack.into_iter().map(|place| self.source_map().fault(place, "")).collect()
    }

    /// Makes `require` ask `fallback` for a name that it cannot find. A nil leaves it not found.
    pub fn set_module_fallback(&self, fallback: Function) {
        _ = self.modules.fallback.set(fallback);
    }

    /// Makes `require` run each file anew. What Lua code put in `package.loaded` stays.
    pub fn forget_modules(&self) {
        self.modules.forget();
    }

    pub fn required_files(&self) -> Vec<RequiredFile> {
        self.modules.required_files()
    }

    pub fn loaded_modules(&self) -> LoadedModules {
        self.modules.snapshot()
    }

    /// Makes `require` give those modules again, and run any other file anew.
    pub fn restore_modules(&self, loaded: &LoadedModules) {
        self.modules.restore(loaded);
    }
}
