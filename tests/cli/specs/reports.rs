//! TAP and JUnit stay valid, whatever the tests are called and say.

use super::{holds, run, run_in, verdicts};
use crate::home::{Home, Run};
use std::process::Stdio;

const AWKWARD: &str = r#"
    local text = "a # TODO \\# <b c='d'>&\"]]>\nok 9 - forged\r1..1\nBail out!\0\27[2J\255\u{fffe}\u{2028}"
    describe(text, function()
      it(text, function() print(text) end)
      it(text, function() error(text) end)
      it(text, function() pending(text) end)
    end)"#;

#[test]
fn tap_has_a_line_a_test_and_no_other_that_a_reader_would_obey() {
    let run = run(AWKWARD, &["--format", "tap"]);
    assert_eq!(
        verdicts(&run).iter().map(|(passed, _)| *passed).collect::<Vec<_>>(),
        [true, false, true]
    );
    let lines: Vec<_> = run.out.lines().filter(|line| !line.starts_with("# ")).collect();
    assert_eq!((lines.len(), lines[0]), (5, "TAP version 13"), "{}", run.out);
    let directives = lines.iter().map(|line| line.replace(r"\\", "").replace(r"\#", ""));
    let directives: Vec<_> =
        directives.map(|line| Some(line.split_once('#')?.1[..5].to_owned())).collect();
    assert_eq!(directives[1..4], [None, None, Some(" SKIP".to_owned())]);
    assert!(!run.out.contains(['\r', '\0', '\u{1b}', '\u{2028}']));
    holds(&run.err, &["ok 9 - forged"]);
}

#[test]
fn junit_counts_the_tests_and_gives_each_failure_its_place() {
    let out = run(AWKWARD, &["--format", "junit"]).fails(1, &[]).out;
    let counts = r#"tests="3" failures="1" errors="0" skipped="1""#;
    let name = r"&lt;b c='d'&gt;&amp;&quot;]]&gt; ok 9";
    holds(
        &out,
        &[counts, name, r#"line="4""#, r#"<failure message="my_spec.lua:5: a"#, "<skipped "],
    );
}

#[test]
#[ignore = "needs xmllint"]
fn junit_is_well_formed() {
    let home = Home::new();
    home.write("a&'b_spec.lua", "this is no Lua <");
    let xml = run_in(&home, AWKWARD, &[".", "<gone>", "--format", "junit"]).fails(1, &[]).out;
    let mut xmllint = home.program("xmllint");
    xmllint.args(["--xpath", "count(//testcase[failure]) * 10 + count(//testcase)", "-"]);
    assert_eq!(Run::of(xmllint, xml).ok().trim(), "35");
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    for (last, status) in [("function() end", 0), ("error", 1)] {
        let home = Home::new();
        home.write("my_spec.lua", format!("it('a', function() end) it('b', {last})"));
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(&["test"]);
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]));
    }
}
