use super::user::*;

const STONES: &str =
    "return { columns = 9, rows = 9, pieces = { { name = 'stone', aim = 'cell' } } }";

#[test]
fn a_cell_is_played_with_enter_with_space_and_with_a_click() {
    let home = Home::new();
    let mut player = home.with_mod(STONES);
    player.press("up left enter down down space");
    player.click_cell(8, 0);
    assert_eq!(player.game().record().moves, ["4@4", "4@6", "9@1"]);
    player.press("enter");
    assert_eq!(
        player.game().round().feedback().refusal().unwrap().value.why.to_string(),
        "that cell is taken"
    );
    assert_eq!(player.saved(&home)["version"], 2);
    player.close();
    assert_eq!(home.resume().game().record().moves, ["4@4", "4@6", "9@1"]);
}

#[test]
fn a_held_arrow_keeps_moving_the_aim_and_never_plays() {
    let mut player = Home::new().with_mod(STONES);
    for (key, row) in [("up", 2), ("down", 5)] {
        player.hold(key);
        player.wait(500);
        player.release(key);
        player.settle();
        // The press moves it, and so do the repeats at 320 and 420 ms.
        assert_eq!(
            player.game().round().selector().aimed_row(player.game().rules()).unwrap().number(),
            row
        );
    }
    assert_eq!(player.moves(), "");
}

#[test]
fn the_computer_is_seen_to_aim_at_a_cell_and_at_a_row() {
    for (name, keys) in [("gomoku", "space"), ("twist", "space space")] {
        let mut player = Home::new().play(&Provenance::Bundled(name), "human,easy");
        player.press(keys);
        assert!(player.game().round().history().played() >= 2 * keys.split(' ').count(), "{name}");
        assert_eq!(player.game().game().player().number(), 1);
    }
}

#[test]
fn a_win_names_the_team_and_counts_for_each_partner() {
    let home = Home::new();
    let source =
        "return { players = 4, teams = { { 1, 3 }, { 2, 4 } }, connect = { by = 'team' } }";
    let mut player =
        home.play(&Provenance::OwnFile(home.write("my.lua", source)), "human,human,human,human");
    player.digits("1122334");
    assert_has(&player.app.title(), "Team Glouton & Robot wins the round! · 1–0");
    player.press("up");
    assert_eq!(player.game().record().earlier_wins, [1, 0, 1, 0]);
}
