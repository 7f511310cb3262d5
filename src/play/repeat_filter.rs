//! What a key that stays down may go on doing.
//!
//! The key that starts a round does nothing else, however long it is held. A held Drop hurries the
//! piece for which it was pressed, and never the next one.

use super::inbox::TurnId;
use crate::controls::Action;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RepeatFilter {
    /// Whether the last key was pressed during a round, rather than to start one.
    pressed_in_play: bool,
    drop_pressed_for: Option<TurnId>,
}

impl RepeatFilter {
    pub fn note_press(&mut self, action: Action, in_play: bool, turn: TurnId) {
        self.pressed_in_play = in_play;
        if action == Action::Drop {
            self.drop_pressed_for = Some(turn);
        }
    }

    pub fn may_repeat(self, action: Action, turn: TurnId) -> bool {
        match action {
            Action::Undo | Action::Redo => true,
            Action::MoveLeft | Action::MoveRight | Action::Rotate => self.pressed_in_play,
            Action::Drop => self.pressed_in_play && self.drop_pressed_for == Some(turn),
            _ => false,
        }
    }
}
