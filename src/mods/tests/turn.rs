//! The order of a turn, and what each method does.

use crate::mods::testing;
use crate::rules::{Event, MoveError, Played, Player, Referee, Setup};

/// `note` says its words, and `cells` writes cells as `row,column`.
const HELPERS: &str = "
    local function note(game, ...) game:say(table.concat({ ... }, ' ')) end
    local function cells(list)
      local words = {}
      for i, cell in ipairs(list) do words[i] = cell.row .. ',' .. cell.column end
      return table.concat(words, ' ')
    end";

fn referee(keys: &str) -> Referee {
    Referee::new(&testing::inline(&format!("{HELPERS}\nreturn {{ {keys} }}")).rules).unwrap()
}

/// The last position, and all that was said on the way.
fn play(keys: &str, moves: &str) -> (Played, Vec<String>) {
    let referee = referee(keys);
    let mut all = vec![referee.start(&Setup::default()).unwrap()];
    all.extend(referee.replay(&all[0].game.clone(), moves).map(|step| step.unwrap().1));
    let said = all.iter().flat_map(|played| &played.events).filter_map(|event| match event {
        Event::Said(text) => Some(text["en"].clone()),
        _ => None,
    });
    let said = said.collect();
    (all.pop().unwrap(), said)
}

fn winner(keys: &str, moves: &str) -> Option<u8> {
    let game = play(keys, moves).0.game;
    assert!(game.is_over());
    game.winner().map(Player::number)
}

#[test]
fn hooks_run_in_the_documented_order() {
    let keys = "columns = 2, rows = 1, win_length = 2, layout = { '1.' },
        pieces = { { name = 'a', play = function(g, m) note(g, 'play', tostring(m.cells)) g:drop(m) end } },
        on_start = function(g) note(g, 'start', g.turn) end,
        on_move = function(g, m) note(g, 'move', m.name, m.player, m.column, m.rotation, cells(m.cells)) end,
        on_lines = function(g, lines) note(g, 'lines', lines[1].player, cells(lines[1].cells)) end,
        on_turn_end = function(g) note(g, 'end', g.player, g.turn) g:set(1, 1, 2) g:set(1, 2, 2) end,
        on_stuck = function(g) note(g, 'stuck', g.player, g.turn) end";
    let (end, said) = play(keys, "2");
    let expected = [
        "start 1",
        "play nil",
        "move a 1 2 1 1,2",
        "lines 1 1,1 1,2",
        "end 1 1",
        "lines 2 1,1 1,2",
        "stuck 2 2",
    ];
    assert_eq!(said, expected);
    assert_eq!((end.game.is_over(), end.game.winner()), (true, None));
}

#[test]
fn the_first_finish_stands_and_no_step_runs_after_it() {
    let keys =
        "on_move = function(g) g:finish(2) g:finish(1) note(g, tostring(g.over), g.winner) end,
        on_turn_end = function(g) note(g, 'late') end";
    assert_eq!((winner(keys, "4"), play(keys, "4").1), (Some(2), vec!["true 2".to_owned()]));
}

#[test]
fn the_mover_wins_with_a_line_and_otherwise_the_next_player_who_has_one() {
    let keys = |owners: &str| {
        format!(
            "players = 4, win_length = 2, on_start = function(g) g:set_next(3) end,
             on_move = function(g) for row, owner in ipairs({{ {owners} }}) do
               g:set(row, 1, owner) g:set(row, 2, owner) end end"
        )
    };
    assert_eq!(
        ["1, 3", "1, 4", "2, 1", "0, 2"].map(|o| winner(&keys(o), "7")),
        [3, 4, 1, 2].map(Some)
    );
}

#[test]
fn starting_cells_make_no_line_and_a_standing_line_is_reported_only_when_it_grows() {
    let keys = "layout = { '1111...' }, on_lines = function(g, lines) note(g, #lines, #lines[1].cells) end";
    assert_eq!(play(keys, "7 1 5 1 2").1, ["1 5"]);
}

#[test]
fn a_stuck_player_may_be_skipped_or_freed_and_otherwise_draws() {
    let keys = |on_stuck: &str| {
        format!(
            "pieces = {{ {{ name = 'a', allow = function(g) return g.player == 1 or g:var('free') end }} }},
             on_stuck = function(g) {on_stuck} end"
        )
    };
    assert_eq!(winner(&keys("g:set_next(1)"), "1111"), Some(1));
    assert_eq!(play(&keys("g:set_var('free', true)"), "1").0.game.player().number(), 2);
    assert_eq!([winner(&keys(""), "1"), winner(&keys("g:set_next(2)"), "1")], [None, None]);
}

#[test]
fn a_move_that_fails_in_a_hook_leaves_the_game_playable() {
    let referee = referee(
        "on_move = function(g, m)
           assert(not g.over and not g.winner and not g:var('x'))
           if m.column == 1 then g:set_var('x', 1) g:finish(1) error('no') end
         end",
    );
    let start = referee.start(&Setup::default()).unwrap();
    assert!(matches!(referee.play(&start.game, start.legal[0]), Err(MoveError::Fault(_))));
    let next = referee.play(&start.game, start.legal[1]).unwrap();
    assert_eq!(next.game.board().owners()[5], ".1.....");
}

#[test]
fn a_piece_must_fit_unless_it_has_both_its_own_play_and_allow() {
    let count = |piece: &str| {
        let keys = format!(
            "columns = 2, rows = 2, win_length = 2, layout = {{ '#.', '..' }},
             pieces = {{ {{ name = 'a', {piece} }} }}"
        );
        play(&keys, "").0.legal.len()
    };
    let allow = "allow = function() return true end,";
    let own = "play = function() end,";
    assert_eq!([allow, own, &format!("{allow}{own}"), "stock = 0"].map(count), [1, 1, 2, 0]);
}

#[test]
fn the_editing_methods_move_cells_as_documented() {
    for (code, expected) in [
        ("g:collapse()", ["...", "1..", "2#1"]),
        ("g:collapse(2)", ["1..", "...", "2#1"]),
        ("g:remove_row(3)", ["...", "1#.", "..."]),
        ("g:remove(1, 1) g:remove(2, 2) g:set(2, 2, 2)", [".#.", ".2.", "2.1"]),
        ("g:drop({ column = 3 }) g:drop({ column = 3, player = 0 })", ["1##", "..1", "2.1"]),
    ] {
        let keys = format!(
            "columns = 3, rows = 3, win_length = 3, layout = {{ '1#.', '...', '2.1' }},
             on_start = function(g) {code} end"
        );
        assert_eq!(play(&keys, "").0.game.board().owners(), expected, "{code}");
    }
}

#[test]
fn the_reading_methods_answer_as_documented() {
    let keys = "layout = { '2222..#', '111.1.#' }, pieces = { { name = 'a' }, { name = 'b' } },
      on_start = function(g)
        g:set(1, 7, 0, 'b') g:set_var('n', 4 / 2) g:add_score(2, -3)
        note(g, g:get(1, 7))
        note(g, tostring(g:get(1, 1)), tostring(g:get(0, 9)), tostring(g:var('none')), g:var('n'), g:score(2))
        note(g, tostring(g:fits({ column = 6 })), tostring(g:fits({ column = 7 })), tostring(g:fits({ column = 8 })))
        note(g, #g:lines(), cells(g:lines_at(5, 2)[1].cells), #g:lines_at(6, 1), #g:lines_at(9, 9))
        note(g, #g:lines_if({ column = 5 }), #g:lines_if({ column = 5, player = 2 }), #g:lines_if({ column = 7 }))
      end";
    let expected =
        ["0 b", "nil nil nil 2 -3", "true false false", "1 5,1 5,2 5,3 5,4 0 0", "0 1 0"];
    assert_eq!(play(keys, "").1, expected);
}

#[test]
fn math_random_and_game_random_draw_from_the_same_seed() {
    let keys =
        |draw: &str| format!("on_start = function(g) note(g, {draw}(1000), {draw}(1000)) end");
    let said = |draw| {
        let start = referee(&keys(draw)).start(&Setup::seeded(42)).unwrap();
        start.game.said().unwrap()["en"].clone()
    };
    assert_eq!([said("g:random"), said("math.random")], ["815 319", "815 319"]);
}

#[test]
fn a_mod_with_no_function_never_enters_lua_again() {
    for name in ["classic", "cylinder", "trio"] {
        assert!(testing::bundled(name).rules.factory.is_none());
    }
}

#[test]
fn a_move_keeps_its_own_cells_whatever_else_is_dropped() {
    let keys = "pieces = { { name = 'a', play = function(g, m)
          g:drop({ column = 6 }) g:drop(m) g:drop({ column = 7, player = 0 }) m.extra = 'kept'
        end }, { name = 'b' } },
        on_move = function(g, m) note(g, cells(m.cells), tostring(m.extra)) end,
        on_turn_end = function(g, m) note(g, m.name, cells(m.cells)) end";
    assert_eq!(play(keys, "1 b:1").1, ["6,1 kept", "a 6,1", "5,1 nil", "b 5,1"]);
}
