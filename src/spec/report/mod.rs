//! Outcomes as text: for people, as TAP, or as JUnit XML.

mod junit;
mod plain;
mod tap;

use super::outcome::{Outcome, Problem, Totals};
use crate::look::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plain,
    Tap,
    Junit,
}

/// Each method gives the lines to print now.
pub struct Report {
    format: Format,
    totals: Totals,
    /// What the end of the report still needs.
    kept: Vec<Outcome>,
    last_file: Option<String>,
}

impl Report {
    pub fn new(format: Format) -> Self {
        Self { format, totals: Totals::default(), kept: Vec::new(), last_file: None }
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn add(&mut self, outcome: Outcome) -> Option<String> {
        self.totals.add(&outcome);
        let new_file = self.last_file.replace(outcome.file.clone()).as_ref() != Some(&outcome.file);
        let lines = match self.format {
            Format::Plain => Some(plain::test(&outcome, new_file)),
            Format::Tap => Some(tap::test(&outcome, self.totals.count())),
            Format::Junit => None,
        };
        self.kept.push(outcome);
        lines
    }

    pub fn end(&self) -> String {
        match self.format {
            Format::Plain => plain::end(&self.kept, self.totals),
            Format::Tap => tap::end(self.totals),
            Format::Junit => junit::document(&self.kept),
        }
    }
}

/// A test's name, or the file's for a failure outside any test.
fn title(outcome: &Outcome) -> String {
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
fn explanation(problems: &[Problem]) -> String {
    let mut lines = Vec::new();
    for Problem { fault, callers } in problems {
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
