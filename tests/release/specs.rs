//! Runs the specs that were written against the release, and compares each test's result.

use crate::home::{Home, Run};
use crate::record;

/// The lines of a TAP report without its comments, and without the reasons for a skip.
fn results(report: &str) -> Vec<&str> {
    let lines = report.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_inclusive("# SKIP").next()).collect()
}

#[test]
fn each_test_passes_fails_or_is_pending_as_under_the_release() {
    let home = Home::new();
    let mut command = home.command(&["test", "--format", "tap"]);
    command.current_dir(record::path("specs"));
    let report = Run::of(command, "").fails(1, &[]).out;
    let recorded = record::read("specs/results.tap");
    for (result, recorded) in results(&report).into_iter().zip(results(&recorded)) {
        assert_eq!(result, recorded, "in:\n{report}");
    }
    assert_eq!(results(&report).len(), results(&recorded).len(), "in:\n{report}");
}
