//! `describe`, `it`, the hooks, `pending` and `finally`: the functions that build a file's tree.
//!
//! A block's body normally runs at once, inside the call that declares it. In busted it waits until
//! the tests before it have run, and specs that use `setup`, `teardown`, `insulate` or `expose`
//! depend on that. So from a file's first call of one of those, each body is left to the runner.

use super::journal::{BlockPart, PartId, SpecJournal};
use super::outcome::{TestOutcome, TestVerdict};
use super::selection::TestSelection;
use super::session::Session;
use super::suite::{BlockId, BlockKind, BodyState, SpecHook, SpecSuite, SpecTest};
use crate::mods::values;
use mlua::{Error, Function, Lua, MultiValue, Result, Table, Value};
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

/// Tests and blocks together, in one file.
const MAX_ENTRIES: usize = 100_000;
const MAX_DEPTH: usize = 32;
const MAX_NAME_CHARS: usize = 1000;

#[derive(Clone, Copy)]
enum Declaration {
    Block(BlockKind),
    Test,
    Pending,
    Hook(SpecHook),
    Finally,
}

const DECLARATIONS: [(&str, Declaration); 17] = [
    ("describe", Declaration::Block(BlockKind::Describe)),
    ("context", Declaration::Block(BlockKind::Describe)),
    ("insulate", Declaration::Block(BlockKind::Insulate)),
    ("expose", Declaration::Block(BlockKind::Expose)),
    ("it", Declaration::Test),
    ("spec", Declaration::Test),
    ("test", Declaration::Test),
    ("pending", Declaration::Pending),
    ("setup", Declaration::Hook(SpecHook::Setup)),
    ("strict_setup", Declaration::Hook(SpecHook::Setup)),
    ("lazy_setup", Declaration::Hook(SpecHook::LazySetup)),
    ("before_each", Declaration::Hook(SpecHook::BeforeEach)),
    ("after_each", Declaration::Hook(SpecHook::AfterEach)),
    ("lazy_teardown", Declaration::Hook(SpecHook::LazyTeardown)),
    ("teardown", Declaration::Hook(SpecHook::Teardown)),
    ("strict_teardown", Declaration::Hook(SpecHook::Teardown)),
    ("finally", Declaration::Finally),
];

/// The kind of code that is running, which decides what it may declare.
#[derive(Clone, Copy)]
pub enum SpecPhase {
    /// The file, or a block's body inside it.
    Loading(BlockId),
    /// A block's body, after the file has loaded.
    LateBody(BlockId),
    /// A `setup` or a `teardown`.
    BlockHook(SpecHook),
    /// A `before_each`, an `after_each` or a `finally`.
    AroundTest,
    Test,
}

/// Takes in what one file declares.
pub struct SuiteBuilder {
    suite: RefCell<SpecSuite>,
    phase: Cell<SpecPhase>,
    bodies_wait: Cell<bool>,
    /// What the running test last gave to `finally`.
    cleanup: Cell<Option<Function>>,
    selection: TestSelection,
    journal: Arc<SpecJournal>,
}

impl SuiteBuilder {
    pub fn new(selection: TestSelection, journal: Arc<SpecJournal>) -> Rc<Self> {
        Rc::new(Self {
            suite: RefCell::new(SpecSuite::new()),
            phase: Cell::new(SpecPhase::Loading(BlockId::FILE)),
            bodies_wait: Cell::new(false),
            cleanup: Cell::new(None),
            selection,
            journal,
        })
    }

    /// The declaring functions, by name.
    pub fn functions(self: &Rc<Self>, lua: &Lua) -> Result<Table> {
        let functions = lua.create_table()?;
        for (name, declaration) in DECLARATIONS {
            let builder = self.clone();
            let function = lua.create_function(move |lua, values: MultiValue| {
                let session = Session::of(lua)?;
                builder.declare(declaration, &DeclaringCall { session: &session, name, values })
            })?;
            functions.set(name, function)?;
        }
        Ok(functions)
    }

    /// This must be dropped before any Lua runs.
    pub fn suite(&self) -> Ref<'_, SpecSuite> {
        self.suite.borrow()
    }

    pub fn add_empty_copy(&self, block: BlockId) -> BlockId {
        self.suite.borrow_mut().add_empty_copy(block)
    }

    pub fn set_phase(&self, phase: SpecPhase) {
        self.phase.set(phase);
    }

    /// Whether the file has used a function that makes the bodies of blocks wait for their turn.
    pub fn bodies_wait(&self) -> bool {
        self.bodies_wait.get()
    }

    pub fn take_cleanup(&self) -> Option<Function> {
        self.cleanup.take()
    }

    fn declare(&self, declaration: Declaration, call: &DeclaringCall) -> Result<()> {
        match declaration {
            Declaration::Block(kind) => self.block(kind, call),
            Declaration::Test => self.test(call),
            Declaration::Pending => self.pending(call),
            Declaration::Hook(hook) => self.hook(hook, call),
            Declaration::Finally => self.finally(call),
        }
    }

    fn block(&self, kind: BlockKind, call: &DeclaringCall) -> Result<()> {
        let parent = self.open_block(call)?;
        let (name, body) = call.name_and_body()?;
        let body = call.function(body)?;
        if self.suite().heading(parent).path.len() >= MAX_DEPTH {
            let cause = format!("{} is limited to {MAX_DEPTH} levels", call.name);
            return Err(call.session.abort(&cause));
        }
        if kind != BlockKind::Describe {
            self.bodies_wait.set(true);
        }
        let block = self.suite.borrow_mut().add_block(parent, kind, &name);
        if self.selection.excludes_block(&self.suite().heading(block).full_name) {
            return Ok(());
        }
        if self.bodies_wait() || matches!(self.phase.get(), SpecPhase::LateBody(_)) {
            self.suite.borrow_mut().set_body_state(block, BodyState::Waiting(body));
            return Ok(());
        }
        self.run_body_now(call.session, block, body)
    }

    fn run_body_now(&self, session: &Session, block: BlockId, body: Function) -> Result<()> {
        let heading = self.suite().heading(block);
        let id = PartId::new(&heading, BlockPart::Body);
        if self.journal.is_stuck(&id) {
            return Ok(());
        }
        let outer_phase = self.phase.replace(SpecPhase::Loading(block));
        let outcome = TestOutcome::unfinished(&session.file, heading.full_name.clone(), None);
        let mut failed = false;
        self.journal.run(id, outcome, || {
            let problem = session.call(&body).err()?;
            failed = true;
            if session.is_cut_short() {
                return Some(TestVerdict::Failed(vec![problem]));
            }
            self.suite.borrow_mut().set_body_state(block, BodyState::Failed(body));
            None
        });
        self.phase.set(outer_phase);
        // The rest of the file still counts, unless it is the file as a whole that has run out.
        if failed { session.recover() } else { Ok(()) }
    }

    fn test(&self, call: &DeclaringCall) -> Result<()> {
        let block = self.open_block(call)?;
        let (name, body) = call.name_and_body()?;
        // A body that is left out is pending. One that is nil is a misspelt name.
        let body = match body {
            Some(_) => Some(call.function(body)?),
            None => None,
        };
        let test = SpecTest { name, line: call.session.line(), body };
        self.suite.borrow_mut().add_test(block, test);
        Ok(())
    }

    fn pending(&self, call: &DeclaringCall) -> Result<()> {
        if matches!(self.phase.get(), SpecPhase::Test | SpecPhase::AroundTest) {
            let reason = call.values.front().and_then(Value::as_string);
            let reason = reason.map(|text| text.to_string_lossy()).unwrap_or_default();
            return Err(call.session.postpone(reason));
        }
        let block = self.open_block(call)?;
        let name =
            if call.values.is_empty() { call.name.to_owned() } else { call.name_and_body()?.0 };
        let test = SpecTest { name, line: call.session.line(), body: None };
        self.suite.borrow_mut().add_test(block, test);
        Ok(())
    }

    fn hook(&self, hook: SpecHook, call: &DeclaringCall) -> Result<()> {
        let block = self.open_block(call)?;
        let function = call.hook_body()?;
        if !matches!(hook, SpecHook::BeforeEach | SpecHook::AfterEach) {
            self.bodies_wait.set(true);
        }
        self.suite.borrow_mut().add_hook(block, hook, function);
        Ok(())
    }

    fn finally(&self, call: &DeclaringCall) -> Result<()> {
        if !matches!(self.phase.get(), SpecPhase::Test) {
            let cause = "finally can only be called inside a test; use after_each or teardown";
            return Err(call.session.abort(cause));
        }
        self.cleanup.set(Some(call.hook_body()?));
        Ok(())
    }

    /// The block whose body is running, if it may declare anything more.
    fn open_block(&self, call: &DeclaringCall) -> Result<BlockId> {
        let running = match self.phase.get() {
            SpecPhase::Loading(block) | SpecPhase::LateBody(block) => {
                if self.suite().entry_count() >= MAX_ENTRIES {
                    let cause = format!("a spec is limited to {MAX_ENTRIES} tests and blocks");
                    return Err(call.session.abort(&cause));
                }
                return Ok(block);
            }
            SpecPhase::BlockHook(hook) => hook.name(),
            SpecPhase::AroundTest | SpecPhase::Test => "test",
        };
        Err(call.session.abort(&format!(
            "{} cannot be called while a {running} runs, so what it declares would never run; is \
             an `end)` missing above, or should the outer block be a describe?",
            call.name
        )))
    }
}

/// One call of a declaring function, whose arguments are yet to be checked.
struct DeclaringCall<'a> {
    session: &'a Session,
    name: &'static str,
    values: MultiValue,
}

impl DeclaringCall<'_> {
    /// A body that comes alone is named after the function that declares it.
    fn name_and_body(&self) -> Result<(String, Option<&Value>)> {
        if self.values.len() > 2 {
            let cause = format!("{} takes a name and a function, and nothing else", self.name);
            return Err(Error::runtime(cause));
        }
        let name = match self.values.front().unwrap_or(&Value::Nil) {
            Value::String(name) => name.to_string_lossy(),
            Value::Integer(number) => number.to_string(),
            Value::Number(number) => format!("{number:?}"),
            body if self.values.len() == 1 && is_callable(body) => {
                return Ok((self.name.to_owned(), Some(body)));
            }
            other => {
                let what = format!("the name given to {}", self.name);
                return Err(values::wrong(&what, "a string", other));
            }
        };
        Ok((name.chars().take(MAX_NAME_CHARS).collect(), self.values.get(1)))
    }

    /// A hook may have a name before its function, which is only for the reader.
    fn hook_body(&self) -> Result<Function> {
        let is_named = self.values.len() == 2 && self.values[0].is_string();
        if self.values.len() > 1 && !is_named {
            let cause = format!("{} takes one function, and nothing else", self.name);
            return Err(Error::runtime(cause));
        }
        self.function(self.values.back())
    }

    fn function(&self, value: Option<&Value>) -> Result<Function> {
        match value.unwrap_or(&Value::Nil) {
            Value::Function(function) => Ok(function.clone()),
            table if is_callable(table) => {
                let wrap = "local callable = ... return function() callable() end";
                self.session.sandbox.run_own(wrap, table)
            }
            other => Err(values::wrong(&format!("the body of {}", self.name), "a function", other)),
        }
    }
}

/// Whether it is a function or a table with `__call`, even in a metatable that is hidden.
pub fn is_callable(value: &Value) -> bool {
    let Some(metatable) = value.as_table().and_then(Table::metatable) else {
        return value.is_function();
    };
    metatable.raw_get("__call").is_ok_and(|call: Value| !call.is_nil())
}
