//! The ways to write a move or a name: letters for columns, any letter case, and any file name.

use crate::home::Home;
use serde_json::json;

#[test]
fn a_letter_is_a_column_and_may_carry_its_row() {
    let home = Home::new();
    for moves in ["d d e c", "d1 d2 e1 c1", "D1,D2,E,3", "disc:d 4 er1 disc:C1r1"] {
        assert_eq!(home.position("classic", moves), home.position("classic", "4453"), "{moves}");
    }
    assert_eq!(home.position("popout", "d e pop:d"), home.position("popout", "4 5 pop:4"));
}

#[test]
fn letters_reach_z_and_r_is_one_of_them() {
    let home = Home::with_mod("return { columns = 30, rows = 3 }");
    assert_eq!(home.position("my.lua", "r r2 rr1 z1"), home.position("my.lua", "18 18 18 26"));
}

#[test]
fn the_row_of_a_tall_piece_is_that_of_its_lowest_cell() {
    let home = Home::with_mod(
        "return { pieces = { { name = 'bar', rotations = { { '##' }, { '#', '#' } } } } }",
    );
    assert_eq!(home.position("my.lua", "a1r2 a3"), home.position("my.lua", "1r2 1"));
}

#[test]
fn a_wrong_letter_or_row_is_explained() {
    let home = Home::new();
    for (name, moves, words) in [
        ("classic", "d1 d1", ["move 2 (`d1`)", "which is d2"]),
        ("classic", "D0", ["move 1 (`D0`)", "which is d1"]),
        ("classic", "a99999999999999999999999", ["move 1", "which is a1"]),
        ("classic", "444444 d7", ["move 7", "column 4 is full"]),
        ("classic", "h1", ["from a to g", "this mod has disc"]),
        ("classic", "disc:h", ["no such column", "from a to g"]),
        ("classic", "dé", ["no piece or action", "this mod has disc"]),
        ("popout", "d e pop:d1", ["move 3", "letter alone"]),
    ] {
        home.run(&["show", name, "--moves", moves]).fails(1, &words);
    }
}

#[test]
fn a_mods_own_names_come_before_letters() {
    let home = Home::with_mod(
        "local function scoring(name, points)
           return { name = name, aim = 'none', play = function(game) game:add_score(game.player, points) end }
         end
         return { pieces = { { name = 'a' } }, actions = { scoring('d', 1), scoring('d2', 20) } }",
    );
    let position = home.position("my.lua", "d d2 d1 a:a");
    assert_eq!(position["scores"], json!([1, 20]));
    assert_eq!(position["board"][5], "2..1...");
    home.run(&["show", "my.lua", "--moves", "a"]).fails(1, &["needs a column"]);
}

#[test]
fn specs_batches_and_the_library_take_letters_and_any_case() {
    let home = Home::new();
    home.write(
        "my_spec.lua",
        "it('wins', function()
           local game = neondrop.game('Classic')
           game:play('a1 a2 b1 b2 c1 c2 D1')
           assert.equal(1, game.winner)
         end)",
    );
    home.run(&["test"]).ok();
    let solved = home.run_with_input(&["solve", "CLASSIC", "--batch"], "a1,a2,b,b,C1,c2\n").ok();
    assert_eq!(solved, "a1,a2,b,b,C1,c2 18\n");
    let mut round = neondrop::Mod::open("PopOut").unwrap().start(0).unwrap();
    round.play("d1 D2").unwrap();
    assert_eq!(round.board()[4..], ["...2...", "...1..."]);
}

#[test]
fn levels_seats_and_shells_are_read_in_any_case() {
    let home = Home::new();
    assert_eq!(home.run(&["best", "--moves", "112233", "--level", "Medium"]).ok(), "4\n");
    let simulate = |seats| home.run(&["simulate", "--games", "3", "--seats", seats, "--json"]);
    assert_eq!(simulate("RANDOM,Easy").json(), simulate("random,easy").json());
    // Three seats are too many, which is only found once each has been read.
    home.run(&["play", "--seats", "Human,HARD,easy"]).fails(2, &["--seats names 3"]);
    assert!(home.run(&["completions", "Bash"]).ok().contains("--moves"));
}

#[test]
fn a_file_of_exactly_that_name_comes_before_a_bundled_mod_in_another_case() {
    let home = Home::new();
    home.write("Five", "return { columns = 11 }");
    home.write(home.mods_folder().join("Trio.lua"), "return { columns = 12 }");
    assert_eq!(home.position("Five", "")["columns"], 11);
    assert_eq!(home.position("Trio", "")["columns"], 12);
}

#[cfg(target_os = "linux")]
#[test]
fn the_printed_command_works_for_a_file_name_that_is_not_utf8() {
    use crate::home::{PROGRAM, Run};
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    let name = std::ffi::OsStr::from_bytes(b"-caf\xe9 '1.lua");
    home.write(name, "return { on_move = function() error('sour milk') end }");
    let mut check = home.command(&["check", "--"]);
    check.arg(name);
    let report = Run::of(check, "").fails(1, &[]);
    let report = report.out + &report.err;
    let (_, rest) = report.split_once("neondrop show ").unwrap();
    let arguments = rest.lines().next().unwrap();
    let mut shell = home.program("sh");
    shell.args(["-c", &format!("\"$0\" show {arguments}"), PROGRAM]);
    Run::of(shell, "").fails(1, &["sour milk"]);
}

#[test]
fn a_file_with_no_command_is_played_or_replayed() {
    let home = Home::new();
    home.write("My.LUA", "return { colums = 9 }");
    home.run(&["My.LUA"]).fails(1, &["My.LUA:1", "colums"]);
    home.write("round.json", "{");
    assert_eq!(home.run(&["round.json"]).err, home.run(&["replay", "round.json"]).err);
    home.run(&["shwo"]).fails(2, &["show"]);
}
