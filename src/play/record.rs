//! A match as seeds and written moves: what a save holds, and what a reload replays.

use super::{Match, Moment, State};
use crate::rules::{Fault, Move, Player, Referee, ReplayError, Setup};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The first round's.
    pub seed: u64,
    /// Counted from 0.
    pub round_index: u32,
    /// Rounds won before this one, by player.
    pub earlier_wins: Vec<u32>,
    /// Each item is a move, or a list of them.
    pub moves: Vec<String>,
    /// What redo would bring back, the next move first.
    pub undone: Vec<String>,
}

impl Match {
    /// A move counts from the moment it is made, while it is still being shown.
    pub fn record(&self) -> Record {
        let write = |mv: Move| self.rules.write_move(mv);
        let shown =
            if let State::Dropping(dropping) = &self.state { Some(dropping.mv) } else { None };
        Record {
            seed: self.setup.seed,
            round_index: self.round_index,
            earlier_wins: self.earlier_wins[..self.rules.players.into()].to_vec(),
            moves: self.round.moves().chain(shown).map(write).collect(),
            undone: self.round.undone_moves().filter(|_| shown.is_none()).map(write).collect(),
        }
    }

    /// The recorded match, in `ready`. It stops just before a move that fails, and gives that too.
    pub fn restore(
        referee: &Referee,
        record: &Record,
    ) -> Result<(Self, Option<ReplayError>), Fault> {
        let mut restored = Self::in_round(referee, Setup::seeded(record.seed), record.round_index)?;
        for (player, wins) in Player::all(restored.rules.players).zip(&record.earlier_wins) {
            restored.earlier_wins[player.index()] = *wins;
        }
        let stopped = restored.replay(referee, &record.moves).1;
        if stopped.is_none() {
            let (redoable, _) = restored.replay(referee, &record.undone);
            (0..redoable).for_each(|_| _ = restored.round.undo());
        }
        if !record.moves.is_empty() {
            restored.message = None;
        }
        restored.get_ready();
        Ok((restored, stopped))
    }

    /// This match with its round replayed under other rules, as far as they allow. Moves that
    /// one reload cuts off come back with the next, unless play has gone on since.
    pub fn reloaded(&self, referee: &Referee) -> Result<(Self, Option<ReplayError>), Fault> {
        let record = match (self.uncut.as_deref(), self.record()) {
            (Some([whole, left]), now) if *left == now => whole.clone(),
            (_, now) => now,
        };
        let (mut reloaded, stopped) = Self::restore(referee, &record)?;
        reloaded.uncut = stopped.is_some().then(|| Arc::new([record, reloaded.record()]));
        reloaded.succeed(self);
        reloaded.selector.go_to(referee.rules(), self.selector.column);
        if !matches!(self.state, State::Ready) {
            reloaded.begin_turn();
            // A move that nobody asked for would give up those that were cut off.
            let plays_itself = reloaded.awaits_computer() || reloaded.is_steering();
            let pause = self.paused || stopped.is_some() && plays_itself;
            reloaded.paused = pause && !reloaded.game().is_over();
        }
        Ok((reloaded, stopped))
    }

    /// This match as it stood after `moves` moves of the round, long since at rest, for a picture.
    pub fn still(&self, moves: usize) -> Self {
        /// Longer than any animation.
        const AGES_MS: f64 = 60_000.0;
        let mut still = self.clone();
        while still.round.undo() {}
        for _ in 0..moves {
            if !still.round.redo() {
                break;
            }
        }
        (still.message, still.landing, still.gain, still.paused) = (None, None, None, false);
        still.begin_turn();
        still.clock += AGES_MS;
        still
    }

    fn replay(&mut self, referee: &Referee, moves: &[String]) -> (usize, Option<ReplayError>) {
        let (list, mut count) = (moves.join(","), 0);
        for step in referee.replay(self.game(), &list) {
            match step {
                Ok((mv, played)) => self.round.push(Arc::new(Moment::after(Some(mv), played))),
                Err(error) => return (count, Some(error)),
            }
            count += 1;
        }
        (count, None)
    }
}
