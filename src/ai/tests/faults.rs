//! Mods that fail, or cheat, while the computer thinks.

use super::support::*;
use crate::ai::bitboard::{Bitboard, BitboardModel};
use crate::ai::search::{SearchGoal, TreeSearch};
use crate::ai::*;
use crate::mods::testing::inline;
use crate::rules::{MoveError, Setup};
use crate::support::Pending;
use std::time::Duration;

/// The search's fault, once its moves have been seen to lead there in a real round.
fn reproduced(keys: &str, threads: usize) -> Reproduction {
    let rules = rules("classic", keys);
    let mut round = TestRound::new(&rules, "1");
    let limits = SearchLimits { threads, ..SearchLimits::timed(Duration::from_secs(3600)) };
    let Err(SearchError::Fault(fault)) = round.choose(ComputerLevel::Hard, 0, limits) else {
        panic!()
    };
    let found = round.computer.reproduce(fault, &crate::rules::Setup::default(), &round.moves);
    let referee = round.computer.referee();
    let start = referee.start(&Setup::seeded(found.seed)).unwrap();
    let error = referee.play_all(start, &rules.write_moves(found.moves.clone())).unwrap_err();
    assert_eq!(
        (error.number, error.cause),
        (found.moves.len(), MoveError::Fault(found.fault.clone()))
    );
    found
}

#[test]
fn a_fault_comes_with_the_moves_that_lead_to_it() {
    let deep = "on_move = function(game) if game:get(3, 7) then error('too high') end end";
    for threads in [1, 3] {
        assert!(reproduced(deep, threads).fault.cause().contains("too high"));
    }
}

#[test]
fn so_does_one_in_allow_or_an_endless_loop() {
    let allow = "pieces = { { name = 'disc', allow = function(game)
        while game:get(4, 2) do end
        return true
    end } }";
    assert!(reproduced(allow, 2).fault.cause().contains("endless loop"));
}

#[test]
fn a_fault_met_on_imagined_draws_is_found_again_on_real_ones() {
    let unlucky = "on_move = function(game) assert(game:random(500) > 1, 'bad luck') end";
    assert!(reproduced(unlucky, 1).repeats);
}

#[test]
fn a_fault_that_the_round_can_no_longer_reach_does_not_stop_the_computer() {
    let opening = "on_move = function(game, move) assert(game.turn > 1 or move.column == 1) end";
    assert!(
        TestRound::new(&rules("classic", opening), "1")
            .choose(ComputerLevel::Medium, 0, SearchLimits::UNTIMED)
            .is_ok()
    );
}

#[test]
fn hidden_state_does_not_crash_or_hang_the_search() {
    let source = "local calls = 0
        return {
          pieces = { { name = 'disc' }, { name = 'rare', stock = 1 } },
          on_move = function(game)
            calls = calls + 1
            if calls % 7 == 0 then game:set_next(game.player) end
            if calls % 31 == 0 then game:finish(1) end
          end,
        }";
    let statistics =
        simulate(&inline(source).rules, &[ComputerLevel::Medium, ComputerLevel::Easy], 4, 50);
    assert_eq!(statistics.results.games(), 4);
}

#[test]
fn a_round_without_end_is_searched_and_left_unfinished() {
    let endless = "columns = 1, on_move = function(game) game:remove(game.rows, 1) end";
    let rules = rules("classic", endless);
    assert_eq!(
        simulate(&rules, &[ComputerLevel::Hard, ComputerLevel::Medium], 1, 20).results.unfinished,
        1
    );
    // Play that never ends is a draw, and a hint has the time to prove it here.
    assert_eq!(TestRound::new(&rules, "").assess().value().proof, Some(crate::ai::Proof::Draw));
}

#[test]
fn a_search_ends_when_its_share_of_the_memory_is_less_than_the_first_moves_need() {
    let search = Pending::spawn(|| {
        let rules = rules("classic", "");
        let game = TestRound::new(&rules, "").game();
        let mut model = BitboardModel::new(Bitboard::of(&rules, &game).unwrap(), game.board());
        let limits =
            SearchLimits { threads: usize::MAX, ..SearchLimits::timed(Duration::from_millis(20)) };
        let root_moves = TreeSearch::new(limits, SearchGoal::AllValues).run(&mut model, 0);
        root_moves.map_or(0, |moves| moves.ranked().len())
    });
    assert_eq!(search.wait(Duration::from_secs(60)), Some(Ok(7)));
}
