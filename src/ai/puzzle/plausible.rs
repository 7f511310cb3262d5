//! The moves of a casual player, for the games that puzzles come from.
//!
//! It likes a move that works on lines, unless the games so far have shown that lines lose. It uses
//! whole numbers only, so that a seed gives the same games on every machine.

use crate::ai::general::{LineRecord, LineWindows, line_length};
use crate::rules::{Chance, Game, Move, Ruleset};
use std::cmp::Reverse;

/// The weight of a move that lines tell nothing of, such as an action.
const PLAIN_WEIGHT: u64 = 8;
/// No weight is above this, so that even an urgent move is sometimes passed over.
const MOST_WEIGHT: i32 = 400;

pub struct PlausibleMoves<'a> {
    rules: &'a Ruleset,
    windows: LineWindows,
    line_record: LineRecord,
}

impl<'a> PlausibleMoves<'a> {
    pub fn new(rules: &'a Ruleset) -> Self {
        Self {
            rules,
            windows: LineWindows::new(rules, line_length(rules)),
            line_record: LineRecord::default(),
        }
    }

    /// Shuffles the moves, so that those which look better tend to come first.
    pub fn shuffle(&mut self, game: &Game, moves: &mut [Move], chance: &mut Chance) {
        self.windows.update(self.rules, game.board());
        moves.sort_by_cached_key(|&mv| {
            let weight = match self.windows.urgency(self.rules, game, mv) {
                Some(urgency) if self.line_record.favours_lines() => {
                    urgency.clamp(1, MOST_WEIGHT) as u64
                }
                _ => PLAIN_WEIGHT,
            };
            Reverse(chance.below(weight << 16))
        });
    }

    /// Learns from a move that has ended a round.
    pub fn note_ending(&mut self, before: &Game, after: &Game) {
        self.line_record.note_ending(before, after);
    }
}
