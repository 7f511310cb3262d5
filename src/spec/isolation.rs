//! Undoing what a test did to the globals and to the loaded helpers.
//!
//! What a block's body, a `setup` or a `teardown` does is lasting, and what a test does is not. So
//! a snapshot is taken before the first test that follows lasting code, and is put back before
//! whatever runs after each test.

use super::outcome::TestProblem;
use super::session::Session;
use crate::mods::LoadedModules;
use mlua::Function;
use std::rc::Rc;

/// The globals, every table under them and the loaded helpers, as they were at one moment.
pub struct GlobalsSnapshot {
    restore_tables: Function,
    modules: LoadedModules,
}

pub struct TestIsolation<'a> {
    session: &'a Session,
    /// The function that `lua/snapshot.lua` gives.
    copy_tables: Function,
    /// The state that the lasting code left. There is none while that is still the present state.
    clean: Option<Rc<GlobalsSnapshot>>,
}

impl<'a> TestIsolation<'a> {
    pub fn new(session: &'a Session) -> mlua::Result<Self> {
        let globals = session.sandbox.global_values();
        let copy_tables = session.sandbox.run_own(include_str!("lua/snapshot.lua"), globals)?;
        Ok(Self { session, copy_tables, clean: None })
    }

    pub fn prepare_for_test(&mut self) -> Result<(), TestProblem> {
        self.session.reset_chance_and_mods();
        match &self.clean {
            Some(clean) => self.restore(clean),
            None => self.snapshot().map(drop),
        }
    }

    pub fn prepare_for_lasting_code(&mut self) -> Result<(), TestProblem> {
        self.session.reset_chance_and_mods();
        match self.clean.take() {
            Some(clean) => self.restore(&clean),
            None => Ok(()),
        }
    }

    /// Makes the present state lasting, with whatever the last test left in it.
    pub fn keep_present_state(&mut self) {
        self.clean = None;
    }

    /// The state that the lasting code has left so far.
    pub fn snapshot(&mut self) -> Result<Rc<GlobalsSnapshot>, TestProblem> {
        if let Some(clean) = &self.clean {
            return Ok(clean.clone());
        }
        let sandbox = &self.session.sandbox;
        let restore_tables =
            self.session.with_new_limits(|| sandbox.call(&self.copy_tables, ()))?;
        let clean = Rc::new(GlobalsSnapshot { restore_tables, modules: sandbox.loaded_modules() });
        self.clean = Some(clean.clone());
        Ok(clean)
    }

    /// Undoes everything since a snapshot, the work of lasting code included, before more runs.
    pub fn return_to(&mut self, snapshot: Rc<GlobalsSnapshot>) {
        self.clean = Some(snapshot);
    }

    fn restore(&self, snapshot: &GlobalsSnapshot) -> Result<(), TestProblem> {
        self.session.with_new_limits(|| {
            self.session.sandbox.restore_modules(&snapshot.modules);
            self.session.call(&snapshot.restore_tables)
        })
    }
}
