//! The computer as a player and an adviser.

use super::{Assessment, Effort, Level, Proof, SearchError, Value};
use crate::rules::{Chance, Fault, Game, Move, Referee, Ruleset};
use std::sync::Arc;

/// The computer for one ruleset. It holds Lua states, so build it on the thread that asks it, and
/// keep it between questions.
pub struct Computer {
    referee: Referee,
}

impl Computer {
    pub fn new(rules: &Arc<Ruleset>) -> Result<Self, Fault> {
        Ok(Self { referee: Referee::new(rules)? })
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        self.referee.rules()
    }

    /// The move that this level plays.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        effort: &Effort,
    ) -> Result<Move, SearchError> {
        level.check(self.rules())?;
        if level == Level::Random {
            let mv = self.referee.random_move(game, &mut Chance::new(effort.seed))?;
            return mv.ok_or(SearchError::Over);
        }
        Ok(self.assess(game, effort)?.best())
    }

    /// The value of every move, for a hint.
    pub fn assess(&mut self, game: &Game, effort: &Effort) -> Result<Assessment, SearchError> {
        let (players, mut moves) = (self.rules().players, Vec::new());
        for mv in self.referee.legal(game)? {
            let mut next = game.clone();
            next.reseed(effort.seed);
            self.referee.advance(&mut next, mv)?;
            let value = match next.winner().filter(|_| !next.used_chance()) {
                Some(player) => Value::proved(Proof::Win { player, moves: 1 }, players),
                None => Value { proof: None, ..Value::proved(Proof::Draw, players) },
            };
            moves.push((mv, value));
        }
        moves.sort_by(|a, b| b.1.share(game.player()).total_cmp(&a.1.share(game.player())));
        if moves.is_empty() { Err(SearchError::Over) } else { Ok(Assessment { moves }) }
    }
}
