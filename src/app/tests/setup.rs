use super::user::*;

#[test]
fn a_match_with_names_and_an_alternating_opener_ends_in_a_result_and_a_rematch() {
    let home = Home::new();
    let mut player = home.classic();
    player.menu("New match");
    player.press("down down enter");
    // M would mute and Space would confirm, were they not being typed.
    player.type_text("Mé m\u{202e}x");
    player.press("backspace enter down down right down right right home enter left");
    assert_has(&player.app.title(), "Mé m to play");
    assert_ne!(player.app.volume(), 0);

    player.digits("1212121");
    assert_has(&player.app.title(), "Mé m wins the round!");
    player.press("up");
    assert_has(&player.app.title(), "Fantôme to play");
    player.digits("71212121");
    assert_has(&player.app.title(), "Mé m wins the match!");
    assert!(player.sees("Final score: Mé m 2, Fantôme 0") && player.sees("Rematch"));
    assert!(player.heard.results[1].ends_with("--first 2"));

    player.press("up");
    assert_has(&player.app.title(), "Mé m to play · 0–0");
    player.digits("4");
    player.close();
    assert_eq!(home.saves(SaveKind::Match).len(), 2);
    let mut player = home.resume();
    player.press("left 1");
    assert_has(&player.app.title(), "Mé m to play");
    assert_eq!(player.game().rounds_to_win(), Some(2));
}

#[test]
fn a_name_stops_at_its_limit() {
    let mut player = Home::new().classic();
    player.menu("New match");
    player.press("down down enter");
    player.type_text(&"é".repeat(30));
    player.press("enter home enter");
    assert_eq!(player.game().names()[0].as_str(), "é".repeat(20));
}

#[test]
fn a_player_whose_name_is_cleared_gets_that_of_the_mod_again() {
    let mut open = new_match(&Provenance::Bundled("classic"));
    for (given, shown) in [("Ada", "Ada"), ("", "Glouton")] {
        open.play.set_names(&[given.parse().unwrap()]);
        open.apply_names();
        assert_eq!(open.look().players[0].name.get(crate::look::Language::ENGLISH), shown);
    }
}
