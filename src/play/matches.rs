//! The match, which is the machine that takes a round through its four states.
//!
//! Its parts each keep their own data: the series of rounds, the history of this one, the seats,
//! the piece in hand and the feedback. This file only decides which of them an action, a move or a
//! frame goes to, and when the state changes.

use super::animation::{Animation, Showing};
use super::feedback::{Cue, Feedback};
use super::hand::{Hand, HandOutcome};
use super::history::History;
use super::inbox::{MoveInbox, TurnId};
use super::moment::Moment;
use super::physics::{GRAVITY, MAX_DT};
use super::playback::MovePlayback;
use super::record::Record;
use super::repeat_filter::RepeatFilter;
use super::run::Run;
use super::seat::{Seat, Seats};
use super::selector::{AimedSpot, Selector};
use super::series::Series;
use super::state::MatchState;
use super::summary::MoveSummary;
use super::undo::{redo_target, undo_target};
use crate::controls::Action;
use crate::look::PlayerName;
use crate::rules::{
    Board, Fault, Game, Illegal, Move, MoveError, Player, Referee, ReplayError, Rulebook, Setup,
};
use std::sync::Arc;

/// How long after the end of a round a hasty key or click is kept from starting the next.
const LATE_INPUT_MS: f64 = 500.0;
/// This is longer than anything on screen takes to come to rest.
const SETTLED_MS: f64 = 60_000.0;

#[derive(Clone)]
pub struct Match {
    rules: Arc<Rulebook>,
    state: MatchState,
    paused: bool,
    series: Series,
    history: History,
    seats: Seats,
    inbox: MoveInbox,
    hand: Hand,
    repeat_filter: RepeatFilter,
    feedback: Feedback,
    run: Run,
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
        let history = &mut restored.history;
        let stopped = history.play_all(referee, &record.moves).err();
        if stopped.is_none() {
            let played = history.played();
            // An undone move that can no longer be played is simply not there to redo.
            _ = history.play_all(referee, &record.undone);
            history.go_to(referee, played)?;
            if let Some(player) = record.resigned {
                history.resign(player, referee.rules());
            }
        }
        if !record.moves.is_empty() {
            restored.feedback.clear();
        }
        restored.run = Run::of_record(record);
        restored.get_ready();
        Ok((restored, stopped))
    }

    /// `record` under other rules, going on from this match with its seats, selector and pause.
    pub fn reloaded(
        &self,
        referee: &Referee,
        record: &Record,
    ) -> Result<(Self, Option<ReplayError>), Fault> {
        let (mut reloaded, stopped) = Self::restore(referee, record)?;
        reloaded.take_over_from(self);
        reloaded.hand.take_place_of(&self.hand);
        let is_ready = matches!(self.state, MatchState::Ready);
        if !is_ready || !record.moves.is_empty() {
            reloaded.run.note_assistance();
        }
        if !is_ready {
            reloaded.begin_turn();
            reloaded.paused = self.paused && reloaded.state.is_under_way();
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
        next.take_over_from(self);
        next.seats = seats.fitted_to(&next.rules);
        next.hand.take_place_of(&self.hand);
        if !matches!(self.state, MatchState::Ready) {
            next.begin_turn();
        }
        let was_told = self.game().is_over() && self.record().has_moves_of(record);
        if next.game().is_over() && !was_told {
            next.feedback.cue(Cue::RoundEnded);
        }
        Ok(next)
    }

    /// This round from its start, with seats that play the moves that were made.
    pub fn to_replay(&self) -> Self {
        let mut replay = self.clone();
        replay.seats = Seats::new(vec![Seat::Recorded; self.rules.players.into()]);
        replay.history.forget_undone();
        replay.at_start()
    }

    /// This match with all the moves of its round undone.
    pub fn at_start(&self) -> Self {
        let mut rewound = self.clone();
        rewound.history.rewind();
        rewound.come_to_rest();
        rewound
    }

    fn of_series(referee: &Referee, series: Series) -> Result<Self, Fault> {
        let rules = referee.rules();
        let mut new = Self {
            rules: Arc::clone(rules),
            state: MatchState::Ready,
            paused: false,
            history: History::new(rules, referee.start(&series.round_setup())?),
            series,
            seats: Seats::new(vec![Seat::Human; rules.players.into()]),
            inbox: MoveInbox::default(),
            hand: Hand::new(rules),
            repeat_filter: RepeatFilter::default(),
            feedback: Feedback::default(),
            run: Run::NEW,
        };
        if let Some(text) = &new.history.now().said {
            new.feedback.say(text);
        }
        new.get_ready();
        Ok(new)
    }

    /// Takes the seats and the clock of the match that this one replaces.
    fn take_over_from(&mut self, earlier: &Self) {
        self.seats = earlier.seats.fitted_to(&self.rules);
        self.inbox = earlier.inbox.clone();
        self.inbox.start_new_timeline();
        self.repeat_filter = earlier.repeat_filter;
        self.feedback.pass_time(earlier.feedback.clock());
        if let Some(message) = self.feedback.message().cloned() {
            self.feedback.say(&message.value);
        }
    }
}

/// Reading a match.
impl Match {
    pub fn rules(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn is_paused(&self) -> bool {
        self.paused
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

    /// The rounds that a player has won, with this one once it is over.
    pub fn tally(&self, player: Player) -> u32 {
        self.series.tally(&self.rules, player, self.game())
    }

    /// A player of the side that has won the whole match, once one has.
    pub fn winner(&self) -> Option<Player> {
        self.series.winner(&self.rules, self.game())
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

    /// The turn whose move is made next. A move counts as made while it is still being shown.
    pub fn turn_id(&self) -> TurnId {
        let being_shown = usize::from(self.state.animation().is_some());
        self.inbox.turn_after(self.history.played() + being_shown)
    }

    /// What a save needs. Here too, a move counts while it is still being shown.
    pub fn record(&self) -> Record {
        let write = |mv: Move| self.rules.write_move(mv);
        let mut record = self.series.record(self.rules.players);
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
        record
    }

    /// The round that follows this one, with no move made.
    #[cfg(feature = "online")]
    pub fn next_round_record(&self) -> Record {
        self.series.next_round(&self.rules, self.game()).record(self.rules.players)
    }

    /// The first round of a new match on the same terms.
    #[cfg(feature = "online")]
    pub fn rematch_record(&self, seed: u64) -> Record {
        self.series.rematch(&self.rules, self.game(), seed).record(self.rules.players)
    }

    /// The submitted move that is being played out, if there is one.
    pub fn move_in_playback(&self) -> Option<Move> {
        match &self.state {
            MatchState::Playing(Some(playback)) => Some(playback.mv()),
            _ => None,
        }
    }

    /// Whether frames change anything but the clock.
    pub fn is_moving(&self) -> bool {
        let shows_a_move =
            matches!(self.state, MatchState::Playing(Some(_)) | MatchState::Dropping(_));
        (shows_a_move || self.is_steering()) && !self.paused
    }

    /// Whether the time of the round is being counted.
    pub fn is_timing(&self) -> bool {
        self.keeps_time() && self.state.is_under_way() && !self.paused && !self.seats.are_recorded()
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

    /// Whether the round is over, and this action would go on to the next.
    pub fn starts_next_round(&self, action: Action) -> bool {
        let is_over = matches!(self.state, MatchState::Over { .. });
        is_over && (action == Action::Rotate || action.is_click()) && !self.is_late(action)
    }

    /// Whether an action comes so soon after the end of the round that it was meant for that round.
    fn is_late(&self, action: Action) -> bool {
        let MatchState::Over { since } = self.state else { return false };
        let may_be_late = self.rules.descent.is_some() || action.is_click();
        may_be_late && self.feedback.clock() - since < LATE_INPUT_MS
    }

    pub fn can_redo(&self) -> bool {
        self.state.animation().is_none() && self.history.played() < self.history.total()
    }
}

/// Changing a match. A fault of the mod always leaves the position as it was.
impl Match {
    /// Does what a person asks for. An action that means nothing to a match is ignored.
    pub fn act(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        self.feedback.note_activity();
        if action.has_keys() {
            self.repeat_filter.note_press(action, self.state.is_under_way(), self.turn_id());
        }
        match action {
            Action::Restart => self.start_next_round(referee)?,
            Action::Pause => self.paused = self.state.is_under_way() && !self.paused,
            Action::LookAway => {
                let is_against_the_clock =
                    self.rules.readouts.has_timer && self.is_timing() && self.seats.has_human();
                self.paused |=
                    self.is_steering() || self.is_between_steered_pieces() || is_against_the_clock;
            }
            _ if action.is_click() && self.paused => self.paused = false,
            _ => self.act_in_state(referee, action)?,
        }
        Ok(())
    }

    /// Does what a key that is still held asks for again.
    pub fn repeat(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        // A key that is held never lets a piece go, rotates it or starts a round.
        let is_aiming = self.state.is_under_way() && self.hand.aims_at_rows();
        let can_repeat = match action {
            Action::Drop => is_aiming || self.is_steering(),
            Action::Rotate => is_aiming,
            _ => true,
        };
        if !can_repeat || !self.repeat_filter.may_repeat(action, self.turn_id()) {
            return Ok(());
        }
        self.feedback.note_activity();
        self.act_in_state(referee, action)
    }

    /// Hands in the move of a seat where no person sits. It is played out when `turn` comes.
    pub fn submit(&mut self, turn: TurnId, mv: Move) {
        self.inbox.add(turn, mv, self.turn_id());
        self.start_playback();
    }

    /// The turn that comes after so many moves of this round, as long as none is taken back.
    pub fn turn_after(&self, moves: usize) -> TurnId {
        self.inbox.turn_after(moves)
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

    pub fn set_names(&mut self, names: &[PlayerName]) {
        self.series.set_names(names);
    }

    /// Drops the submitted moves that have not yet begun to be played out.
    pub fn drop_waiting_moves(&mut self) {
        self.inbox.start_new_timeline();
    }

    /// Lets one frame of `elapsed` milliseconds pass. A fault pauses the match.
    pub fn frame(&mut self, referee: &Referee, elapsed: f64) -> Result<(), Fault> {
        let elapsed = if elapsed.is_finite() { elapsed.max(0.0) } else { 0.0 };
        self.feedback.pass_time(elapsed);
        if self.paused {
            return Ok(());
        }
        if self.is_timing() {
            self.run.pass_time(elapsed);
        }
        let dt = elapsed.min(MAX_DT);
        if self.state.animation().is_some() {
            self.advance_animation(dt);
        } else if let Some(mv) = self.advance_hand(dt) {
            self.play(referee, mv).inspect_err(|_| self.paused = true)?;
        }
        Ok(())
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

    /// Pauses, if the match would otherwise go on without anyone pressing a key.
    pub fn pause_if_running(&mut self) {
        self.paused |= self.is_moving() || self.awaits_move();
    }

    /// Goes to the position after `moves` moves, as it looks long afterward.
    pub fn show_position(&mut self, referee: &Referee, moves: usize) -> Result<(), Fault> {
        self.history.go_to(referee, moves)?;
        self.come_to_rest();
        Ok(())
    }

    /// Leaves the prompt, and lets everything on screen fade, as for a still picture.
    pub fn come_to_rest(&mut self) {
        self.jump();
        self.paused = false;
        self.feedback.pass_time(SETTLED_MS);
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

    fn act_in_state(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
        use Action::{Drop, MoveLeft, MoveRight, Redo, Rotate, Undo};
        let is_direction = matches!(action, MoveLeft | MoveRight | Rotate | Drop);
        match self.state {
            MatchState::Dropping(_) => {}
            _ if self.is_late(action) => {}
            _ if action == Undo => {
                self.travel_to(referee, undo_target(&self.history, &self.seats))?
            }
            _ if action == Redo => {
                self.travel_to(referee, redo_target(&self.history, &self.seats))?
            }
            MatchState::Ready
                if is_direction || action == Action::Continue || action.is_click() =>
            {
                self.begin_turn()
            }
            _ if self.starts_next_round(action) => self.start_next_round(referee)?,
            MatchState::Playing(_) if !self.paused && self.seat_to_move() == Seat::Human => {
                self.act_with_hand(referee, action)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn act_with_hand(&mut self, referee: &Referee, action: Action) -> Result<(), Fault> {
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

    /// Enters `playing` or `over`, as the position has it.
    fn begin_turn(&mut self) {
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

    /// Undoes or redoes, until so many moves stand. With no target there is nothing to do.
    fn travel_to(&mut self, referee: &Referee, target: Option<usize>) -> Result<(), Fault> {
        let Some(moves) = target else { return Ok(()) };
        self.history.go_to(referee, moves)?;
        self.run.note_assistance();
        self.jump();
        // With nobody at the keys, the computer would at once play again what was taken back.
        self.paused = !self.seats.has_human() && !self.game().is_over();
        self.feedback.cue(Cue::Moved);
        if self.game().is_over() {
            self.feedback.cue(Cue::RoundEnded);
        }
        Ok(())
    }

    /// Begins the turn at which the history now stands, with nothing shown on the way there.
    fn jump(&mut self) {
        self.inbox.start_new_timeline();
        self.feedback.clear();
        self.begin_turn();
    }

    fn start_next_round(&mut self, referee: &Referee) -> Result<(), Fault> {
        let mut series = self.series.next_round(&self.rules, self.game());
        if self.winner().is_some() {
            series = self.series.rematch(&self.rules, self.game(), series.round_seed());
        }
        let mut next = Self::of_series(referee, series)?;
        next.take_over_from(self);
        next.begin_turn();
        *self = next;
        Ok(())
    }
}
