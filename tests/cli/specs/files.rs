//! Which files are run, however they were saved.

use super::holds;
use crate::home::Home;

const GOOD: &str = "it('good', function() end)";
const BAD: &str = "it('bad', error)";

#[test]
fn folders_are_searched_in_order_and_each_spec_runs_once() {
    let home = Home::new();
    for file in ["z_spec.lua", "a b/é 'x'/c_spec.lua", "d_spec.lua/E_SPEC.LUA"] {
        home.write(file, GOOD);
    }
    for file in
        ["helper.lua", "z_spec.lua~", "._z_spec.lua", ".git/a_spec.lua", "target/a_spec.lua"]
    {
        home.write(file, BAD);
    }
    home.write("target/CACHEDIR.TAG", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", home.path().join("a b/circle")).unwrap();
    let out = home.run(&["test"]).ok();
    let place = |file| out.find(file).unwrap();
    assert!(place("c_spec") < place("E_SPEC") && place("E_SPEC") < place("z_spec"), "{out}");
    holds(&out, &["3 passed"]);
    holds(&home.run(&["test", "z_spec.lua", ".", "./z_spec.lua"]).ok(), &["3 passed"]);
    holds(&home.run(&["test", "helper.lua"]).fails(1, &[]).out, &["0 passed, 1 failed"]);
}

#[test]
fn a_path_with_no_test_fails_and_the_others_still_run() {
    let home = Home::new();
    home.run(&["test"]).fails(1, &["no test found", "_spec.lua"]);
    home.write("my_spec.lua", GOOD);
    home.write("empty/mod.lua", "return {}");
    for (path, words) in [("gone", "gone: there is no such"), ("empty", "empty: no test found")] {
        holds(&home.run(&["test", path, "my_spec.lua"]).fails(1, &[words]).out, &["1 passed"]);
    }
    home.run(&["test", "--format", "xml"]).fails(2, &["plain, tap, junit"]);
}

#[test]
fn a_spec_gives_the_same_report_however_it_was_saved() {
    let text = "\n\nit('été', function()\n\n  assert.equal('é', [[\nè]])\nend)\n\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let saved = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        format!("#!/usr/bin/env neondrop{text}\u{1a}").into(),
        text.trim_end().into(),
        text.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let report = |bytes: &[u8]| {
        let home = Home::new();
        home.write("my_spec.lua", bytes);
        home.run(&["test", "--format", "tap"]).fails(1, &[]).out
    };
    let clean = report(text.as_bytes());
    holds(&clean, &["not ok 1 - été", "my_spec.lua:5", "actual:   \"è\""]);
    saved.iter().for_each(|bytes: &Vec<u8>| assert_eq!(report(bytes), clean));
}

#[test]
fn a_spec_past_the_size_limit_is_refused() {
    let home = Home::new();
    home.write("my_spec.lua", GOOD.to_owned() + &" ".repeat(16 << 20));
    holds(&home.run(&["test"]).fails(1, &[]).out, &["limited to 16 MiB"]);
}
