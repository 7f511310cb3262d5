//! `setup`, `teardown` and the other blocks, where they meet what busted does not have: the fresh
//! start of each test, the limits, and this program's messages.

use super::{BACKTRACKS, TAP, all_fail, holds, run, run_in, verdicts};
use crate::home::Home;

#[test]
fn each_test_starts_from_what_the_setups_and_teardowns_left() {
    let home = Home::new();
    home.write("kept.lua", "return {}");
    home.write("fresh.lua", "return { uses = 0 }");
    let source = "
        local kept, game, first_draw
        local function starts_with(list) for _ = 1, 2 do it('starts clean', function()
          assert.same({ list, 0, 1 }, { LIST, require('fresh').uses, #game:legal() // 7 })
          assert.equal(kept, require('kept'))
          assert.is_nil(rawget(_G, ('leak'):upper()))
          local draw = math.random(1 << 40)
          assert.equal(first_draw or draw, draw)
          stub(math, 'random')
          getmetatable('').__index = nil
          first_draw, LEAK, LIST[1], require('fresh').uses = draw, 1, 'spoilt', 1
        end) end end
        setup(function() LIST, kept, game = { 'file' }, require('kept'), neondrop.game('classic') end)
        starts_with({ 'file' })
        describe('inner', function()
          lazy_setup(function() LIST[2] = 'inner' end)
          teardown(function() LIST[2] = 'gone' end)
          starts_with({ 'file', 'inner' })
        end)
        starts_with({ 'file', 'gone' })";
    holds(&run_in(&home, source, &[]).ok(), &["6 passed"]);
}

#[test]
fn without_a_setup_every_body_runs_before_any_test() {
    let source = "
        local count = 0
        while count < 2 do
          count = count + 1
          describe('block', function()
            local mine = count
            it('sees a later block', function() print(mine, LATER) LEAK = 1 end)
          end)
        end
        describe('broken', function() error('x') end)
        describe('later', function() LATER = 'seen' end)
        it('is clean', function() assert.is_nil(rawget(_G, 'LEAK')) end)";
    let run = run(source, &[]).fails(1, &[]);
    holds(&run.out, &["FAILED broken", "3 passed, 1 failed"]);
    assert_eq!(run.err.split_whitespace().collect::<Vec<_>>(), ["1", "seen", "2", "seen"]);
}

#[test]
fn a_spec_s_own_names_and_files_come_before_busted_s() {
    let home = Home::new();
    home.write("say.lua", "return 'mine'");
    let source = "
        function setup(name) return neondrop.game(name) end
        match = neondrop.match('classic')
        it('a', function()
          assert.same({ 7, 'ready', 'mine' }, { setup('classic').columns, match.state, (require('say')) })
        end)";
    run_in(&home, source, &[]).ok();
}

#[test]
fn a_stuck_setup_body_or_teardown_is_reported_once_and_the_rest_still_runs() {
    let home = Home::with_mod(BACKTRACKS);
    let source = "
        local function stuck() neondrop.game('my') end
        expose('shares', function() SHARED = 1 end)
        describe('a', function()
          it('fails once', error)
          teardown(error)
        end)
        describe('b', function()
          lazy_setup(stuck)
          it('is left out', error)
          teardown(stuck)
        end)
        insulate('c', stuck)
        it('d', function() assert.equal(1, SHARED) end)";
    let verdicts = verdicts(&run_in(&home, source, &TAP));
    let titles: Vec<_> = verdicts.iter().map(|(_, text)| text.lines().next().unwrap()).collect();
    let expected = [
        "not ok 1 - a fails once",
        "not ok 2 - a teardown",
        "not ok 3 - b lazy_setup",
        "not ok 4 - b teardown",
        "not ok 5 - c",
        "ok 6 - d",
    ];
    assert_eq!(titles, expected);
    holds(&verdicts[2].1, &["my.lua:1: this takes too long"]);
}

#[test]
fn the_limits_hold_in_a_setup_and_in_a_body_that_waits() {
    let source = "local idle = { actions = { { name = 'pass', aim = 'none' } } }
        describe('a', function() setup(function()
          local g = neondrop.game(idle) while true do pcall(g.play, g, 'pass') end
        end) end)
        local function deep() insulate('b', deep) end deep()
        describe('c', function() setup(function() it('never') end) end)
        it('d', function() end)
        describe('e', function() while true do pcall(describe, 'f #skipped', error) end end)";
    let run = run(source, &["--timeout", "1", "--exclude-tags", "skipped"]).fails(1, &[]);
    let causes = [
        "my_spec.lua:3: this takes too long",
        "my_spec.lua:5: insulate is limited to 32 levels",
        "my_spec.lua:6: it cannot be called while a setup runs",
        "my_spec.lua:8: a spec is limited to 100000 tests",
        "1 passed, 4 failed",
    ];
    holds(&run.out, &causes);
}

#[test]
fn tags_that_select_nothing_fail_the_run_but_not_a_file() {
    let home = Home::new();
    home.write("other_spec.lua", "it('b', function() end)");
    let source = "describe('a #slow', function() it('a', error) end)";
    holds(&run_in(&home, source, &["--exclude-tags", "#slow"]).ok(), &["1 passed, 0 failed"]);
    run(source, &["--tags", "zebra"]).fails(1, &["no test found", "#zebra"]);
    run(source, &["--exclude-tags", "slow"]).fails(1, &["no test found", "without #slow"]);
    run(source, &["--tags", "a,,b"]).fails(2, &["a tag is a word"]);
}

#[test]
fn a_format_is_named_in_any_case() {
    holds(&run("it('a')", &["--format", "TAP"]).ok(), &["TAP version"]);
    holds(&run("it('a')", &["--format", "JUnit"]).ok(), &["<testsuites"]);
}

#[test]
fn spies_and_matchers_that_are_done_with_take_no_memory() {
    let source = "local mebibyte = ('x'):rep(1024):rep(1024)
        it('a', function() for n = 1, 100 do
          local s = stub() s(mebibyte .. n)
          assert.stub(s).was_not.called_with(match.is_not_equal(s.calls[1].vals[1]))
        end end)";
    run(source, &[]).ok();
}

#[test]
fn a_spy_s_failure_says_what_the_spy_saw() {
    all_fail(
        &Home::new(),
        &[
            ("local s = stub() s() assert.stub(s).called(2)", "2 times\n  actual:   called once"),
            (
                "local s = stub() s(1, {}) assert.stub(s).called_with(match.is_string())",
                "called with (match.is_string(…))\n  actual:   called with (1, {})",
            ),
            ("assert.spy(print).was.called()", "with a spy or a stub, not a function"),
            ("assert.spy(stub()).was.caled()", "did you mean `called`?"),
            ("assert.spy(stub()).was_not()", "checks nothing by itself"),
            ("assert.has_error(function() match.is_strnig() end)", "no matcher match.is_strnig"),
            ("assert.matches('a.', 'ab', 1, true)", "the plain text \"a.\""),
        ],
    );
}
