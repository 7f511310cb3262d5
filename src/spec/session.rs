//! One spec file's sandbox, and the limits on each call into it.
//!
//! A call has a budget of instructions, which each new game and each move renews, and a timeout,
//! which nothing renews. Native functions end a call early with [`Session::abort`] or
//! [`Session::postpone`]. The reason is kept here, so it stands even if the spec catches the error.

use super::game_memory::GameMemory;
use super::outcome::TestProblem;
use super::referees::Referees;
use crate::mods::{LuaBudget, LuaLimits, Sandbox, SourceLoader, Watchdog};
use crate::rules::Fault;
use mlua::{Error, Function, Lua, Result as LuaResult, Value};
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

/// Each new game and each move starts this afresh, so a loop of games runs on while an idle one
/// soon stops.
const BETWEEN_MOVES: LuaLimits =
    LuaLimits { of: "a spec's work between two moves", million_instructions: 200, seconds: 6 };
/// For `math.random`.
const SEED: u64 = 0;
const MAX_CALLERS: usize = 6;
const BLOCK_OPENERS: [&str; 4] = ["describe", "context", "insulate", "expose"];

pub struct Session {
    /// As messages give it.
    pub file: String,
    pub referees: Referees,
    pub game_memory: GameMemory,
    pub sandbox: Sandbox,
    budget: Rc<LuaBudget>,
    timeout: Duration,
    started: Cell<Instant>,
    interruption: RefCell<Option<CallInterruption>>,
    in_rules: Cell<bool>,
}

enum CallInterruption {
    Aborted(Fault),
    Postponed { reason: String, fault: Fault },
}

/// Why a function of the spec did not get to its end.
pub enum CallFailure {
    /// It called `pending`, with this reason.
    Postponed(String),
    Failed(TestProblem),
}

impl Session {
    pub fn open(file: &Path, timeout: Duration, watchdog: &Watchdog) -> Result<Rc<Self>, Fault> {
        let sandbox = Sandbox::new(SourceLoader::of_spec(file)?, watchdog)?;
        let session = Rc::new(Self {
            file: file.display().to_string(),
            referees: Referees::beside(file, watchdog),
            game_memory: GameMemory::default(),
            budget: sandbox.budget(BETWEEN_MOVES),
            sandbox,
            timeout,
            started: Cell::new(Instant::now()),
            interruption: RefCell::default(),
            in_rules: Cell::new(false),
        });
        // Weak, because the session holds the Lua state that holds this.
        session.sandbox.lua().set_app_data(Rc::downgrade(&session));
        Ok(session)
    }

    pub fn of(lua: &Lua) -> LuaResult<Rc<Self>> {
        let session = lua.app_data_ref::<Weak<Self>>().and_then(|session| session.upgrade());
        session.ok_or_else(|| Error::runtime("the spec has finished"))
    }

    /// Gives what runs next the same `math.random` sequence as ever, and its mods loaded afresh.
    pub fn reset_chance_and_mods(&self) {
        self.referees.drop_used();
        self.sandbox.seed_random(SEED);
    }

    /// Does work that runs Lua, with a whole budget and the whole timeout.
    pub fn with_new_limits<T>(&self, work: impl FnOnce() -> T) -> T {
        self.started.set(Instant::now());
        self.interruption.take();
        self.sandbox.within(&self.budget, work)
    }

    /// Runs the file itself, within the limits that are open.
    pub fn call_file(&self) -> Result<(), TestProblem> {
        self.judge(self.sandbox.run_main())
    }

    /// Calls a function of the spec, within the limits that are open.
    pub fn call(&self, function: &Function) -> Result<(), TestProblem> {
        self.sandbox.expect_to_run(function);
        self.judge(self.sandbox.call(function, ()))
    }

    /// Calls a function that may end its test as pending, with limits of its own.
    pub fn call_in_test(&self, function: &Function) -> Result<(), CallFailure> {
        let Err(problem) = self.with_new_limits(|| self.call(function)) else { return Ok(()) };
        match self.interruption.take() {
            Some(CallInterruption::Postponed { reason, fault }) if problem.diagnostic == *fault => {
                Err(CallFailure::Postponed(reason))
            }
            _ => Err(CallFailure::Failed(problem)),
        }
    }

    fn judge(&self, result: Result<Value, Fault>) -> Result<(), TestProblem> {
        let mut callers = self.sandbox.take_failed_stack();
        let fault = match (&*self.interruption.borrow(), result) {
            (Some(CallInterruption::Aborted(fault)), _) => fault.clone(),
            (_, Err(fault)) => fault,
            (Some(CallInterruption::Postponed { fault, .. }), Ok(_)) => fault.clone(),
            (None, Ok(_)) => {
                return self.sandbox.budgets().spent().map_or(Ok(()), |spent| Err(spent.into()));
            }
        };
        // While the file loads, the outer lines are only the blocks around this one.
        callers.retain(|line| line.place() != fault.place() && !line_opens_block(line));
        callers.dedup();
        callers.truncate(MAX_CALLERS);
        let callers = callers.into_iter().map(Into::into).collect();
        Err(TestProblem { diagnostic: fault.into(), callers })
    }

    /// The number of the line that is running, if it is in this file.
    pub fn line(&self) -> Option<usize> {
        let here = self.sandbox.fault_here("");
        let (number, _) = here.line()?;
        let is_in_file = here.place() == format!("{}:{number}", self.file);
        is_in_file.then_some(number)
    }

    /// An error that ends the call, whatever the spec does to catch it.
    pub fn abort(&self, cause: &str) -> Error {
        let fault = self.sandbox.fault_here(cause);
        self.interruption.borrow_mut().get_or_insert(CallInterruption::Aborted(fault.clone()));
        self.sandbox.abort(fault)
    }

    /// Ends the test as pending.
    pub fn postpone(&self, reason: String) -> Error {
        let fault = self.sandbox.fault_here("the test is pending");
        let postponed = CallInterruption::Postponed { reason, fault: fault.clone() };
        self.interruption.borrow_mut().get_or_insert(postponed);
        self.sandbox.abort(fault)
    }

    /// Whether the running call was stopped by a limit or an abort, rather than by an ordinary error.
    pub fn is_cut_short(&self) -> bool {
        self.sandbox.budgets().spent().is_some() || self.started.get().elapsed() > self.timeout
    }

    /// Renews the budget after a move or a game's start, unless the time for it all is up.
    pub fn renew_budget(&self) -> LuaResult<()> {
        if self.started.get().elapsed() > self.timeout {
            return Err(self.abort(&format!(
                "this takes too long: a test is limited to {} seconds; look for a game that never \
                 ends, or raise --timeout",
                self.timeout.as_secs()
            )));
        }
        self.sandbox.budgets().renew();
        Ok(())
    }

    /// Goes on loading the file after a block that failed.
    pub fn recover(&self) -> LuaResult<()> {
        self.interruption.take();
        self.renew_budget()
    }

    /// Does work that may run a mod's hooks. One written in the spec could otherwise come back in.
    pub fn run_rules<T>(&self, work: impl FnOnce() -> LuaResult<T>) -> LuaResult<T> {
        if self.in_rules.replace(true) {
            return Err(Error::runtime("a mod's own code cannot start or play a spec's games"));
        }
        let result = work();
        self.in_rules.set(false);
        result
    }
}

fn line_opens_block(line: &Fault) -> bool {
    let Some((_, text)) = line.line() else { return false };
    BLOCK_OPENERS.iter().any(|opener| text.starts_with(opener))
}
