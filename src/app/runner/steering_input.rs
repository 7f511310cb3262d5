//! Keeps a fast player's keys from being lost, and from being stolen.
//!
//! The match discards every key while it shows a move. In a steered game the player is already
//! thinking of the next piece by then, so shifts, rotations and holds are kept here until it comes.
//! The opposite slip is a drop that was meant for a piece which has just locked by itself.

use crate::controls::Action;
use crate::play::Match;
use std::collections::VecDeque;

/// This is more than anyone means for one piece.
const MAX_KEPT: usize = 16;
/// It is about the time that a person takes to stop a finger that is already moving.
const LATE_DROP_MS: f64 = 200.0;

#[derive(Default)]
pub struct SteeringInput {
    kept: VecDeque<Action>,
}

impl SteeringInput {
    /// Says whether the action should go to the match now. If not, it has been kept or dropped.
    pub fn admit(&mut self, play: &Match, action: Action) -> bool {
        if action.steers() && play.round().is_between_steered_pieces() && !play.is_paused() {
            if self.kept.len() < MAX_KEPT {
                self.kept.push_back(action);
            }
            return false;
        }
        let is_drop =
            matches!(action, Action::LetGo | Action::ClickBoard(_) | Action::PlayColumn(_));
        let is_late =
            play.round().feedback().since_own_lock().is_some_and(|time| time < LATE_DROP_MS);
        !(is_drop && is_late && play.round().is_steering() && !play.is_paused())
    }

    /// The next action that was kept, once its piece is in hand. If none comes, all are forgotten.
    pub fn next_due(&mut self, play: &Match) -> Option<Action> {
        if play.round().is_between_steered_pieces() {
            return None;
        }
        if !play.round().is_steering() {
            self.kept.clear();
        }
        self.kept.pop_front()
    }

    pub fn forget(&mut self) {
        self.kept.clear();
    }
}
