use super::user::*;
use crate::play::Beat;
use crate::rules::{Cell, Column, Row};
use crate::store::{Handling, read_settings};

/// One cell falls slowly on nine columns. A drop in the middle column completes the bottom row.
const WELL: &str =
    "return { players = 1, columns = 9, rows = 12, win_length = false, descent = 60000,
  gravity = 10, lock = {}, layout = { '####.####' },
  on_move = function(game) if game:get(12, 5) then game:remove_row(12) end end }";

fn steering(home: &Home, source: &str) -> User {
    home.play(&Provenance::OwnFile(home.write("my.lua", source)), "human")
}

/// The row and the column of the piece in hand.
fn place(player: &mut User) -> (u8, u8) {
    player.settle();
    let selector = player.game().round().selector();
    (selector.row.unwrap().number(), selector.column.number())
}

fn until_the_row_clears(player: &mut User) {
    player.tap("space");
    player.until(|it| {
        it.game()
            .round()
            .state()
            .animation()
            .is_some_and(|it| matches!(it.beat(), Beat::Change { .. }))
    });
}

#[test]
fn taps_during_a_clear_move_the_next_piece_but_do_not_drop_it() {
    let mut player = steering(&Home::new(), WELL);
    until_the_row_clears(&mut player);
    player.tap("left left space down right left");
    assert_eq!((place(&mut player), player.moves()), ((1, 3), "5".into()));
}

#[test]
fn a_drop_that_comes_just_after_a_piece_locked_spares_the_next_one() {
    let mut player = steering(
        &Home::new(),
        &WELL
            .replace("60000", "40")
            .replace("####.####", ".........")
            .replace("game:get(12, 5)", "false"),
    );
    player.until(|player| player.moves() == "5");
    player.tap("space");
    player.settle();
    assert_eq!(player.moves(), "5");
    player.wait(200);
    player.press("left space");
    assert_eq!(player.moves(), "54");
}

#[test]
fn a_held_direction_carries_over_to_the_next_piece_and_a_held_down_does_not() {
    let home = Home::new();
    home.write("settings.toml", "repeat_interval = 0\nsoft_drop = 0");
    let mut player = steering(&home, WELL);
    player.hold("right");
    player.wait(132);
    assert_eq!(player.game().round().selector().column.number(), 6);
    player.hold("down");
    player.wait(66);
    assert_eq!(place(&mut player), (11, 9));
    player.press("space");
    player.wait(100);
    assert_eq!((place(&mut player), player.moves()), ((1, 9), "9".into()));
}

#[test]
fn losing_the_focus_pauses_even_between_two_pieces() {
    let mut player = steering(&Home::new(), WELL);
    until_the_row_clears(&mut player);
    player.send(WindowEvent::FocusLost);
    assert!(player.game().is_paused());
}

#[test]
fn handling_is_changed_in_the_menu_and_a_value_out_of_range_is_named_by_its_line() {
    let home = Home::new();
    let path =
        home.write("settings.toml", "repeat_delay = 100\nrepeat_interval = 501\nsoft_drop = -1\n");
    let (settings, mistakes) = read_settings(&path);
    assert_eq!(settings.handling, Handling { repeat_delay: 100, ..Handling::default() });
    let said = mistakes[0].diagnostic(Language::ENGLISH).to_string();
    assert_has(
        &said,
        "settings.toml:2: repeat_interval must be a whole number of milliseconds from 0 to 500",
    );
    assert_eq!(mistakes.len(), 2);

    home.write("settings.toml", "");
    let mut player = home.classic();
    player.menu("Settings");
    player.press("end left up right");
    player.close();
    assert_eq!(
        read_settings(&path).0.handling,
        Handling { repeat_delay: 167, repeat_interval: 42, soft_drop: 25 }
    );
}

#[test]
fn two_pieces_that_are_alike_stay_distinct_in_the_picture_but_not_in_the_rules() {
    let source =
        "return { players = 1, columns = 5, rows = 3, win_length = false, layout = { '#####' },
      pieces = { { name = 'bar', rotations = { { '##' } } } },
      on_move = function(game) if game.turn == 2 then game:remove_row(3) end end }";
    let mut player = steering(&Home::new(), source);
    player.digits("13");
    let bottom = |board: &crate::rules::Board| {
        [0, 1, 2, 3].map(|column| board.get(Cell::new(Row(2), Column(column))).unwrap())
    };
    let [a, b, c, d] = bottom(player.game().round().board());
    assert!(a == b && b != c && c == d);
    assert_eq!(bottom(player.game().game().board()), [a.untagged(); 4]);
}
