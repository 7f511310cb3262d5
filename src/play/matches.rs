//! A match, which is a series of rounds and the one that is being played.
//!
//! This file decides what an action means in the round's present state, holds the round still
//! during a pause, and replaces it with the next. [`LiveRound`] does everything within a round.

use super::feedback::Cue;
use super::live_round::LiveRound;
use super::record::Record;
use super::repeat_filter::RepeatFilter;
use super::seat::{Seat, Seats};
use super::series::Series;
use super::state::MatchState;
use super::undo::{redo_target, undo_target};
use crate::controls::Action;
use crate::look::PlayerName;
use crate::rules::{Fault, Game, Player, Referee, ReplayError, Rulebook, Setup};
use std::sync::Arc;

/// How long after the end of a round a hasty key or click is kept from starting the next.
const LATE_INPUT_MS: f64 = 500.0;
/// This is longer than anything on screen takes to come to rest.
const SETTLED_MS: f64 = 60_000.0;

#[derive(Clone)]
pub struct Match {
    series: Series,
    round: LiveRound,
    paused: bool,
    repeat_filter: RepeatFilter,
}

/// Making a match.
impl Match {
    /// A match in `ready`, with people in every seat.
    pub fn new(referee: &Referee, setup: Setup) -> Result<Self, Fault> {
        Self::of_series(referee, Series::new(setup))
    }

    /// The recorded match, in `ready`. It stops just before a move that fails, and gives that too.
    pub fn restore(
        referee: &Referee,
        record: &Record,
    ) -> Result<(Self, Option<ReplayError>), Fault> {
        let mut series = Series::from_record(record);
        series.fit_to(referee.rules());
        let mut restored = Self::of_series(referee, series)?;
        let stopped = restored.round.restore(referee, record)?;
        Ok((restored, stopped))
    }

    /// `record` under other rules, going on from this match with its seats, selector and pause.
    pub fn reloaded(
        &self,
        referee: &Referee,
        record: &Record,
    ) -> Result<(Self, Option<ReplayError>), Fault> {
        let (mut reloaded, stopped) = Self::restore(referee, record)?;
        reloaded.take_over_from(self, self.round.seats());
        reloaded.round.go_on_from(&self.round);
        let is_ready = matches!(self.round.state(), MatchState::Ready);
        if !is_ready || !record.moves.is_empty() {
            reloaded.round.note_assistance();
        }
        if !is_ready {
            reloaded.paused = self.paused && reloaded.round.state().is_under_way();
            // A move that nobody asked for would give up the moves that were cut off.
            if stopped.is_some() {
                reloaded.pause_if_running();
            }
        }
        Ok((reloaded, stopped))
    }

    /// Another match that takes this one's place on screen, with its clock and its selector.
    pub fn replaced_by(
        &self,
        referee: &Referee,
        record: &Record,
        seats: Seats,
    ) -> Result<Self, Fault> {
        let (mut next, _) = Self::restore(referee, record)?;
        next.take_over_from(self, &seats);
        next.round.go_on_from(&self.round);
        let was_told = self.game().is_over() && self.record().has_moves_of(record);
        if next.game().is_over() && !was_told {
            next.round.feedback_mut().cue(Cue::RoundEnded);
        }
        Ok(next)
    }

    /// This round from its start, with seats that play the moves that were made.
    pub fn to_replay(&self) -> Self {
        let mut replay = self.clone();
        replay.round.become_replay();
        replay.at_start()
    }

    /// This match with all the moves of its round undone.
    pub fn at_start(&self) -> Self {
        let mut rewound = self.clone();
        rewound.round.rewind();
        rewound.settle();
        rewound
    }

    fn of_series(referee: &Referee, series: Series) -> Result<Self, Fault> {
        let round = LiveRound::new(referee, &series.round_setup())?;
        Ok(Self { series, round, paused: false, repeat_filter: RepeatFilter::default() })
    }

    /// Takes the clock and the held keys of the match that this one replaces.
    fn take_over_from(&mut self, earlier: &Self, seats: &Seats) {
        self.round.take_over_from(&earlier.round, seats);
        self.repeat_filter = earlier.repeat_filter;
    }
}

/// Reading a match.
impl Match {
    pub fn round(&self) -> &LiveRound {
        &self.round
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        self.round.rules()
    }

    /// During `dropping`, this is still the game before the move.
    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The rounds that a player has won, with this one once it is over.
    pub fn tally(&self, player: Player) -> u32 {
        self.series.tally(self.rules(), player, self.game())
    }

    /// A player of the side that has won the whole match, once one has.
    pub fn winner(&self) -> Option<Player> {
        self.series.winner(self.rules(), self.game())
    }

    pub fn rounds_to_win(&self) -> Option<u32> {
        self.series.rounds_to_win()
    }

    /// The first round is 0.
    pub fn round_index(&self) -> u32 {
        self.series.round_index()
    }

    pub fn names(&self) -> &[PlayerName] {
        self.series.names()
    }

    /// The seed of the first round. A rematch has another.
    pub fn match_seed(&self) -> u64 {
        self.series.match_seed()
    }

    pub fn round_seed(&self) -> u64 {
        self.series.round_seed()
    }

    /// What tells this round from every other: the match's seed, and the round's index.
    pub fn round_id(&self) -> (u64, u32) {
        (self.match_seed(), self.round_index())
    }

    /// Whether to leave this round now would give up moves that led to no result.
    pub fn has_unfinished_moves(&self) -> bool {
        let has_moves =
            self.round.history().played() > 0 || self.round.state().animation().is_some();
        has_moves && !self.game().is_over()
    }

    /// What a save needs.
    pub fn record(&self) -> Record {
        let mut record = self.series.record(self.rules().players);
        self.round.add_to(&mut record);
        record
    }

    /// The round that follows this one, with no move made.
    #[cfg(feature = "online")]
    pub fn next_round_record(&self) -> Record {
        self.series.next_round(self.rules(), self.game()).record(self.rules().players)
    }

    /// The first round of a new match on the same terms.
    #[cfg(feature = "online")]
    pub fn rematch_record(&self, seed: u64) -> Record {
        self.series.rematch(self.rules(), self.game(), seed).record(self.rules().players)
    }

    /// Whether frames change anything but the clock.
    pub fn is_moving(&self) -> bool {
        let shows_a_move =
            matches!(self.round.state(), MatchState::Playing(Some(_)) | MatchState::Dropping(_));
        (shows_a_move || self.round.is_steering()) && !self.paused
    }

    /// Whether the time of the round is being counted.
    pub fn is_timing(&self) -> bool {
        self.round.counts_time() && !self.paused
    }

    /// Whether the round is over, and this action would go on to the next.
    pub fn starts_next_round(&self, action: Action) -> bool {
        let is_over = matches!(self.round.state(), MatchState::Over { .. });
        is_over && (action == Action::Rotate || action.is_click()) && !self.is_late(action)
    }

    /// Whether an action comes so soon after the end of the round that it was meant for that round.
    fn is_late(&self, action: Action) -> bool {
        let MatchState::Over { since } = self.round.state() else { return false };
        let may_be_late = self.rules().descent.is_some() || action.is_click();
        may_be_late && self.round.feedback().clock() - since < LATE_INPUT_MS
    }
}

/// Changing a match. A fault of the mod always leaves the position as it was.
impl Match {
    pub fn round_mut(&mut self) -> &mut LiveRound {
        &mut self.round
    }

    /// Does what a person asks for. An action that means nothing to a match is ignored.
    pub fn act(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        self.round.feedback_mut().note_activity();
        if action.has_keys() {
            self.repeat_filter.note_press(
                action,
                self.round.state().is_under_way(),
                self.round.turn_id(),
            );
        }
        match action {
            Action::Restart => self.start_next_round(referee)?,
            Action::Pause => self.paused = self.round.state().is_under_way() && !self.paused,
            Action::LookAway => {
                let is_against_the_clock = self.rules().readouts.has_timer
                    && self.is_timing()
                    && self.round.seats().has_human();
                self.paused |= self.round.is_steering()
                    || self.round.is_between_steered_pieces()
                    || is_against_the_clock;
            }
            _ if action.is_click() && self.paused => self.paused = false,
            _ => self.act_in_state(referee, action)?,
        }
        Ok(())
    }

    /// Does what a key that is still held asks for again.
    pub fn repeat(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        // A key that is held never lets a piece go, rotates it or starts a round.
        let is_aiming = self.round.is_aiming_at_rows();
        let can_repeat = match action {
            Action::Drop => is_aiming || self.round.is_steering(),
            Action::Rotate => is_aiming,
            _ => true,
        };
        if !can_repeat || !self.repeat_filter.may_repeat(action, self.round.turn_id()) {
            return Ok(());
        }
        self.round.feedback_mut().note_activity();
        self.act_in_state(referee, action)
    }

    pub fn set_names(&mut self, names: &[PlayerName]) {
        self.series.set_names(names);
    }

    /// Lets one frame of `elapsed` milliseconds pass. A fault pauses the match.
    pub fn frame(&mut self, referee: &Referee, elapsed: f64) -> Result<(), Fault> {
        let elapsed = if elapsed.is_finite() { elapsed.max(0.0) } else { 0.0 };
        self.round.feedback_mut().pass_time(elapsed);
        if self.paused {
            return Ok(());
        }
        self.round.advance(referee, elapsed).inspect_err(|_| self.paused = true)
    }

    /// Pauses, if the match would otherwise go on without anyone pressing a key.
    pub fn pause_if_running(&mut self) {
        self.paused |= self.is_moving() || self.round.awaits_move();
    }

    /// Goes to the position after `moves` moves, as it looks long afterward.
    pub fn show_position(&mut self, referee: &Referee, moves: usize) -> Result<(), Fault> {
        self.round.jump_to(referee, moves)?;
        self.settle();
        Ok(())
    }

    /// Leaves the prompt, and lets everything on screen fade, as for a still picture.
    pub fn come_to_rest(&mut self) {
        self.round.jump();
        self.settle();
    }

    fn settle(&mut self) {
        self.paused = false;
        self.round.feedback_mut().pass_time(SETTLED_MS);
    }

    fn act_in_state(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        use Action::{Drop, MoveLeft, MoveRight, Redo, Rotate, Undo};
        let is_direction = matches!(action, MoveLeft | MoveRight | Rotate | Drop);
        match self.round.state() {
            MatchState::Dropping(_) => {}
            _ if self.is_late(action) => {}
            _ if action == Undo => {
                self.travel_to(referee, undo_target(self.round.history(), self.round.seats()))?
            }
            _ if action == Redo => {
                self.travel_to(referee, redo_target(self.round.history(), self.round.seats()))?
            }
            MatchState::Ready
                if is_direction || action == Action::Continue || action.is_click() =>
            {
                self.round.begin_turn()
            }
            _ if self.starts_next_round(action) => self.start_next_round(referee)?,
            MatchState::Playing(_) if !self.paused && self.round.seat_to_move() == Seat::Human => {
                self.round.act_with_hand(referee, action)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Undoes or redoes, until so many moves stand. With no target there is nothing to do.
    fn travel_to(&mut self, referee: &Referee, target: Option<usize>) -> Result<(), Fault> {
        let Some(moves) = target else { return Ok(()) };
        self.round.jump_to(referee, moves)?;
        self.round.note_assistance();
        // With nobody at the keys, the computer would at once play again what was taken back.
        self.paused = !self.round.seats().has_human() && !self.game().is_over();
        self.round.feedback_mut().cue(Cue::Moved);
        if self.game().is_over() {
            self.round.feedback_mut().cue(Cue::RoundEnded);
        }
        Ok(())
    }

    fn start_next_round(&mut self, referee: &Referee) -> Result<(), Fault> {
        let mut series = self.series.next_round(self.rules(), self.game());
        if self.winner().is_some() {
            series = self.series.rematch(self.rules(), self.game(), series.round_seed());
        }
        let mut next = Self::of_series(referee, series)?;
        next.take_over_from(self, self.round.seats());
        next.round.begin_turn();
        *self = next;
        Ok(())
    }
}
