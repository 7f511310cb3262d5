//! The round that is being played, which is the machine that goes through the four states.
//!
//! Its parts each keep their own data: the history, the seats, the moves that wait for their turn,
//! the piece in hand and the feedback. This file decides which of them a move or a frame goes to,
//! and when the state changes. It knows nothing of pauses or of other rounds.

use super::animation::{Animation, Showing};
use super::feedback::{Cue, Feedback};
use super::hand::{Hand, HandOutcome};
use super::history::History;
use super::inbox::{MoveInbox, TurnId};
use super::moment::Moment;
use super::physics::{GRAVITY, MAX_DT};
use super::playback::MovePlayback;
use super::record::Record;
use super::run::Run;
use super::seat::{Seat, Seats};
use super::selector::{AimedSpot, Selector};
use super::state::MatchState;
use super::summary::MoveSummary;
use super::undo::undo_target;
use crate::controls::Action;
use crate::rules::{
    Board, Fault, Game, Illegal, Move, MoveError, Player, Referee, ReplayError, Rulebook, Setup,
};
use std::sync::Arc;

#[derive(Clone)]
pub struct LiveRound {
    rules: Arc<Rulebook>,
    state: MatchState,
    history: History,
    seats: Seats,
    inbox: MoveInbox,
    hand: Hand,
    feedback: Feedback,
    run: Run,
}

/// Making a round.
impl LiveRound {
    /// A round in `ready`, with people in every seat.
    pub(super) fn new(referee: &Referee, setup: &Setup) -> Result<Self, Fault> {
        let rules = referee.rules();
        let mut new = Self {
            rules: Arc::clone(rules),
            state: MatchState::Ready,
            history: History::new(rules, referee.start(setup)?),
            seats: Seats::new(vec![Seat::Human; rules.players.into()]),
            inbox: MoveInbox::default(),
            hand: Hand::new(rules),
            feedback: Feedback::default(),
            run: Run::NEW,
        };
        if let Some(text) = &new.history.now().said {
            new.feedback.say(text);
        }
        new.get_ready();
        Ok(new)
    }

    /// Makes the recorded moves. It stops just before a move that fails, and gives the failure.
    pub(super) fn restore(
        &mut self,
        referee: &Referee,
        record: &Record,
    ) -> Result<Option<ReplayError>, Fault> {
        let stopped = self.history.play_all(referee, &record.moves).err();
        if stopped.is_none() {
            let played = self.history.played();
            // An undone move that can no longer be played is simply not there to redo.
            _ = self.history.play_all(referee, &record.undone);
            self.history.go_to(referee, played)?;
            if let Some(player) = record.resigned {
                self.history.resign(player, referee.rules());
            }
        }
        if !record.moves.is_empty() {
            self.feedback.clear();
        }
        self.run = Run::of_record(record);
        self.get_ready();
        Ok(stopped)
    }

    /// Takes the seats and the clock of the round that this one replaces.
    pub(super) fn take_over_from(&mut self, earlier: &Self, seats: &Seats) {
        self.seats = seats.fitted_to(&self.rules);
        self.inbox = earlier.inbox.clone();
        self.inbox.start_new_timeline();
        self.feedback.pass_time(earlier.feedback.clock());
        if let Some(message) = self.feedback.message().cloned() {
            self.feedback.say(&message.value);
        }
    }

    /// Puts the selector where the earlier round had it, and leaves the prompt if that round had.
    pub(super) fn go_on_from(&mut self, earlier: &Self) {
        self.hand.take_place_of(&earlier.hand);
        if !matches!(earlier.state, MatchState::Ready) {
            self.begin_turn();
        }
    }

    /// Gives every seat to the record, which ends with the last move that stands.
    pub(super) fn become_replay(&mut self) {
        self.seats = Seats::new(vec![Seat::Recorded; self.rules.players.into()]);
        self.history.forget_undone();
    }
}

/// Reading a round.
impl LiveRound {
    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub fn run(&self) -> Run {
        self.run
    }

    pub fn selector(&self) -> Selector {
        self.hand.selector()
    }

    /// During `dropping`, this is still the game before the move.
    pub fn game(&self) -> &Game {
        &self.history.now().game
    }

    /// The cells that stand still right now.
    pub fn board(&self) -> &Board {
        self.state.animation().map_or(self.history.now().board(), Animation::board)
    }

    /// The seat of the player to move.
    pub fn seat_to_move(&self) -> Seat {
        self.seats.of(self.game().player())
    }

    /// The move that letting go would make, if it is legal.
    pub fn aimed_move(&self) -> Option<Move> {
        let mv = self.hand.intended_move(self.game().board());
        self.history.now().legal.contains(&mv).then_some(mv)
    }

    /// The turn whose move is made next. A move counts as made while it is still being shown.
    pub fn turn_id(&self) -> TurnId {
        let being_shown = usize::from(self.state.animation().is_some());
        self.inbox.turn_after(self.history.played() + being_shown)
    }

    /// The turn that comes after so many moves of this round, as long as none is taken back.
    pub fn turn_after(&self, moves: usize) -> TurnId {
        self.inbox.turn_after(moves)
    }

    /// Adds the round to a record of its match. A move counts while it is still being shown.
    pub(super) fn add_to(&self, record: &mut Record) {
        let write = |mv: Move| self.rules.write_move(mv);
        if self.keeps_time() {
            record.time_ms = self.run.whole_time();
        }
        record.is_assisted = self.rules.players == 1 && self.run.is_assisted();
        record.moves = self.history.moves().map(write).collect();
        record.resigned = self.history.resigned();
        match self.state.animation() {
            Some(animation) => record.moves.push(write(animation.mv())),
            None => record.undone = self.history.undone_moves().map(write).collect(),
        }
    }

    /// The submitted move that is being played out, if there is one.
    pub fn move_in_playback(&self) -> Option<Move> {
        match &self.state {
            MatchState::Playing(Some(playback)) => Some(playback.mv()),
            _ => None,
        }
    }

    /// Whether time that passes with no pause counts toward the time of the round.
    pub(super) fn counts_time(&self) -> bool {
        self.keeps_time() && self.state.is_under_way() && !self.seats.are_recorded()
    }

    fn keeps_time(&self) -> bool {
        self.rules.readouts.has_timer || self.rules.players == 1
    }

    /// Whether a move is being shown in a game that a person steers, so that a piece may come next.
    pub fn is_between_steered_pieces(&self) -> bool {
        self.rules.descent.is_some() && self.state.animation().is_some() && self.seats.has_human()
    }

    /// Whether a person is steering a piece.
    pub fn is_steering(&self) -> bool {
        self.hand.is_steered() && self.seat_to_move() == Seat::Human
    }

    /// Whether the keys move the selector up and down, and not only sideways.
    pub(super) fn is_aiming_at_rows(&self) -> bool {
        self.state.is_under_way() && self.hand.aims_at_rows()
    }

    /// Whether nothing more happens until a move is submitted.
    pub fn awaits_move(&self) -> bool {
        matches!(self.state, MatchState::Playing(None)) && self.seat_to_move() != Seat::Human
    }

    /// Whether any move has been submitted for a turn that is still to come.
    pub fn has_moves_waiting(&self) -> bool {
        !self.inbox.is_empty()
    }

    /// Whether undo has somewhere to go, now or once the move that is being shown has been.
    pub fn has_move_to_undo(&self) -> bool {
        undo_target(&self.history, &self.seats).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.state.animation().is_none() && self.history.played() < self.history.total()
    }
}

/// Changing a round. A fault of the mod always leaves the position as it was.
impl LiveRound {
    /// Hands in the move of a seat where no person sits. It is played out when `turn` comes.
    pub fn submit(&mut self, turn: TurnId, mv: Move) {
        self.inbox.add(turn, mv, self.turn_id());
        self.start_playback();
    }

    pub fn submit_for_this_turn(&mut self, mv: Move) {
        self.submit(self.turn_id(), mv);
    }

    /// Makes a move with nothing shown, for a match that has no picture.
    pub fn play_at_once(&mut self, referee: &Referee, mv: Move) -> Result<MoveSummary, MoveError> {
        let played = referee.play(self.game(), mv)?;
        let summary = MoveSummary::of(self.game().player(), mv, &played.events);
        let after = self.history.now().followed_by(&self.rules, mv, played);
        // No clock runs and no piece falls while a person types, so that sets no record either.
        if self.rules.descent.is_some() || self.rules.readouts.has_timer {
            self.run.note_assistance();
        }
        self.hand.put_down();
        self.finish_move(mv, Arc::new(after));
        Ok(summary)
    }

    /// Shows where the player to move, who is at another computer, is aiming.
    pub fn mirror_aim(&mut self, aim: AimedSpot) {
        if self.awaits_move() {
            self.hand.lend();
            self.hand.mirror(self.history.now(), aim);
            self.feedback.note_activity();
        }
    }

    /// Has the next frame play the submitted move, without the selector's way there.
    pub fn hurry_playback(&mut self) {
        if let MatchState::Playing(Some(playback)) = &mut self.state {
            playback.hurry();
        }
    }

    /// Goes to the end of the move that is being shown.
    pub fn skip_animation(&mut self) {
        while self.state.animation().is_some() {
            self.advance_animation(MAX_DT);
        }
    }

    /// Drops the submitted moves that have not yet begun to be played out.
    pub fn drop_waiting_moves(&mut self) {
        self.inbox.start_new_timeline();
    }

    /// Changes who plays. A move that a seat had yet to make is dropped.
    pub fn set_seats(&mut self, seats: Seats) {
        // A save of the first release does not say who made its moves, but its seats do.
        if self.history.played() > 0 && self.seats.of(Player::FIRST) != Seat::Human {
            self.run.note_assistance();
        }
        self.seats = seats.fitted_to(&self.rules);
        self.inbox.start_new_timeline();
        if let MatchState::Playing(playback) = &mut self.state {
            *playback = None;
        }
    }

    /// Notes that the player has had help from outside the match, such as a hint.
    pub fn note_assistance(&mut self) {
        self.run.note_assistance();
    }

    /// Goes back to the prompt, with the position as it stands.
    pub fn get_ready(&mut self) {
        self.begin_turn();
        self.hand.put_down();
        self.state = MatchState::Ready;
    }

    /// Frees the memory of all other positions. They are worked out again if they are needed.
    pub fn forget_checkpoints(&mut self) {
        self.history.forget_checkpoints();
    }

    /// What has happened since the last call, each kind once.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.feedback.take_cues()
    }

    pub(super) fn feedback_mut(&mut self) -> &mut Feedback {
        &mut self.feedback
    }

    /// Moves whatever moves by itself, for a frame of `elapsed` milliseconds.
    pub(super) fn advance(&mut self, referee: &Referee, elapsed: f64) -> Result<(), Fault> {
        if self.counts_time() {
            self.run.pass_time(elapsed);
        }
        let dt = elapsed.min(MAX_DT);
        if self.state.animation().is_some() {
            self.advance_animation(dt);
        } else if let Some(mv) = self.advance_hand(dt) {
            self.play(referee, mv)?;
        }
        Ok(())
    }

    /// Begins the turn that follows so many moves, with nothing shown on the way there.
    pub(super) fn jump_to(&mut self, referee: &Referee, moves: usize) -> Result<(), Fault> {
        self.history.go_to(referee, moves)?;
        self.jump();
        Ok(())
    }

    /// Goes back to the first turn, and keeps all the moves to redo.
    pub(super) fn rewind(&mut self) {
        self.history.rewind();
        self.jump();
    }

    /// Begins the turn at which the history now stands, with nothing shown on the way there.
    pub(super) fn jump(&mut self) {
        self.inbox.start_new_timeline();
        self.feedback.clear();
        self.begin_turn();
    }

    pub(super) fn act_with_hand(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        match self.hand.act(self.history.now(), action) {
            HandOutcome::Unchanged => {}
            HandOutcome::Moved => self.feedback.cue(Cue::Moved),
            HandOutcome::Blocked(column) => self.feedback.refuse(column, None, Illegal::NoRoom),
            HandOutcome::Hold(mv) => {
                self.play(referee, mv)?;
                self.feedback.cue(Cue::Moved);
            }
            HandOutcome::LetGo => {
                self.play(referee, self.hand.intended_move(self.game().board()))?
            }
        }
        Ok(())
    }

    /// Enters `playing` or `over`, as the position has it.
    pub(super) fn begin_turn(&mut self) {
        if self.seat_to_move() == Seat::Human {
            self.hand.give_back();
        }
        let now = self.history.now();
        self.feedback.note_new_turn();
        self.feedback.show_numbers(&self.rules, &now.game);
        match now.legal.first() {
            Some(first) => {
                // `hold` is never in hand. It comes first only if the piece has no move of its own.
                let is_hold = self.rules.hold == Some(first.offer);
                self.hand.pick_up(
                    &now.game,
                    if is_hold { now.game.default_piece().offer } else { first.offer },
                );
                self.hand.aim_at_nearest_target(now);
                self.state = MatchState::Playing(None);
                self.start_playback();
            }
            None => {
                self.hand.put_down();
                self.state = MatchState::Over { since: self.feedback.clock() };
            }
        }
    }

    /// Moves whatever in the hand moves by itself, and gives the move if it is time to make one.
    fn advance_hand(&mut self, dt: f64) -> Option<Move> {
        if let MatchState::Playing(Some(playback)) = &mut self.state {
            let before = self.hand.selector();
            let place = playback.advance(dt);
            self.hand.follow(place);
            let has_aim_moved = place.aimed_row(&self.rules) != before.aimed_row(&self.rules);
            if place.column != before.column || place.rotation != before.rotation || has_aim_moved {
                self.feedback.cue(Cue::Moved);
            }
            let mv = playback.finished_move()?;
            self.state = MatchState::Playing(None);
            return Some(mv);
        }
        let game = &self.history.now().game;
        if !self.is_steering() || !self.hand.descend(game.board(), game.descent()?, dt) {
            return None;
        }
        self.feedback.note_own_lock();
        Some(self.hand.intended_move(game.board()))
    }

    /// Makes a move and starts to show it, or refuses it.
    fn play(&mut self, referee: &Referee, mv: Move) -> Result<(), Fault> {
        let played = match referee.play(self.game(), mv) {
            Ok(played) => played,
            Err(MoveError::Fault(fault)) => return Err(fault),
            Err(MoveError::Illegal(why)) => {
                let selector = self.selector();
                self.feedback.refuse(selector.column, selector.aimed_row(&self.rules), why);
                return Ok(());
            }
        };
        let lowest_row = self.hand.lowest_row();
        self.hand.put_down();
        self.feedback.note_new_turn();
        match Animation::start(
            &self.rules,
            self.history.now(),
            mv,
            played,
            lowest_row,
            &mut self.feedback,
        ) {
            Showing::Finished(after) => self.finish_move(mv, after),
            Showing::Running(animation) => {
                self.state = MatchState::Dropping(animation);
                // A piece that locks where it rests has no fall, and no key should be lost to one.
                self.advance_animation(0.0);
            }
        }
        Ok(())
    }

    fn advance_animation(&mut self, dt: f64) {
        let gravity = self.rules.gravity.unwrap_or(GRAVITY);
        if let MatchState::Dropping(animation) = &mut self.state
            && let Some(after) = animation.advance(gravity, dt, &mut self.feedback)
        {
            let mv = animation.mv();
            self.finish_move(mv, after);
        }
    }

    fn finish_move(&mut self, mv: Move, after: Arc<Moment>) {
        // A replay keeps the rest of its line, where a new move would replace it.
        if self.seats.are_recorded() && self.history.undone_moves().next() == Some(mv) {
            self.history.step_forward(after);
        } else {
            self.history.push(mv, after);
        }
        self.begin_turn();
        if self.game().is_over() {
            self.feedback.cue(Cue::RoundEnded);
        }
    }

    /// Starts to play out the move that was submitted for this turn, if there is a legal one.
    fn start_playback(&mut self) {
        let now = self.history.now();
        if self.awaits_move()
            && let Some(mv) = self.inbox.take(self.turn_id())
            && now.legal.contains(&mv)
        {
            let board = now.game.board();
            self.hand.lend();
            if self.rules.hold != Some(mv.offer) {
                self.hand.pick_up(&now.game, mv.offer);
            }
            if !self.seats.are_recorded() {
                self.run.note_assistance();
            }
            let playback = MovePlayback::new(&self.rules, board, self.hand.selector(), mv);
            self.state = MatchState::Playing(Some(playback));
        }
    }
}
