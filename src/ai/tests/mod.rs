//! The computer, through its public face.

mod analysis;
mod faults;
mod levels;
mod tactics;

use super::*;
use crate::mods::testing::inline;
use crate::rules::{Game, Move, Player, Ruleset, Setup};
use std::sync::Arc;

/// Makes classic rules go through the general engine.
const IDLE_HOOK: &str = "on_start = function() end";

/// A bundled mod with some keys replaced.
fn rules(base: &str, keys: &str) -> Arc<Ruleset> {
    let merge = "for key, value in pairs(keys) do base[key] = value end return base";
    inline(&format!("local base, keys = require('{base}'), {{ {keys} }} {merge}")).rules
}

/// A computer, and a round in which it can be asked.
struct Table {
    computer: Computer,
    games: Vec<Game>,
    moves: Vec<Move>,
}

impl Table {
    fn new(rules: &Arc<Ruleset>, moves: &str) -> Self {
        Self::set_up(rules, &Setup::default(), moves)
    }

    fn set_up(rules: &Arc<Ruleset>, setup: &Setup, moves: &str) -> Self {
        let computer = Computer::new(rules).unwrap();
        let start = computer.referee().start(setup).unwrap().game;
        let steps = computer.referee().replay(&start, moves).map(Result::unwrap);
        let (moves, games): (Vec<_>, Vec<_>) = steps.map(|(mv, played)| (mv, played.game)).unzip();
        Self { computer, games: [vec![start], games].concat(), moves }
    }

    fn game(&self) -> Game {
        self.games.last().unwrap().clone()
    }

    /// Fails on an illegal move.
    fn play(&mut self, mv: Move) {
        self.games.push(self.computer.referee().play(&self.game(), mv).unwrap().game);
        self.moves.push(mv);
    }

    fn choose(&mut self, level: Level, effort: &Effort) -> Result<Move, SearchError> {
        self.computer.choose(&self.game(), level, effort)
    }

    fn answer(&mut self, level: Level, seed: u64) -> String {
        let mv = self.choose(level, &Effort::fixed(seed)).unwrap();
        self.write(mv)
    }

    fn assess(&mut self) -> Assessment {
        self.computer.assess(&self.game(), &Effort::fixed(0)).unwrap()
    }

    fn write(&self, mv: Move) -> String {
        self.computer.rules().write_move(mv)
    }
}

fn player(number: i64) -> Player {
    Player::numbered(number, 6).unwrap()
}

fn simulate(rules: &Arc<Ruleset>, seats: &[Level], games: u64, max_moves: u32) -> Figures {
    let simulation = Simulation { seats: seats.to_vec(), games, seed: 0, max_moves };
    simulation.run(rules, 1, &|_| {}).unwrap().unwrap()
}
