//! Each assertion on true and false cases, and what its failure says.

use super::{all_fail, all_pass, tests_of};
use crate::home::Home;

const GAME: &str = "neondrop.game('classic'):play('445')";

/// A check's word, the arguments for which it holds, and those for which it does not.
const CHECKS: [(&str, &[&str], &[&str]); 17] = [
    (
        "equal",
        &["1, 1", "1, 1.0", "nil, nil", "_G, _G"],
        &["1, 2", "1, '1'", "{}, {}", "nil, false"],
    ),
    (
        "same",
        &["{ 1, { a = {} } }, { 1, { a = {} } }", "2, 2", "nil, nil"],
        &[
            "{ 1 }, { 1, 2 }",
            "{ 1, 2 }, { 1 }",
            "{ { 1 } }, { { 2 } }",
            "{}, nil",
            "{ a = false }, {}",
        ],
    ),
    ("true", &["true"], &["false", "nil", "1", "'true'"]),
    ("false", &["false"], &["true", "nil", "0"]),
    ("nil", &["nil"], &["false", "0", "{}"]),
    ("truthy", &["true", "0", "''"], &["false", "nil"]),
    ("falsy", &["false", "nil"], &["true", "0"]),
    ("boolean", &["false"], &["nil"]),
    ("number", &["1.5"], &["'1'"]),
    ("string", &["''"], &["1"]),
    ("table", &["{}"], &["print"]),
    ("function", &["print"], &["{}"]),
    ("near", &["1, 1.5, 0.5", "1, 0.5, 0.5"], &["1, 1.6, 0.5", "1, 0.4, 0.5", "1, 0/0, 9"]),
    ("matches", &["'^a%d', 'a1'"], &["'^a%d', 'ba1'"]),
    ("error", &["error", "function() error('a.b') end, 'a.b'"], &["function() end"]),
    ("errors", &["function() error({ code = 1 }) end, { code = 1 }"], &["function() end, 'a.b'"]),
    (
        "board",
        &["{ '...2...', '...11..' }, GAME", "{ '.......', '...2...', '...11..' }, GAME"],
        &["{ '...11..' }, GAME", "{ '...1...', '...11..' }, GAME", "{}, GAME"],
    ),
];

#[test]
fn each_assertion_in_each_spelling_passes_on_true_cases_and_fails_on_false_ones() {
    let plain = ["", "is_", "is.", "are.", "are_", "has_", "has."].map(|start| (start, true));
    let negated = ["is_not_", "is_not.", "are_not.", "not_", "has_no_", "has_no.", "is.is_not.is_"];
    let mut cases = Vec::new();
    for (word, holding, failing) in CHECKS {
        for (start, plain) in plain.into_iter().chain(negated.map(|start| (start, false))) {
            // Lua keeps these words for itself, so after a dot they take a capital.
            let reserved =
                !start.ends_with('_') && ["true", "false", "nil", "function"].contains(&word);
            let word =
                if reserved { word[..1].to_uppercase() + &word[1..] } else { word.to_owned() };
            let call =
                |args: &&str| format!("assert.{start}{word}({})", args.replace("GAME", GAME));
            cases.extend(holding.iter().map(|args| (call(args), plain)));
            cases.extend(failing.iter().map(|args| (call(args), !plain)));
        }
    }
    let bodies: Vec<_> = cases.iter().map(|(body, _)| body.as_str()).collect();
    for ((passed, text), (body, expected)) in tests_of(&Home::new(), &bodies).iter().zip(&cases) {
        assert_eq!(passed, expected, "{body}\n{text}");
        assert!(*passed || text.contains("expected") || text.contains("raised an error"), "{text}");
    }
}

#[test]
fn assertions_suit_the_ways_in_which_people_call_them() {
    all_pass(
        &Home::new(),
        &[
            "local a, b = assert(1, 2) assert(a == 1 and b == 2)",
            &format!("assert.equal(1, {GAME}:get(6, 4)) assert.is_nil({GAME}:get(1, 1))"),
            "local equal, no = assert.equal, assert.is_not no.equal(1, 2) equal(1, 1) no.is_nil(1)",
            "local a, b = {}, {} a.me, b.me = a, b assert.same(a, b)",
            "assert.has_error(function() assert.equal(1, 2) end, 'not equal')",
            &format!("assert.same({GAME}, {GAME}) assert.is_not.same({GAME}, {GAME}:play(1))"),
        ],
    );
}

#[test]
fn a_failure_gives_the_line_and_what_differs() {
    let board = "the boards differ in 2 cells, the first at row 5, column 4";
    let picture = "  row  expected   actual     differing
    5  .......    ...2...    ...X...
    6  ...12..    ...11..    ....X..";
    let (wrong_board, tall) =
        (format!("assert.board({{ '...12..' }}, {GAME})"), "columns = 64, rows = 64");
    let large = format!(
        "local rows = {{}} for r = 1, 64 do rows[r] = ('#'):rep(63) .. '.' end
         assert.board(rows, neondrop.game({{ {tall} }}, {{ layout = rows }}):play(64))"
    );
    all_fail(
        &Home::new(),
        &[
            ("assert(false)", "assertion failed"),
            ("assert(nil, 'my' .. ' words')", "my words"),
            ("error({})", "a table"),
            ("return assert.is_true(false)", "expected: true"),
            ("assert.equal(3, '3')", "expected: 3\n  actual:   \"3\""),
            ("assert.equal(0.3, 0.1 + 0.2)", "actual:   0.30000000000000004"),
            ("assert.equal({}, {})", "assert.same compares what they hold"),
            ("assert.equal(1, 2, 'my' .. ' words')", "my words"),
            ("assert.same({ a = { 1, 2 } }, { a = { 1, 3 } })", "at .a[2]: expected 2, actual 3"),
            ("local a = {} a[1] = a assert.same(a, { { 5 } })", "at [1][1]: expected {"),
            ("assert.has_error(function() error('one') end, 'two')", "raised another error"),
            (&wrong_board, board),
            (&wrong_board, picture),
            (&large, "...X"),
        ],
    );
}

#[test]
fn another_error_is_neither_the_one_expected_nor_none() {
    all_fail(
        &Home::new(),
        &[
            ("assert.has_error(function() error('axb') end, 'a.b')", "raised another error"),
            ("assert.has_error(function() error({ 1 }) end, { 2 })", "raised another error"),
            ("assert.has_error(function() error('one') end, 'spec')", "raised another error"),
            ("assert.has_no.errors(function() error('one') end, 'my' .. ' words')", "my words"),
        ],
    );
    all_pass(&Home::new(), &["assert.has_error(function() error('one') end, '_spec.lua:1: one')"]);
}

#[test]
fn a_misused_assertion_never_passes() {
    let short_row = format!("assert.is_not.board({{ '..1' }}, {GAME})");
    let swapped = format!("assert.board({GAME}, {{}})");
    let slip = format!("assert.has_error(function() {GAME}:paly(9) end)");
    all_fail(
        &Home::new(),
        &[
            ("assert.eqaul(1, 1)", "did you mean `equal`?"),
            ("assert.is_not.eqaul(1, 2)", "no assertion assert.is_not.eqaul"),
            ("assert.is_ture(true)", "did you mean `is_true`?"),
            ("assert.equal_not(1, 2)", "no assertion"),
            ("assert._(1)", "no assertion"),
            ("local _ = assert.zebra", "no assertion"),
            ("pcall(function() assert.eqaul(1, 1) end)", "no assertion"),
            ("assert.has_error(function() assert.eqaul(1, 1) end)", "no assertion"),
            ("assert.is_not(false)", "checks nothing by itself"),
            ("assert.are(1, 1)", "checks nothing by itself"),
            ("assert.is_not.is_not_nil(nil)", "`not` twice"),
            ("assert:truthy(false)", "a dot, not a colon"),
            ("assert.is_not:equal(1, 1)", "a dot, not a colon"),
            ("assert()", "assertion failed"),
            ("assert.equal()", "got 0 of its arguments"),
            ("assert.equal(nil)", "got 1 of its arguments"),
            ("assert.is_not.same(1)", "got 1 of its arguments"),
            ("assert.falsy()", "got 0 of its arguments"),
            ("assert.has_error(nil)", "must be a function"),
            ("assert.has_error('text')", "must be a function"),
            ("assert.is_not.near(1, nil, 1)", "must be a number"),
            ("assert.is_not.matches('a', nil)", "must be a string"),
            ("assert.equal(nil, no_such_name)", "is not defined"),
            ("assert.has_error(function() gmae:play('1') end)", "is not defined"),
            ("assert.has_error(function() neondrop.gaem('classic') end)", "did you mean `game`?"),
            ("assert.has_error(function() neondrop.game('five').play('1') end)", "with a colon"),
            ("assert.has_error(function() neondrop.game('five'):play() end)", "not nil"),
            (&short_row, "is 3 wide"),
            (&swapped, "must be a game"),
            (&slip, "did you mean `play`?"),
        ],
    );
}
