//! `neondrop test`, and the project's own specs.

mod assertions;
mod blocks;
mod busted;
mod files;
mod games;
mod reports;
mod rules;
mod running;

use crate::home::{Home, Run};

const SPEC: &str = "my_spec.lua";
const TAP: [&str; 2] = ["--format", "tap"];
const BACKTRACKS: &str = "string.find(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60) .. 'b')";

/// Runs a spec in a home of its own.
fn run(source: &str, args: &[&str]) -> Run {
    run_in(&Home::new(), source, args)
}

fn run_in(home: &Home, source: &str, args: &[&str]) -> Run {
    home.write(SPEC, source);
    home.run(&[&["test"], args].concat())
}

/// Whether each test passed, with the lines that TAP gives for it.
fn verdicts(tap: &Run) -> Vec<(bool, String)> {
    let mut verdicts: Vec<(bool, String)> = Vec::new();
    for line in tap.out.lines() {
        if line.starts_with("ok ") || line.starts_with("not ok ") {
            verdicts.push((line.starts_with("ok "), line.to_owned()));
        } else if let Some(detail) = line.strip_prefix("# ") {
            verdicts.last_mut().unwrap().1 += &format!("\n{detail}");
        }
    }
    let all_passed = verdicts.iter().all(|(passed, _)| *passed);
    assert_eq!(tap.status, Some((!all_passed).into()), "{}{}", tap.out, tap.err);
    assert_eq!(tap.out.lines().last(), Some(&*format!("1..{}", verdicts.len())));
    verdicts
}

/// Runs each body as a test, on a line of its own.
fn tests_of(home: &Home, bodies: &[&str]) -> Vec<(bool, String)> {
    let test = |body: &&str| format!("it('case', function() {} end)\n", body.replace('\n', " "));
    let source: String = bodies.iter().map(test).collect();
    let verdicts = verdicts(&run_in(home, &source, &["--format", "tap"]));
    assert_eq!(verdicts.len(), bodies.len(), "{verdicts:#?}");
    verdicts
}

#[track_caller]
fn all_pass(home: &Home, bodies: &[&str]) {
    for ((passed, text), body) in tests_of(home, bodies).iter().zip(bodies) {
        assert!(*passed && !text.contains("SKIP"), "{body}\n{text}");
    }
}

/// Each body must fail, naming its own line and holding its words.
#[track_caller]
fn all_fail(home: &Home, cases: &[(&str, &str)]) {
    let bodies: Vec<_> = cases.iter().map(|(body, _)| *body).collect();
    for (((passed, text), (body, words)), line) in
        tests_of(home, &bodies).iter().zip(cases).zip(1..)
    {
        // The report quotes the line, which may hold the words too.
        let said = text.replace(&body.replace('\n', " "), "");
        let explained = said.contains(&format!("{SPEC}:{line}")) && said.contains(words);
        assert!(!passed && explained, "{body}\nshould fail with {words:?}, and gave:\n{text}");
    }
}

#[track_caller]
fn holds(text: &str, words: &[&str]) {
    words.iter().for_each(|word| assert!(text.contains(word), "no {word:?} in:\n{text}"));
}
