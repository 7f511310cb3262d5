use super::user::*;

const SIZED: &str = "return {
  options = { { name = 'size', choices = { 5, 6, 2 } } },
  configure = function(options) return { columns = options.size, rows = options.size } end,
}";

#[test]
fn the_picker_offers_the_options_before_the_match() {
    let mut player = Home::new().classic();
    player.menu("New match");
    player.press("down enter");
    while !player.sees("15 × 15") {
        player.press("down");
    }
    player.press("enter");
    assert_has(&player.app.title(), "New match");
    player.press("down down left home enter");
    assert_eq!((player.columns(), player.is_ready()), (13, true));
}

#[test]
fn choices_that_make_no_game_are_refused_and_the_match_stays() {
    let home = Home::new();
    let mut player = home.with_mod(SIZED);
    player.digits("1");
    player.menu("New match");
    player.press("down down left home enter");
    assert_has(&player.app.title(), "New match");
    assert_eq!((player.columns(), player.moves()), (5, "1".into()));
    player.press("down down left home enter");
    assert_eq!((player.columns(), player.moves()), (6, "".into()));
}

#[test]
fn a_choice_outlasts_a_reload_and_a_resume_and_is_in_the_printed_command() {
    let home = Home::new();
    let mut player = home.with_mod(SIZED);
    player.menu("New match");
    player.press("down down right home enter left");
    player.digits("121212");
    home.write("my.lua", SIZED.replace("return {\n", "return { name = 'Edited',\n"));
    player.until(|player| player.app.title().contains("Edited"));
    player.close();

    let mut player = home.resume();
    player.press("left 1");
    assert_eq!(player.columns(), 6);
    assert!(
        player.heard.results[0].ends_with("--moves 1212121 --set size=6"),
        "{:?}",
        player.heard.results
    );
}

#[test]
fn a_reload_that_takes_the_choice_away_goes_back_to_the_default_and_a_failed_one_loses_nothing() {
    let home = Home::new();
    let mut player = home.with_mod(SIZED);
    player.menu("New match");
    player.press("down down right home enter left 1");
    home.write("my.lua", SIZED.replace("return { columns", "error('oops') return { columns"));
    player.until(|player| player.fault().contains("oops"));
    assert_eq!((player.columns(), player.moves()), (6, "1".into()));
    home.write("my.lua", SIZED.replace("5, 6, 2", "7, 8"));
    player.until(|player| player.columns() == 7);
    assert_eq!(player.moves(), "1");
}

#[test]
fn a_save_is_version_1_unless_another_player_was_made_to_open() {
    for (first, version) in [(None, 1), (Some(1), 1), (Some(2), 2)] {
        let home = Home::new();
        let mut open = new_match(&CLASSIC);
        let opener = first.and_then(|number| crate::rules::Player::numbered(number, 2));
        let referee = crate::rules::Referee::new(open.play.rules()).unwrap();
        (open.play, _) = Match::restore(&referee, &Record { opener, ..Record::default() }).unwrap();
        let mut player = home.launch(Launch::Play(open, None));
        player.press("left 1 2 1 2 1 2");
        assert_eq!(player.saved(&home)["version"], version);
        player.close();

        let mut player = home.resume();
        player.press("left 1");
        assert_eq!(player.game().game().winner().unwrap().number(), first.unwrap_or(1) as u8);
        assert_eq!(player.heard.results[0].ends_with("--first 2"), version == 2);
    }
}
