//! JUnit XML, with a suite for each file.

use super::wording::{explanation, one_line, title};
use crate::spec::outcome::{TestOutcome, TestTotals, TestVerdict};

pub fn document(outcomes: &[TestOutcome]) -> String {
    let mut lines = vec![r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned()];
    lines.push(format!(r#"<testsuites name="neondrop" {}>"#, counts(outcomes)));
    for suite in outcomes.chunk_by(|one, next| one.file == next.file) {
        let name = attribute(&suite[0].file);
        lines.push(format!(r#"  <testsuite name="{name}" {}>"#, counts(suite)));
        lines.extend(suite.iter().map(case));
        lines.push("  </testsuite>".to_owned());
    }
    lines.push("</testsuites>".to_owned());
    lines.join("\n")
}

fn counts(outcomes: &[TestOutcome]) -> String {
    let mut totals = TestTotals::default();
    for outcome in outcomes {
        totals.add(outcome);
    }
    let TestTotals { failed, pending, time, .. } = totals;
    let tests = totals.count();
    let seconds = time.as_secs_f64();
    format!(
        r#"tests="{tests}" failures="{failed}" errors="0" skipped="{pending}" time="{seconds:.3}""#
    )
}

fn case(outcome: &TestOutcome) -> String {
    let name = attribute(&title(outcome));
    let file = attribute(&outcome.file);
    let line = outcome.line.map(|line| format!(r#" line="{line}""#)).unwrap_or_default();
    let seconds = outcome.time.as_secs_f64();
    let start = format!(
        r#"    <testcase name="{name}" classname="{file}" file="{file}"{line} time="{seconds:.3}""#
    );
    let inside = match &outcome.verdict {
        TestVerdict::Passed => return format!("{start}/>"),
        TestVerdict::Pending(reason) => format!(r#"<skipped message="{}"/>"#, attribute(reason)),
        TestVerdict::Failed(problems) => {
            let text = explanation(problems);
            let message = attribute(text.lines().next().unwrap_or_default());
            format!(r#"<failure message="{message}">{}</failure>"#, escaped(&text))
        }
    };
    format!("{start}>\n      {inside}\n    </testcase>")
}

fn attribute(text: &str) -> String {
    escaped(&one_line(text))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
