//! What a match has lately had to tell: points, messages, refusals and landings.
//!
//! Each comes with its time on the match's clock, so that the picture can fade it. None of it
//! affects the rules.

use crate::rules::{
    Cell, Column, Event, Game, Illegal, MAX_COUNTERS, MAX_PLAYERS, Player, Row, Ruleset, Variable,
    Wordings,
};

/// Something that happened, and when it did on the match's clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed<T> {
    pub value: T,
    pub at: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub column: Column,
    /// The row, if the move was aimed at one.
    pub row: Option<Row>,
    pub why: Illegal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub player: Player,
    pub points: i64,
    /// The middle of what earned them, if that is known.
    pub place: Option<Cell>,
}

/// Something that has just happened, for the sounds and for whoever keeps results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Moved,
    Landed,
    Refused,
    Cleared,
    RoundEnded,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    clock: f64,
    active_at: f64,
    own_lock_at: Option<f64>,
    shown_scores: [i64; MAX_PLAYERS as usize],
    shown_counters: [Option<Variable>; MAX_COUNTERS],
    /// The middle of the cells that last landed or vanished.
    busiest_cell: Option<Cell>,
    message: Option<Timed<Wordings>>,
    refusal: Option<Timed<Refusal>>,
    landing: Option<Timed<Vec<Cell>>>,
    gain: Option<Timed<Gain>>,
    cues: Vec<Cue>,
}

impl Feedback {
    /// The milliseconds since the match was opened.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// When the last action came or the last turn began.
    pub fn active_at(&self) -> f64 {
        self.active_at
    }

    /// How long ago a steered piece last locked without being let go.
    pub fn since_own_lock(&self) -> Option<f64> {
        Some(self.clock - self.own_lock_at?)
    }

    /// A player's score, as far as the move has been shown.
    pub fn score(&self, player: Player) -> i64 {
        self.shown_scores[player.index()]
    }

    /// The value of one of the mod's counters, as far as the move has been shown.
    pub fn counter(&self, index: usize) -> Option<&Variable> {
        self.shown_counters[index].as_ref()
    }

    /// The last thing that the mod said in this round.
    pub fn message(&self) -> Option<&Timed<Wordings>> {
        self.message.as_ref()
    }

    /// The last move that was refused in this turn.
    pub fn refusal(&self) -> Option<&Timed<Refusal>> {
        self.refusal.as_ref()
    }

    /// The cells in which a piece last landed.
    pub fn landing(&self) -> Option<&Timed<Vec<Cell>>> {
        self.landing.as_ref()
    }

    /// The last points that were scored.
    pub fn gain(&self) -> Option<&Timed<Gain>> {
        self.gain.as_ref()
    }

    pub(super) fn pass_time(&mut self, milliseconds: f64) {
        self.clock += milliseconds;
    }

    pub(super) fn note_own_lock(&mut self) {
        self.own_lock_at = Some(self.clock);
    }

    pub(super) fn note_activity(&mut self) {
        self.active_at = self.clock;
    }

    /// Notes that a turn begins or ends, which puts an earlier refusal away.
    pub(super) fn note_new_turn(&mut self) {
        self.note_activity();
        self.refusal = None;
    }

    /// Brings the scores and the counters up to `game`.
    pub(super) fn show_numbers(&mut self, rules: &Ruleset, game: &Game) {
        for (shown, name) in self.shown_counters.iter_mut().zip(&rules.readouts.counters) {
            *shown = game.variable(name).cloned();
        }
        for player in Player::all(MAX_PLAYERS) {
            self.shown_scores[player.index()] = game.score(player);
        }
    }

    /// Forgets what the last move brought, when the match jumps to another position.
    pub(super) fn clear(&mut self) {
        self.message = None;
        self.landing = None;
        self.gain = None;
    }

    pub(super) fn say(&mut self, text: &Wordings) {
        self.message = Some(self.timed(text.clone()));
    }

    pub(super) fn refuse(&mut self, column: Column, row: Option<Row>, why: Illegal) {
        self.refusal = Some(self.timed(Refusal { column, row, why }));
        self.cue(Cue::Refused);
    }

    pub(super) fn land(&mut self, cells: Vec<Cell>) {
        self.busiest_cell = cells.first().copied();
        self.landing = Some(self.timed(cells));
    }

    /// Notes where cells are vanishing, which is where the points that come next are shown.
    pub(super) fn vanish_around(&mut self, middle: Cell) {
        self.busiest_cell = Some(middle);
        self.cue(Cue::Cleared);
    }

    /// Shows the points, the counts and the messages among `events`.
    pub(super) fn announce(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Said(text) => self.say(text),
                Event::Counted { counter, value } => {
                    self.shown_counters[*counter].clone_from(value)
                }
                Event::Scored { player, points } => self.add_points(*player, *points),
                _ => {}
            }
        }
    }

    fn add_points(&mut self, player: Player, points: i64) {
        let score = &mut self.shown_scores[player.index()];
        *score = score.saturating_add(points);
        // Points that one player gets at the same instant are shown as one sum.
        let earlier = match &self.gain {
            Some(gain) if gain.at == self.clock && gain.value.player == player => gain.value.points,
            _ => 0,
        };
        let points = points.saturating_add(earlier);
        self.gain = Some(self.timed(Gain { player, points, place: self.busiest_cell }));
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        if !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    fn timed<T>(&self, value: T) -> Timed<T> {
        Timed { value, at: self.clock }
    }
}
