//! Keeps the preview of the aimed move up to date, on behalf of the match's owner.

use crate::play::{Foresight, Match, TurnId};
use crate::rules::{Move, Referee};
use std::sync::Arc;

#[derive(Default)]
pub struct Foreseer {
    asked: Option<(TurnId, Move)>,
    latest: Option<Arc<Foresight>>,
}

impl Foreseer {
    pub fn latest(&self) -> Option<Arc<Foresight>> {
        self.latest.clone()
    }

    pub fn follow(&mut self, play: &Match, referee: &Referee) {
        let aimed = play.aimed_move().map(|mv| (play.turn_id(), mv));
        if aimed != self.asked {
            self.asked = aimed;
            self.latest = Foresight::of_aimed_move(play, referee).map(Arc::new);
        }
    }
}
