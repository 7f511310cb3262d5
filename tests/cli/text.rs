//! Matches in the terminal, with `--text`.

use crate::home::{Home, Run};

fn play(home: &Home, flags: &str, input: impl Into<Vec<u8>>) -> Run {
    let args: Vec<_> = ["play", "--text"].into_iter().chain(flags.split_whitespace()).collect();
    home.run_with_input(&args, input)
}

fn commands(out: &str) -> Vec<&str> {
    out.lines().filter(|line| line.starts_with("neondrop show")).collect()
}

#[test]
fn a_round_is_told_in_sentences_and_ends_with_its_command() {
    let out = play(&Home::new(), "--names Ann,Bob", "4\n4\n5\n5\n6\n6\n7\n").ok();
    let lines: Vec<_> = out.lines().collect();
    let after_two = [
        "Bob plays column 4.",
        "The board, from the bottom up. Column 4: Ann, Bob.",
        "Ann to play.",
    ];
    assert!(lines.windows(3).any(|three| three == after_two), "{out}");
    assert_eq!(
        lines[lines.len() - 2..],
        ["Ann wins the round!", "neondrop show classic --moves 4455667"]
    );
}

#[test]
fn moves_as_people_save_them_give_the_same_match() {
    let clean = play(&Home::new(), "", "4\n4\n5\n5\n6\n6\n7\n").ok();
    let text = "\u{feff}4\r\n\r\n 4 \r\n5\rE\nf\t\n6\n7";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(play(&Home::new(), "", text).ok(), clean);
    assert_eq!(play(&Home::new(), "", utf16).ok(), clean);
}

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    let input = format!("9\n\u{1b}[2J\n{}\n1\n2\n1\n2\n1\n2\n1\n", "x".repeat(100_000));
    let run =
        play(&Home::new(), "", input).fails(0, &["“9” cannot be played: there is no such column"]);
    assert_eq!(run.err.lines().count(), 3);
    assert!(!run.err.contains('\u{1b}') && run.err.len() < 1000);
    assert_eq!(commands(&run.out), ["neondrop show classic --moves 1212121"]);
}

#[test]
fn help_board_hint_and_undo_work_at_the_prompt() {
    let out = play(&Home::new(), "", "HELP\n1\n2\n1\n2\n1\n7\nundo\n2\nboard\nhint\n1\n").ok();
    assert!(out.contains("To play column 4, type 4"));
    assert!(out.contains("Hint: type 1 to play column 1."));
    assert_eq!(out.matches("Column 2: Fantôme, Fantôme, Fantôme.").count(), 3);
    assert_eq!(commands(&out), ["neondrop show classic --moves 1212121"]);
}

#[test]
fn a_match_whose_input_ends_is_saved_and_goes_on_to_its_last_round() {
    let home = Home::new();
    let win = "1\n2\n1\n2\n1\n2\n1\n";
    let flags = "--first alternate --first-to 2 --names ,Bob";
    let left = play(&home, flags, format!("{win}1\n2\n")).fails(1, &["resume --text"]);
    assert_eq!(commands(&left.out), ["neondrop show classic --moves 1212121"]);
    let out = home.run_with_input(&["resume", "--text"], format!("1\n2\n1\n2\n1\n{win}4\n")).ok();
    assert_eq!(
        commands(&out),
        [
            "neondrop show classic --moves 1212121 --first 2",
            "neondrop show classic --moves 1212121"
        ]
    );
    assert!(out.contains("Rounds won: Glouton 2, Bob 1. Glouton wins the match!"), "{out}");
}

#[test]
fn computers_play_every_bundled_kind_of_game_and_the_printed_command_replays_it() {
    let home = Home::new();
    for flags in [
        "tetra --seats random,easy",
        "doubles --seats easy,random,random,random",
        "jelly --seats random",
        "twist --seats random,random",
    ] {
        let out = play(&home, &format!("{flags} --seed 5"), "").ok();
        assert_eq!(
            play(&home, &format!("{flags} --seed 5"), "").ok(),
            out,
            "a seed repeats the match"
        );
        let command = commands(&out)[0].replacen("neondrop", "\"$0\"", 1) + " --json";
        let mut shell = home.program("sh");
        shell.args(["-c", &command, crate::home::PROGRAM]);
        assert_eq!(Run::of(shell, "").json()["over"], true, "{flags}");
    }
}

#[test]
fn a_match_that_cannot_end_or_go_on_stops_with_the_reason() {
    let drawn = Home::with_mod("return { on_move = function(game) game:finish() end }");
    play(&drawn, "my.lua --seats random,random --first-to 1", "").fails(1, &["no sign of ending"]);
    let faulty = Home::with_mod("return { on_move = function(game) error('oops') end }");
    play(&faulty, "my.lua --seats random,random", "").fails(1, &["my.lua:1", "oops"]);
    play(&faulty, "my.lua", "1\n").fails(1, &["my.lua:1", "oops"]);
}

#[test]
fn terms_that_make_no_match_are_refused() {
    let home = Home::new();
    play(&home, "--names a,b,c", "").fails(2, &["seats for 2"]);
    play(&home, &format!("--names {}", "n".repeat(21)), "").fails(2, &["20 characters"]);
    play(&home, "--names a\u{7}", "").fails(2, &["plain text"]);
    play(&home, "--first-to 0", "").fails(2, &["--first-to"]);
    play(&home, "--first 3", "").fails(2, &["1 to 2"]);
}

#[test]
fn a_match_that_could_not_be_saved_is_not_called_saved() {
    let home = Home::new();
    home.write(home.mods_folder().with_file_name("saves"), "This file is in the folder's way.");
    play(&home, "", "4\n").fails(1, &["could not be saved"]);
}

#[test]
fn to_quit_is_no_error() {
    let run = play(&Home::new(), "", "4\nquit\n");
    assert!(run.err.starts_with("The match is saved"), "{}", run.err);
    run.ok();
}
