//! What a program needs that runs many pieces of Lua in one sandbox, as the spec runner does.

use super::Sandbox;
use super::modules::LoadedModules;
use super::sandbox::OWN_CODE;
use crate::rules::Fault;
use mlua::{Error, FromLuaMulti, Function, IntoLuaMulti, Table};

impl Sandbox {
    /// Runs the program's own Lua, which has the real globals and is never blamed for a fault.
    pub fn run_own<R: FromLuaMulti>(&self, code: &str, args: impl IntoLuaMulti) -> mlua::Result<R> {
        self.lua().load(code).set_name(format!("={OWN_CODE}")).call(args)
    }

    /// A fault on the line that is running.
    pub fn fault_here(&self, cause: &str) -> Fault {
        let trace = &self.state.trace;
        trace.fault(trace.running(self.lua()).unwrap_or(trace.last_seen()), cause)
    }

    /// An error that `pcall` cannot catch: it spends the open budget.
    pub fn abort(&self, fault: Fault) -> Error {
        self.state.meter.spend(fault.clone());
        Error::external(fault)
    }

    /// What spent the open budget, if anything has.
    pub fn aborted(&self) -> Option<Fault> {
        self.state.meter.spent()
    }

    pub fn renew_budget(&self) {
        self.state.meter.renew();
    }

    /// Makes the start of `function` the place to blame until a better one is seen.
    pub fn expect_to_run(&self, function: &Function) {
        self.state.trace.note(self.state.trace.definition(function).unwrap_or_default());
    }

    /// The lines that were running when the last call failed, from the innermost. They have no cause.
    pub fn take_failed_stack(&self) -> Vec<Fault> {
        let stack = self.state.failed_stack.take();
        stack.into_iter().map(|place| self.state.trace.fault(place, "")).collect()
    }

    /// The table that holds the values of [`Self::environment`], which itself stays empty.
    pub fn global_values(&self) -> Table {
        let values = self.environment().metatable().and_then(|meta| meta.raw_get("__index").ok());
        values.expect("the environment reads from a table")
    }

    /// Makes `require` ask `fallback` for a name that it cannot find. A nil leaves it not found.
    pub fn set_module_fallback(&self, fallback: Function) {
        _ = self.state.modules().fallback.set(fallback);
    }

    /// Makes `require` run each file anew. What Lua code put in `package.loaded` stays.
    pub fn forget_modules(&self) {
        self.state.modules().forget();
    }

    pub fn loaded_modules(&self) -> LoadedModules {
        self.state.modules().snapshot()
    }

    /// Makes `require` give those modules again, and run any other file anew.
    pub fn restore_modules(&self, loaded: &LoadedModules) {
        self.state.modules().restore(loaded);
    }
}
