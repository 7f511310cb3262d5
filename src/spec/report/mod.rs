//! Outcomes as text: for people, as TAP, or as JUnit XML.

mod junit;
mod plain;
mod tap;

use super::outcome::{TestOutcome, TestProblem, TestTotals};
use crate::look::printable;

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
    /// What the end of the report still needs.
    kept: Vec<TestOutcome>,
}

impl TestReport {
    pub fn new(format: ReportFormat) -> Self {
        Self { format, totals: TestTotals::default(), kept: Vec::new() }
    }

    pub fn totals(&self) -> TestTotals {
        self.totals
    }

    pub fn add(&mut self, outcome: TestOutcome) -> Option<String> {
        self.totals.add(&outcome);
        let new_file = self.kept.last().is_none_or(|last| last.file != outcome.file);
        let lines = match self.format {
            ReportFormat::Plain => Some(plain::test(&outcome, new_file)),
            ReportFormat::Tap => Some(tap::test(&outcome, self.totals.count())),
            ReportFormat::Junit => None,
        };
        self.kept.push(outcome);
        lines
    }

    pub fn end(&self) -> String {
        match self.format {
            ReportFormat::Plain => plain::end(&self.kept, self.totals),
            ReportFormat::Tap => tap::end(self.totals),
            ReportFormat::Junit => junit::document(&self.kept),
        }
    }
}

/// A test's name, or the file's for a failure outside any test.
fn title(outcome: &TestOutcome) -> String {
    one_line(if outcome.name.is_empty() { &outcome.file } else { &outcome.name })
}

fn one_line(text: &str) -> String {
    clean(&text.replace(['\n', '\r', '\t'], " "))
}

/// With no line end but `\n`, and no character that a terminal obeys or XML forbids.
fn clean(text: &str) -> String {
    printable(text).replace(['\u{2028}', '\u{2029}', '\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The place and the cause, the line itself, the details, and how the code got there.
fn explanation(problems: &[TestProblem]) -> String {
    let mut lines = Vec::new();
    for TestProblem { fault, callers } in problems {
        let mut cause = fault.cause().lines();
        lines.push(format!("{}: {}", fault.place(), cause.next().unwrap_or_default()));
        lines.extend(fault.line().map(|(number, text)| format!("{number:>5} | {text}")));
        lines.extend(cause.map(|line| format!("  {line}")));
        lines.extend(callers.iter().map(|caller| format!("  called from {}", caller.place())));
    }
    clean(&lines.join("\n"))
}

fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}")).collect::<Vec<_>>().join("\n")
}
