//! Estimates what a position is worth without searching it.
//!
//! Each player gets a standing in log-odds. It adds up their partly filled windows, the stock in
//! their hand, and the points and lines that they have made, each with its calibrated weight. Partners
//! pool theirs. The standings then become shares of the round.

use super::calibration::{MIN_LINE_WEIGHT, Weights, line_length};
use super::stack::{height_penalty, stack_penalty};
use super::windows::LineWindows;
use crate::ai::shares::{PlayerValues, Shares, below_half};
use crate::rules::{ConnectBy, Game, OfferId, Player, Ruleset};

/// The part of a line that a window is worth when it lacks one cell.
const NEARLY_A_LINE: f32 = 0.15;
/// What a limited piece or action is worth while it is still in hand, in log-odds.
const STOCK: f32 = 0.1;

pub struct Evaluator<'a> {
    rules: &'a Ruleset,
    weights: Weights,
    /// `None` when lines are worth nothing.
    windows: Option<LineWindows>,
    /// What a window is worth with one cell, with two, and so on.
    worth: Vec<f32>,
    /// The pieces and actions that have a stock.
    stocked: Vec<OfferId>,
    /// Whether pieces can leave holes.
    has_shapes: bool,
    /// In a solo round only the gain since the root counts, so the root's score and standing are
    /// kept.
    root_score: i64,
    root_standing: f32,
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: &'a Ruleset, mut weights: Weights, root: &Game) -> Self {
        let has_shapes = rules.has_shapes();
        let length = line_length(rules);
        // Larger pieces close a gap sooner.
        let decay: f32 = if has_shapes { 0.45 } else { 0.3 };
        let partial = |lacks| NEARLY_A_LINE * decay.powi(i32::from(lacks) - 1);
        // A line that the engine reports has been counted by then.
        let whole = if rules.win_length.is_some() { 0.0 } else { 1.0 };
        let parts = (1..length).rev().map(partial).chain([whole]);
        let worth = parts.map(|part| part * weights.line).collect();
        let windows = (weights.line != 0.0 && rules.connect.by != ConnectBy::Kind)
            .then(|| LineWindows::new(rules, length));
        let stocked =
            rules.offer_ids().filter(|&offer| rules.offer(offer).stock.is_some()).collect();
        let mut root_score = 0;
        if rules.players == 1 {
            root_score = root.score(Player::FIRST);
            // Points often grow as a round goes on, and random games may never have scored.
            let usual = 2.0 * root_score.unsigned_abs() as f32 / root.turn() as f32;
            weights.point = weights.point.min(1.0 / usual);
        }
        let mut evaluator = Self {
            rules,
            weights,
            windows,
            worth,
            stocked,
            has_shapes,
            root_score,
            root_standing: 0.0,
        };
        evaluator.root_standing = evaluator.standings(root)[0];
        evaluator
    }

    /// Whether lines matter so little that the standings tell nothing of who will win.
    pub fn is_uninformative(&self) -> bool {
        self.rules.players > 1
            && (self.windows.is_none() || self.weights.line.abs() < MIN_LINE_WEIGHT)
    }

    pub fn has_shapes(&self) -> bool {
        self.has_shapes
    }

    /// Each player's log-odds, whoever is to move.
    pub fn standings(&mut self, game: &Game) -> PlayerValues {
        let mut standings = self.standings_at_any_height(game);
        if self.builds_a_stack() {
            standings[0] -= height_penalty(game.board());
        }
        standings
    }

    fn standings_at_any_height(&mut self, game: &Game) -> PlayerValues {
        let rules = self.rules;
        let mut standings = PlayerValues::default();
        if let Some(windows) = &mut self.windows {
            windows.update(rules, game.board());
        }
        for player in Player::all(rules.players) {
            let held = self.windows.iter().flat_map(|windows| windows.held_by(player));
            let open_lines: f32 = held.zip(&self.worth).map(|(&n, worth)| n as f32 * worth).sum();
            let stocks = self.stocked.iter().filter_map(|&offer| game.stock(rules, player, offer));
            let stock: f32 = stocks.map(|left| (left as f32).sqrt()).sum();
            standings[player.index()] = open_lines + STOCK * stock + self.earned(game, player);
        }
        if rules.teams.are_declared() {
            for team in rules.teams.all() {
                let pooled = team.iter().map(|player| standings[player.index()]).sum();
                team.iter().for_each(|player| standings[player.index()] = pooled);
            }
        }
        if self.builds_a_stack() {
            standings[0] -= stack_penalty(game.board());
        }
        standings
    }

    /// Whether one player has to fit shapes together, rather than match kinds.
    pub fn builds_a_stack(&self) -> bool {
        self.rules.players == 1 && self.has_shapes && self.rules.connect.by != ConnectBy::Kind
    }

    /// The standing of someone who plays alone, apart from their points and the height of their stack.
    pub fn board_standing(&mut self, game: &Game) -> f32 {
        let points = game.score(Player::FIRST).saturating_sub(self.root_score) as f32;
        self.standings_at_any_height(game)[0] - self.worth_of_points(points)
    }

    pub fn worth_of_points(&self, points: f32) -> f32 {
        (points * self.weights.point).asinh()
    }

    /// The windows of `game`, unless lines are worth nothing.
    pub fn windows_of(&mut self, game: &Game) -> Option<&LineWindows> {
        self.windows.as_mut()?.update(self.rules, game.board());
        self.current_windows()
    }

    /// The windows of the game that was last looked at.
    pub fn current_windows(&self) -> Option<&LineWindows> {
        self.windows.as_ref()
    }

    /// The shares that go with some standings.
    pub fn shares(&self, standings: PlayerValues) -> Shares {
        match self.rules.players {
            1 => Shares::alone(below_half(standings[0] - self.root_standing)),
            _ => Shares::from_odds(standings, &self.rules.teams),
        }
    }

    /// The shares of a finished round.
    pub fn result(&mut self, game: &Game) -> Shares {
        let scored = self.weights.has_points || game.score(Player::FIRST) != 0;
        match (self.rules.players, game.winner()) {
            (1, Some(_)) if scored => {
                Shares::alone(0.5 + below_half(self.earned(game, Player::FIRST)))
            }
            // A solo round that ends without a win loses all that could still have been scored.
            (1, None) => {
                let regret = if self.has_shapes { 20.0 } else { 1.0 };
                let standing = self.standings(game)[0].min(self.earned(game, Player::FIRST));
                self.shares([standing - regret; _])
            }
            (_, winner) => Shares::of(winner, &self.rules.teams),
        }
    }

    fn earned(&self, game: &Game, player: Player) -> f32 {
        let points = game.score(player).saturating_sub(self.root_score) as f32 * self.weights.point;
        let points = if self.rules.players == 1 { points.asinh() } else { points };
        points + self.weights.line_made * f32::from(game.lines_made(player))
    }
}
