//! The report for people: a line a test as it ends, then each failure in full.

use super::wording::{explanation, indented, one_line, title};
use crate::spec::outcome::{TestOutcome, TestTotals, TestVerdict};
use anstyle::{AnsiColor, Style};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WAITING: Style = AnsiColor::Yellow.on_default();
const HEADING: Style = Style::new().bold();

pub fn test(outcome: &TestOutcome, new_file: bool) -> String {
    let (style, word, reason) = match &outcome.verdict {
        TestVerdict::Passed => (GOOD, "ok", ""),
        TestVerdict::Pending(reason) => (WAITING, "pending", reason.as_str()),
        TestVerdict::Failed(_) => (BAD, "FAILED", ""),
    };
    let reason = if reason.is_empty() { String::new() } else { format!(" ({})", one_line(reason)) };
    let line = format!("  {style}{word:7}{style:#} {}{reason}", title(outcome));
    if new_file { format!("{HEADING}{}{HEADING:#}\n{line}", one_line(&outcome.file)) } else { line }
}

pub fn end(outcomes: &[TestOutcome], totals: TestTotals) -> String {
    let mut text = String::new();
    for outcome in outcomes {
        let TestVerdict::Failed(problems) = &outcome.verdict else { continue };
        text += &format!("\n{BAD}FAILED{BAD:#} {}\n", title(outcome));
        text += &(indented(&explanation(problems), "  ") + "\n");
    }
    let TestTotals { passed, failed, pending, time } = totals;
    let style = if failed == 0 { GOOD } else { BAD };
    let pending = if pending == 0 { String::new() } else { format!(", {pending} pending") };
    let seconds = time.as_secs_f64();
    format!("{text}\n{style}{passed} passed, {failed} failed{pending}{style:#} ({seconds:.2} s)")
}
