//! Every level plays every mod, and the better level wins.

use super::support::*;
use crate::ai::*;
use crate::mods::mod_names;
use crate::rules::Rulebook;
use std::sync::Arc;
use std::time::Duration;

/// Plays a few moves at each level in turn. The clock only keeps the test short.
fn every_level_plays(rules: &Arc<Rulebook>, moves: usize) {
    let limits = || SearchLimits { threads: 2, ..SearchLimits::timed(Duration::from_millis(8)) };
    let mut round = TestRound::new(rules, "");
    let levels = ComputerLevel::ALL.into_iter().filter(|level| level.answers_quickly(rules));
    // The solver's opening is its own tests' business.
    let levels = levels
        .filter(|&level| level != ComputerLevel::Perfect || rules.layout.cells().count() < 25);
    for level in levels.cycle().take(moves) {
        if round.game().is_over() {
            return assert_eq!(round.choose(level, 1, limits()), Err(SearchError::Over));
        }
        let mv = round.choose(level, 1, limits()).unwrap();
        round.play(mv);
    }
}

#[test]
fn every_level_plays_every_bundled_mod() {
    mod_names().into_iter().for_each(|name| every_level_plays(&rules(name, ""), 16));
}

#[test]
fn every_level_plays_boards_from_one_column_to_the_largest() {
    let sizes = [
        (1, 2, 2),
        (2, 1, 2),
        (1, 64, 2),
        (64, 1, 3),
        (4, 4, 4),
        (10, 10, 5),
        (64, 64, 4),
        (64, 64, 64),
    ];
    for (columns, rows, length) in sizes {
        let size = format!("columns = {columns}, rows = {rows}, win_length = {length}");
        for (base, more) in [("classic", ""), ("classic", "players = 6"), ("popout", "wrap = true")]
        {
            every_level_plays(&rules(base, &format!("{size}, {more}")), 8);
        }
    }
    for base in ["tetra", "blocks", "cascade"] {
        every_level_plays(&rules(base, "columns = 64, rows = 64"), 4);
    }
}

/// The better level's share of the points, against the worse in all the other seats.
fn share(rules: &Arc<Rulebook>, better: ComputerLevel, worse: ComputerLevel, games: u64) -> f64 {
    let players = usize::from(rules.players);
    let points = |seat: usize| {
        let mut seats = vec![worse; players];
        seats[seat] = better;
        let results = simulate(rules, &seats, games / players as u64, 300).results;
        results.wins[seat] as f64 + (results.games() - results.decided()) as f64 / players as f64
    };
    (0..players).map(points).sum::<f64>() / games as f64
}

#[test]
fn easy_beats_random_and_medium_beats_easy() {
    for (name, games) in [("classic", 60), ("popout", 20), ("tetra", 10), ("misere", 20)] {
        let rules = rules(name, "");
        assert!(share(&rules, ComputerLevel::Easy, ComputerLevel::Random, 60) >= 0.7, "{name}");
        assert!(share(&rules, ComputerLevel::Medium, ComputerLevel::Easy, games) >= 0.7, "{name}");
    }
}

#[test]
fn among_three_medium_takes_seven_points_for_every_three_of_an_easy_rival() {
    let own = share(&rules("trio", ""), ComputerLevel::Medium, ComputerLevel::Easy, 150);
    let one_rival = (1.0 - own) / 2.0;
    assert!(own / (own + one_rival) >= 0.7);
}

#[test]
fn hard_beats_medium() {
    assert!(share(&rules("classic", ""), ComputerLevel::Hard, ComputerLevel::Medium, 8) >= 0.7);
}

#[test]
fn medium_finds_out_what_a_strange_mod_rewards() {
    let hidden_count = "on_lines = function(game, lines)
        local key = 'made' .. lines[1].player
        game:set_var(key, (game:var(key) or 0) + 1)
        for _, cell in ipairs(lines[1].cells) do game:remove(cell.row, cell.column) end
        game:collapse()
        if game:var(key) == 3 then game:finish(lines[1].player) end
    end";
    let fewest_points = "rows = 4, win_length = 3,
        on_lines = function(game, lines) game:add_score(lines[1].player, 1) end,
        on_stuck = function(game) game:finish(game:score(1) < game:score(2) and 1 or 2) end";
    let top_corners = "columns = 5, rows = 4, win_length = false, on_stuck = function(game)
        if game:get(1, 1) == game:get(1, 5) then game:finish((game:get(1, 1))) end
    end";
    for keys in [hidden_count, fewest_points, top_corners] {
        assert!(
            share(&rules("classic", keys), ComputerLevel::Medium, ComputerLevel::Random, 8) >= 0.8,
            "{keys}"
        );
    }
}

#[test]
fn easy_blocks_often_but_not_always() {
    let mut round = TestRound::new(&rules("classic", ""), "17273");
    let blocks = (0..100).filter(|&seed| round.answer(ComputerLevel::Easy, seed) == "4").count();
    assert!((60..97).contains(&blocks), "{blocks}");
}

#[test]
fn alone_it_clears_rows_by_the_dozen() {
    // 150 pieces are 60 rows of cells, and the board holds 20.
    let statistics = simulate(&rules("blocks", ""), &[ComputerLevel::Medium], 2, 150);
    assert_eq!(statistics.results.unfinished, 2);
}

#[test]
fn perfect_refuses_what_it_cannot_solve_and_says_why() {
    let refusal = |base, keys| {
        let rules = rules(base, keys);
        assert!(!ComputerLevel::Perfect.answers_quickly(&rules));
        TestRound::new(&rules, "")
            .choose(ComputerLevel::Perfect, 0, SearchLimits::UNTIMED)
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("tetra", "").contains("deal pieces by chance"));
    assert!(refusal("cascade", "").contains("has used chance"));
    assert!(refusal("classic", "columns = 30").contains("30×6"));
}

#[test]
fn perfect_wins_a_won_board_on_the_published_ply() {
    // The second player wins 6×4 with the last cell.
    let statistics =
        simulate(&rules("classic", "columns = 6, rows = 4"), &[ComputerLevel::Perfect; 2], 1, 99);
    assert_eq!((statistics.results.wins[1], statistics.mean_length()), (1, 24.0));
}

#[test]
fn alone_with_pairs_it_builds_a_chain() {
    let mut round = TestRound::new(&rules("jelly", ""), "");
    for _ in 0..40 {
        let mv = round.choose(ComputerLevel::Medium, 0, SearchLimits::UNTIMED).unwrap();
        round.play(mv);
    }
    let longest = round.game().variable(b"best_chain").unwrap().to_string();
    assert!(longest.parse::<u32>().unwrap() >= 3, "{longest}");
}
