//! Blocks and their hooks, isolation, and specs that are broken or stuck.

use super::{BACKTRACKS, TAP, all_fail, all_pass, holds, run, run_in, tests_of, verdicts};
use crate::home::Home;

fn passes(source: &str) -> Vec<bool> {
    verdicts(&run(source, &TAP)).into_iter().map(|(passed, _)| passed).collect()
}

#[test]
fn hooks_run_from_the_outside_in_and_back_out_even_after_a_failure() {
    let source = "
        local function say(word) return function() print(word) end end
        before_each(say('file<')) after_each(say('>file'))
        describe('outer', function()
          describe('inner', function()
            it('fails', function() print('one') error('x') end)
            before_each(say('inner<')) after_each(say('>inner'))
          end)
          after_each(say('>outer')) before_each(say('outer<'))
          it('passes', say('two'))
          pending('waits', say('never'))
        end)";
    let run = run(source, &[]).fails(1, &[]);
    let expected = "file< outer< inner< one >inner >outer >file file< outer< two >outer >file";
    assert_eq!(run.err.split_whitespace().collect::<Vec<_>>().join(" "), expected);
    holds(&run.out, &["FAILED  outer inner fails", "1 passed, 1 failed, 1 pending"]);
}

#[test]
fn an_error_outside_a_test_is_a_failure_with_its_place_and_the_rest_still_runs() {
    let bad_blocks = [
        ("error('x')", vec![false, true]),
        ("it('a', function() end) error('x')", vec![false, true, true]),
        (
            "before_each(function() error('x') end) it('a', function() print('ran') end)",
            vec![false, true],
        ),
        ("after_each(function() error('x') end) it('a', function() end)", vec![false, true]),
        ("after_each(function() error('x') end) it('a', pending)", vec![false, true]),
        ("it('a', nil)", vec![false, true]),
        ("it('a', 5)", vec![false, true]),
        ("it(function() error('x') end)", vec![false, true]),
        ("it('a', function() end, function() error('x') end)", vec![false, true]),
        ("describe('a')", vec![false, true]),
        ("before_each(function() end, function() end)", vec![false, true]),
        ("pcall(describe, 'a', function() error('x') end)", vec![false, true]),
        ("pcall(function() return assert.eqaul end)", vec![false, true]),
        ("local function deep() describe('a', deep) end deep()", vec![false, true]),
    ];
    for (code, expected) in bad_blocks {
        let source =
            format!("describe('bad', function()\n{code}\nend)\nit('good', function() end)");
        let run = run(&source, &TAP);
        let passed: Vec<_> = verdicts(&run).into_iter().map(|(passed, _)| passed).collect();
        assert_eq!(passed, expected, "{code}\n{}", run.out);
        assert!(
            run.out.contains("my_spec.lua:2") && !run.err.contains("ran"),
            "{code}\n{}",
            run.out
        );
    }
}

#[test]
fn a_broken_file_fails_with_its_place_whatever_the_filter_and_other_files_run() {
    for (source, words) in [
        ("\nit('a', function()", "my_spec.lua:2: 'end' expected"),
        ("\ndescrbe('a', function() end)", "my_spec.lua:2: `descrbe` is not defined"),
        ("", "my_spec.lua: no test found"),
        ("describe('a', function() end)", "my_spec.lua: no test found"),
        ("\nwhile true do pcall(it, 'a') end", "my_spec.lua:2: a spec is limited to 100000 tests"),
    ] {
        let home = Home::new();
        home.write("other_spec.lua", "it('good', function() end)");
        let run = run_in(&home, source, &["--filter", "good"]).fails(1, &[]);
        holds(&run.out, &[words, "1 passed, 1 failed"]);
    }
}

#[test]
fn nothing_can_be_declared_inside_a_test() {
    let cases =
        ["it('a', error)", "describe('a', error)", "before_each(error)", "pcall(it, 'a', error)"];
    all_fail(&Home::new(), &cases.map(|body| (body, "while a test runs")));
}

#[test]
fn a_pending_test_neither_passes_nor_fails_nor_hides_a_failure() {
    let source = "pending('a') it('b') it('c', function() pcall(pending, 'why') error('x') end)";
    holds(&run(source, &[]).ok(), &["pending c (why)", "0 passed, 0 failed, 3 pending"]);
    assert_eq!(passes("it('a', function() assert(false) pending() end)"), [false]);
}

#[test]
fn a_filter_is_plain_text_anywhere_in_the_full_name() {
    let source = "describe('a (b)', function() it('c.d', function() end) it('cxd', error) end)";
    holds(&run(source, &["--filter", "(b) c.d"]).ok(), &["1 passed, 0 failed"]);
    run(source, &["--filter", "zebra"]).fails(1, &["no test found", "zebra"]);
    assert!(!verdicts(&run(source, &["--filter", "zebra", "--format", "tap"]))[0].0);
}

#[test]
fn a_test_leaves_nothing_behind_for_the_next() {
    let home = Home::new();
    home.write("helper.lua", "return { uses = 0 }");
    home.write(
        "counter.lua",
        "local n = 0 return { on_start = function(g) n = n + 1 g:add_score(1, n) end }",
    );
    let source = "
        SHARED = { list = {} }
        local first_draw
        for _ = 1, 3 do it('starts clean', function()
          assert.same({ {}, 'aa', 0 }, { SHARED.list, ('a'):rep(2), require('helper').uses })
          assert.same({ 7, 1 }, { require('classic').columns, neondrop.game('counter'):score(1) })
          assert.is_nil(rawget(_G, 'LEAK'))
          assert.has_error(function() assert.equal(1, 2) end)
          local draw = math.random(1 << 40)
          assert(draw == (first_draw or draw) and draw ~= math.random(1 << 40))
          first_draw, LEAK, SHARED.list[1], require('helper').uses = draw, 1, 1, 1
          require('classic').columns, string.rep, assert.equal = 9, nil, print
          neondrop.game, math.random, SHARED, pairs, assert = nil
        end) end";
    holds(&run_in(&home, source, &[]).ok(), &["3 passed"]);
}

#[test]
fn specs_run_in_the_sandbox() {
    let memory = "pcall(function() local s = 'x' while true do s = s .. s end end)";
    let cases =
        [("io.open('x')", "not available"), ("os.exit(0)", "not available"), (memory, "memory")];
    all_fail(&Home::new(), &cases);
    all_pass(&Home::new(), &["for _ = 1, 30000000 do end"]);
}

#[test]
fn an_endless_loop_fails_with_its_place_and_cannot_be_caught() {
    let home = Home::with_mod("return {\non_move = function() while true do end end }");
    let looping = "assert.has_error(function() while true do end end)";
    let verdicts = tests_of(&home, &[looping, "neondrop.game('my'):play(1)", ""]);
    holds(&verdicts[0].1, &["not ok", "my_spec.lua:1: this ", "endless loop"]);
    holds(&verdicts[1].1, &["not ok", "my_spec.lua:2: the mod failed", "my.lua:2: this "]);
    assert!(verdicts[2].0);
}

#[test]
fn a_game_that_never_ends_fails_at_the_timeout() {
    let source = "local idle = { actions = { { name = 'pass', aim = 'none' } } }
        it('a', function() local g = neondrop.game(idle) while true do pcall(g.play, g, 'pass') end end)
        it('b', function() end)";
    let run = run(source, &["--timeout", "1"]).fails(1, &[]);
    holds(&run.out, &["my_spec.lua:2: this takes too long", "--timeout", "1 passed, 1 failed"]);
}

#[test]
fn a_pattern_that_backtracks_in_a_mod_costs_one_test() {
    let home = Home::with_mod(&format!("return {{\non_move = function() {BACKTRACKS} end }}"));
    let verdicts = tests_of(&home, &["", "neondrop.game('my'):play(1)", "", "error('x')"]);
    assert_eq!(
        verdicts.iter().map(|(passed, _)| *passed).collect::<Vec<_>>(),
        [true, false, true, false]
    );
    holds(&verdicts[1].1, &["my.lua:2: this takes too long", "my_spec.lua:2"]);
}

#[test]
fn a_block_that_is_stuck_while_the_file_loads_costs_that_block() {
    let home = Home::with_mod(BACKTRACKS);
    let source = "describe('a', function() describe('b', function() neondrop.game('my') end)
        it('c', function() end) end)";
    let out = run_in(&home, source, &[]).fails(1, &[]).out;
    holds(&out, &["FAILED a b", "my.lua:1: this takes too long", "1 passed, 1 failed"]);
}

#[test]
fn a_pattern_that_backtracks_in_a_spec_costs_one_test() {
    let verdicts = tests_of(&Home::new(), &["", BACKTRACKS, ""]);
    assert!(verdicts[0].0 && verdicts[2].0);
    holds(&verdicts[1].1, &["not ok", "my_spec.lua:2: this takes too long"]);
}

#[test]
fn five_thousand_tests_written_out_in_one_file_all_run() {
    let padding = "-".repeat(200);
    let test = |n| {
        format!(
            "it('{n}', function() assert(neondrop.game('popout') and {n} < 5000) end) {padding}\n"
        )
    };
    let run = run(&(1..=5000).map(test).collect::<String>(), &[]).fails(1, &[]);
    holds(&run.out, &["my_spec.lua:5000", "4999 passed, 1 failed"]);
}
