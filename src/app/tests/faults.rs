use super::user::*;

#[test]
fn saving_a_required_file_replays_the_round_under_the_new_rules() {
    let home = Home::new();
    home.write("width.lua", "return 7");
    let mut player = home.with_mod("return { columns = require('width') }");
    player.digits("1271");
    home.write("width.lua", "return 9 ");
    player.until(|user| user.columns() == 9);
    assert_eq!(player.moves(), "1271");
    home.write("width.lua", "return 5");
    player.until(|user| user.columns() == 5);
    assert_eq!(player.moves(), "12");
    assert_has(player.notice(), "Move 3 (7) is now illegal");
    player.digits("5");
    assert_eq!(player.moves(), "125");
}

#[test]
fn a_round_cut_on_the_computers_turn_waits_for_the_file_to_be_mended() {
    let home = Home::new();
    let only = |column: u8| {
        let allow =
            format!("function(game, move) return game.player == 1 or move.column == {column} end");
        home.write(
            "my.lua",
            format!(
                "return {{ columns = {}, pieces = {{ {{ name = 'a', allow = {allow} }} }} }}",
                column + 1
            ),
        )
    };
    let mut player = home.play(&Provenance::OwnFile(only(5)), "human,easy");
    player.digits("12");
    assert_eq!(player.moves(), "1525");
    only(6);
    player.until(|user| user.columns() == 7);
    assert!(player.game().is_paused());
    only(5);
    player.until(|user| user.columns() == 6);
    assert_eq!(player.moves(), "1525");
}

#[test]
fn a_broken_save_shows_its_error_and_keeps_the_last_good_rules() {
    let home = Home::new();
    let mut player = home.with_mod("return {}");
    home.write("my.lua", "\nreturn { columns = require('later') }");
    player.until(|user| !user.fault().is_empty());
    assert_has(&player.fault(), "my.lua:2");
    player.digits("7");
    assert_eq!(player.moves(), "7");
    assert_has(&player.fault(), "my.lua:2");
    home.write("later.lua", "return 8");
    player.until(|user| user.columns() == 8);
    assert_eq!((player.fault().as_str(), player.moves().as_str()), ("", "7"));
}

#[test]
fn the_match_survives_an_error_in_a_hook() {
    let home = Home::new();
    let mut player = home.with_mod(
        "return {\non_move = function(_, move) assert(move.column ~= 2, 'not two') end }",
    );
    player.digits("12");
    assert_has(&player.fault(), "my.lua:2");
    assert_eq!(player.moves(), "1");
    player.digits("3");
    assert_eq!((player.fault().as_str(), player.moves().as_str()), ("", "13"));
}

#[test]
fn an_error_met_in_the_search_pauses_the_match_and_does_not_end_it() {
    let home = Home::new();
    let source = "return { columns = 9, on_move = function(game)
        assert(game.turn < 3, 'too deep') end }";
    let mut player = home.play(&Provenance::OwnFile(home.write("my.lua", source)), "human,hard");
    player.digits("1");
    assert_has(&player.fault(), "too deep");
    assert_has(&player.fault(), "--moves 1");
    player.press("p");
    assert_eq!(player.moves().len(), 2);
}

#[test]
fn hooks_that_cannot_be_built_are_reported_and_leave_the_match_as_it_was() {
    let mut broken = new_match(&CLASSIC);
    let mut rules = (**broken.play.rules()).clone();
    rules.factory = Some(std::sync::Arc::new(|_| Err(crate::rules::Fault::new("my.lua", "late"))));
    let referee = crate::rules::Referee::with_hooks(&rules.into(), None);
    broken.play = Match::restore(&referee, &Record::default()).unwrap().0;
    let home = Home::new();
    let mut player = home.launch(Launch::Play(broken, None));
    player.press("left");
    assert!(player.is_ready());
    assert_eq!(player.fault(), "my.lua: late");
}
