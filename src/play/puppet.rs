//! A computer's move, played out with the selector as a person would.

use super::Selector;
use crate::rules::{Board, Move, Piece, Pose, Ruleset};
use std::collections::{HashMap, VecDeque};

const STEP_MS: f64 = 110.0;
/// A long way is covered faster, so that no move takes more than this.
const MAX_MS: f64 = 800.0;

#[derive(Clone, Debug)]
pub struct Puppet {
    pub mv: Move,
    /// The selector at each step, ending where the move is let go.
    path: Vec<Selector>,
    elapsed_ms: f64,
}

impl Puppet {
    /// `from` already has the move's offer selected.
    pub fn new(rules: &Ruleset, board: &Board, from: Selector, mv: Move) -> Self {
        let path = match (rules.steered(mv.offer), from.row) {
            (Some(piece), Some(row)) => {
                let start = Pose { rotation: from.rotation, row, column: from.column };
                let at = |Pose { rotation, row, column }| Selector {
                    column,
                    rotation,
                    row: Some(row),
                    ..from
                };
                steer(piece, board, start, mv).into_iter().map(at).collect()
            }
            _ => hover(rules, from, mv),
        };
        Self { mv, path, elapsed_ms: 0.0 }
    }

    /// Where the selector is after `dt` more, or `None` when it is time to play.
    pub fn advance(&mut self, dt: f64) -> Option<Selector> {
        self.elapsed_ms += dt;
        let step_ms = STEP_MS.min(MAX_MS / self.path.len() as f64);
        let step = (self.elapsed_ms / step_ms) as usize;
        // The last step is held for one more, which is a person's pause before the drop.
        self.path.get(step).or(self.path.last().filter(|_| step == self.path.len())).copied()
    }

    pub fn end(&self) -> Option<Selector> {
        self.path.last().copied()
    }
}

fn hover(rules: &Ruleset, mut selector: Selector, mv: Move) -> Vec<Selector> {
    let mut path = vec![selector];
    while selector.hovering_move(rules) != mv {
        if selector.hovering_move(rules).rotation == mv.rotation {
            selector.step(rules, if mv.column > selector.column { 1 } else { -1 });
        } else {
            selector.turn(rules);
        }
        path.push(selector);
    }
    path
}

/// The fewest keys after which letting go plays `mv`.
fn steer(piece: &Piece, board: &Board, start: Pose, mv: Move) -> Vec<Pose> {
    let mut came_from = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([start]);
    while let Some(pose) = queue.pop_front() {
        if pose.column == mv.column
            && piece.move_to(board, mv.offer, piece.fallen(board, pose)) == mv
        {
            let mut path: Vec<_> = std::iter::successors(Some(pose), |p| came_from[p]).collect();
            path.reverse();
            return path;
        }
        let shifts =
            [(0, -1), (0, 1), (1, 0)].map(|(down, right)| piece.shifted(board, pose, down, right));
        for next in piece.turned(board, pose).into_iter().chain(shifts.into_iter().flatten()) {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(pose)
            });
        }
    }
    vec![start]
}
