//! Asking the computer for its own move, or for a hint.

use super::Table;
use crate::ai::{Level, Value};
use crate::app::opening::Sitting;
use crate::app::voice::Voice;
use crate::app::words;
use crate::look::Language;
use crate::play::{Input, State};
use crate::rules::Move;
use std::time::Duration;

const THINKING: Duration = Duration::from_secs(1);
/// A steered piece does not wait for its hint.
const HASTY: Duration = Duration::from_millis(250);

pub struct Advice {
    pub mv: Move,
    /// A hint has one, and a move that the computer means to play has none.
    value: Option<Value>,
}

impl Advice {
    pub fn worded(&self, sitting: &Sitting, language: Language) -> String {
        let mv = words::a_move(sitting, self.mv, language);
        let hint = language.fill("move.hint", &[("move", &mv)]);
        match self.value.filter(|_| sitting.seats.len() > 1) {
            Some(value) => {
                format!("{hint}  ·  {}", words::verdict(&sitting.rulebook.look, value, language))
            }
            None => hint,
        }
    }
}

impl Table {
    pub(super) fn ask_for_hint(&mut self) {
        let (play, ticket) = (self.stage.play(), self.play().ticket());
        let known = self.hint.as_ref().is_some_and(|(known, _)| *known == ticket);
        let to_play = matches!(play.state(), State::Playing(_));
        if to_play && !play.is_computer(play.game().player()) && !known && self.thought.is_none() {
            let time = if play.is_steering() { HASTY } else { THINKING };
            let thought = self.thinker.ask(play, time, |computer, play, effort| {
                let moves = computer.assess(play.game(), effort)?;
                Ok(Advice { mv: moves.best(), value: Some(moves.value()) })
            });
            self.thought = Some((ticket, thought));
        }
    }

    /// Drops a stale thought, collects a finished one or starts the next. Says whether it did.
    pub(super) fn think(&mut self, voice: &mut Voice) -> bool {
        let ticket = self.play().ticket();
        let stale = self.thought.take_if(|(asked, _)| *asked != ticket).is_some();
        if let Some((_, thought)) = &mut self.thought {
            let Some(answer) = thought.take() else { return false };
            self.thought = None;
            match answer {
                Ok(Advice { mv, value: None }) => self.stage.send(Input::Computer(ticket, mv)),
                Ok(hint) => self.hint = Some((ticket, hint)),
                Err(fault) => {
                    self.failed = Some(ticket);
                    if self.play().awaits_computer() {
                        self.stage.pause();
                    }
                    voice.report(fault);
                }
            }
            return true;
        }
        let play = self.stage.play();
        let waiting = play.awaits_computer() && !play.is_paused() && self.stage.is_settled();
        let seat = self.sitting().seats[play.game().player().index()];
        let Some(level) = seat.level().filter(|_| waiting) else { return stale };
        let level = if self.failed == Some(ticket) { Level::Random } else { level };
        let thought = self.thinker.ask(play, THINKING, move |computer, play, effort| {
            Ok(Advice { mv: computer.choose(play.game(), level, effort)?, value: None })
        });
        self.thought = Some((ticket, thought));
        true
    }
}
