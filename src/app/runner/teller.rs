//! Makes the moves of a match that has no picture, each at once, and reports every new position.

use super::messages::MatchNews;
use crate::play::{Match, MatchState, Seat, TurnId};
use crate::rules::{Fault, Move, MoveError, Referee};

#[derive(Default)]
pub struct Teller {
    /// The turn whose position was the last to be reported.
    told: Option<TurnId>,
}

impl Teller {
    /// Makes the move that a person has typed, or reports why it cannot be made.
    pub fn play_written(
        &mut self,
        play: &mut Match,
        referee: &Referee,
        text: String,
        news: &mut Vec<MatchNews>,
    ) -> Result<(), Fault> {
        if play.round().seat_to_move() != Seat::Human {
            return Ok(());
        }
        let read = play.rules().read_move(play.game(), &text).map_err(MoveError::Illegal);
        match read.and_then(|mv| self.play(play, referee, mv, news)) {
            Ok(()) => {}
            Err(MoveError::Illegal(why)) => news.push(MatchNews::Refused(text, why)),
            Err(MoveError::Fault(fault)) => return Err(fault),
        }
        Ok(())
    }

    /// Reports a jump, and makes the moves that have been submitted. A fault pauses the match.
    pub fn follow(
        &mut self,
        play: &mut Match,
        referee: &Referee,
        news: &mut Vec<MatchNews>,
    ) -> Result<(), Fault> {
        let is_playing = matches!(play.round().state(), MatchState::Playing(_));
        if is_playing && self.told.replace(play.round().turn_id()) != Some(play.round().turn_id()) {
            news.push(MatchNews::Jumped(Box::new(play.game().clone())));
        }
        while !play.is_paused()
            && let Some(mv) = play.round().move_in_playback()
        {
            if let Err(error) = self.play(play, referee, mv, news) {
                play.pause_if_running();
                if let MoveError::Fault(fault) = error {
                    return Err(fault);
                }
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        play: &mut Match,
        referee: &Referee,
        mv: Move,
        news: &mut Vec<MatchNews>,
    ) -> Result<(), MoveError> {
        let summary = play.round_mut().play_at_once(referee, mv)?;
        news.push(MatchNews::Moved(summary, Box::new(play.game().clone())));
        self.told = Some(play.round().turn_id());
        Ok(())
    }
}
