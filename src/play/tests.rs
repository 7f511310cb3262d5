//! Properties under random input. `tests/rules/` has a spec for each single rule of the match.

use super::{Beat, Match, MatchState, Record, Seat, Seats};
use crate::ai::ComputerLevel;
use crate::controls::Action;
use crate::mods::{mod_names, testing};
use crate::rules::{Cell, Chance, Column, Move, OfferId, Player, Referee, Setup};

fn referee(name: &'static str) -> Referee {
    Referee::new(&testing::bundled(name).rules).unwrap()
}

const COMPUTER: Seat = Seat::Computer(ComputerLevel::Random);

fn run(play: &mut Match, referee: &Referee) {
    while play.is_moving() && !play.round().is_steering() {
        play.frame(referee, 30.0).unwrap();
    }
}

fn press(play: &mut Match, referee: &Referee, actions: &[Action]) {
    for &action in actions {
        play.act(referee, action).unwrap();
        run(play, referee);
    }
}

fn random_action(chance: &mut Chance) -> Action {
    use Action::*;
    let column = Column(chance.below(12) as u8);
    let offer = OfferId(chance.below(8) as u8);
    let common = [
        MoveLeft,
        MoveRight,
        MoveLeft,
        MoveRight,
        Rotate,
        Rotate,
        Drop,
        Drop,
        RotateWithMouse,
        LetGo,
        NextOffer,
    ];
    let point = crate::controls::BoardPoint { column, row: Some(crate::rules::Row(column.0)) };
    let rare = [
        PreviousOffer,
        ClickOffer(offer),
        PlayColumn(column),
        PointAt(Some(point)),
        ClickBoard(point),
        RotateForward,
        Continue,
        Undo,
        Redo,
    ];
    let choices = if chance.below(4) == 0 { &rare[..] } else { &common[..] };
    choices[chance.below(choices.len() as u64) as usize]
}

#[test]
fn under_random_keys_and_frames_a_piece_has_room_and_the_record_replays() {
    for name in mod_names() {
        let referee = referee(name);
        let mut chance = Chance::new(7);
        let mut play = Match::new(&referee, Setup::seeded(1)).unwrap();
        let mut longest = 0;
        for step in 0..12_000 {
            if chance.below(3) == 0 {
                play.act(&referee, random_action(&mut chance)).unwrap();
            }
            let elapsed = [0.0, 1.0, 16.7, 16.7, 33.0, 900.0][chance.below(6) as usize];
            play.frame(&referee, elapsed).unwrap();
            let selector = play.round().selector();
            if let Some((row, piece)) = selector.row.zip(play.rules().steered(selector.offer)) {
                for cell in piece.shape(selector.rotation).cells_at(Cell::new(row, selector.column))
                {
                    let inside = play.round().board().cell(cell.row.into(), cell.column.into());
                    assert!(
                        inside.is_some_and(|cell| play.round().board().get(cell).is_none()),
                        "{name}"
                    );
                }
                assert!(
                    play.round().aimed_move().is_some(),
                    "{name}: the keys led to an unlisted place"
                );
            }
            if step % 100 == 0 && !matches!(play.round().state(), MatchState::Dropping(_)) {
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
        let referee = referee(name);
        let mut chance = Chance::new(8);
        let mut play = Match::new(&referee, Setup::seeded(2)).unwrap();
        let mut made = Vec::<Move>::new();
        let mut undone = Vec::new();
        press(&mut play, &referee, &[Action::Rotate]);
        for _ in 0..400 {
            let legal = &play.round().history().now().legal;
            let inputs = match chance.below(5) {
                0 | 1 if !legal.is_empty() => {
                    let mv = legal[chance.below(legal.len() as u64) as usize];
                    made.push(mv);
                    undone.clear();
                    vec![Action::ClickOffer(mv.offer), Action::PlayColumn(mv.column)]
                }
                2 | 3 => {
                    made.extend(undone.pop());
                    vec![Action::Redo]
                }
                _ => {
                    undone.extend(made.pop());
                    vec![Action::Undo]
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
    play.round_mut().set_seats(Seats::new(vec![Seat::Human, COMPUTER]));
    press(&mut play, referee, &[Action::Rotate, Action::PlayColumn(Column(3))]);
    play
}

#[test]
fn undo_against_the_computer_takes_both_moves_back() {
    let referee = referee("classic");
    let mut play = against_the_computer(&referee);
    play.round_mut().submit_for_this_turn(Move::new(OfferId::FIRST, Column(6)));
    run(&mut play, &referee);
    assert_eq!(play.record().moves, ["4", "7"]);
    assert_eq!(
        play.round().selector().column,
        Column(3),
        "the selector is back where the person left it"
    );
    press(&mut play, &referee, &[Action::Undo]);
    assert!(play.round().board().is_empty() && !play.round().awaits_move());
}

#[test]
fn no_stale_move_lands_after_undo_or_restart() {
    let referee = referee("classic");
    for interruption in [Action::Undo, Action::Restart] {
        let mut play = against_the_computer(&referee);
        let stale = play.round().turn_id();
        press(&mut play, &referee, &[interruption, Action::PlayColumn(Column(3))]);
        play.round_mut().submit(stale, Move::new(OfferId::FIRST, Column(6)));
        run(&mut play, &referee);
        assert_eq!(play.record().moves, ["4"]);
        assert!(play.round().awaits_move());
    }
}

#[test]
fn the_computer_can_play_out_every_legal_move() {
    for name in mod_names() {
        let referee = referee(name);
        let mut chance = Chance::new(9);
        let mut play = Match::new(&referee, Setup::default()).unwrap();
        play.round_mut().set_seats(Seats::new(vec![COMPUTER]));
        press(&mut play, &referee, &[Action::Rotate]);
        while play.round().awaits_move() {
            let legal = &play.round().history().now().legal;
            let mv = legal[chance.below(legal.len() as u64) as usize];
            play.round_mut().submit_for_this_turn(mv);
            run(&mut play, &referee);
            assert_eq!(play.round().history().moves().last(), Some(mv), "{name}");
        }
        assert!(play.game().is_over());
    }
}

#[test]
fn a_reload_stops_just_before_a_move_that_is_now_illegal() {
    let record = Record { moves: vec!["44453".into()], ..Record::default() };
    let (play, _) = Match::restore(&referee("classic"), &record).unwrap();
    let lower = Referee::new(&testing::inline("return { rows = 2 }").rules).unwrap();
    let (reloaded, stopped) = play.reloaded(&lower, &record).unwrap();
    assert_eq!((reloaded.record().moves.join(""), stopped.unwrap().number), ("44".into(), 3));
}

#[test]
fn a_move_that_comes_early_waits_for_its_turn_and_is_played_once() {
    let referee = referee("classic");
    let mut play = Match::new(&referee, Setup::default()).unwrap();
    play.round_mut().set_seats(Seats::new(vec![Seat::Human, COMPUTER]));
    press(&mut play, &referee, &[Action::Rotate]);
    play.act(&referee, Action::PlayColumn(Column(3))).unwrap();
    let during_the_fall = play.round().turn_id();
    play.round_mut().submit(during_the_fall, Move::new(OfferId::FIRST, Column(6)));
    play.round_mut().submit(during_the_fall.next().next(), Move::new(OfferId::FIRST, Column(5)));
    run(&mut play, &referee);
    play.round_mut().submit(during_the_fall, Move::new(OfferId::FIRST, Column(0)));
    press(&mut play, &referee, &[Action::PlayColumn(Column(1))]);
    assert_eq!(play.record().moves, ["4", "7", "2", "6"]);
}

#[test]
fn a_long_round_of_heavy_states_stays_within_its_memory_and_undo_replays_few_moves() {
    // Each position is about 1.3 MB if it shares nothing, so the whole round would be 800 MB.
    let source = "local runs = 0
        return { win_length = false,
          on_start = function(game) for n = 1, 2000 do game:set_var(('v'):rep(240) .. n, ('x'):rep(240)) end end,
          on_move = function(game)
            runs = runs + 1
            game:set_var('turn', game.turn)
            game:say(tostring(runs))
            game:remove(6, 1)
          end }";
    let referee = Referee::new(&testing::inline(source).rules).unwrap();
    let record = Record { moves: vec!["1".repeat(600)], ..Record::default() };
    let (mut play, _) = Match::restore(&referee, &record).unwrap();
    for left in (1..600).rev() {
        play.act(&referee, Action::Undo).unwrap();
        assert_eq!(play.game().variable(b"turn"), Some(&crate::rules::Variable::Integer(left)));
        assert!(play.round().history().memory_bytes() <= 48 << 20);
    }
    // The mod counts how often its hook ran. Replaying from the start would take 180,000 runs.
    let played = referee.play(play.game(), Move::new(OfferId::FIRST, Column(0))).unwrap();
    let runs: usize = played.game.said().unwrap()["en"].parse().unwrap();
    assert!(runs < 600 * 6, "{runs}");
}

/// The beats of one move in column 1, after which the board shown must be the game's.
fn beats_of(source: &str) -> Vec<Beat> {
    let referee = Referee::new(&testing::inline(source).rules).unwrap();
    let start = referee.start(&Setup::default()).unwrap().game;
    let played = referee.play(&start, Move::new(OfferId::FIRST, Column(0))).unwrap();
    let storyboard = super::storyboard::Storyboard::of(start.board(), &played.events, false);
    let mut shown = start.board().clone();
    for shot in &storyboard.shots {
        shot.beat.lift(&mut shown);
        shot.beat.settle(&mut shown);
    }
    assert_eq!(&shown, played.game.board(), "{source}");
    storyboard.shots.into_iter().map(|shot| shot.beat).collect()
}

#[test]
fn the_cells_that_one_hook_sets_and_removes_change_together() {
    let beats = beats_of(
        "return { columns = 3, win_length = false, layout = { '.21' }, on_move = function(game)
           for column = 1, 3 do
             game:set(5, column, (game:get(6, column)))
             game:remove(6, column)
           end
         end }",
    );
    let [Beat::Drop { .. }, Beat::Change { vanishing, appearing }] = &beats[..] else {
        panic!("{beats:?}");
    };
    assert_eq!((vanishing.len(), appearing.len()), (3, 3));
}

#[test]
fn a_cell_that_one_hook_sets_and_the_next_removes_is_seen() {
    let beats = beats_of(
        "return { on_move = function(game) game:set(1, 7, 0) end,
                  on_turn_end = function(game) game:remove(1, 7) end }",
    );
    assert!(matches!(beats[..], [Beat::Drop { .. }, Beat::Change { .. }, Beat::Change { .. }]));
}

#[test]
fn columns_that_are_each_cleared_collapsed_and_refilled_move_together() {
    let beats = beats_of(
        "return { win_length = false, layout = { '2121212', '1212121' }, on_move = function(game)
           for column = 1, 7 do
             game:remove(6, column) game:collapse(column)
             game:set(1, column, 0) game:collapse(column)
           end
         end }",
    );
    assert_eq!(beats.len(), 5, "{beats:?}");
}

#[test]
fn any_edits_are_shown_ending_on_the_right_board() {
    for seed in 0..150 {
        let mut chance = Chance::new(seed);
        let mut edit = |_| {
            let [row, column, owner] = [4, 3, 2].map(|count| 1 + chance.below(count));
            match chance.below(8) {
                0..=2 => format!("game:set({row}, {column}, {owner})"),
                3..=5 => format!("game:remove({row}, {column})"),
                6 => format!("game:collapse({column})"),
                _ => format!("game:remove_row({row})"),
            }
        };
        let [first, second] =
            [(); 2].map(|()| (0..10).map(&mut edit).collect::<Vec<_>>().join(" "));
        beats_of(&format!(
            "return {{ columns = 3, rows = 4, win_length = false, layout = {{ '.12', '121' }},
               on_move = function(game) {first} end, on_turn_end = function(game) {second} end }}"
        ));
    }
}
