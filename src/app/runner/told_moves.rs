//! Makes the moves of a match that has no picture, each at once.

use super::messages::MatchNews;
use crate::play::{Match, Seat};
use crate::rules::{Fault, Move, MoveError, Referee};

/// Makes the move that a person has typed, or says why it cannot be made.
pub fn play_written(play: &mut Match, referee: &Referee, text: String) -> Result<Option<MatchNews>, Fault> {
    if play.seat_to_move() != Seat::Human {
        return Ok(None);
    }
    let read = play.rules().read_move(play.game(), &text).map_err(MoveError::Illegal);
    match read.and_then(|mv| play_at_once(play, referee, mv)) {
        Ok(news) => Ok(Some(news)),
        Err(MoveError::Illegal(why)) => Ok(Some(MatchNews::Refused(text, why))),
        Err(MoveError::Fault(fault)) => Err(fault),
    }
}

/// Makes the move that was submitted for this turn, if there is one. A fault pauses the match.
pub fn play_submitted(play: &mut Match, referee: &Referee) -> Result<Option<MatchNews>, Fault> {
    if play.is_paused() {
        return Ok(None);
    }
    let Some(mv) = play.move_in_playback() else { return Ok(None) };
    match play_at_once(play, referee, mv).inspect_err(|_| play.pause_if_running()) {
        Ok(news) => Ok(Some(news)),
        Err(MoveError::Illegal(_)) => Ok(None),
        Err(MoveError::Fault(fault)) => Err(fault),
    }
}

fn play_at_once(play: &mut Match, referee: &Referee, mv: Move) -> Result<MatchNews, MoveError> {
    let summary = play.play_at_once(referee, mv)?;
    Ok(MatchNews::Moved(summary, Box::new(play.game().clone())))
}
