//! What each action does in a replay, which is a match whose seats play their recorded moves.

use super::matches::Match;
use crate::controls::Action;
use crate::rules::{Fault, Referee};

/// How many moves one skip covers.
const SKIP: usize = 10;

pub fn control_replay(play: &mut Match, referee: &Referee, action: Action) -> Result<(), Fault> {
    let shown = play.round().history().played();
    let target = match action {
        Action::StepBack | Action::Undo => shown.saturating_sub(1),
        Action::StepForward | Action::Redo => shown + 1,
        Action::SkipBack => shown.saturating_sub(SKIP),
        Action::SkipForward => shown + SKIP,
        Action::GoToStart => 0,
        Action::GoToEnd => play.round().history().total(),
        Action::GoToMove(index) => index,
        Action::Watch | Action::Pause => return watch_or_stop(play, referee),
        _ => return Ok(()),
    };
    play.show_position(referee, target)
}

/// Hands the seats all the moves that remain, or takes back those that they have not yet begun.
fn watch_or_stop(play: &mut Match, referee: &Referee) -> Result<(), Fault> {
    if play.round().has_moves_waiting() {
        play.round_mut().drop_waiting_moves();
        return Ok(());
    }
    let shown = play.round().history().played();
    let from = if shown == play.round().history().total() { 0 } else { shown };
    play.show_position(referee, from)?;
    let remaining: Vec<_> = play.round().history().undone_moves().collect();
    let mut turn = play.round().turn_id();
    for mv in remaining {
        play.round_mut().submit(turn, mv);
        turn = turn.next();
    }
    Ok(())
}
