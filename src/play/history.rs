//! The history of one round, for undo, redo and review.
//!
//! It is a line of moves and a place in that line. Undo and redo only move the place, and a new
//! move replaces whatever lay beyond it. The moments between the moves are kept in `Checkpoints`,
//! and one that was forgotten there is played again, which is why going anywhere takes a referee.

use super::checkpoints::Checkpoints;
use super::moment::Moment;
use crate::rules::{Fault, Hook, Move, MoveError, Played, Player, Referee, ReplayError, Ruleset};
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
struct MadeMove {
    mv: Move,
    mover: Player,
}

#[derive(Clone, Debug)]
pub struct History {
    /// The moves that stand, followed by those that redo would bring back.
    line: Arc<Vec<MadeMove>>,
    /// How many of them stand.
    played: usize,
    now: Arc<Moment>,
    checkpoints: Checkpoints,
    /// Who gave up the round at `now`. Going anywhere else takes that back.
    resigned: Option<Player>,
}

impl History {
    pub(super) fn new(rules: &Ruleset, start: Played) -> Self {
        let now = Arc::new(Moment::at_start(rules, start));
        let checkpoints = Checkpoints::new(now.clone());
        Self { line: Arc::default(), played: 0, now, checkpoints, resigned: None }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    /// How many moves lead to [`Self::now`].
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many moves there are, with those that were undone.
    pub fn total(&self) -> usize {
        self.line.len()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.line[..self.played].iter().map(|made| made.mv)
    }

    /// The moves that redo would bring back, the next one first.
    pub fn undone_moves(&self) -> impl Iterator<Item = Move> {
        self.line[self.played..].iter().map(|made| made.mv)
    }

    /// Who made the move that followed the first `index` moves.
    pub(super) fn mover(&self, index: usize) -> Player {
        self.line[index].mover
    }

    /// Goes to the moment after `index` moves, or to the last. A fault leaves the place as it was.
    pub fn go_to(&mut self, referee: &Referee, index: usize) -> Result<(), Fault> {
        let target = index.min(self.line.len());
        let (known, mut moment) = self.checkpoints.at_or_before(target);
        for index in known..target {
            let mv = self.line[index].mv;
            let played = referee.play(&moment.game, mv).map_err(|error| match error {
                MoveError::Fault(fault) => fault,
                MoveError::Illegal(_) => referee.blame(Hook::Move(mv), came_out_differently(index)),
            })?;
            moment = Arc::new(moment.followed_by(referee.rules(), mv, played));
            self.checkpoints.insert(index + 1, Arc::clone(&moment), target);
        }
        self.played = target;
        self.resigned = None;
        self.now = moment;
        Ok(())
    }

    /// Goes back to the start, which needs no referee because that moment is always kept.
    pub(super) fn rewind(&mut self) {
        let (_, start) = self.checkpoints.at_or_before(0);
        self.now = start;
        self.played = 0;
        self.resigned = None;
    }

    pub fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// Ends the round where it stands, unless it is over already.
    pub(super) fn resign(&mut self, player: Player, rules: &Ruleset) {
        if self.now.game.is_over() || player.number() > rules.players {
            return;
        }
        let now = Arc::make_mut(&mut self.now);
        now.game.resign(player, rules);
        now.legal.clear();
        self.resigned = Some(player);
    }

    /// Adds a new move, which takes the place of any that were undone.
    pub(super) fn push(&mut self, mv: Move, after: Arc<Moment>) {
        self.forget_undone();
        let mover = self.now.game.player();
        Arc::make_mut(&mut self.line).push(MadeMove { mv, mover });
        self.step_forward(after);
    }

    /// Goes one move along the line, to a moment that the caller has worked out.
    pub(super) fn step_forward(&mut self, after: Arc<Moment>) {
        self.played += 1;
        self.checkpoints.insert(self.played, Arc::clone(&after), self.played);
        self.now = after;
    }

    /// Plays written moves, and stops just before the first that fails.
    pub(super) fn play_all(
        &mut self,
        referee: &Referee,
        moves: &[String],
    ) -> Result<(), ReplayError> {
        let list = moves.join(",");
        for step in referee.replay(&self.now.game, &list) {
            let (mv, played) = step?;
            self.push(mv, Arc::new(self.now.followed_by(referee.rules(), mv, played)));
        }
        Ok(())
    }

    pub(super) fn forget_checkpoints(&mut self) {
        self.checkpoints.truncate(0);
    }

    pub(super) fn forget_undone(&mut self) {
        if self.played < self.line.len() {
            Arc::make_mut(&mut self.line).truncate(self.played);
            self.checkpoints.truncate(self.played);
        }
    }

    #[cfg(test)]
    pub(super) fn memory_bytes(&self) -> usize {
        self.checkpoints.bytes()
    }
}

fn came_out_differently(index: usize) -> String {
    format!(
        "move {} was legal once and is not now, so a hook must keep state of its own; `neondrop \
         check` looks for it",
        index + 1
    )
}
