//! Collects the outcomes of a run, and hands each to the chosen format.

use super::{junit, plain, tap};
use crate::spec::outcome::{TestOutcome, TestTotals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    Plain,
    Tap,
    Junit,
}

/// Each method gives the lines to print now.
pub struct TestReport {
    format: ReportFormat,
    totals: TestTotals,
    outcomes: Vec<TestOutcome>,
}

impl TestReport {
    pub fn new(format: ReportFormat) -> Self {
        Self { format, totals: TestTotals::default(), outcomes: Vec::new() }
    }

    pub fn totals(&self) -> TestTotals {
        self.totals
    }

    pub fn add(&mut self, outcome: TestOutcome) -> Option<String> {
        self.totals.add(&outcome);
        let new_file = self.outcomes.last().is_none_or(|last| last.file != outcome.file);
        let lines = match self.format {
            ReportFormat::Plain => Some(plain::test(&outcome, new_file)),
            ReportFormat::Tap => Some(tap::test(&outcome, self.totals.count())),
            ReportFormat::Junit => None,
        };
        self.outcomes.push(outcome);
        lines
    }

    pub fn end(&self) -> String {
        match self.format {
            ReportFormat::Plain => plain::end(&self.outcomes, self.totals),
            ReportFormat::Tap => tap::end(self.totals),
            ReportFormat::Junit => junit::document(&self.outcomes),
        }
    }
}
