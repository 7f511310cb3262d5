//! Trying one move on a copy of a game, and telling whether chance had a part in what followed.

use crate::ai::error::SearchError;
use crate::ai::limits::SearchUsage;
use crate::rules::{Game, Move, Player, Referee, Ruleset};

/// The game after a move. It has had the chance that the real round would have had.
pub struct TriedMove {
    pub game: Game,
    pub used_chance: bool,
}

impl TriedMove {
    pub fn new(
        referee: &Referee,
        before: &Game,
        mv: Move,
        usage: &SearchUsage,
    ) -> Result<Self, SearchError> {
        usage.count_move()?;
        let mut game = before.clone();
        let advanced = referee.advance(&mut game, mv);
        advanced.map_err(|fault| SearchError::from(fault).reached_by(&[mv]))?;
        Ok(Self::between(before, game))
    }

    pub fn between(before: &Game, game: Game) -> Self {
        Self { used_chance: game.future_chance() != before.future_chance(), game }
    }

    /// Whether the move has ended the round with a win for this player's side.
    pub fn is_won_by(&self, player: Player, rules: &Ruleset) -> bool {
        self.game.winners(rules).contains(&player)
    }
}
