//! Running a mod's file, and making rules and a look of what it returns.

use super::budget::Limits;
use super::hooks::{Functions, LuaHooks};
use super::probes::Probes;
use super::read::{self, ModTable};
use super::sources::Shelf;
use super::trace::Place;
use super::{Origin, Sandbox, Sources, Watchdog};
use crate::look::Look;
use crate::rules::{Fault, HookFactory, Hooks, Referee, Ruleset};
use mlua::Value;
use std::path::PathBuf;
use std::sync::Arc;

/// A loaded mod. It holds no Lua state, so any thread can use it.
#[derive(Clone)]
pub struct Mod {
    pub rules: Arc<Ruleset>,
    pub look: Arc<Look>,
    pub sources: Arc<Sources>,
    pub origin: Origin,
}

/// What came of loading, and what was learnt even if it failed.
pub struct Attempt {
    pub result: Result<Mod, Fault>,
    /// Every file that was looked for, the main one first. A change in any calls for a reload.
    pub files: Vec<PathBuf>,
    /// Whether the file's result looks like a mod's or a helper's, if it says either.
    pub(super) meant_as_mod: Option<bool>,
}

impl Attempt {
    pub(super) fn failed(fault: Fault) -> Self {
        Self { result: Err(fault), files: Vec::new(), meant_as_mod: None }
    }
}

impl Mod {
    /// Runs Lua on this thread, which `watchdog` must be watching from another.
    pub fn load(origin: &Origin, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::attempt(origin, watchdog).result
    }

    pub fn attempt(origin: &Origin, watchdog: &Watchdog) -> Attempt {
        let shelf = match origin {
            Origin::Bundled(name) => Shelf::bundled(name),
            Origin::File(path) => Shelf::of_file(path),
            Origin::Saved(sources) => Shelf::of_sources(sources),
        };
        let sandbox = match shelf.and_then(|shelf| Sandbox::new(shelf, watchdog)) {
            Ok(sandbox) => sandbox,
            Err(fault) => {
                let files =
                    if let Origin::File(path) = origin { vec![path.clone()] } else { vec![] };
                return Attempt { files, ..Attempt::failed(fault) };
            }
        };
        let mut meant_as_mod = None;
        let result = sandbox.load(|value| {
            let empty = value.is_nil() || value.as_table().is_some_and(|table| table.is_empty());
            meant_as_mod = (!empty).then(|| read::resembles_mod(&value));
            let table = ModTable::new(&sandbox, value, Place::default())?;
            let (mut rules, functions) = table.rules()?;
            let shelf = sandbox.state.shelf.borrow().clone().sealed();
            let (look, sources) = (table.look(shelf.sources.name())?, shelf.sources.clone());
            if functions.outline().contains(&true) {
                let probes = sandbox.state.probes.clone();
                rules.factory = Some(factory(shelf, probes, functions.outline(), watchdog.clone()));
            }
            let (rules, look, sources) = (rules.into(), look.into(), sources.into());
            Ok(Self { rules, look, sources, origin: origin.clone() })
        });
        let files = sandbox.state.shelf.borrow().looked_at.clone();
        Attempt { result, files, meant_as_mod }
    }
}

/// Builds a thread's own hooks by running the same sources again.
fn factory(shelf: Shelf, probes: Probes, outline: Vec<bool>, watchdog: Watchdog) -> HookFactory {
    Arc::new(move || {
        let sandbox = Sandbox::with_probes(shelf.clone(), probes.clone(), &watchdog)?;
        // What it prints while loading has been printed once already.
        sandbox.state.muted.set(true);
        let (rules, functions) =
            sandbox.load(|value| ModTable::new(&sandbox, value, Place::default())?.rules())?;
        sandbox.state.muted.set(false);
        if functions.outline() != outline {
            let cause = "it returns different hooks each time it is loaded";
            return Err(sandbox.state.trace.fault(Place::default(), cause));
        }
        sandbox.hooks(&rules, functions)
    })
}

impl Sandbox {
    /// A referee for a mod table that code in this sandbox wrote in place.
    pub fn referee(&self, table: Value) -> Result<Referee, Fault> {
        let caller = self.state.trace.running(self.lua()).unwrap_or_default();
        let table = ModTable::new(self, table, caller)?;
        table.look("")?;
        let (rules, functions) = table.rules()?;
        let hooked = functions.outline().contains(&true);
        let hooks = hooked.then(|| self.hooks(&rules, functions)).transpose()?;
        Ok(Referee::with_hooks(&Arc::new(rules), hooks))
    }

    fn load<T>(&self, read: impl FnOnce(Value) -> Result<T, Fault>) -> Result<T, Fault> {
        let budget = self.budget(Limits::LOADING);
        self.within(&budget, || self.defaults().map(|_| ()))?;
        self.within(&budget, || read(self.run_main()?))
    }

    fn hooks(&self, rules: &Ruleset, functions: Functions) -> Result<Box<dyn Hooks>, Fault> {
        Ok(Box::new(LuaHooks::new(self, rules, functions)?))
    }
}
