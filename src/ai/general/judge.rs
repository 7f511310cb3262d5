//! What a position seems worth, at a glance.

use super::mess::mess;
use super::study::{LEAST_WORTH, Lessons, line_length};
use super::windows::Windows;
use crate::ai::shares::{ByPlayer, Shares};
use crate::rules::{Game, Player, Ruleset};

/// The part of a line that a window is worth when it lacks one cell.
const NEARLY_A_LINE: f32 = 0.15;
/// In log-odds, a limited piece or action still in hand.
const STOCK: f32 = 0.1;

pub struct Judge<'a> {
    rules: &'a Ruleset,
    lessons: Lessons,
    /// `None` when lines are worth nothing.
    windows: Option<Windows>,
    /// What a window is worth with one cell, with two, and so on.
    worth: Vec<f32>,
    /// Whether pieces can leave holes.
    shaped: bool,
    /// Alone, only the gain since the root counts: its score, and how it stood.
    root_score: i64,
    root_standing: f32,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Ruleset, mut lessons: Lessons, root: &Game) -> Self {
        let shaped = rules.pieces().any(|(_, piece)| !piece.is_disc());
        let length = line_length(rules);
        // Larger pieces close a gap sooner.
        let fade: f32 = if shaped { 0.45 } else { 0.3 };
        let partial = |lacks| NEARLY_A_LINE * fade.powi(i32::from(lacks) - 1);
        // A line that the engine reports has been counted by then.
        let whole = if rules.win_length.is_some() { 0.0 } else { 1.0 };
        let parts = (1..length).rev().map(partial).chain([whole]);
        let worth = parts.map(|part| part * lessons.line).collect();
        let windows = (lessons.line != 0.0).then(|| Windows::new(rules, length));
        let mut root_score = 0;
        if rules.players == 1 {
            root_score = root.score(Player::FIRST);
            // Points often grow as a round goes on, and random games may never have scored.
            let usual = 2.0 * root_score.unsigned_abs() as f32 / root.turn() as f32;
            lessons.point = lessons.point.min(1.0 / usual);
        }
        let mut judge =
            Self { rules, lessons, windows, worth, shaped, root_score, root_standing: 0.0 };
        judge.root_standing = judge.standings(root)[0];
        judge
    }

    /// Whether a glance tells anything at all.
    pub fn is_blind(&self) -> bool {
        self.rules.players > 1 && self.lessons.line.abs() < LEAST_WORTH
    }

    pub fn has_shapes(&self) -> bool {
        self.shaped
    }

    /// Each player's log-odds, whoever is to move.
    pub fn standings(&mut self, game: &Game) -> ByPlayer {
        let (rules, mut standings) = (self.rules, ByPlayer::default());
        self.windows.iter_mut().for_each(|windows| windows.look_at(game.board()));
        for player in Player::all(rules.players) {
            let held = self.windows.iter().flat_map(|windows| windows.held_by(player));
            let promise: f32 = held.zip(&self.worth).map(|(&n, worth)| n as f32 * worth).sum();
            let stocks = (0..rules.offers.len() as u8).filter_map(|o| game.stock(rules, player, o));
            let stock: f32 = stocks.map(|left| (left as f32).sqrt()).sum();
            standings[player.index()] = promise + STOCK * stock + self.earned(game, player);
        }
        if rules.players == 1 && self.shaped {
            standings[0] -= mess(game.board());
        }
        standings
    }

    /// The shares that go with some standings.
    pub fn shares(&self, standings: ByPlayer) -> Shares {
        match self.rules.players {
            1 => Shares::alone(below_half(standings[0] - self.root_standing)),
            players => Shares::from_odds(standings, players),
        }
    }

    /// The shares of a finished round.
    pub fn result(&mut self, game: &Game) -> Shares {
        let scored = game.score(Player::FIRST) != 0;
        match (self.rules.players, game.winner()) {
            (1, Some(_)) if scored => {
                Shares::alone(0.5 + below_half(self.earned(game, Player::FIRST)))
            }
            // Alone, an end without a win is the loss of all that could still have been scored.
            (1, None) => {
                let regret = if self.shaped { 20.0 } else { 1.0 };
                let standing = self.standings(game)[0].min(self.earned(game, Player::FIRST));
                self.shares([standing - regret; _])
            }
            (players, winner) => Shares::of(winner, players),
        }
    }

    fn earned(&self, game: &Game, player: Player) -> f32 {
        let points = game.score(player).saturating_sub(self.root_score) as f32 * self.lessons.point;
        let points = if self.rules.players == 1 { points.asinh() } else { points };
        points + self.lessons.line_made * f32::from(game.lines_made(player))
    }
}

/// Any number, in order, between 0 and a half. It flattens slowly, so that far ones still differ.
fn below_half(number: f32) -> f32 {
    0.25 + 0.249 * number / (3.0 + number.abs())
}
