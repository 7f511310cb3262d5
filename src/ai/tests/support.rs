//! Rules, rounds and simulations for the tests to ask about.

use crate::ai::value::Assessment;
use crate::ai::*;
use crate::mods::testing::inline;
use crate::rules::{Game, Move, Player, Rulebook, Setup};
use std::sync::Arc;

/// Makes classic rules go through the referee.
pub const IDLE_HOOK: &str = "on_start = function() end";

/// Gives another turn to whoever plays in the first column.
pub const EXTRA_TURN: &str =
    "on_move = function(game, move) if move.column == 1 then game:set_next(game.player) end end";

/// A bundled mod with some keys replaced.
pub fn rules(base: &str, keys: &str) -> Arc<Rulebook> {
    let merge = "for key, value in pairs(keys) do base[key] = value end return base";
    inline(&format!("local base, keys = require('{base}'), {{ {keys} }} {merge}")).rules
}

/// A computer, and a round in which it can be asked.
pub struct TestRound {
    pub computer: Computer,
    pub games: Vec<Game>,
    pub moves: Vec<Move>,
}

impl TestRound {
    pub fn new(rules: &Arc<Rulebook>, moves: &str) -> Self {
        Self::set_up(rules, &Setup::default(), moves)
    }

    pub fn set_up(rules: &Arc<Rulebook>, setup: &Setup, moves: &str) -> Self {
        let computer = Computer::new(rules).unwrap();
        let start = computer.referee().start(setup).unwrap().game;
        let steps = computer.referee().replay(&start, moves).map(Result::unwrap);
        let (moves, games): (Vec<_>, Vec<_>) = steps.map(|(mv, played)| (mv, played.game)).unzip();
        Self { computer, games: [vec![start], games].concat(), moves }
    }

    pub fn game(&self) -> Game {
        self.games.last().unwrap().clone()
    }

    /// Fails on an illegal move.
    pub fn play(&mut self, mv: Move) {
        self.games.push(self.computer.referee().play(&self.game(), mv).unwrap().game);
        self.moves.push(mv);
    }

    pub fn choose(
        &mut self,
        level: ComputerLevel,
        seed: u64,
        limits: SearchLimits,
    ) -> Result<Move, SearchError> {
        self.computer.choose_move(&self.game(), level, seed, limits)
    }

    pub fn answer(&mut self, level: ComputerLevel, seed: u64) -> String {
        let mv = self.choose(level, seed, SearchLimits::UNTIMED).unwrap();
        self.write(mv)
    }

    pub fn assess(&mut self) -> Assessment {
        self.computer.assess_moves(&self.game(), 0, SearchLimits::UNTIMED).unwrap()
    }

    pub fn write(&self, mv: Move) -> String {
        self.computer.rules().write_move(mv)
    }
}

pub fn player(number: i64) -> Player {
    Player::numbered(number, 6).unwrap()
}

pub fn simulate(
    rules: &Arc<Rulebook>,
    seats: &[ComputerLevel],
    games: u64,
    max_moves: u32,
) -> Statistics {
    let simulation = Simulation { seats: seats.to_vec(), games, seed: 0, max_moves };
    simulation.run(rules, 1, &false.into(), &|_| {}).unwrap().unwrap()
}
