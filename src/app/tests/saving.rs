use super::user::*;
use crate::rules::Chance;

fn moves_of_matches(home: &Home) -> Vec<String> {
    moves_of(home, SaveKind::Match)
}

fn moves_of(home: &Home, kind: SaveKind) -> Vec<String> {
    let moves = |path: &PathBuf| home.open_save(path).play.record().moves.join("");
    let mut kept: Vec<_> = home.saves(kind).iter().map(moves).collect();
    kept.sort();
    kept
}

#[test]
fn resuming_brings_back_position_tally_seats_and_history_with_the_mod_gone() {
    let home = Home::new();
    home.write("helper.lua", "return 3");
    let mut player = home.with_mod("return { win_length = require('helper') }");
    player.digits("12121");
    player.press("up");
    player.digits("4455");
    player.press("u u");
    player.menu("Players");
    player.press("down right");
    let record = player.game().record();
    player.close();
    for name in ["my.lua", "helper.lua"] {
        std::fs::remove_file(home.0.path().join(name)).unwrap();
    }

    let mut player = home.resume();
    assert!(player.is_ready());
    assert_eq!(player.game().record(), record);
    assert_eq!(
        player.game().round().seats().all(),
        ["human", "random"].map(|it| it.parse().unwrap())
    );
    assert_has(&player.app.title(), "1–0");
    player.press("r");
    assert_eq!(player.moves(), "4455");
    player.close();
    assert_eq!([SaveKind::Match, SaveKind::Round].map(|kind| home.saves(kind).len()), [1, 1]);
}

#[test]
fn the_prompt_offers_an_unfinished_match_and_a_new_one_leaves_it_whole() {
    let home = Home::new();
    let bare = || home.bare();
    bare().close();
    assert!(!home.folders().saves.exists());
    let mut player = home.classic();
    player.digits("123");
    player.close();

    let mut player = bare();
    player.click_button(Action::Continue);
    assert_eq!(player.moves(), "123");
    player.close();

    let mut player = bare();
    player.press("left");
    assert!(!player.is_offered_a_match());
    player.digits("4455667");
    player.close();
    assert!(!bare().is_offered_a_match());
    assert_eq!(moves_of_matches(&home), ["123", "4455667"]);
}

#[test]
fn two_windows_on_one_match_each_keep_their_own() {
    let home = Home::new();
    let mut first = home.classic();
    first.digits("1");
    first.flush();
    let mut second = home.resume();
    second.press("left");
    second.digits("23");
    first.digits("7");
    second.close();
    first.close();
    assert_eq!(moves_of_matches(&home), ["123", "17"]);
}

#[test]
fn a_disk_that_takes_nothing_is_mentioned_once_and_the_game_goes_on() {
    let home = Home::new();
    home.write("saves", "a file where the folder should be");
    let mut player = home.classic();
    player.digits("4455667");
    player.flush();
    player.tick();
    assert_eq!((player.heard.results.len(), player.heard.errors.len()), (1, 1));
    assert!(!player.notice().contains('/'), "{}", player.notice());
    assert_has(&player.heard.errors[0], "Cannot save");
    assert_has(&player.heard.errors[0], &home.folders().saves.display().to_string());
}

#[test]
fn a_solo_mod_keeps_its_best_score() {
    let home = Home::new();
    let source = "return { players = 1, columns = 3, rows = 1, win_length = false,
        on_move = function(game, move) game:add_score(1, move.column) game:finish() end }";
    let origin = Provenance::OwnFile(home.write("my.lua", source));
    for (column, best) in [("2", 2), ("1", 2), ("3", 3)] {
        let mut player = home.play(&origin, "human");
        player.digits(column);
        player.close();
        let player = home.play(&origin, "human");
        assert_eq!(player.info().best_score, Some(best));
    }
}

#[test]
fn a_round_that_the_computer_began_sets_no_best_score() {
    let home = Home::new();
    let source = "return { players = 1, columns = 1, rows = 3, win_length = false,
        on_move = function(game) game:add_score(1, 5) end }";
    let mut begun = new_match(&Provenance::OwnFile(home.write("my.lua", source)));
    let referee = crate::rules::Referee::new(begun.play.rules()).unwrap();
    let record = Record { moves: vec!["11".into()], ..begun.play.record() };
    begun.play = Match::restore(&referee, &record).unwrap().0;
    begun.play.round_mut().set_seats(Seats::new(vec!["random".parse().unwrap()]));
    let mut player = home.launch(Launch::Play(begun, None));
    player.menu("Players");
    player.press("left esc esc");
    player.press("left down");
    assert!(player.game().game().is_over());
    assert_eq!(player.info().best_score, None);
    player.press("up down down down");
    assert_eq!(player.info().best_score, Some(15));
}

#[test]
fn moves_given_up_to_a_restart_or_a_reload_stay_in_a_save_of_their_own() {
    let home = Home::new();
    let mut player = home.with_mod("return {}");
    player.digits("123");
    player.menu("Restart the round");
    player.digits("17");
    home.write("my.lua", "return { columns = 5 }");
    player.until(|user| user.game().rules().columns() == 5);
    player.digits("4");
    player.close();
    assert_eq!(moves_of_matches(&home), ["14"]);
    assert_eq!(moves_of(&home, SaveKind::Round), ["123", "17"]);
}

#[test]
fn any_moves_undo_and_redo_are_saved_as_the_plain_replay_of_what_remains() {
    for name in ["classic", "popout", "cascade"] {
        let home = Home::new();
        let mut chance = Chance::new(5);
        let mut player = home.play(&Provenance::Bundled(name), "human,human");
        let mut remaining = Vec::new();
        let mut undone = Vec::new();
        for _ in 0..60 {
            let legal = player.game().round().history().now().legal.clone();
            match (chance.next_u64() % 4, legal.len()) {
                (0, _) | (_, 0) => {
                    undone.extend(remaining.pop());
                    player.press("u");
                }
                (1, _) => {
                    remaining.extend(undone.pop());
                    player.press("r");
                }
                (_, count) => {
                    let mv = legal[chance.next_u64() as usize % count];
                    remaining.push(mv);
                    undone.clear();
                    while player.game().round().selector().offer != mv.offer {
                        player.press("tab");
                    }
                    player.digits(&mv.column.number().to_string());
                }
            }
        }
        let referee = crate::rules::Referee::new(player.game().rules()).unwrap();
        let mut plain = referee.start(&crate::rules::Setup::seeded(1)).unwrap().game;
        remaining.into_iter().for_each(|mv| referee.advance(&mut plain, mv).unwrap());
        assert!(player.game().game().same_as(&plain), "{name}");
        player.close();
        let resumed = home.resume();
        assert!(resumed.game().game().same_as(&plain), "{name}");
        assert_eq!(resumed.game().round().history().undone_moves().count(), undone.len());
    }
}

#[test]
fn a_round_that_outgrows_a_save_says_so_with_the_limit_and_goes_on() {
    let home = Home::new();
    let source = "return { win_length = false, on_move = function(game) game:remove(6, 1) end }";
    let chosen = Provenance::OwnFile(home.write("my.lua", source));
    let record = Record { moves: vec!["1".repeat(20_000)], ..Record::default() };
    let mut open =
        crate::app::open_mod(&chosen, &Default::default(), 0, &crate::mods::Watchdog::new())
            .unwrap();
    let referee = crate::rules::Referee::new(open.play.rules()).unwrap();
    (open.play, _) = crate::play::Match::restore(&referee, &record).unwrap();
    let mut player = home.launch(Launch::Play(open, None));
    player.flush();
    player.press("left 1");
    player.flush();
    player.tick();
    assert_has(player.notice(), "more than 20000 moves");
    assert_eq!(player.game().round().history().played(), 20_001);
    assert_eq!(moves_of_matches(&home), ["1".repeat(20_000)]);
}

#[test]
fn a_solo_round_that_ends_twice_through_undo_is_kept_once() {
    let home = Home::new();
    let mut player = home.with_mod("return { players = 1, columns = 2, rows = 1, win_length = 2 }");
    player.digits("12");
    player.press("u r");
    player.close();
    assert_eq!(moves_of(&home, SaveKind::Round), ["12"]);
}
