//! What it costs to list a steered piece's resting places:
//! `cargo bench --features internals --bench steering`.

use neondrop::internals::mods::testing;
use neondrop::internals::rules::{
    Board, Chance, Game, OfferId, Piece, Pose, Referee, Ruleset, Setup,
};
use std::collections::HashSet;
use std::hint::black_box;
use std::time::Instant;

const POSITIONS: usize = 500;

/// Positions from random games, which have holes and overhangs to steer into.
fn positions(referee: &Referee) -> Vec<Game> {
    let (mut games, mut chance) = (Vec::new(), Chance::new(1));
    while games.len() < POSITIONS {
        let mut game = referee.start(&Setup::seeded(chance.next_u64())).unwrap().game;
        while let Some(mv) = referee.random_move(&game, &mut chance).unwrap() {
            games.push(game.clone());
            referee.advance(&mut game, mv).unwrap();
        }
    }
    games
}

/// The yardstick: press every key in every pose, one pose at a time.
fn by_keys(piece: &Piece, board: &Board) -> usize {
    let mut pending: Vec<Pose> = piece.spawn(board).into_iter().collect();
    let (mut seen, mut resting) = (rustc_hash::FxHashSet::default(), HashSet::new());
    while let Some(pose) = pending.pop() {
        let [down, left, right] = [(1, 0), (0, -1), (0, 1)]
            .map(|(rows, columns)| piece.shifted(board, pose, rows, columns));
        if down.is_none() {
            resting.insert(piece.move_to(board, OfferId::FIRST, pose));
        }
        let next = [down, left, right, piece.rotated(board, pose)].into_iter().flatten();
        pending.extend(next.filter(|&pose| seen.insert(pose)));
    }
    resting.len()
}

/// The least of several passes, in microseconds a position, and how many places there were.
fn measure(games: &[Game], list: impl Fn(&Game) -> usize) -> (f64, usize) {
    let pass = || {
        let start = Instant::now();
        let places = games.iter().map(|game| list(black_box(game))).sum();
        (start.elapsed().as_secs_f64() * 1e6 / games.len() as f64, places)
    };
    (0..5).map(|_| pass()).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn dealt<'a>(rules: &'a Ruleset, game: &Game) -> &'a Piece {
    rules.steered(game.default_piece()).unwrap()
}

fn main() {
    for (columns, rows) in [(10, 20), (64, 64)] {
        let source =
            format!("local m = require('blocks') m.columns, m.rows = {columns}, {rows} return m");
        let rules = testing::inline(&source).rules;
        let games = positions(&Referee::new(&rules).unwrap());
        let (ours, places) = measure(&games, |game| rules.candidates(game).len());
        let (keys, expected) = measure(&games, |game| by_keys(dealt(&rules, game), game.board()));
        assert_eq!(places, expected);
        println!(
            "{columns}×{rows}: {} places in {ours:.1} µs, {:.0} times as fast as key by key",
            places / games.len(),
            keys / ours
        );
    }
}
