//! The report for people: a line a test as it ends, then each failure in full.

use super::{explanation, indented, one_line, title};
use crate::spec::outcome::{Outcome, Totals, Verdict};
use anstyle::{AnsiColor, Style};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WAITING: Style = AnsiColor::Yellow.on_default();
const HEADING: Style = Style::new().bold();

pub fn test(outcome: &Outcome, new_file: bool) -> String {
    let (style, word, reason) = match &outcome.verdict {
        Verdict::Passed => (GOOD, "ok", ""),
        Verdict::Pending(reason) => (WAITING, "pending", reason.as_str()),
        Verdict::Failed(_) => (BAD, "FAILED", ""),
    };
    let reason = if reason.is_empty() { String::new() } else { format!(" ({})", one_line(reason)) };
    let line = format!("  {style}{word:7}{style:#} {}{reason}", title(outcome));
    match new_file {
        true => format!("{HEADING}{}{HEADING:#}\n{line}", one_line(&outcome.file)),
        false => line,
    }
}

pub fn end(outcomes: &[Outcome], totals: Totals) -> String {
    let mut text = String::new();
    for outcome in outcomes {
        let Verdict::Failed(problems) = &outcome.verdict else { continue };
        text += &format!("\n{BAD}FAILED{BAD:#} {}\n", title(outcome));
        text += &(indented(&explanation(problems), "  ") + "\n");
    }
    let Totals { passed, failed, pending, time } = totals;
    let style = if failed == 0 { GOOD } else { BAD };
    let pending = if pending == 0 { String::new() } else { format!(", {pending} pending") };
    let seconds = time.as_secs_f64();
    format!("{text}\n{style}{passed} passed, {failed} failed{pending}{style:#} ({seconds:.2} s)")
}
