//! What the aimed move would do, worked out before it is made.

use super::matches::Match;
use crate::rules::{Board, Move, Referee};

#[derive(Clone, Debug)]
pub struct Foresight {
    pub mv: Move,
    pub board: Board,
}

impl Foresight {
    /// The result of the move that is aimed at, if there is one to show.
    pub fn of_aimed_move(play: &Match, referee: &Referee) -> Option<Self> {
        let mv = play.aimed_move()?;
        let played = referee.play(play.game(), mv).ok()?;
        Some(Self { mv, board: played.game.board().clone() })
    }
}
