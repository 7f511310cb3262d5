//! Hints.

use super::support::*;
use crate::ai::*;
use crate::rules::{Chance, Game, Player, Referee};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The model: whether `holds` of the end, within `moves`, whatever all but `player` do.
fn forces(
    referee: &Referee,
    game: &Game,
    player: Player,
    moves: u32,
    holds: &dyn Fn(&Game) -> bool,
) -> bool {
    if game.is_over() || moves == 0 {
        return game.is_over() && holds(game);
    }
    let mut next =
        referee.legal(game).unwrap().into_iter().map(|mv| {
            forces(referee, &referee.play(game, mv).unwrap().game, player, moves - 1, holds)
        });
    if game.player() == player { next.any(|forced| forced) } else { next.all(|forced| forced) }
}

#[test]
fn whatever_is_called_proved_is_true() {
    let mut chance = Chance::new(3);
    let mut wins = 0;
    let mut draws = 0;
    for (base, keys) in [
        ("classic", ""),
        ("classic", "layout = { '#...' }"),
        ("classic", "players = 3"),
        ("classic", IDLE_HOOK),
        ("classic", EXTRA_TURN),
        ("misere", ""),
        ("misere", "players = 3"),
    ] {
        let rules = rules(base, &format!("columns = 4, rows = 3, win_length = 3, {keys}"));
        for _ in 0..8 {
            let mut round = TestRound::new(&rules, "");
            for _ in 0..4 {
                let mv = round.computer.referee().random_move(&round.game(), &mut chance).unwrap();
                mv.into_iter().for_each(|mv| round.play(mv));
            }
            if round.game().is_over() {
                continue;
            }
            for &(mv, value) in round.assess().moves() {
                let referee = round.computer.referee();
                let after = referee.play(&round.game(), mv).unwrap().game;
                match value.proof {
                    Some(Proof::Win { player, moves }) => {
                        let won = |end: &Game| end.winner() == Some(player);
                        assert!(forces(referee, &after, player, moves - 1, &won), "{keys}");
                        wins += 1;
                    }
                    Some(Proof::Draw) => {
                        for player in Player::all(rules.players) {
                            let won = |end: &Game| end.winner() == Some(player);
                            assert!(!forces(referee, &after, player, 12, &won), "{keys}");
                        }
                        draws += 1;
                    }
                    None => assert!(rules.players > 2, "so small a duel is solved: {keys}"),
                }
            }
        }
    }
    assert!(wins > 50 && draws > 10, "{wins} {draws}");
}

#[test]
fn a_hint_values_every_move_and_names_the_quickest_win() {
    for keys in ["", "layout = { '......#' }", IDLE_HOOK] {
        let mut round = TestRound::new(&rules("classic", keys), "2233");
        let assessment = round.assess();
        assert_eq!((round.write(assessment.best()), assessment.moves().len()), ("4".into(), 7));
        assert_eq!(assessment.value().proof, Some(Proof::Win { player: player(1), moves: 3 }));
    }
}

#[test]
fn an_open_position_is_an_estimate_whose_shares_add_up() {
    let value = TestRound::new(&rules("trio", ""), "5").assess().value();
    let sum: f32 = Player::all(3).map(|player| value.share(player)).sum();
    assert!(value.proof.is_none() && (sum - 1.0).abs() < 1e-3, "{value:?}");
}

#[test]
fn everything_can_be_cancelled() {
    let cancel = AtomicBool::new(false);
    let an_hour = SearchLimits::timed(Duration::from_secs(3600));
    let limits = SearchLimits { threads: 2, cancel: Some(&cancel), ..an_hour };
    let cancelled = |ask: &mut dyn FnMut() -> Option<SearchError>| {
        cancel.store(false, Ordering::Relaxed);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(20));
                cancel.store(true, Ordering::Relaxed);
            });
            assert_eq!(ask(), Some(SearchError::Cancelled));
        });
    };
    let mut plain = TestRound::new(&rules("classic", "columns = 9, rows = 7"), "5");
    cancelled(&mut || plain.choose(ComputerLevel::Perfect, 0, limits).err());
    for mut round in [plain, TestRound::new(&rules("popout", ""), "4")] {
        cancelled(&mut || round.choose(ComputerLevel::Hard, 0, limits).err());
        cancelled(&mut || round.computer.assess_moves(&round.game(), 0, limits).err());
    }
}

#[test]
fn a_very_long_line_gets_a_hint() {
    let keys = "columns = 8, rows = 64, win_length = 50,
        layout = (function() local rows = {} for i = 1, 49 do rows[i] = '.2......' end return rows end)()";
    let mut round = TestRound::new(&rules("classic", keys), "");
    let limits = SearchLimits::UNTIMED.with_work_at_most(200);
    let hint = round.computer.assess_moves(&round.game(), 0, limits).unwrap();
    assert_eq!(round.write(hint.moves()[0].0), "2");
}

#[test]
fn proofs_from_a_round_with_another_opener_are_not_used() {
    let keys = "columns = 2, rows = 2, win_length = false, pieces = {}, actions = {
        { name = 'pass', aim = 'none' },
        { name = 'claim', aim = 'none', play = function(game) game:finish(game.player) end,
          allow = function(game) return game.player == game.opener end } }";
    let rules = rules("classic", keys);
    let mut first = TestRound::new(&rules, "");
    first.assess();
    let setup = crate::rules::Setup { opener: Some(player(2)), ..Default::default() };
    let second = TestRound::set_up(&rules, &setup, "").game();
    let hint = first.computer.assess_moves(&second, 0, SearchLimits::UNTIMED).unwrap();
    assert_eq!(hint.value().share(player(2)), 1.0);
}
