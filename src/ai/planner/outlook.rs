//! How good a position of a solo round is, compared with the others that the same question leads to.

use super::chains;
use crate::ai::general::{Evaluator, Weights, headroom, placing_penalty};
use crate::ai::limits::SearchUsage;
use crate::rules::{Column, ConnectBy, FilledOffer, Game, Move, Player, Referee};

/// What winning adds and losing takes away. It outweighs everything else.
pub(super) const ENDING: f32 = 1000.0;
/// How much it is worth to win a move sooner, or to lose a move later.
const MOVE_TO_ENDING: f32 = 5.0;

/// What a typical scoring move is worth. A stack of shapes is easily spoilt, so there points count
/// for little, and only while it has this many rows free.
const GREED: f32 = 3.0;
const STACK_GREED: f32 = 0.5;
const ROWS_TO_SPARE: f32 = 12.0;
/// The points of a chain that is ready count this many times, while more than this part of the board is
/// free. After that they count for less than points that have been earned, so the chain is set off.
const HOARDING: f32 = 4.0;
const ROOM_TO_HOARD: f32 = 0.4;
const SPENDING: f32 = 0.3;
/// What two neighbouring cells of one kind are worth, and what a column costs when it reaches the top.
const MATCHING_PAIR: f32 = 0.1;
const FULL_COLUMN: f32 = 3.0;

pub(super) struct Outlook<'a> {
    referee: &'a Referee,
    root: &'a Game,
    evaluator: Evaluator<'a>,
    /// There are none unless chains are being planned.
    triggers: Vec<FilledOffer>,
    /// What a point that a chain could earn is worth, beside one that has been earned.
    hoarding: f32,
    /// What points are worth, beside the state of the board.
    greed: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(referee: &'a Referee, root: &'a Game, weights: Weights) -> Self {
        let rules = referee.rules();
        let evaluator = Evaluator::new(rules, weights, root);
        let hidden = f32::from(rules.hidden_rows) / f32::from(rules.rows());
        let room = (headroom(root.board()) - hidden) / (1.0 - hidden);
        // While there is room, a chain is worth more unfired, because it can still grow.
        let hoarding = if room > ROOM_TO_HOARD { HOARDING } else { SPENDING };
        let free_rows = room * f32::from(rules.rows() - rules.hidden_rows);
        let greed = match evaluator.builds_a_stack() {
            true if free_rows > ROWS_TO_SPARE => STACK_GREED,
            true => 0.0,
            false => GREED,
        };
        Self { referee, root, evaluator, triggers: chains::triggers(rules), hoarding, greed }
    }

    /// What a move costs, whatever it leads to.
    pub fn cost(&self, game: &Game, mv: Move) -> f32 {
        if !self.evaluator.builds_a_stack() {
            return 0.0;
        }
        placing_penalty(game.board(), &self.referee.rules().landing_cells(game.board(), mv))
    }

    pub fn value(&mut self, game: &Game, usage: &SearchUsage) -> f32 {
        let rules = self.referee.rules();
        let mut value = self.evaluator.board_standing(game);
        if !self.evaluator.builds_a_stack() {
            value -= crowding(game, rules.hidden_rows);
        }
        let mut points =
            game.score(Player::FIRST).saturating_sub(self.root.score(Player::FIRST)) as f32;
        if rules.connect.by == ConnectBy::Kind {
            value += MATCHING_PAIR * chains::matching_pairs(rules, game.board()) as f32;
        }
        if !game.is_over() && !self.triggers.is_empty() {
            points += self.hoarding
                * chains::best_chain(self.referee, game, &self.triggers, usage) as f32;
        }
        value += self.greed * self.evaluator.worth_of_points(points);
        if game.is_over() {
            let moves = game.turn().saturating_sub(self.root.turn()) as f32;
            let weight = ENDING - MOVE_TO_ENDING * moves;
            value += if game.winner().is_some() { weight } else { -weight };
        }
        value
    }
}

/// A penalty for each cell of the stack, which grows steeply toward the top of the board.
fn crowding(game: &Game, hidden_rows: u8) -> f32 {
    let board = game.board();
    let visible_rows = f32::from(board.rows() - hidden_rows);
    let mut penalty = 0.0;
    for column in Column::all(board.columns()) {
        let free = board.lowest_empty_row(column).map_or(0, |row| row.number());
        let fullness = f32::from(board.rows() - free) / visible_rows;
        penalty += FULL_COLUMN * fullness.powi(4);
    }
    penalty
}
