//! Asks the computer for its moves and for hints, on behalf of the match's owner.
//!
//! Each answer goes straight to the owner's queue, marked with the turn that it is for.

use super::messages::{Advice, OwnerMessage};
use super::snapshot::{Hint, Presentation};
use crate::ai::{Computer, ComputerLevel, SearchError};
use crate::app::computer_worker::{ComputerWorker, RunningSearch, SearchPermit};
use crate::play::{Match, MatchState, Seat, TurnId};
use crate::rules::Chance;
use crate::support::Diagnostic;
use std::sync::mpsc::Sender;
use std::time::Duration;

const THINKING_TIME: Duration = Duration::from_secs(1);
/// This keeps the computer's chance apart from that of the round, which has the same seed.
const COMPUTER_SEED_MASK: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Advisor {
    computer: ComputerWorker,
    queue: Sender<OwnerMessage>,
    search: Option<(TurnId, RunningSearch)>,
    hint: Option<(TurnId, Hint)>,
    /// The turn in which a search met an error. The next try there plays without searching.
    failed_turn: Option<TurnId>,
    /// The turn in which a hint was asked for.
    hinted_turn: Option<TurnId>,
    presentation: Presentation,
}

impl Advisor {
    pub fn new(play: &Match, presentation: Presentation, queue: Sender<OwnerMessage>) -> Self {
        let computer = ComputerWorker::new(play.rules());
        Self {
            computer,
            queue,
            search: None,
            hint: None,
            failed_turn: None,
            hinted_turn: None,
            presentation,
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint.map(|(_, hint)| hint)
    }

    /// Whether a steered piece stands still for a hint. The next key that steers it goes on.
    pub fn has_paused(&self, play: &Match) -> bool {
        play.is_paused()
            && play.round().is_steering()
            && self.hinted_turn == Some(play.round().turn_id())
    }

    /// Leaves the computer's thread behind, for one that plays by the rules that `play` has now.
    pub fn replace_computer(&mut self, play: &Match) {
        self.computer = ComputerWorker::new(play.rules());
        self.search = None;
    }

    /// Notes that this turn cannot be searched, and pauses so that the error can be read.
    pub fn give_up_turn(&mut self, play: &mut Match) {
        if play.round().seat_to_move() == Seat::Computer(ComputerLevel::Perfect) {
            // What could not be solved in this turn would fail again in each of the next.
            let is_kept = |level| level != ComputerLevel::Perfect;
            let seats = play.round().seats().clone().with_hard_unless(is_kept);
            play.round_mut().set_seats(seats);
        }
        self.failed_turn = Some(play.round().turn_id());
        if play.round().awaits_move() {
            play.pause_if_running();
        }
    }

    /// Drops whatever belongs to an earlier turn, and asks for a move if the computer is to play.
    pub fn follow(&mut self, play: &Match) {
        let turn = play.round().turn_id();
        self.search.take_if(|(asked, _)| *asked != turn);
        self.hint.take_if(|(asked, _)| *asked != turn);
        if let Seat::Computer(level) = play.round().seat_to_move()
            && play.round().awaits_move()
            && !play.is_paused()
            && !self.is_thinking()
        {
            let level = if self.failed_turn == Some(turn) { ComputerLevel::Random } else { level };
            let seed = self.seed_for(play);
            self.ask(play, move |computer, play, permit| {
                let limits = permit.limits(THINKING_TIME);
                let mv = computer.choose_move(play.game(), level, seed, limits)?;
                Ok(Advice::Move(mv))
            });
        }
    }

    pub fn ask_for_hint(&mut self, play: &mut Match) {
        let is_persons_turn = matches!(play.round().state(), MatchState::Playing(_))
            && play.round().seat_to_move() == Seat::Human;
        if !is_persons_turn {
            return;
        }
        if self.presentation == Presentation::Animated {
            self.hinted_turn = Some(play.round().turn_id());
            play.pause_if_running();
        }
        if self.hint.is_none() && !self.is_thinking() {
            play.round_mut().note_assistance();
            self.ask(play, move |computer, play, permit| {
                let limits = permit.limits(THINKING_TIME);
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
            Advice::Move(mv) => play.round_mut().submit(turn, mv),
            Advice::Hint(hint) => self.hint = Some((turn, hint)),
        }
        Ok(())
    }

    /// A script that gives the same seed and the same moves expects the same answers. A person who
    /// takes a move back in the window does not.
    fn seed_for(&self, play: &Match) -> u64 {
        match self.presentation {
            Presentation::Animated => Chance::fresh_seed(),
            Presentation::Told => {
                let first = Chance::new(play.round_seed() ^ COMPUTER_SEED_MASK).next_u64();
                first.wrapping_add(play.round().history().played() as u64)
            }
        }
    }

    fn ask(
        &mut self,
        play: &Match,
        question: impl FnOnce(&mut Computer, &Match, &SearchPermit) -> Result<Advice, SearchError>
        + Send
        + 'static,
    ) {
        let turn = play.round().turn_id();
        let queue = self.queue.clone();
        let deliver = move |answer| _ = queue.send(OwnerMessage::Advice(turn, answer));
        self.search = Some((turn, self.computer.ask(play, question, deliver)));
    }
}
