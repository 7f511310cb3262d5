//! Learns from the rounds that have ended whether a line is good for the player who makes it.

use crate::rules::Game;

#[derive(Default)]
pub struct LineRecord {
    /// How many more rounds a line has won for its maker than it has lost.
    lead: i64,
}

impl LineRecord {
    pub fn note_ending(&mut self, before: &Game, after: &Game) {
        let mover = before.player();
        if let Some(winner) = after.winner()
            && after.lines_made(mover) != before.lines_made(mover)
        {
            self.lead += if winner == mover { 1 } else { -1 };
        }
    }

    /// Lines are taken to be good until the endings show that they lose.
    pub fn favours_lines(&self) -> bool {
        self.lead >= 0
    }
}
