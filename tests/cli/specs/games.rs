//! `neondrop.game` and `neondrop.match`: finding mods, options, and their errors.

use super::{all_fail, all_pass, holds, run_in};
use crate::home::Home;

#[test]
fn a_mod_is_a_path_from_the_spec_a_name_beside_it_a_bundled_name_or_a_table() {
    let home = Home::new();
    home.write("a/five.lua", "return { columns = 11 }");
    home.write("a/boxed/boxed.lua", "return { columns = 12 }");
    home.write("up.lua", "return { columns = 13 }");
    home.write("trio.lua", "error('this is in the current folder, not beside the spec')");
    let spec = "for mod, columns in pairs({
          five = 11, ['five.lua'] = 11, ['./five.lua'] = 11, boxed = 12, ['boxed/boxed.lua'] = 12,
          ['../up.lua'] = 13, ['../up'] = 13, trio = 9, [{ columns = 14 }] = 14,
        }) do
          it('loads', function()
            assert.equal(columns, neondrop.game(mod).columns)
            assert.equal(columns, neondrop.match(mod).game.columns)
          end)
        end";
    home.write("a/my_spec.lua", spec);
    holds(&home.run(&["test"]).ok(), &["9 passed"]);
}

#[test]
fn options_fields_and_methods_do_what_they_say() {
    all_pass(
        &Home::new(),
        &[
            "local g = neondrop.game('classic', { layout = { '#2.....' }, player = 2 }):play(2)
             assert.board({ '.2.....', '#2.....' }, g)",
            "local mod = { on_start = function(g) g:set_var('n', g:random(1e9)) end }
             local function n(seed) return neondrop.game(mod, { seed = seed }):var('n') end
             assert(n(1) == n(1) and n(1) ~= n(2) and n(nil) == n(0))",
            "local g = neondrop.game('classic'):play({ 4, '45', '5 6,6' })
             assert(g:fits({ column = 7 }) and #g:lines_if({ column = 7 }) == 1 and #g:lines() == 0)
             assert.same(g:play(7).lit, g:lines_at(6, 4))",
            "local g = neondrop.game('classic') assert(not pcall(g.play, g, '449'))
             assert.board({ '...2...', '...1...' }, g)",
            "local g = neondrop.game({ on_move = function(g) g:say({ fr = 'non', en = 'no' }) end })
             assert.same({}, { g.said, g:stock(1, 'disc') }) assert.equal('no', g:play(1).said)",
            "local m = neondrop.match('classic') local g = m.game
             m:press('UP', 3, 'h', 'esc'):wait(5):wait(1000) assert.equal(1, g:get(6, 3))",
            "for _ = 1, 300 do neondrop.game({ on_move = function() end }):play(4) end",
        ],
    );
}

#[test]
fn a_wrong_call_fails_on_its_line_and_says_why() {
    all_fail(
        &Home::with_mod("return { colums = 9 }"),
        &[
            ("neondrop.game()", "a name, a path or a table"),
            ("neondrop.game('clasic')", "did you mean \"classic\"?"),
            ("neondrop.game('gone.lua')", "gone.lua: there is no such file"),
            ("neondrop.match('my')", "my.lua:1: unknown key `colums`"),
            ("neondrop.game({ colums = 9 })", "did you mean `columns`?"),
            ("neondrop.game('classic', 7)", "the options must be a table"),
            ("neondrop.game('classic', { sede = 1 })", "did you mean `seed`?"),
            ("neondrop.game('classic', { player = 3 })", "from 1 to 2"),
            ("neondrop.game('classic', { layout = { '..' } })", "is 2 wide"),
            ("neondrop.game('classic', { layout = { [2] = '.......' } })", "no keys or gaps"),
            ("neondrop.game('classic', { deal = { 'disc' } })", "dealt by chance"),
            ("neondrop.game('blocks', { deal = { 'Q' } })", "no piece or action named"),
            ("neondrop.game('classic'):play('448')", "move 3 (`8`) is illegal"),
            ("neondrop.game('classic'):play()", "the moves must be"),
            ("neondrop.game('classic'):play(4, 5)", "takes its moves together"),
            ("neondrop.game('classic').play('4')", "with a colon"),
            ("assert.is_nil(neondrop.game('classic').winer)", "did you mean `winner`?"),
            ("neondrop.game('classic').winner = 1", "read-only"),
            ("neondrop.game('classic'):set(1, 1, 1)", "only hooks"),
            ("neondrop.match('classic'):press('dwon')", "did you mean `down`?"),
            ("neondrop.match('classic'):press()", "needs a key"),
            ("neondrop.match('classic'):wait(-1)", "the time must be"),
            ("neondrop.match('classic'):wait(1 / 0)", "the time must be"),
            ("neondrop.match('classic'):frame(0 / 0)", "the time must be"),
            ("neondrop.match('classic'):click(8)", "off the board"),
            ("neondrop.match('classic').game:play(1)", "played with keys"),
            ("assert.is_nil(neondrop.match('classic').faling)", "did you mean `falling`?"),
            (
                "local g g = neondrop.game({ on_move = function() g:play(1) end }) g:play(1)",
                "own code",
            ),
            (
                "local m m = neondrop.match({ on_move = function() return m.state end }) m:press('up', 1)",
                "cannot read the match",
            ),
        ],
    );
}

#[test]
fn an_error_in_a_mod_shows_the_spec_s_lines_and_the_mod_s() {
    let home = Home::with_mod(
        "return {\n  on_move = function(game)\n    return game.rows .. {}\n  end,\n}",
    );
    home.write("helper.lua", "return function(game)\n  game:play(4)\nend");
    let source = "it('a', function()\n  require('helper')(neondrop.game('my'))\nend)
        it('b', function() neondrop.match('my'):press('up', 'down') end)";
    let out = run_in(&home, source, &[]).fails(1, &[]).out;
    holds(&out, &["helper.lua:2: the mod failed", "called from my_spec.lua:2", "my_spec.lua:4"]);
    assert_eq!(out.matches("my.lua:3: attempt to concatenate").count(), 2, "{out}");
    assert_eq!(out.matches("3 | return game.rows .. {}").count(), 2, "{out}");
}

#[test]
fn a_list_that_repeats_a_huge_string_is_refused() {
    let body = "local big, list = ('1'):rep(1e6), {} for i = 1, 100 do list[i] = big end \
        neondrop.game('classic'):play(list)";
    all_fail(&Home::new(), &[(body, "16 MiB")]);
}

#[test]
fn discarded_games_are_freed_and_kept_ones_are_limited() {
    let home = Home::new();
    home.write(
        "wide.lua",
        "return { columns = 64, rows = 64, pieces = { { name = 'p', aim = 'cell' } } }",
    );
    let spec = "it('discards', function() for _ = 1, 20000 do neondrop.game('wide') end end)
        it('keeps', function()
          local kept = {}
          assert.has_error(function()
            for i = 1, 20000 do kept[i] = neondrop.game('wide') end
          end, '512 MiB')
        end)";
    run_in(&home, spec, &["--timeout", "100"]).ok();
}

#[test]
fn starting_a_game_or_a_match_renews_the_budget_as_a_move_does() {
    // Any two of these loops together are past the limit of 200 million instructions.
    let spec = "local function work() for _ = 1, 101000000 do end end
        it('starts', function()
          work() neondrop.game('classic') work() neondrop.match('classic') work()
        end)";
    run_in(&Home::new(), spec, &["--timeout", "100"]).ok();
}
