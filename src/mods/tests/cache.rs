//! A referee with a cache of hooks, and with every short cut of search, plays the same game as one
//! that runs each hook and records each move.

use crate::mods::mod_names;
use crate::mods::testing::{bundled, inline};
use crate::rules::{CachedHooks, Chance, Referee, Rulebook, Setup};
use std::sync::Arc;

/// Plays each move twice, so that the second try is answered from the cache.
fn assert_same_games(rules: &Arc<Rulebook>, cached: CachedHooks, moves: usize, name: &str) {
    let plain = Referee::new(rules).unwrap();
    let quick = Referee::with_cache(rules, cached).unwrap();
    let mut chance = Chance::new(1);
    let mut now = plain.start(&Setup::seeded(0)).unwrap();
    let mut copy = now.game.clone();
    for _ in 0..moves {
        if now.game.is_over() {
            now = plain.start(&Setup::seeded(chance.next_u64())).unwrap();
        }
        assert_eq!(quick.legal(&now.game).unwrap(), now.legal, "{name}");
        let mv = quick.random_move(&now.game, &mut chance).unwrap().unwrap();
        let played = plain.play(&now.game, mv).unwrap();
        for _ in 0..2 {
            copy.copy_from(&now.game);
            quick.advance(&mut copy, mv).unwrap();
            assert!(copy.same_as(&played.game), "{name}");
        }
        now = played;
    }
}

#[test]
fn every_bundled_mod_plays_alike() {
    for name in mod_names() {
        assert_same_games(&bundled(name).rules, CachedHooks::All, 300, name);
    }
}

#[test]
fn whatever_a_hook_can_see_is_told_apart() {
    for keys in [
        "on_move = function(game, move) game:add_score(1, move.cells[1].row + 10 * move.column) end",
        "on_move = function(...) local game, move = ... game:add_score(1, move.column) end",
        "on_move = function(game) if game:get(4, 2) then game:add_score(1, game.turn) end end",
        "on_move = function(game) if game:get(5, 1) then game:add_score(1, math.random(9)) end end",
        "on_move = function(game) game:add_score(1, game:random(9)) end",
        "on_move = function(game) game:add_score(game.player, 1) game:set_var('a', game:score(1)) end",
        "on_move = function(game) game:set_var('a', 1) game:set_var('b', game:var('a') + (game:var('b') or 0)) end",
        "on_move = function(game) game:remove(6, 1) game:collapse(1) game:add_score(1, game:get(6, 1) or 7) end",
        "on_move = function(game) if game:get(3, 3) then game:remove_row(6) end game:add_score(1, game:get(5, 2) or 7) end",
        "on_move = function(game) game:add_score(1, #game:lines_if({ column = 2 })) end",
        "on_move = function(game) game:add_score(1, pcall(game.drop, game, { column = 1 }) and 1 or 5) end",
        "on_move = function(game, move) move.mark = game:get(6, 4) end,
         on_turn_end = function(game, move) game:add_score(1, move.mark or 9) end",
        "on_lines = function(game, lines) game:add_score(lines[1].player, lines[1].cells[1].column) end",
        "on_lines = function(game, lines) game:finish(2, { { cells = { lines[1].cells[2] } } }) end",
        "deal = 'random', pieces = { { name = 'a' }, { name = 'bb' } },
         on_move = function(game) game:add_score(1, #game.piece) end",
        "pieces = { { name = 'a', allow = function(game, move) return (game.turn + move.column) % 3 > 0 end } }",
        "wrap = true, players = 4, teams = { { 1, 3 }, { 2, 4 } }, connect = { by = 'team' }, repetition = 2",
        "columns = 16, rows = 8, players = 6, win_length = 3, layout = { '#.#.#.#.#.#.#.#.', '................' }",
        "columns = 3, rows = 5, wrap = true, win_length = 3, connect = { steps = { { 0, 1 }, { 2, 1 } } }",
    ] {
        assert_same_games(
            &inline(&format!("return {{ {keys} }}")).rules,
            CachedHooks::All,
            600,
            keys,
        );
    }
}

#[test]
fn a_function_with_a_state_of_its_own_is_run_for_every_real_move() {
    let counting = "local calls = 0
        return { on_move = function(game) calls = calls + 1 game:set_var('calls', calls) end }";
    let referee = Referee::with_cache(&inline(counting).rules, CachedHooks::SelfContained).unwrap();
    let start = referee.start(&Setup::default()).unwrap();
    for calls in 1..4 {
        let mut game = start.game.clone();
        referee.advance(&mut game, start.legal[0]).unwrap();
        assert_eq!(game.variable(b"calls").unwrap().to_string(), calls.to_string());
    }
}

#[test]
fn an_imagined_move_that_is_like_an_earlier_one_runs_no_lua() {
    let once = "local has_run = false
        return { on_move = function(game) assert(not has_run) has_run = true game:add_score(1, 3) end }";
    let referee = Referee::with_cache(&inline(once).rules, CachedHooks::All).unwrap();
    let start = referee.start(&Setup::default()).unwrap();
    for &mv in &start.legal {
        let mut game = start.game.clone();
        referee.advance(&mut game, mv).unwrap();
        assert_eq!(game.score(start.game.player()), 3);
    }
}
