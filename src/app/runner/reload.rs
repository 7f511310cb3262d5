//! Replays a round under rules that have just been saved.

use crate::play::{Match, Record};
use crate::rules::{Fault, MoveError, Referee, ReplayError};
use std::sync::Arc;

/// When a reload makes a move illegal, the round is cut before it. This keeps the removed moves,
/// so that a later reload can restore them.
#[derive(Clone, Default)]
pub struct CutMoves(Option<Arc<CutRound>>);

struct CutRound {
    whole: Record,
    /// What was left of it. Once the match no longer stands here, the rest is forgotten.
    left: Record,
}

impl CutMoves {
    /// `play` under the rules of `referee`, as far as they allow, and the move that they refused.
    pub fn replay(
        &mut self,
        play: &Match,
        referee: &Referee,
    ) -> Result<(Match, Option<ReplayError>), Fault> {
        let mut record = play.record();
        if let Some(cut) = &self.0
            && cut.left.has_moves_of(&record)
        {
            record = Record { time_ms: record.time_ms, ..cut.whole.clone() };
        }
        let (reloaded, stopped) = play.reloaded(referee, &record)?;
        self.0 = match &stopped {
            // A hook that now fails is a slip to mend, not a new rule, so it costs no move.
            Some(ReplayError { cause: MoveError::Fault(fault), .. }) => return Err(fault.clone()),
            Some(_) => Some(Arc::new(CutRound { whole: record, left: reloaded.record() })),
            None => None,
        };
        Ok((reloaded, stopped))
    }
}
