use super::user::*;

/// It is won in two moves, for a point each.
const RACE: &str = "return { players = 1, win_length = 2, hud = { timer = true },
  on_move = function(game) game:add_score(1, 1) end }";

fn solo(home: &Home, source: &str) -> User {
    home.play(&Provenance::OwnFile(home.write("my.lua", source)), "human")
}

fn records(home: &Home, player: &User, file: &str) -> Vec<i64> {
    player.flush();
    let text = std::fs::read_to_string(home.folders().saves.join(file)).unwrap_or_default();
    text.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn the_timer_stops_during_a_pause_and_in_the_menu_and_a_save_holds_it() {
    let home = Home::new();
    let mut player = solo(&home, RACE);
    player.wait(990);
    player.press("1 p");
    let time = player.game().round().run().milliseconds();
    assert!(time >= 990, "{time}");
    player.wait(5000);
    player.tap("p esc");
    player.wait(5000);
    player.tap("esc p");
    player.settle();
    assert_eq!(player.game().round().run().milliseconds(), time);
    player.close();
    assert_eq!(home.resume().game().round().run().whole_time(), Some(time));
}

#[test]
fn the_fastest_win_is_the_record_of_a_timed_game() {
    let home = Home::new();
    let mut player = solo(&home, RACE);
    let mut times = Vec::new();
    for (wait, is_record) in [(60_000, true), (120_000, false), (0, true)] {
        player.wait(wait);
        player.digits("12");
        times.push(player.game().round().run().milliseconds() as i64);
        assert_eq!(records(&home, &player, "best-times.toml"), [*times.iter().min().unwrap()]);
        assert_eq!(player.info().is_new_record, is_record);
        player.press("up");
    }
    assert_eq!(records(&home, &player, "best-scores.toml"), [0; 0]);
}

#[test]
fn a_run_that_had_help_sets_no_record_even_after_a_resume() {
    let source = RACE.replace("timer = true", "");
    let helps: [fn(&Home, &mut User); 5] = [
        |_, _| {},
        |_, player| player.press("u 1"),
        |_, player| player.press("h"),
        |home, player| {
            home.write("my.lua", RACE.replace("timer = true", "score = true"));
            player.until(|player| player.notice() == "Reloaded");
        },
        |_, player| {
            player.menu("Players");
            player.press("right esc");
            player.tap("esc");
            player.until(|player| {
                matches!(player.game().round().state(), MatchState::Playing(Some(_)))
            });
            player.menu("Players");
            player.press("left");
        },
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let home = Home::new();
        let mut player = solo(&home, &source);
        player.digits("1");
        help(&home, &mut player);
        player.close();
        let mut player = home.resume();
        player.press("left 2");
        assert!(player.game().game().is_over(), "{index}");
        assert_eq!(
            records(&home, &player, "best-scores.toml"),
            if index == 0 { vec![2] } else { vec![] }
        );

        // The next round starts with a clean slate.
        player.press("up 1 2");
        assert_eq!(records(&home, &player, "best-scores.toml"), [2], "{index}");
    }
}

#[test]
fn each_choice_of_options_has_its_own_record() {
    let home = Home::new();
    let source =
        "return { players = 1, win_length = 2, options = { { name = 'gain', choices = { 5, 1 } } },
      on_move = function(game) game:add_score(1, game.options.gain) end }";
    let mut player = solo(&home, source);
    player.digits("12");
    player.menu("New match");
    player.press("down down right home enter left 1 2");
    assert_eq!(records(&home, &player, "best-scores.toml"), [2, 10]);
}
