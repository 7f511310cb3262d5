//! Properties under random input. `tests/rules/` has a spec for each single rule of the match.

use super::{Input, Match, Record, State};
use crate::mods::{mod_names, testing};
use crate::rules::{Chance, Move, Player, Referee, Setup};

fn referee(name: &'static str) -> Referee {
    Referee::new(&testing::bundled(name).rules).unwrap()
}

fn press(play: &mut Match, referee: &Referee, inputs: &[Input]) {
    for &input in inputs {
        play.input(referee, input).unwrap();
        while play.is_moving() && !play.is_steering() {
            play.frame(referee, 30.0).unwrap();
        }
    }
}

fn random_input(chance: &mut Chance) -> Input {
    use Input::*;
    let (column, offer) = (chance.below(12) as u8, chance.below(8) as u8);
    let common = [Left, Right, Left, Right, Up, Up, Down, Down, Hurry, Turn, Space, NextOffer];
    let rare =
        [PreviousOffer, Select(offer), PlayIn(column), Point(column), Click(column), Undo, Redo];
    let choices = if chance.below(4) == 0 { &rare[..] } else { &common[..] };
    choices[chance.below(choices.len() as u64) as usize]
}

#[test]
fn under_random_keys_and_frames_a_piece_has_room_and_the_record_replays() {
    for name in mod_names() {
        let (referee, mut chance) = (referee(name), Chance::new(7));
        let (mut play, mut longest) = (Match::new(&referee, Setup::seeded(1)).unwrap(), 0);
        for step in 0..12_000 {
            if chance.below(3) == 0 {
                play.input(&referee, random_input(&mut chance)).unwrap();
            }
            let elapsed = [0.0, 1.0, 16.7, 16.7, 33.0, 900.0][chance.below(6) as usize];
            play.frame(&referee, elapsed).unwrap();
            let selector = play.selector();
            if let Some((row, piece)) = selector.row.zip(play.rules().steered(selector.offer)) {
                for cell in piece.shape(selector.rotation).cells_at(row, selector.column) {
                    let inside = play.board().cell(cell.row.into(), cell.column.into());
                    assert!(inside.is_some_and(|cell| play.board().get(cell).is_none()), "{name}");
                }
                assert!(play.aimed_move().is_some(), "{name}: the keys led to an unlisted place");
            }
            if step % 100 == 0 && !matches!(play.state(), State::Dropping(_)) {
                let (again, stopped) = Match::restore(&referee, &play.record()).unwrap();
                assert!(stopped.is_none() && again.game().same_as(play.game()), "{name}");
                assert_eq!(again.record(), play.record());
                longest = longest.max(play.record().moves.len());
            }
        }
        assert!(longest > 5, "{name}");
    }
}

#[test]
fn any_mix_of_moves_undo_and_redo_equals_the_plain_replay_of_what_remains() {
    for name in ["classic", "popout", "powerup", "cascade"] {
        let (referee, mut chance) = (referee(name), Chance::new(8));
        let mut play = Match::new(&referee, Setup::seeded(2)).unwrap();
        let (mut made, mut undone) = (Vec::<Move>::new(), Vec::new());
        press(&mut play, &referee, &[Input::Up]);
        for _ in 0..400 {
            let legal = &play.round().now().legal;
            let inputs = match chance.below(5) {
                0 | 1 if !legal.is_empty() => {
                    let mv = legal[chance.below(legal.len() as u64) as usize];
                    made.push(mv);
                    undone.clear();
                    vec![Input::Select(mv.offer), Input::PlayIn(mv.column)]
                }
                2 | 3 => {
                    made.extend(undone.pop());
                    vec![Input::Redo]
                }
                _ => {
                    undone.extend(made.pop());
                    vec![Input::Undo]
                }
            };
            press(&mut play, &referee, &inputs);
            let start = referee.start(&Setup::seeded(2)).unwrap();
            let plain = referee.play_all(start, &play.rules().write_moves(made.clone())).unwrap();
            assert!(plain.game.same_as(play.game()), "{name}");
            for player in Player::all(2) {
                assert_eq!(play.tally(player), u32::from(plain.game.winner() == Some(player)));
            }
        }
    }
}

fn against_the_computer(referee: &Referee) -> Match {
    let mut play = Match::new(referee, Setup::default()).unwrap();
    play.seat_computer(Player::FIRST.next(2), true);
    press(&mut play, referee, &[Input::Up, Input::PlayIn(3)]);
    play
}

#[test]
fn undo_against_the_computer_takes_both_moves_back() {
    let referee = referee("classic");
    let mut play = against_the_computer(&referee);
    let answer = Input::Computer(play.ticket(), Move::new(0, 6));
    press(&mut play, &referee, &[answer]);
    assert_eq!(play.record().moves, ["4", "7"]);
    assert_eq!(play.selector().column, 3, "the selector is back where the person left it");
    press(&mut play, &referee, &[Input::Undo]);
    assert!(play.board().is_empty() && !play.awaits_computer());
}

#[test]
fn no_stale_move_lands_after_undo_or_restart() {
    let referee = referee("classic");
    for interruption in [Input::Undo, Input::Restart] {
        let mut play = against_the_computer(&referee);
        let stale = Input::Computer(play.ticket(), Move::new(0, 6));
        press(&mut play, &referee, &[interruption, Input::PlayIn(3), stale]);
        assert_eq!(play.record().moves, ["4"]);
        assert!(play.awaits_computer());
    }
}

#[test]
fn the_computer_can_play_out_every_legal_move() {
    for name in mod_names() {
        let (referee, mut chance) = (referee(name), Chance::new(9));
        let mut play = Match::new(&referee, Setup::default()).unwrap();
        Player::all(play.rules().players).for_each(|player| play.seat_computer(player, true));
        press(&mut play, &referee, &[Input::Up]);
        while play.awaits_computer() {
            let legal = &play.round().now().legal;
            let mv = legal[chance.below(legal.len() as u64) as usize];
            let answer = Input::Computer(play.ticket(), mv);
            press(&mut play, &referee, &[answer]);
            assert_eq!(play.round().now().mv, Some(mv), "{name}");
        }
        assert!(play.game().is_over());
    }
}

#[test]
fn a_reload_stops_just_before_a_move_that_is_now_illegal() {
    let record = Record { moves: vec!["44453".into()], ..Record::default() };
    let (play, _) = Match::restore(&referee("classic"), &record).unwrap();
    let lower = Referee::new(&testing::inline("return { rows = 2 }").rules).unwrap();
    let (reloaded, stopped) = play.reloaded(&lower).unwrap();
    assert_eq!((reloaded.record().moves.join(""), stopped.unwrap().number), ("44".into(), 3));
    assert_eq!(reloaded.reloaded(&referee("classic")).unwrap().0.record(), play.record());
}
