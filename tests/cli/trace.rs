//! `neondrop show --trace`

use crate::home::Home;

const EVERY_CHANGE: &str = r#"return {
  columns = 3, rows = 3, win_length = 2,
  pieces = { { name = "disc", allow = function(_, move) return move.column < 3 end } },
  on_start = function(game) game:set(3, 3, 0) game:set_var("old", true) end,
  on_move = function(game) game:set_next(1) game:set_var("old", nil) end,
  on_lines = function(game)
    game:remove(3, 1)
    game:collapse()
    game:add_score(1, 5)
    game:say("Two\27[2J")
    game:set_var("lines", 1)
  end,
  on_turn_end = function(game)
    if game.turn == 3 then game:set(1, 1, 2) error("no more") end
  end,
}"#;

#[test]
fn each_hook_and_each_change_is_listed_in_the_order_of_a_turn() {
    let out =
        Home::with_mod(EVERY_CHANGE).run(&["show", "my.lua", "--moves", "11", "--trace"]).ok();
    let expected = "Start
  on_start
    puts a neutral disc in (3, 3)
    sets old = true
  disc.allow accepts 1 2, and refuses 3

Move 1, by player 1: 1
  disc.allow accepts 1
  the engine drops 1's disc to (3, 1)
  on_move
    unsets old
    gives the next turn to player 1
  on_turn_end
  disc.allow accepts 1 2, and refuses 3

Move 2, by player 1: 1
  disc.allow accepts 1
  the engine drops 1's disc to (2, 1)
  on_move
    gives the next turn to player 1
  the engine finds 1's line (2, 1) (3, 1)
  on_lines
    removes 1's disc from (3, 1)
    moves 1's disc from (2, 1) to (3, 1)
    adds 5 to the score of player 1
    says “Two\u{fffd}[2J”
    sets lines = 1
  on_turn_end
  disc.allow accepts 1 2, and refuses 3

";
    assert_eq!(&out[..expected.len()], expected);
}

#[test]
fn a_hook_that_fails_is_traced_up_to_its_error() {
    let run = Home::with_mod(EVERY_CHANGE).run(&["show", "my.lua", "--moves", "111", "--trace"]);
    let run = run.fails(1, &["my.lua:14", "no more", "move 3"]);
    assert!(run.out.ends_with("  on_turn_end\n    puts 2's disc in (1, 1)\n\n"), "{}", run.out);
}

#[test]
fn a_drop_comes_before_the_questions_about_the_next_moves() {
    let out = Home::new().run(&["show", "popout", "--moves", "4", "--trace"]).ok();
    assert!(
        out.contains(": 4\n  the engine drops 1's disc to (6, 4)\n  pop.allow refuses"),
        "{out}"
    );
}

#[test]
fn the_position_is_the_same_with_a_trace_and_json_stays_alone_on_standard_output() {
    let home = Home::new();
    for name in ["classic", "cascade", "tetra", "blocks"] {
        let plain = ["show", name, "--moves", "4,4,2", "--seed", "9"];
        let traced = [&plain[..], &["--trace"]].concat();
        assert!(home.run(&traced).ok().ends_with(&home.run(&plain).ok()), "{name}");
    }
    let run = home.run(&["show", "--moves", "4455667", "--trace", "--json"]);
    assert!(run.err.contains("player 1 wins, with 1's line (6, 4) (6, 5) (6, 6) (6, 7)"));
    assert_eq!(run.json(), home.position("classic", "4455667"));
}
