//! Specs that give the same results here as under busted 2.1.
//!
//! The expected results are written down, and an ignored test holds the real busted to them too.

use crate::home::{Home, Run};

/// Each has comments with what it prints (`--:`) and its verdicts (`--=`).
const BLOCK_SPECS: [&str; 3] = [
    include_str!("busted/order.lua"),
    include_str!("busted/failures.lua"),
    include_str!("busted/scopes.lua"),
];

/// The flags, what `tags.lua` then prints, and its verdicts.
const TAG_CASES: [(&str, &str, &str); 6] = [
    ("--tags=fast", "rules lazy one two strict", "ok ok pending"),
    ("--tags=slow", "rules lazy two strict four", "ok pending ok"),
    ("--tags=slower,keys", "rules strict four five", "ok ok"),
    ("--exclude-tags=fast", "strict four five", "ok ok"),
    ("--exclude-tags=slow --exclude-tags=keys", "rules lazy one strict", "ok"),
    ("--tags=fast --exclude-tags=slow", "rules lazy one strict", "ok"),
];

#[derive(Clone, Copy)]
enum SpecProgram {
    Neondrop,
    Busted,
}

struct SpecResults {
    printed: String,
    verdicts: Vec<&'static str>,
    tap: String,
}

fn results(program: SpecProgram, source: &str, flags: &str) -> SpecResults {
    let home = Home::new();
    home.write("spec/my_spec.lua", source);
    home.write("helper.lua", "return {}");
    home.write("other.lua", "return {}");
    let (name, arguments) = match program {
        SpecProgram::Neondrop => (env!("CARGO_BIN_EXE_neondrop"), "test --format tap"),
        SpecProgram::Busted => ("busted", "--lua=lua5.4 --output=TAP"),
    };
    let mut command = home.program(name);
    command.args(arguments.split(' ')).args(flags.split_whitespace());
    let run = Run::of(command, "");
    let mut printed = Vec::new();
    let mut verdicts = Vec::new();
    // Busted prints among its report, and Neondrop to standard error.
    for line in run.out.lines().chain(run.err.lines()) {
        if line.starts_with("not ok ") {
            verdicts.push("failed");
        } else if line.starts_with("ok ") {
            verdicts.push(if line.contains("# SKIP") { "pending" } else { "ok" });
        } else if !["#", "1..", "TAP version"].iter().any(|start| line.starts_with(start)) {
            printed.extend(line.split_whitespace());
        }
    }
    SpecResults { printed: printed.join(" "), verdicts, tap: run.out }
}

fn check_assertions(program: SpecProgram) {
    let lines = include_str!("busted/assertions.txt").lines();
    let cases: Vec<_> = lines.filter(|line| line.starts_with(['+', '-'])).collect();
    let mut source = include_str!("busted/assertions.lua").to_owned();
    for case in &cases {
        source += &format!("it('case', function() {} end)\n", &case[1..]);
    }
    let results = results(program, &source, "");
    assert_eq!(results.verdicts.len(), cases.len(), "{}", results.tap);
    let mut wrong = Vec::new();
    for (case, verdict) in cases.iter().zip(&results.verdicts) {
        if *verdict != if case.starts_with('+') { "ok" } else { "failed" } {
            wrong.push(case);
        }
    }
    assert!(wrong.is_empty(), "{}\n{wrong:#?}", results.tap);
}

fn check_blocks(program: SpecProgram) {
    for source in BLOCK_SPECS {
        let header = |start: &str| {
            let lines: Vec<_> =
                source.lines().filter_map(|line| line.strip_prefix(start)).collect();
            lines.join(" ")
        };
        let results = results(program, source, "");
        assert_eq!(results.printed, header("--: "), "{}", results.tap);
        assert_eq!(results.verdicts.join(" "), header("--= "), "{}", results.tap);
    }
}

fn check_tags(program: SpecProgram) {
    for (flags, printed, verdicts) in TAG_CASES {
        let results = results(program, include_str!("busted/tags.lua"), flags);
        assert_eq!(results.printed, printed, "{flags}");
        assert_eq!(results.verdicts.join(" "), verdicts, "{flags}");
    }
}

#[test]
fn assertions_spies_and_matchers_give_busted_s_verdicts() {
    check_assertions(SpecProgram::Neondrop);
}

#[test]
fn blocks_and_hooks_run_in_busted_s_order() {
    check_blocks(SpecProgram::Neondrop);
}

#[test]
fn tags_select_what_they_do_in_busted() {
    check_tags(SpecProgram::Neondrop);
}

#[test]
#[ignore = "needs busted and lua5.4"]
fn the_real_busted_gives_the_results_that_are_written_down() {
    check_assertions(SpecProgram::Busted);
    check_blocks(SpecProgram::Busted);
    check_tags(SpecProgram::Busted);
}
