//! The names and explanations that all three formats share.
//!
//! Their text comes from a spec, so anything that a terminal would obey or XML forbids is replaced.

use crate::look::printable;
use crate::spec::outcome::{TestOutcome, TestProblem};

/// A test's name, or the file's for a failure outside any test.
pub fn title(outcome: &TestOutcome) -> String {
    one_line(if outcome.name.is_empty() { &outcome.file } else { &outcome.name })
}

pub fn one_line(text: &str) -> String {
    clean(&text.replace(['\n', '\r', '\t'], " "))
}

/// With no line end but `\n`, and no character that a terminal obeys or XML forbids.
fn clean(text: &str) -> String {
    printable(text).replace(['\u{2028}', '\u{2029}', '\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The place and the cause, the line itself, the details, and how the code got there.
pub fn explanation(problems: &[TestProblem]) -> String {
    let mut lines = Vec::new();
    for TestProblem { diagnostic, callers } in problems {
        let mut cause = diagnostic.cause().lines();
        lines.push(format!("{}: {}", diagnostic.place(), cause.next().unwrap_or_default()));
        lines.extend(diagnostic.line().map(|(number, text)| format!("{number:>5} | {text}")));
        lines.extend(cause.map(|line| format!("  {line}")));
        lines.extend(callers.iter().map(|caller| format!("  called from {}", caller.place())));
    }
    clean(&lines.join("\n"))
}

pub fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}")).collect::<Vec<_>>().join("\n")
}
