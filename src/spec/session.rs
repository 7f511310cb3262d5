//! One spec file in its sandbox: loading it, and running one of its tests.

use super::outcome::{Outcome, Problem, Verdict};
use super::referees::Referees;
use super::suite::{self, Loading, Suite, Test};
use super::{boards, game, lock, matches};
use crate::mods::{self, Budget, Limits, Sandbox, Shelf, Watchdog};
use crate::rules::Fault;
use mlua::{Error, Function, Lua, Result as LuaResult, Value};
use std::cell::{Cell, OnceCell, RefCell};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Each move starts this afresh, so a loop of games runs on while an idle one soon stops.
const BETWEEN_MOVES: Limits =
    Limits { of: "a spec's work between two moves", million_instructions: 200, seconds: 6 };
/// For `math.random`, in every test.
const SEED: u64 = 0;
const MAX_CALLERS: usize = 6;

pub struct Session {
    /// As messages give it.
    pub file: String,
    /// The tree of tests, until the file has loaded.
    pub collecting: RefCell<Option<Suite>>,
    pub loading: Arc<Mutex<Loading>>,
    pub referees: Referees,
    pub sandbox: Sandbox,
    budget: Rc<Budget>,
    timeout: Duration,
    started: Cell<Instant>,
    /// Why the test must stop, which stands even if the spec catches the error.
    halt: RefCell<Option<Halt>>,
    /// Puts the globals back as they were when the file had loaded.
    restore: OnceCell<Function>,
    in_rules: Cell<bool>,
}

enum Halt {
    Aborted(Fault),
    Postponed(String, Fault),
}

impl Session {
    pub fn open(
        file: &Path,
        timeout: Duration,
        loading: Arc<Mutex<Loading>>,
        watchdog: &Watchdog,
    ) -> Result<Rc<Self>, Fault> {
        let sandbox = Sandbox::new(Shelf::of_spec(file)?, watchdog)?;
        let session = Rc::new(Self {
            file: file.display().to_string(),
            collecting: RefCell::new(Some(Suite::new())),
            loading,
            referees: Referees::beside(file, watchdog),
            budget: sandbox.budget(BETWEEN_MOVES),
            sandbox,
            timeout,
            started: Cell::new(Instant::now()),
            halt: RefCell::default(),
            restore: OnceCell::new(),
            in_rules: Cell::new(false),
        });
        // Weak, because the session holds the Lua state that holds this.
        session.sandbox.lua().set_app_data(Rc::downgrade(&session));
        session.furnish().map_err(|error| session.sandbox.fault(&error))?;
        Ok(session)
    }

    pub fn of(lua: &Lua) -> LuaResult<Rc<Self>> {
        let session = lua.app_data_ref::<Weak<Self>>().and_then(|session| session.upgrade());
        session.ok_or_else(|| Error::runtime("the spec has finished"))
    }

    fn furnish(&self) -> LuaResult<()> {
        let (lua, globals) = (self.sandbox.lua(), self.sandbox.environment());
        suite::add_globals(lua, globals)?;
        let neondrop = [("game", game::constructor(lua)?), ("match", matches::constructor(lua)?)];
        let neondrop = lua.create_table_from(neondrop)?;
        let unknown = lua.create_function(|lua, (_, name): (Value, String)| {
            let advice = mods::advice(&name, ["game", "match"]);
            Err::<(), _>(Self::of(lua)?.abort(&format!("`neondrop` has no `{name}`; {advice}")))
        })?;
        neondrop.set_metatable(Some(lua.create_table_from([("__index", unknown)])?))?;
        globals.set("neondrop", neondrop)?;
        let abort = |lua: &Lua, cause: String| Err::<(), _>(Self::of(lua)?.abort(&cause));
        let nearest = |_: &Lua, (wrong, known): (String, Vec<String>)| {
            Ok(mods::nearest(&wrong, known.iter().map(String::as_str)).map(str::to_owned))
        };
        let host = lua.create_table_from([
            ("abort", lua.create_function(abort)?),
            ("compare_board", lua.create_function(boards::compare)?),
            ("nearest", lua.create_function(nearest)?),
        ])?;
        let values: Value = self.sandbox.run_own(include_str!("lua/values.lua"), globals)?;
        let checks = include_str!("lua/checks.lua");
        let checks: Value = self.sandbox.run_own(checks, (globals, &host, values))?;
        let assert: Value = self.sandbox.run_own(include_str!("lua/assert.lua"), (host, checks))?;
        globals.set("assert", assert)
    }

    /// Runs the file, and gives its tests with whatever went wrong outside them.
    pub fn collect(&self) -> Result<(Suite, Vec<Outcome>), Fault> {
        let globals = self.sandbox.environment();
        let pairs: Value = globals.get("pairs").map_err(|error| self.sandbox.fault(&error))?;
        self.sandbox.seed_random(SEED);
        let loaded = self.sandbox.within(&self.budget, || self.judge(self.sandbox.run_main()));
        let mut suite = self.collecting.take().unwrap_or_else(Suite::new);
        let mut broken = std::mem::take(&mut suite.broken);
        broken.extend(loaded.err().map(|problem| Outcome::broken(&self.file, "", problem)));
        if broken.is_empty() && suite.tests.is_empty() && lock(&self.loading).stuck.is_empty() {
            let cause = "no test found: the file never calls it(\"…\", function() … end)";
            return Err(Fault::new(&self.file, cause));
        }
        let remember = include_str!("lua/remember.lua");
        let remember = || self.sandbox.run_own(remember, (globals, pairs));
        let restore = self.sandbox.within(&self.budget, remember);
        _ = self.restore.set(restore.map_err(|error| self.sandbox.fault(&error))?);
        Ok((suite, broken))
    }

    pub fn run(&self, suite: &Suite, test: &Test) -> Verdict {
        let Some(body) = &test.body else { return Verdict::Pending(String::new()) };
        self.referees.rest();
        self.sandbox.forget_modules();
        self.sandbox.seed_random(SEED);
        let (mut problems, mut postponed) = (Vec::new(), None);
        let mut step = |function: &Function| {
            self.started.set(Instant::now());
            self.halt.take();
            let result = self.sandbox.within(&self.budget, || self.call(function));
            match (result, self.halt.take()) {
                (Ok(()), _) => return true,
                (Err(problem), Some(Halt::Postponed(reason, fault))) if problem.fault == fault => {
                    postponed = Some(reason);
                }
                (Err(problem), _) => problems.push(problem),
            }
            false
        };
        let nest = suite.nest(test.block);
        let before = self.restore.get().into_iter().chain(nest.iter().flat_map(|b| &b.before_each));
        before.chain([body]).all(&mut step);
        nest.iter().rev().flat_map(|block| &block.after_each).for_each(|after| _ = step(after));
        match problems.is_empty() {
            true => postponed.map_or(Verdict::Passed, Verdict::Pending),
            false => Verdict::Failed(problems),
        }
    }

    /// Calls a function of the spec, within the budget that is open.
    pub fn call(&self, function: &Function) -> Result<(), Problem> {
        self.sandbox.expect_to_run(function);
        self.judge(self.sandbox.call(function, ()))
    }

    fn judge(&self, result: Result<Value, Fault>) -> Result<(), Problem> {
        let mut callers = self.sandbox.take_failed_stack();
        let fault = match (&*self.halt.borrow(), result) {
            (Some(Halt::Aborted(fault)), _) => fault.clone(),
            (_, Err(fault)) => fault,
            (Some(Halt::Postponed(_, fault)), Ok(_)) => fault.clone(),
            (None, Ok(_)) => {
                return self.sandbox.aborted().map_or(Ok(()), |spent| Err(spent.into()));
            }
        };
        // While the file loads, the outer lines are only the blocks around this one.
        callers.retain(|line| line.place() != fault.place() && !line_opens_block(line));
        callers.dedup();
        callers.truncate(MAX_CALLERS);
        Err(Problem { fault, callers })
    }

    /// The number of the line that is running, if it is in this file.
    pub fn line(&self) -> Option<usize> {
        let here = self.sandbox.fault_here("");
        here.line()
            .map(|(number, _)| number)
            .filter(|n| here.place() == format!("{}:{n}", self.file))
    }

    /// An error that ends the test, whatever the spec does to catch it.
    pub fn abort(&self, cause: &str) -> Error {
        let fault = self.sandbox.fault_here(cause);
        self.halt.borrow_mut().get_or_insert(Halt::Aborted(fault.clone()));
        self.sandbox.abort(fault)
    }

    /// Ends the test as pending.
    pub fn postpone(&self, reason: String) -> Error {
        let fault = self.sandbox.fault_here("the test is pending");
        self.halt.borrow_mut().get_or_insert(Halt::Postponed(reason, fault.clone()));
        self.sandbox.abort(fault)
    }

    /// Renews the budget after a move, unless the time for it all is up.
    pub fn go_on(&self) -> LuaResult<()> {
        if self.started.get().elapsed() > self.timeout {
            return Err(self.abort(&format!(
                "this takes too long: a test is limited to {} seconds; look for a game that never \
                 ends, or raise --timeout",
                self.timeout.as_secs()
            )));
        }
        self.sandbox.renew_budget();
        Ok(())
    }

    /// Goes on after a block that failed.
    pub fn recover(&self) -> LuaResult<()> {
        self.halt.take();
        self.go_on()
    }

    /// Does work that may run a mod's hooks. One written in the spec could otherwise come back in.
    pub fn consult<T>(&self, work: impl FnOnce() -> LuaResult<T>) -> LuaResult<T> {
        if self.in_rules.replace(true) {
            return Err(Error::runtime("a mod's own code cannot start or play a spec's games"));
        }
        let result = work();
        self.in_rules.set(false);
        result
    }
}

fn line_opens_block(line: &Fault) -> bool {
    line.line().is_some_and(|(_, text)| text.starts_with("describe"))
}
