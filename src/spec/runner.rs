//! Loading one spec file, and going through its tree in the order that busted does.
//!
//! For each block that is: its body if that is still to run, its `setup`s, its tests and inner
//! blocks, its `lazy_teardown`s and its `teardown`s. Its `lazy_setup`s run just before the first
//! test inside it. A setup that fails is reported as a test would be, and what needed it is left out.

use super::declarations::{SpecPhase, SuiteBuilder};
use super::find::NoTestsFound;
use super::isolation::{GlobalsSnapshot, TestIsolation};
use super::journal::{BlockPart, PartId, SpecJournal};
use super::library;
use super::outcome::{TestOutcome, TestProblem, TestVerdict};
use super::selection::TestSelection;
use super::session::{CallFailure, Session};
use super::suite::{BlockEntry, BlockHeading, BlockId, BlockKind, BodyState, SpecHook, SpecTest};
use crate::support::Diagnostic;
use mlua::Function;
use std::rc::Rc;
use std::sync::Arc;

struct SpecRunner<'a> {
    session: &'a Session,
    builder: Rc<SuiteBuilder>,
    isolation: TestIsolation<'a>,
    selection: TestSelection,
    journal: Arc<SpecJournal>,
    /// The blocks that have started and not ended, from the outermost.
    open_blocks: Vec<OpenBlock>,
    /// Whether the file has a test, or may have one in a block that was not selected.
    has_tests: bool,
}

struct OpenBlock {
    id: BlockId,
    /// Whether its lazy setups succeeded, once a test has needed them.
    lazy_setups_passed: Option<bool>,
    /// The state to go back to when it ends, if it is insulated.
    state_outside: Option<Rc<GlobalsSnapshot>>,
}

/// Tells the journal each outcome. An error means that the file as a whole is of no use.
pub fn run_file(
    session: &Session,
    selection: TestSelection,
    journal: Arc<SpecJournal>,
) -> Result<(), Diagnostic> {
    let as_fault = |error| session.sandbox.fault(&error);
    let builder = SuiteBuilder::new(selection.clone(), journal.clone());
    let declarations = builder.functions(session.sandbox.lua()).map_err(as_fault)?;
    library::install(session, declarations).map_err(as_fault)?;
    let mut runner = SpecRunner {
        session,
        builder,
        isolation: TestIsolation::new(session).map_err(as_fault)?,
        selection,
        journal,
        open_blocks: Vec::new(),
        has_tests: false,
    };
    runner.load();
    runner.run_block(BlockId::FILE, BodyState::Finished).map_err(|problem| problem.diagnostic)?;
    if !runner.has_tests && !runner.journal.has_reports() {
        return Err(NoTestsFound::EmptyFile(session.file.clone()).into());
    }
    Ok(())
}

impl SpecRunner<'_> {
    fn load(&mut self) {
        let session = self.session;
        session.reset_chance_and_mods();
        // This runs outside the journal: if the file's own code is stuck, there is nothing to retry.
        if let Err(problem) = session.with_new_limits(|| session.call_file()) {
            let id = PartId::new(&self.heading(BlockId::FILE), BlockPart::Body);
            let outcome = TestOutcome::unfinished(&session.file, String::new(), None);
            self.journal.run(id, outcome, || Some(TestVerdict::Failed(vec![problem])));
        }
        // A setup may stub a helper that the file has required, so then the two must share it.
        if !self.builder.bodies_wait() {
            session.sandbox.forget_modules();
        }
    }

    /// An error means that the globals could not be saved or put back.
    fn run_block(&mut self, declared: BlockId, body: BodyState) -> Result<(), TestProblem> {
        let heading = self.heading(declared);
        self.has_tests |= self.selection.excludes_block(&heading.full_name);
        let mut state_outside = None;
        if heading.kind == BlockKind::Insulate {
            state_outside = Some(self.isolation.snapshot()?);
        }
        let mut id = declared;
        match body {
            BodyState::Finished => {}
            BodyState::Waiting(body) => {
                self.isolation.prepare_for_lasting_code()?;
                self.run_body(id, &body);
            }
            BodyState::Failed(body) => {
                // The body may need what the last test's `before_each` set, so nothing is undone
                // until the block has ended.
                let clean = self.isolation.snapshot()?;
                let second_try = self.builder.add_empty_copy(declared);
                if self.run_body(second_try, &body) {
                    id = second_try;
                    self.isolation.keep_present_state();
                    state_outside = Some(clean);
                }
            }
        }
        self.open_blocks.push(OpenBlock { id, lazy_setups_passed: None, state_outside });
        if self.run_block_hooks(id, SpecHook::Setup)? {
            self.run_entries(id)?;
        }
        self.close_block()
    }

    fn run_entries(&mut self, block: BlockId) -> Result<(), TestProblem> {
        let entries = self.builder.suite().entries(block);
        for (index, entry) in entries.into_iter().enumerate() {
            if self.journal.is_abandoned() {
                break;
            }
            match entry {
                BlockEntry::Test(test) => self.run_test(block, index, &test)?,
                BlockEntry::Block(inner, body) => self.run_block(inner, body)?,
            }
        }
        Ok(())
    }

    fn close_block(&mut self) -> Result<(), TestProblem> {
        let Some(block) = self.open_blocks.pop() else { return Ok(()) };
        if block.lazy_setups_passed.is_some() {
            self.run_block_hooks(block.id, SpecHook::LazyTeardown)?;
        }
        self.run_block_hooks(block.id, SpecHook::Teardown)?;
        if let Some(outside) = block.state_outside {
            self.isolation.return_to(outside);
        }
        if self.heading(block.id).kind == BlockKind::Expose
            && let Some(parent) = self.open_blocks.last_mut()
            && parent.state_outside.is_some()
        {
            parent.state_outside = Some(self.isolation.snapshot()?);
        }
        Ok(())
    }

    /// Says whether it succeeded.
    fn run_body(&self, block: BlockId, body: &Function) -> bool {
        let heading = self.heading(block);
        let id = PartId::new(&heading, BlockPart::Body);
        self.builder.set_phase(SpecPhase::LateBody(block));
        !self.journal.is_stuck(&id) && self.call_outside_test(id, heading.full_name.clone(), body)
    }

    /// Runs all of a block's hooks of one kind, even after one fails, and says whether none did.
    fn run_block_hooks(&mut self, block: BlockId, hook: SpecHook) -> Result<bool, TestProblem> {
        let heading = self.heading(block);
        let functions = self.builder.suite().hooks(block, hook);
        let mut all_passed = true;
        for (index, function) in functions.iter().enumerate() {
            let id = PartId::new(&heading, BlockPart::Hook(hook, index));
            // Only a hook that failed on an earlier thread has been reported.
            if self.journal.is_reported(&id) {
                all_passed = false;
                continue;
            }
            self.isolation.prepare_for_lasting_code()?;
            self.builder.set_phase(SpecPhase::BlockHook(hook));
            all_passed &= self.call_outside_test(id, heading.name_inside(hook.name()), function);
        }
        Ok(all_passed)
    }

    /// Calls a function that is only reported if it fails, and says whether it succeeded.
    fn call_outside_test(&self, id: PartId, name: String, function: &Function) -> bool {
        let session = self.session;
        let mut passed = true;
        self.journal.run(id, TestOutcome::unfinished(&session.file, name, None), || {
            let problem = session.with_new_limits(|| session.call(function)).err()?;
            passed = false;
            Some(TestVerdict::Failed(vec![problem]))
        });
        passed
    }

    /// Runs those that the open blocks still have waiting, and says whether a test can follow.
    fn run_lazy_setups(&mut self) -> Result<bool, TestProblem> {
        for depth in 0..self.open_blocks.len() {
            let passed = match self.open_blocks[depth].lazy_setups_passed {
                Some(passed) => passed,
                None => self.run_block_hooks(self.open_blocks[depth].id, SpecHook::LazySetup)?,
            };
            self.open_blocks[depth].lazy_setups_passed = Some(passed);
            if !passed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn run_test(
        &mut self,
        block: BlockId,
        index: usize,
        test: &SpecTest,
    ) -> Result<(), TestProblem> {
        self.has_tests = true;
        let heading = self.heading(block);
        let name = heading.name_inside(&test.name);
        if !self.selection.includes_test(&name) {
            return Ok(());
        }
        if test.body.is_some() && !self.run_lazy_setups()? {
            return Ok(());
        }
        let id = PartId::new(&heading, BlockPart::Test(index));
        if self.journal.is_reported(&id) {
            return Ok(());
        }
        let outcome = TestOutcome::unfinished(&self.session.file, name, test.line);
        let Some(body) = &test.body else {
            self.journal.run(id, outcome, || Some(TestVerdict::Pending(String::new())));
            return Ok(());
        };
        self.isolation.prepare_for_test()?;
        self.journal.run(id, outcome, || Some(self.call_with_each_hooks(body)));
        Ok(())
    }

    fn call_with_each_hooks(&self, body: &Function) -> TestVerdict {
        let mut problems = Vec::new();
        let mut pending_reason = None;
        let mut call = |phase: SpecPhase, function: &Function| {
            self.builder.set_phase(phase);
            match self.session.call_in_test(function) {
                Ok(()) => return true,
                Err(CallFailure::Postponed(reason)) => pending_reason = Some(reason),
                Err(CallFailure::Failed(problem)) => problems.push(problem),
            }
            false
        };
        let hooks = |block: &OpenBlock, hook| self.builder.suite().hooks(block.id, hook);
        let mut before = self.open_blocks.iter().flat_map(|open| hooks(open, SpecHook::BeforeEach));
        if before.all(|function| call(SpecPhase::AroundTest, &function)) {
            call(SpecPhase::Test, body);
        }
        let after = self.open_blocks.iter().rev().flat_map(|open| hooks(open, SpecHook::AfterEach));
        for function in self.builder.take_cleanup().into_iter().chain(after) {
            call(SpecPhase::AroundTest, &function);
        }
        if problems.is_empty() {
            pending_reason.map_or(TestVerdict::Passed, TestVerdict::Pending)
        } else {
            TestVerdict::Failed(problems)
        }
    }

    fn heading(&self, block: BlockId) -> Rc<BlockHeading> {
        self.builder.suite().heading(block)
    }
}
