//! The Test Anything Protocol, version 13, with the plan at the end.

use super::wording::{explanation, indented, one_line, title};
use crate::spec::outcome::{TestOutcome, TestTotals, TestVerdict};

pub fn test(outcome: &TestOutcome, number: usize) -> String {
    let header = if number == 1 { "TAP version 13\n" } else { "" };
    // A bare `# TODO` in a name would excuse its failure.
    let name = title(outcome).replace('\\', r"\\").replace('#', r"\#");
    match &outcome.verdict {
        TestVerdict::Passed => format!("{header}ok {number} - {name}"),
        TestVerdict::Pending(reason) => {
            let reason = if reason.is_empty() { "pending".to_owned() } else { one_line(reason) };
            format!("{header}ok {number} - {name} # SKIP {reason}")
        }
        TestVerdict::Failed(problems) => {
            format!("{header}not ok {number} - {name}\n{}", indented(&explanation(problems), "# "))
        }
    }
}

pub fn end(totals: TestTotals) -> String {
    format!("1..{}", totals.count())
}
