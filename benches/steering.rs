//! What it costs to list a steered piece's moves:
//! `cargo bench --features internals --bench steering`.

use neondrop::internals::mods::testing;
use neondrop::internals::rules::{Chance, Game, Move, Referee, Rotate, Row, Ruleset, Setup};
use rustc_hash::FxHashSet;
use std::hint::black_box;
use std::time::Instant;

const POSITIONS: usize = 500;
/// The stack of a half-full board is about this high.
const HALF_FULL: std::ops::RangeInclusive<usize> = 9..=11;

/// Half-full boards from random games, which have holes and overhangs to steer into.
fn positions(referee: &Referee) -> Vec<Game> {
    let mut games = Vec::new();
    let mut chance = Chance::new(1);
    while games.len() < POSITIONS {
        let mut game = referee.start(&Setup::seeded(chance.next_u64())).unwrap().game;
        while let Some(mv) = referee.random_move(&game, &mut chance).unwrap() {
            let board = game.board();
            let is_used = |row: &Row| board.row(*row).iter().any(Option::is_some);
            if HALF_FULL.contains(&Row::all(board.rows()).filter(is_used).count()) {
                games.push(game.clone());
            }
            referee.advance(&mut game, mv).unwrap();
        }
    }
    games
}

/// The yardstick: press every key in every pose, one pose at a time.
fn by_keys(rules: &Ruleset, game: &Game) -> usize {
    let dealt = game.default_piece();
    let piece = rules.steered(dealt.offer).unwrap();
    let board = game.board();
    let mut pending: Vec<_> = piece.spawn(board).into_iter().map(|pose| (pose, None)).collect();
    let mut seen = FxHashSet::default();
    let mut moves = FxHashSet::<Move>::default();
    while let Some((pose, kick)) = pending.pop() {
        let shifted =
            [(1, 0), (0, -1), (0, 1)].map(|(down, right)| piece.shifted(board, pose, down, right));
        if shifted[0].is_none() {
            moves.insert(piece.move_to(board, dealt, pose, kick));
        }
        let rotated = Rotate::ALL.into_iter().filter_map(|way| piece.rotated(board, pose, way));
        let next = shifted.into_iter().flatten().map(|pose| (pose, None)).chain(rotated);
        pending.extend(next.filter(|&state| seen.insert(state)));
    }
    moves.len()
}

/// The least of several passes, in microseconds a position, and how many moves there were.
fn measure(games: &[Game], list: impl Fn(&Game) -> usize) -> (f64, usize) {
    let pass = || {
        let start = Instant::now();
        let moves = games.iter().map(|game| list(black_box(game))).sum();
        (start.elapsed().as_secs_f64() * 1e6 / games.len() as f64, moves)
    };
    (0..50).map(|_| pass()).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn main() {
    let mut times = Vec::new();
    for name in ["blocks", "marathon"] {
        let rules = testing::bundled(name).rules;
        let games = positions(&Referee::new(&rules).unwrap());
        let is_piece = |mv: &&Move| rules.hold != Some(mv.offer);
        let (ours, moves) =
            measure(&games, |game| rules.candidates(game).iter().filter(is_piece).count());
        let (keys, expected) = measure(&games, |game| by_keys(&rules, game));
        assert_eq!(moves, expected);
        println!(
            "{name}: {} moves in {ours:.2} µs, {:.0} times as fast as key by key",
            moves / games.len(),
            keys / ours
        );
        times.push(ours);
    }
    println!("marathon takes {:.2} times as long as blocks", times[1] / times[0]);
}
