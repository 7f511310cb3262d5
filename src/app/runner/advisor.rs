//! Asks the computer for its moves and for hints, on behalf of the match's owner.
//!
//! Each answer goes straight to the owner's queue, marked with the turn that it is for.

use super::messages::{Advice, OwnerMessage};
use super::snapshot::Hint;
use crate::ai::{Computer, ComputerLevel, SearchError};
use crate::app::computer_worker::{ComputerWorker, RunningSearch, SearchPermit};
use crate::play::{Match, MatchState, Seat, TurnId};
use crate::rules::Chance;
use crate::support::Diagnostic;
use std::sync::mpsc::Sender;
use std::time::Duration;

const THINKING_TIME: Duration = Duration::from_secs(1);
/// A steered piece does not wait for its hint.
const STEERED_HINT_TIME: Duration = Duration::from_millis(250);

pub struct Advisor {
    computer: ComputerWorker,
    queue: Sender<OwnerMessage>,
    search: Option<(TurnId, RunningSearch)>,
    hint: Option<(TurnId, Hint)>,
    /// The turn in which a search met an error. The next try there plays without searching.
    failed_turn: Option<TurnId>,
}

impl Advisor {
    pub fn new(play: &Match, queue: Sender<OwnerMessage>) -> Self {
        let computer = ComputerWorker::new(play.rules());
        Self { computer, queue, search: None, hint: None, failed_turn: None }
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint.map(|(_, hint)| hint)
    }

    /// Leaves the computer's thread behind, for one that plays by the rules that `play` has now.
    pub fn replace_computer(&mut self, play: &Match) {
        self.computer = ComputerWorker::new(play.rules());
        self.search = None;
    }

    /// Notes that this turn cannot be searched, and pauses so that the error can be read.
    pub fn give_up_turn(&mut self, play: &mut Match) {
        if play.seat_to_move() == Seat::Computer(ComputerLevel::Perfect) {
            // What could not be solved in this turn would fail again in each of the next.
            let is_kept = |level| level != ComputerLevel::Perfect;
            play.set_seats(play.seats().clone().with_hard_unless(is_kept));
        }
        self.failed_turn = Some(play.turn_id());
        if play.awaits_move() {
            play.pause_if_running();
        }
    }

    /// Drops whatever belongs to an earlier turn, and asks for a move if the computer is to play.
    pub fn follow(&mut self, play: &Match) {
        let turn = play.turn_id();
        self.search.take_if(|(asked, _)| *asked != turn);
        self.hint.take_if(|(asked, _)| *asked != turn);
        if let Seat::Computer(level) = play.seat_to_move()
            && play.awaits_move()
            && !play.is_paused()
            && !self.is_thinking()
        {
            let level = if self.failed_turn == Some(turn) { ComputerLevel::Random } else { level };
            self.ask(play, move |computer, play, permit| {
                let limits = permit.limits(THINKING_TIME);
                let mv = computer.choose_move(play.game(), level, Chance::fresh_seed(), limits)?;
                Ok(Advice::Move(mv))
            });
        }
    }

    pub fn ask_for_hint(&mut self, play: &mut Match) {
        let is_persons_turn =
            matches!(play.state(), MatchState::Playing(_)) && play.seat_to_move() == Seat::Human;
        if is_persons_turn && self.hint.is_none() && !self.is_thinking() {
            play.note_assistance();
            let time = if play.is_steering() { STEERED_HINT_TIME } else { THINKING_TIME };
            self.ask(play, move |computer, play, permit| {
                let limits = permit.limits(time);
                let moves = computer.assess_moves(play.game(), Chance::fresh_seed(), limits)?;
                Ok(Advice::Hint(Hint { mv: moves.best(), value: moves.value() }))
            });
        }
    }

    /// Takes in the computer's answer about `turn`, unless it is no longer wanted.
    pub fn receive(
        &mut self,
        play: &mut Match,
        turn: TurnId,
        answer: Result<Advice, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        if self.search.take_if(|(asked, _)| *asked == turn).is_none() {
            return Ok(());
        }
        match answer.inspect_err(|_| self.give_up_turn(play))? {
            Advice::Move(mv) => play.submit(turn, mv),
            Advice::Hint(hint) => self.hint = Some((turn, hint)),
        }
        Ok(())
    }

    fn ask(
        &mut self,
        play: &Match,
        question: impl FnOnce(&mut Computer, &Match, &SearchPermit) -> Result<Advice, SearchError>
        + Send
        + 'static,
    ) {
        let turn = play.turn_id();
        let queue = self.queue.clone();
        let deliver = move |answer| _ = queue.send(OwnerMessage::Advice(turn, answer));
        self.search = Some((turn, self.computer.ask(play, question, deliver)));
    }
}
