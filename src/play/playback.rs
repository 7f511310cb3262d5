//! Plays out a move that was not made by hand, by moving the selector as a person would.

use super::selector::Selector;
use super::steered::Movement;
use crate::rules::{Board, FilledOffer, Move, Piece, Pose, Rotate, Ruleset};
use std::collections::{HashMap, VecDeque};

const STEP_MS: f64 = 110.0;
/// A long way is covered faster, so that no move takes more than this.
const MAX_MS: f64 = 800.0;

#[derive(Clone, Debug)]
pub struct MovePlayback {
    mv: Move,
    /// The selector at each step, ending where the move is let go. It is never empty.
    path: Vec<Selector>,
    elapsed_ms: f64,
}

impl MovePlayback {
    /// `from` already has the move's offer selected, unless the move is `hold`.
    pub(super) fn new(rules: &Ruleset, board: &Board, from: Selector, mv: Move) -> Self {
        let path = match rules.steered(mv.offer).zip(from.pose()) {
            Some((piece, start)) => steer(piece, from.filled(), board, start, mv)
                .into_iter()
                .map(|pose| from.at(pose))
                .collect(),
            None if rules.hold == Some(mv.offer) => vec![from],
            None => hover(rules, from, mv),
        };
        Self { mv, path, elapsed_ms: 0.0 }
    }

    pub(super) fn mv(&self) -> Move {
        self.mv
    }

    /// Goes straight to the end, so that the next frame plays the move.
    pub(super) fn hurry(&mut self) {
        self.elapsed_ms = 2.0 * (MAX_MS + STEP_MS);
    }

    /// Lets `dt` pass, and gives the place that the selector has reached.
    pub(super) fn advance(&mut self, dt: f64) -> Selector {
        self.elapsed_ms += dt;
        self.path[self.step().min(self.path.len() - 1)]
    }

    /// The move, once it is time to play it.
    pub(super) fn finished_move(&self) -> Option<Move> {
        // The last place is held for one more step, which is a person's pause before the drop.
        (self.step() > self.path.len()).then_some(self.mv)
    }

    fn step(&self) -> usize {
        let step_ms = STEP_MS.min(MAX_MS / self.path.len() as f64);
        (self.elapsed_ms / step_ms) as usize
    }
}

fn hover(rules: &Ruleset, mut selector: Selector, mv: Move) -> Vec<Selector> {
    let mut path = vec![selector];
    while selector.hovering_move(rules) != mv {
        let now = selector.hovering_move(rules);
        if now.rotation == mv.rotation {
            selector.step(rules, mv.column.cmp(&now.column) as i8);
            if mv.row != now.row {
                selector.step_row(rules, mv.row.cmp(&now.row) as i8);
            }
        } else {
            selector.rotate(rules, Rotate::Forward);
        }
        path.push(selector);
    }
    path
}

/// The fewest keys after which letting go plays `mv`.
fn steer(piece: &Piece, filled: FilledOffer, board: &Board, start: Pose, mv: Move) -> Vec<Pose> {
    let [forward, back, half] = Rotate::ALL.map(Movement::Rotate);
    let movements = [forward, back, half, Movement::Shift(-1), Movement::Shift(1), Movement::Fall];
    let mut came_from = HashMap::from([((start, None), None)]);
    let mut queue = VecDeque::from([(start, None)]);
    while let Some(state @ (pose, kick)) = queue.pop_front() {
        if pose.column == mv.column && piece.move_from(board, filled, pose, kick) == mv {
            let states = std::iter::successors(Some(state), |state| came_from[state]);
            let mut path: Vec<_> = states.map(|(pose, _)| pose).collect();
            path.reverse();
            return path;
        }
        for next in movements.iter().filter_map(|movement| movement.of(piece, board, pose)) {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(state)
            });
        }
    }
    vec![start]
}
