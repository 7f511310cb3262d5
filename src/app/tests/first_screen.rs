use super::user::*;

fn seats(player: &User) -> Vec<&'static str> {
    player.game().round().seats().all().iter().map(|seat| (*seat).into()).collect()
}

#[test]
fn an_arrow_or_enter_starts_the_classic_match_for_two_people() {
    for key in ["left", "enter"] {
        let mut player = Home::new().bare();
        assert!(["Play the computer", "Other games", "Puzzles"].iter().all(|it| player.sees(it)));
        player.press(key);
        assert!(!player.is_ready() && !player.sees("Other games"));
        assert_eq!(seats(&player), ["human", "human"]);
        player.press("o g t");
        assert_has(&player.app.title(), "Glouton to play");
        assert_eq!(seats(&player), ["human", "human"]);
    }
}

#[test]
fn an_enter_that_comes_at_once_still_continues_the_last_match() {
    let home = Home::new();
    let mut player = home.classic();
    player.digits("123");
    player.close();
    let mut player = home.launch(Launch::Bare(new_match(&CLASSIC)));
    player.press("enter");
    assert_eq!(player.moves(), "123");
}

#[test]
fn one_click_plays_the_computer_at_easy_and_then_at_the_last_level() {
    let home = Home::new();
    let mut player = home.bare();
    player.click_button(Action::PlayComputer);
    player.digits("4");
    assert_eq!((seats(&player), player.moves().len()), (vec!["human", "easy"], 2));
    player.menu("Players");
    player.press("down right");
    player.close();

    // A match between two people in between changes nothing.
    let mut player = home.classic();
    player.digits("1");
    player.close();
    let mut player = home.bare();
    player.press("o");
    assert_eq!(seats(&player), ["human", "medium"]);
}

#[test]
fn the_opponent_survives_a_solo_game_and_a_new_launch() {
    let home = Home::new();
    let mut player = home.play(&CLASSIC, "human,hard");
    player.menu("New match");
    player.press("down enter right right enter enter");
    assert_eq!(seats(&player), ["human"]);
    player.menu("New match");
    player.press("down enter left left enter enter");
    assert_eq!(seats(&player), ["human", "hard"]);
    player.close();

    let mut player = home.bare();
    player.press("g esc");
    assert!(player.sees("Other games"), "Back leads straight to the first screen");
    player.press("g enter enter");
    assert_eq!(seats(&player), ["human", "hard"]);
}

#[test]
fn a_key_that_the_player_has_bound_comes_before_those_of_the_first_screen() {
    let home = Home::new();
    home.write("settings.toml", "[keys]\nmove_left = 'g'");
    let mut player = home.bare();
    player.press("g");
    assert_eq!(player.fault(), "");
    assert_has(&player.app.title(), "Glouton to play");
}
