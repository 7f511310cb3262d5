use super::user::*;
use crate::app::sound::Effect;

#[test]
fn a_round_prints_its_line_and_undo_corrects_the_tally() {
    let mut player = Home::new().classic();
    player.digits("4455667");
    assert_eq!(player.heard.results, ["neondrop show classic --moves 4455667"]);
    assert_has(&player.app.title(), "1–0");
    assert!(player.heard.effects.ends_with(&[Effect::Landing, Effect::Win]));
    player.press("u");
    assert_has(&player.app.title(), "0–0");
}

#[test]
fn the_line_has_the_seed_where_the_round_used_chance() {
    let home = Home::new();
    let mut player =
        home.with_mod("return { columns = 1, rows = 1, win_length = false, on_start = function() math.random(2) end }");
    player.digits("1");
    assert!(player.heard.results[0].ends_with("--moves 1 --seed 1"), "{:?}", player.heard);
}

#[test]
fn a_match_can_be_played_by_mouse_alone() {
    let home = Home::new();
    let mut player = home.launch(Launch::Bare(new_match(&CLASSIC)));
    player.send(WindowEvent::Click([1.0, 1.0]));
    assert!(!player.is_ready() && player.moves().is_empty());
    let place = player.place_of_column(6);
    player.send(WindowEvent::PointerMoved(place));
    assert_eq!(player.game().round().selector().column.0, 6);
    [0, 1, 0, 1, 0, 2].into_iter().for_each(|column| player.click_column(column));
    player.click_button(Action::Undo);
    [1, 0].into_iter().for_each(|column| player.click_column(column));
    assert_eq!(player.heard.results, ["neondrop show classic --moves 1212121"]);
    player.click_button(Action::Rotate);
    assert_eq!(player.moves(), "");
    player.click_button(Action::Back);
    player.click_spot(ScreenTarget::Row(crate::app::menu::MainPage::row_labelled("Quit")));
    assert!(player.app.has_quit());
}

#[test]
fn a_held_key_never_drops_and_the_one_that_starts_a_round_does_nothing_else() {
    let home = Home::new();
    let mut player = home.launch(Launch::Play(new_match(&CLASSIC), None));
    let mut hold = |key, milliseconds| {
        player.hold(key);
        player.wait(milliseconds);
        player.release(key);
        player.settle();
        (player.game().round().selector().column.0, player.moves())
    };
    assert_eq!(hold("left", 1000), (3, "".into()));
    // The first repeat comes after 320 ms, and the second 100 ms later.
    assert_eq!(hold("left", 370), (1, "".into()));
    assert_eq!(hold("down", 2000), (1, "2".into()));
}

#[test]
fn a_held_down_hurries_one_piece_and_not_the_next() {
    let mut player = Home::new().play(&Provenance::Bundled("blocks"), "human");
    let row = |player: &User| player.game().round().selector().row.unwrap().0;
    player.hold("down");
    player.wait(330);
    player.settle();
    assert!(row(&player) >= 5);
    player.until(|user| user.game().game().turn() == 2);
    player.wait(330);
    player.settle();
    assert!(row(&player) < 4);
}

#[test]
fn a_key_held_when_the_focus_goes_stops_repeating() {
    let mut player = Home::new().classic();
    player.hold("left");
    player.handle(WindowEvent::FocusLost);
    player.wait(1000);
    player.settle();
    assert_eq!(player.game().round().selector().column.0, 2);
}

#[test]
fn a_steered_piece_stands_still_under_the_menu_and_pauses_with_the_focus() {
    let mut player = Home::new().play(&Provenance::Bundled("blocks"), "human");
    player.press("esc");
    let before = player.game().round().selector();
    (0..200).for_each(|_| player.tick());
    assert_eq!(player.game().round().selector(), before);
    player.press("esc");
    player.until(|user| user.game().round().selector().row > before.row);
    player.send(WindowEvent::FocusLost);
    assert!(player.game().is_paused());
}

#[test]
fn undo_against_the_computer_takes_back_both_moves() {
    let mut player = Home::new().play(&CLASSIC, "human,random");
    player.digits("4");
    let both = player.moves();
    assert_eq!(both.len(), 2);
    player.press("u");
    assert_eq!(player.moves(), "");
    player.press("r");
    assert_eq!(player.moves(), both);
}

#[test]
fn no_stale_move_lands_after_undo_or_restart() {
    for keys in ["u", "esc down enter"] {
        let mut player = Home::new().play(&CLASSIC, "human,hard");
        player.tap("4");
        player.until(|user| user.info().thinking);
        player.tap(keys);
        player.settle();
        (0..100).for_each(|_| player.tick());
        assert_eq!((player.moves().as_str(), player.game().game().player().number()), ("", 1));
    }
}

#[test]
fn a_hint_marks_the_win_and_goes_with_the_move() {
    let mut player = Home::new().classic();
    player.digits("121212");
    player.press("h");
    let extras = player.info();
    assert_eq!(extras.marked.map(|mv| mv.column.0), Some(0));
    assert_has(&extras.notice.unwrap(), "wins in 1");
    player.digits("7");
    assert_eq!(player.info().marked, None);
}

#[test]
fn a_review_opens_on_the_missed_block_lights_the_threat_and_lets_the_player_try_again() {
    let mut player = Home::new().classic();
    player.digits("443554216434");
    player.press("v");
    assert_has(&player.app.title(), "Review 10/12");
    let info = player.replay().window_info(Language::ENGLISH);
    assert_eq!(info.headline.unwrap(), "Move 11 is a missed block");
    let sentence = "After column 3, Fantôme wins with column 4, so Glouton had to play column 4";
    assert_eq!(info.notice.unwrap(), sentence);
    let (owner, cells) = info.threat.unwrap();
    assert_eq!(owner.number(), 2);
    assert!(cells.len() == 4 && cells.iter().all(|cell| cell.column.number() == 4));
    let timeline = player.replay().timeline(Language::ENGLISH);
    assert_eq!(timeline.marks.iter().flatten().count(), 12);
    assert_has(&timeline.captions[1], "Accuracy: Glouton");
    player.press("enter");
    assert!(!player.app.title().contains("Review") && player.is_ready());
    assert_eq!(player.moves(), "4435542164");
}

#[test]
fn a_hint_pauses_a_steered_piece_until_it_is_steered_again() {
    let mut player = Home::new().play(&Provenance::Bundled("blocks"), "human");
    player.press("h");
    assert!(player.game().is_paused() && player.info().marked.is_some());
    let column = player.game().round().selector().column.0;
    player.press("right");
    assert!(!player.game().is_paused());
    assert_eq!(player.game().round().selector().column.0, column + 1);
}

#[test]
fn a_replay_steps_and_plays_itself_and_writes_nothing() {
    let home = Home::new();
    let other = Home::new();
    let mut player = home.classic();
    player.digits("4455667");
    player.close();
    let mut player = other.launch(Launch::Replay(home.open_save(&home.saves(SaveKind::Round)[0])));
    for (key, at) in [("right", 1), ("end", 7), ("left", 6), ("home", 0), ("space", 7)] {
        player.press(key);
        assert_has(&player.app.title(), &format!("Replay {at}/7"));
    }
    player.click_spot(ScreenTarget::Moment(3));
    assert_has(&player.app.title(), "Replay 3/7");
    assert!(player.heard.results.is_empty());
    player.close();
    assert!(!other.folders().saves.exists());
}

#[test]
fn a_round_of_actions_alone_does_not_end_on_a_full_board() {
    let home = Home::new();
    let mut player = home.with_mod(
        "return { columns = 2, rows = 2, win_length = false, layout = { '##', '..' }, pieces = {},
          actions = { { name = 'wait', aim = 'none', stock = 1 } } }",
    );
    player.press("left down down");
    let reason = crate::render::deadlock(player.game(), player.open().look(), Language::ENGLISH);
    assert!(!reason.unwrap().contains("full"));
}
