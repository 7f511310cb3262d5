//! What came of each test.

use crate::rules::Fault;
use crate::support::Diagnostic;
use std::time::Duration;

/// A test, or whatever kept tests from being found.
#[derive(Clone, Debug)]
pub struct TestOutcome {
    pub file: String,
    pub line: Option<usize>,
    /// The names of the `describe` blocks around it, then its own.
    pub name: String,
    pub verdict: TestVerdict,
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub enum TestVerdict {
    Passed,
    /// With the reason, which may be empty.
    Pending(String),
    /// Never empty. An `after_each` can add to what the test itself did wrong.
    Failed(Vec<TestProblem>),
}

#[derive(Clone, Debug)]
pub struct TestProblem {
    pub diagnostic: Diagnostic,
    /// The lines that led there, from the innermost.
    pub callers: Vec<Diagnostic>,
}

impl TestOutcome {
    /// Something that is about to run, and so has no verdict yet.
    pub fn unfinished(file: &str, name: String, line: Option<usize>) -> Self {
        let verdict = TestVerdict::Pending(String::new());
        Self { file: file.to_owned(), line, name, verdict, time: Duration::ZERO }
    }

    /// A failure of a file as a whole.
    pub fn broken(file: &str, diagnostic: Diagnostic) -> Self {
        let verdict = TestVerdict::Failed(vec![TestProblem { diagnostic, callers: Vec::new() }]);
        Self { verdict, ..Self::unfinished(file, String::new(), None) }
    }
}

impl From<Fault> for TestProblem {
    fn from(fault: Fault) -> Self {
        Self { diagnostic: fault.into(), callers: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TestTotals {
    pub passed: usize,
    pub failed: usize,
    pub pending: usize,
    pub time: Duration,
}

impl TestTotals {
    pub fn add(&mut self, outcome: &TestOutcome) {
        self.time += outcome.time;
        match outcome.verdict {
            TestVerdict::Passed => self.passed += 1,
            TestVerdict::Pending(_) => self.pending += 1,
            TestVerdict::Failed(_) => self.failed += 1,
        }
    }

    pub fn count(&self) -> usize {
        self.passed + self.failed + self.pending
    }
}
