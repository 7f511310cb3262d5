//! Positions with one right answer.

use super::support::*;
use crate::ai::*;
use crate::rules::{OfferId, Rulebook, Setup};
use std::sync::Arc;

const SEARCHING_LEVELS: [ComputerLevel; 2] = [ComputerLevel::Medium, ComputerLevel::Hard];
const WINNING_LEVELS: [ComputerLevel; 3] =
    [ComputerLevel::Easy, ComputerLevel::Medium, ComputerLevel::Hard];

#[track_caller]
fn expect(rules: &Arc<Rulebook>, moves: &str, levels: &[ComputerLevel], answer: &str) {
    let mut round = TestRound::new(rules, moves);
    for &level in levels {
        for seed in 0..if level == ComputerLevel::Hard { 1 } else { 8 } {
            assert_eq!(round.answer(level, seed), answer, "{level}, seed {seed}");
        }
    }
}

/// Classic rules on bitboards, and through the referee.
fn classics() -> [Arc<Rulebook>; 2] {
    [rules("classic", ""), rules("classic", IDLE_HOOK)]
}

#[test]
fn it_wins_now_when_it_could_also_win_later() {
    // Column 1 wins, and so in time would 5 or 6, or anything at all.
    let layout = "layout = { '1......', '1.2...2', '1221122' }";
    for keys in [layout.to_owned(), format!("{layout}, {IDLE_HOOK}")] {
        expect(&rules("classic", &keys), "", &WINNING_LEVELS, "1");
    }
    expect(&rules("classic", ""), "172737", &[ComputerLevel::Perfect], "4");
}

#[test]
fn it_wins_instead_of_blocking() {
    classics().iter().for_each(|rules| expect(rules, "172737", &WINNING_LEVELS, "4"));
}

#[test]
fn it_blocks() {
    classics().iter().for_each(|rules| expect(rules, "17273", &SEARCHING_LEVELS, "4"));
    expect(&rules("cylinder", ""), "65751", &SEARCHING_LEVELS, "2");
    expect(&rules("classic", "columns = 64, rows = 64"), "64 1 64 30 64", &SEARCHING_LEVELS, "64");
    expect(
        &rules("popout", "columns = 64, rows = 64"),
        "64 1 64 30 64",
        &[ComputerLevel::Medium],
        "64",
    );
}

#[test]
fn it_blocks_in_a_round_that_is_lost_anyway() {
    expect(&rules("cylinder", ""), "7665614337627443324", &SEARCHING_LEVELS, "6");
}

#[test]
fn it_blocks_the_next_of_three_players() {
    expect(&rules("trio", ""), "915914819", &SEARCHING_LEVELS, "1");
}

#[test]
fn it_makes_a_double_threat() {
    classics().iter().for_each(|rules| expect(rules, "2233", &SEARCHING_LEVELS, "4"));
}

#[test]
fn it_stops_a_double_threat_on_a_wide_board() {
    for keys in ["columns = 64", "columns = 32, wrap = true", "columns = 12, wrap = true"] {
        let mut round = TestRound::new(&rules("classic", keys), "3 3 4");
        for seed in 0..12 {
            // Two in a row with room on both sides must be met beside them.
            let answer = round.answer(ComputerLevel::Medium, seed);
            assert!(["2", "5"].contains(&&*answer), "{keys}, seed {seed}: {answer}");
        }
    }
}

#[test]
fn it_pops_to_win() {
    let rules = rules("popout", "layout = { '...1...', '1112...', '2211...' }");
    expect(&rules, "", &WINNING_LEVELS, "pop:4");
}

#[test]
fn it_uses_an_extra_turn() {
    let mut round = TestRound::new(&rules("powerup", ""), "2233");
    assert_eq!(round.assess().value().proof, Some(Proof::Win { player: player(1), moves: 2 }));
    for _ in 0..2 {
        let mv = round.choose(ComputerLevel::Medium, 0, SearchLimits::UNTIMED).unwrap();
        round.play(mv);
    }
    assert_eq!(round.game().winner(), Some(player(1)));
}

#[test]
fn in_misere_it_takes_the_one_column_that_makes_no_line() {
    let rules = rules("misere", "columns = 3, layout = { '1.1', '1.1', '121' }");
    expect(&rules, "", &WINNING_LEVELS, "2");
}

#[test]
fn it_takes_a_win_that_a_draw_comes_with() {
    let rules =
        rules("classic", "on_move = function(game) game:set_var('die', game:random(6)) end");
    expect(&rules, "172737", &WINNING_LEVELS, "4");
    expect(&rules, "17273", &SEARCHING_LEVELS, "4");
}

#[test]
fn it_steers_a_piece_under_an_overhang_to_win() {
    let keys = "descent = 500, win_length = 3, layout = { '###....', '11.....' }";
    expect(&rules("classic", keys), "", &WINNING_LEVELS, "3@6");
}

#[test]
fn alone_it_takes_a_win() {
    for keys in ["", "on_move = function(game) game:add_score(1, 1) end"] {
        let keys = format!("players = 1, layout = {{ '111....' }}, {keys}");
        expect(&rules("classic", &keys), "", &WINNING_LEVELS, "4");
    }
}

#[test]
fn it_does_not_know_the_draws_to_come() {
    // The same pieces are in sight in every round, and only those after them differ.
    let rules = rules("blocks", "");
    let setup = |seed| Setup {
        seed,
        deal: [2, 4, seed as u8]
            .map(|it| crate::rules::NamedPiece { offer: OfferId(it), slots: None })
            .into(),
        ..Setup::default()
    };
    let assessments = [0, 1, 5].map(|seed| TestRound::set_up(&rules, &setup(seed), "").assess());
    assert!(assessments.iter().all(|assessment| *assessment == assessments[0]));
}

#[test]
fn it_takes_the_better_odds_and_calls_them_an_estimate() {
    let bet = |name, odds| {
        let play = format!("game:finish(game:random(4) <= {odds} and 1 or 2)");
        format!("{{ name = '{name}', aim = 'none', play = function(game) {play} end }}")
    };
    let never = "pieces = { { name = 'disc', allow = function() return false end } }";
    let rules = rules(
        "classic",
        &format!("{never}, actions = {{ {}, {} }}", bet("poor", 1), bet("good", 3)),
    );
    expect(&rules, "", &SEARCHING_LEVELS, "good");
    let value = TestRound::new(&rules, "").assess().value();
    assert!(value.proof.is_none() && (value.share(player(1)) - 0.75).abs() < 0.03, "{value:?}");
}

#[test]
fn on_a_wide_board_it_meets_an_open_three_and_makes_an_open_four() {
    let three = "7@8 1@1 8@8 15@1 9@8";
    let answer =
        |moves: &str| TestRound::new(&rules("gomoku", ""), moves).answer(ComputerLevel::Hard, 0);
    assert!(["6@8", "10@8"].contains(&&*answer(three)));
    assert!(["6@8", "10@8"].contains(&&*answer(&format!("{three} 1@15"))));
}

#[test]
fn partners_finish_and_guard_each_others_lines() {
    // Players 1 and 3 have three in the bottom row between them.
    expect(&rules("doubles", ""), "1 8 2 8 3", &SEARCHING_LEVELS, "4");
    expect(&rules("doubles", ""), "1 8 2 8 3 7", &WINNING_LEVELS, "4");
}

#[test]
fn alone_it_holds_a_piece_that_has_no_good_place() {
    // The I, which is next, clears the four rows and leaves nothing.
    let rules =
        rules("marathon", "layout = { '#########.', '#########.', '#########.', '#########.' }");
    let named = |name: &str| crate::rules::NamedPiece {
        offer: rules.offer_named(name.as_bytes()).unwrap(),
        slots: None,
    };
    let setup =
        Setup { deal: ["S", "I", "O", "O", "O", "O", "O"].map(named).into(), ..Setup::default() };
    let mut round = TestRound::set_up(&rules, &setup, "");
    assert_eq!(round.answer(ComputerLevel::Hard, 0), "hold");
}

#[test]
fn with_no_time_at_all_it_still_takes_a_win_and_blocks() {
    let no_time = || SearchLimits::timed(std::time::Duration::ZERO);
    for moves in ["172737", "17273"] {
        let mut round = TestRound::new(&rules("classic", IDLE_HOOK), moves);
        let mv = round.choose(ComputerLevel::Hard, 0, no_time()).unwrap();
        assert_eq!(round.write(mv), "4");
    }
    for name in ["marathon", "jelly", "misere"] {
        assert!(
            TestRound::new(&rules(name, ""), "").choose(ComputerLevel::Hard, 0, no_time()).is_ok()
        );
    }
}

#[test]
fn alone_it_prefers_a_win_with_points_to_one_without() {
    let keys = "players = 1, columns = 2, win_length = false, on_move = function(game, move)
        if move.column == 2 then game:add_score(1, 100) end game:finish(1) end";
    expect(&rules("classic", keys), "", &SEARCHING_LEVELS, "2");
}
