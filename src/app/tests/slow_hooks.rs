//! Whatever is pressed while a hook keeps the match waiting happens once, in its turn.

use super::user::*;
use crate::app::runner::{MatchCommand, MatchNews, MatchRunner};
use crate::rules::{Column, Fault, Game, Hook, Hooks, Move, Referee, Ruleset, Turn};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

/// An `on_move` that returns only once the test has dropped its end of the channel.
struct HeldHook(Arc<Mutex<Receiver<()>>>);

impl Hooks for HeldHook {
    fn open_budget(&self) {}

    fn close_budget(&self) {}

    fn allow(&self, _: &Ruleset, _: &Game, _: Move) -> Result<bool, Fault> {
        Ok(true)
    }

    fn run(&self, _: Hook, _: &mut Turn) -> Result<(), Fault> {
        _ = self.0.lock().unwrap().recv_timeout(PATIENCE);
        Ok(())
    }

    fn blame(&self, _: Hook, cause: String) -> Fault {
        Fault::new("held", cause)
    }
}

/// A classic match whose first move, in column 4, is stuck in its hook.
fn in_slow_hook(home: &Home) -> (User, Sender<()>) {
    let (release, held) = channel();
    let held = Arc::new(Mutex::new(held));
    let mut open = new_match(&CLASSIC);
    let rules = Arc::make_mut(&mut open.game_mod.rules);
    rules.ruleset.hooks.on_move = true;
    rules.factory = Some(Arc::new(move |_| Ok(Box::new(HeldHook(held.clone())))));
    let referee = Referee::new(&open.game_mod.rules).unwrap();
    open.play = Match::restore(&referee, &Record::default()).unwrap().0;
    let mut user = home.launch(Launch::Play(open, None));
    user.press("left");
    user.tap("down");
    (user, release)
}

#[test]
fn frames_and_the_menu_go_on() {
    let home = Home::new();
    let (mut user, release) = in_slow_hook(&home);
    user.tap("esc");
    user.tick();
    user.draw(SIZE);
    assert_has(&user.app.title(), "Menu");
    assert_eq!(user.moves(), "");
    drop(release);
    user.until(|user| user.moves() == "4");
}

#[test]
fn a_pause_is_kept() {
    let home = Home::new();
    let (mut user, release) = in_slow_hook(&home);
    user.wait(100);
    user.tap("p");
    user.wait(100);
    drop(release);
    user.settle();
    assert!(user.game().is_paused());
    assert_eq!(user.moves(), "4");
}

#[test]
fn keys_and_clicks_do_what_they_would_have_done_after_a_quick_hook() {
    let home = Home::new();
    let (mut user, release) = in_slow_hook(&home);
    let last_column = user.place_of_column(6);
    // A fall takes 0.42 s. The keys that come during one are discarded, and the others count.
    user.wait(100);
    user.tap("down 2");
    user.wait(500);
    user.tap("1");
    user.wait(600);
    user.handle(WindowEvent::Click(last_column));
    drop(release);
    user.settle();
    assert_eq!(user.moves(), "417");
}

#[test]
fn closing_waits_for_the_move_and_saves_it() {
    let home = Home::new();
    let (user, release) = in_slow_hook(&home);
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(release);
    });
    user.close();
    assert_eq!(home.resume().moves(), "4");
}

#[test]
fn a_hook_that_never_returns_is_left_behind_and_the_match_goes_on() {
    let home = Home::new();
    let mut user = home.with_mod(
        "return { on_move = function(game, move)
           while game.turn == 2 and move.column == 2 do local _ = ('a'):rep(1e7):upper() end
         end }",
    );
    user.digits("2");
    user.tap("2 right");
    user.until(|user| !user.fault().is_empty());
    user.settle();
    assert_has(&user.fault(), "my.lua:2: this takes too long");
    assert_eq!((user.moves().as_str(), user.game().round().selector().column.0), ("2", 2));
    user.digits("3");
    assert_eq!((user.moves().as_str(), user.fault().as_str()), ("23", ""));
}

#[test]
fn a_move_made_while_a_reload_is_stuck_is_played_by_the_old_rules() {
    let home = Home::new();
    let file = home.write("my.lua", "return {}");
    let mut runner = MatchRunner::new(
        new_match(&Provenance::OwnFile(file)),
        crate::app::runner::Presentation::Animated,
    );
    home.write("my.lua", "while true do local _ = ('a'):rep(1e7):upper() end");
    runner.send(MatchCommand::Act(Action::MoveLeft));
    runner.send(MatchCommand::Reload);
    runner.send(MatchCommand::Act(Action::PlayColumn(Column(2))));
    let started = std::time::Instant::now();
    let mut news = Vec::new();
    while !runner.is_up_to_date() && started.elapsed() < PATIENCE {
        runner.advance(0.0, false);
        news.extend(runner.take_reports().into_iter().flat_map(|report| report.news));
    }
    assert!(news.iter().any(|news| matches!(news, MatchNews::ReloadFailed(_))));
    assert_eq!(runner.play().record().moves, ["3"]);
    assert!(!runner.play().is_paused());
}
