//! The match as one value, and what can be read from it.

use super::physics::MAX_DT;
use super::puppet::Puppet;
use super::steered::Steered;
use super::{Cue, Dropping, Record, Round, Selector, Ticket};
use crate::rules::{
    Board, Cell, Chance, Fault, Game, Illegal, MAX_PLAYERS, Move, Piece, Player, Referee, Ruleset,
    Setup, Wordings,
};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum State {
    Ready,
    Playing(Playing),
    Dropping(Dropping),
    /// Since that time on the match's clock.
    Over {
        since: f64,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Playing {
    pub(super) steered: Option<Steered>,
    /// By offer, the pieces that were steered earlier in this turn, where they were left.
    put_aside: Vec<(u8, Steered)>,
    pub(super) puppet: Option<Puppet>,
}

impl State {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing(_) => "playing",
            Self::Dropping(_) => "dropping",
            Self::Over { .. } => "over",
        }
    }
}

/// Something that happened, and when on the match's clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamped<T> {
    pub value: T,
    pub at: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub column: u8,
    pub why: Illegal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub player: Player,
    pub points: i64,
}

pub(super) type ByPlayer<T> = [T; MAX_PLAYERS as usize];

#[derive(Clone)]
pub struct Match {
    pub(super) rules: Arc<Ruleset>,
    /// Holds the first round's seed.
    pub(super) setup: Setup,
    /// Counted from 0.
    pub(super) round_index: u32,
    pub(super) round: Round,
    /// Of the rounds before this one, so that undo has nothing to correct.
    pub(super) earlier_wins: ByPlayer<u32>,
    pub(super) computers: ByPlayer<bool>,
    pub(super) state: State,
    pub(super) selector: Selector,
    /// The column where people left the selector, while the computer has it.
    pub(super) parked: Option<u8>,
    /// The whole round, if a reload cut it short, and the record that was left.
    pub(super) uncut: Option<Arc<[Record; 2]>>,
    pub(super) paused: bool,
    pub(super) ticket: Ticket,
    pub(super) clock: f64,
    pub(super) active_at: f64,
    /// As far as the move has been shown.
    pub(super) scores: ByPlayer<i64>,
    pub(super) message: Option<Stamped<Wordings>>,
    pub(super) refusal: Option<Stamped<Refusal>>,
    pub(super) landing: Option<Stamped<Vec<Cell>>>,
    pub(super) gain: Option<Stamped<Gain>>,
    cues: Vec<Cue>,
}

impl Match {
    /// A match in `ready`, with people in every seat.
    pub fn new(referee: &Referee, setup: Setup) -> Result<Self, Fault> {
        Self::in_round(referee, setup, 0)
    }

    pub(super) fn in_round(
        referee: &Referee,
        setup: Setup,
        round_index: u32,
    ) -> Result<Self, Fault> {
        let seed = round_seed(setup.seed, round_index);
        let start = referee.start(&Setup { seed, ..setup.clone() })?;
        let mut new = Self {
            rules: referee.rules().clone(),
            setup,
            round_index,
            message: start.game.said().map(|text| Stamped { value: text.clone(), at: 0.0 }),
            round: Round::new(start),
            earlier_wins: ByPlayer::default(),
            computers: ByPlayer::default(),
            state: State::Ready,
            selector: Selector::new(referee.rules()),
            parked: None,
            uncut: None,
            paused: false,
            ticket: Ticket::fresh(),
            clock: 0.0,
            active_at: 0.0,
            scores: ByPlayer::default(),
            refusal: None,
            landing: None,
            gain: None,
            cues: Vec::new(),
        };
        new.get_ready();
        Ok(new)
    }

    /// Lets one frame of `elapsed` milliseconds pass. A fault leaves the position as it was, paused.
    pub fn frame(&mut self, referee: &Referee, elapsed: f64) -> Result<(), Fault> {
        let elapsed = if elapsed.is_finite() { elapsed.max(0.0) } else { 0.0 };
        self.clock += elapsed;
        if self.paused {
            return Ok(());
        }
        let dt = elapsed.min(MAX_DT);
        if let State::Playing(_) = self.state {
            return self.advance_playing(referee, dt).inspect_err(|_| self.paused = true);
        }
        self.advance_dropping(dt);
        Ok(())
    }

    /// Whether frames change anything but the clock.
    pub fn is_moving(&self) -> bool {
        let moving = match &self.state {
            State::Playing(playing) => playing.puppet.is_some() || self.is_steering(),
            State::Dropping(_) => true,
            State::Ready | State::Over { .. } => false,
        };
        moving && !self.paused
    }

    /// Whether a person is steering a piece.
    pub fn is_steering(&self) -> bool {
        matches!(&self.state, State::Playing(Playing { steered: Some(_), .. }))
            && !self.is_computer(self.game().player())
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// During `dropping`, this is still the game before the move.
    pub fn game(&self) -> &Game {
        &self.round.now().game
    }

    /// The cells that stand still right now.
    pub fn board(&self) -> &Board {
        match &self.state {
            State::Dropping(dropping) => &dropping.board,
            _ => self.game().board(),
        }
    }

    pub fn selector(&self) -> Selector {
        match &self.state {
            State::Playing(Playing { steered: Some(Steered { pose, .. }), .. }) => {
                let (column, rotation, row) = (pose.column, pose.rotation, Some(pose.row));
                Selector { column, rotation, row, ..self.selector }
            }
            _ => self.selector,
        }
    }

    /// The pieces and actions that have a legal move, which are the ones that Tab goes through.
    pub fn offers(&self) -> Vec<u8> {
        let mut offers: Vec<u8> = self.round.now().legal.iter().map(|mv| mv.offer).collect();
        offers.dedup();
        offers
    }

    /// The move that letting go would make, if it is legal.
    pub fn aimed_move(&self) -> Option<Move> {
        Some(self.intended_move()).filter(|mv| self.round.now().legal.contains(mv))
    }

    /// The cells that a piece's move would fill, for its faint copy.
    pub fn landing_cells(&self, mv: Move) -> Vec<Cell> {
        let pose = self.rules.landing(self.game().board(), mv);
        let placed = self.rules.offer(mv.offer).piece().zip(pose);
        placed.map_or_else(Vec::new, |(piece, pose)| {
            piece.shape(pose.rotation).cells_at(pose.row, pose.column).collect()
        })
    }

    /// Rounds won, this one included once it is over.
    pub fn tally(&self, player: Player) -> u32 {
        let won = self.game().winner() == Some(player);
        self.earlier_wins[player.index()].saturating_add(won.into())
    }

    /// The score as far as it has been shown.
    pub fn score(&self, player: Player) -> i64 {
        self.scores[player.index()]
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computers[player.index()]
    }

    /// Says who sits in a seat. A move that the computer had yet to make is dropped.
    pub fn seat_computer(&mut self, player: Player, computer: bool) {
        self.computers[player.index()] = computer;
        self.ticket = Ticket::fresh();
        if let State::Playing(playing) = &mut self.state {
            playing.puppet = None;
        }
    }

    /// Whether the match waits for an [`super::Input::Computer`].
    pub fn awaits_computer(&self) -> bool {
        matches!(&self.state, State::Playing(Playing { puppet: None, .. }))
            && self.is_computer(self.game().player())
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The seed of the round being played.
    pub fn round_seed(&self) -> u64 {
        round_seed(self.setup.seed, self.round_index)
    }

    /// Milliseconds since the match was opened.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// When the last input came or the last turn began.
    pub fn active_at(&self) -> f64 {
        self.active_at
    }

    /// The last thing that the mod said in this round.
    pub fn message(&self) -> Option<&Stamped<Wordings>> {
        self.message.as_ref()
    }

    /// The last refused move of this turn.
    pub fn refusal(&self) -> Option<&Stamped<Refusal>> {
        self.refusal.as_ref()
    }

    /// Where a piece last hit.
    pub fn landing(&self) -> Option<&Stamped<Vec<Cell>>> {
        self.landing.as_ref()
    }

    /// The last points scored.
    pub fn gain(&self) -> Option<&Stamped<Gain>> {
        self.gain.as_ref()
    }

    /// What has happened since the last call, each kind once.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        if !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    pub(super) fn renew_ticket(&mut self) {
        (self.ticket, self.active_at, self.refusal) = (Ticket::fresh(), self.clock, None);
    }

    /// Enters `playing` or `over`, as the round's position has it.
    pub(super) fn begin_turn(&mut self) {
        self.renew_ticket();
        for player in Player::all(self.rules.players) {
            self.scores[player.index()] = self.game().score(player);
        }
        if !self.is_computer(self.game().player()) {
            self.selector.column = self.parked.take().unwrap_or(self.selector.column);
        }
        match self.round.now().legal.first() {
            Some(first) => self.select(first.offer),
            None => self.state = State::Over { since: self.clock },
        }
    }

    /// Enters `ready` on the position as it stands.
    pub fn get_ready(&mut self) {
        self.begin_turn();
        self.state = State::Ready;
    }

    /// Enters `playing` with this offer in hand.
    pub(super) fn select(&mut self, offer: u8) {
        (self.selector.offer, self.selector.rotation) = (offer, 0);
        self.selector.go_to(&self.rules, self.selector.column);
        let spawn = |piece: &Piece| Some(Steered::new(piece, piece.spawn(self.game().board())?));
        let steered = self.rules.steered(offer).and_then(spawn);
        self.state = State::Playing(Playing { steered, ..Playing::default() });
    }

    /// Takes another offer in mid-turn. A steered piece comes back as it was left, or Tab would
    /// lift it from where it rests.
    pub(super) fn switch_to(&mut self, offer: u8) {
        let State::Playing(playing) = &mut self.state else { return };
        let mut put_aside = std::mem::take(&mut playing.put_aside);
        put_aside.extend(playing.steered.map(|steered| (self.selector.offer, steered)));
        self.select(offer);
        if let State::Playing(playing) = &mut self.state {
            let left = put_aside.extract_if(.., |(other, _)| *other == offer).next();
            playing.steered = left.map(|(_, steered)| steered).or(playing.steered);
            playing.put_aside = put_aside;
        }
    }
}

/// The first round uses the seed itself, so that `show --seed` gives the same game.
fn round_seed(seed: u64, round_index: u32) -> u64 {
    match round_index {
        0 => seed,
        _ => Chance::new(Chance::new(seed).next_u64() ^ u64::from(round_index)).next_u64() >> 32,
    }
}
