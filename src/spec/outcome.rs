//! What came of each test.

use crate::rules::Fault;
use std::time::Duration;

/// A test, or whatever kept tests from being found.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub file: String,
    pub line: Option<usize>,
    /// The names of the `describe` blocks around it, then its own.
    pub name: String,
    pub verdict: Verdict,
    pub time: Duration,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed,
    /// With the reason, which may be empty.
    Pending(String),
    /// Never empty. An `after_each` can add to what the test itself did wrong.
    Failed(Vec<Problem>),
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub fault: Fault,
    /// The lines that led there, from the innermost.
    pub callers: Vec<Fault>,
}

impl Outcome {
    /// A failure outside any test.
    pub fn broken(file: &str, name: &str, problem: impl Into<Problem>) -> Self {
        let (verdict, time) = (Verdict::Failed(vec![problem.into()]), Duration::ZERO);
        Self { file: file.to_owned(), line: None, name: name.to_owned(), verdict, time }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { fault, callers: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub pending: usize,
    pub time: Duration,
}

impl Totals {
    pub fn add(&mut self, outcome: &Outcome) {
        self.time += outcome.time;
        match outcome.verdict {
            Verdict::Passed => self.passed += 1,
            Verdict::Pending(_) => self.pending += 1,
            Verdict::Failed(_) => self.failed += 1,
        }
    }

    pub fn count(&self) -> usize {
        self.passed + self.failed + self.pending
    }
}
