//! Runs a match on a worker and holds its latest snapshot, so that no mod can freeze a frame.

use super::opening::Sitting;
use super::sound::Effect;
use crate::mods::worker::{Answer, Worker, collect};
use crate::play::{Cue, Input, Match};
use crate::rules::{Fault, Player, Referee, Ruleset};
use std::sync::Arc;
use std::time::Duration;

/// How long a frame waits for its step, so that a key shows in the very next picture. It is half a
/// frame, so that frames keep their rate while a mod is stuck.
const PATIENCE: Duration = Duration::from_millis(8);
/// What is pressed while a mod keeps the match waiting is kept only this far.
const MAX_INPUTS: usize = 64;

pub struct Stage {
    pub sitting: Sitting,
    pub patience: Duration,
    referee: Worker<Referee>,
    step: Option<Answer<(Match, News)>>,
    inputs: Vec<Input>,
    /// Milliseconds that the match has yet to be told of.
    owed: f64,
}

/// What one step brought.
#[derive(Default)]
pub struct News {
    pub effects: Vec<Effect>,
    /// The match as each round ended, which the same step may already have left behind.
    pub ended: Vec<Match>,
    pub fault: Option<Fault>,
    /// Some worker of this mod will never answer.
    pub stuck: bool,
}

fn referee(rules: &Arc<Ruleset>) -> Worker<Referee> {
    let rules = rules.clone();
    Worker::new("match", move || Referee::new(&rules))
}

impl Stage {
    pub fn new(sitting: Sitting) -> Self {
        let referee = referee(&sitting.rulebook.rules);
        let mut stage = Self {
            sitting,
            patience: PATIENCE,
            referee,
            step: None,
            inputs: Vec::new(),
            owed: 0.0,
        };
        stage.seat();
        stage
    }

    /// Takes over the keys that `earlier` had yet to play.
    pub fn with_inputs_of(self, earlier: &mut Self) -> Self {
        Self { inputs: std::mem::take(&mut earlier.inputs), ..self }
    }

    pub fn play(&self) -> &Match {
        &self.sitting.play
    }

    /// How far the snapshot is behind the clock.
    pub fn late(&self) -> f64 {
        self.owed
    }

    pub fn is_stepping(&self) -> bool {
        self.step.is_some()
    }

    /// Whether the snapshot shows all that was asked for.
    pub fn is_settled(&self) -> bool {
        self.step.is_none() && self.inputs.is_empty()
    }

    pub fn send(&mut self, input: Input) {
        if matches!((self.inputs.last(), input), (Some(Input::Point(_)), Input::Point(_))) {
            self.inputs.pop();
        }
        if self.inputs.len() < MAX_INPUTS {
            self.inputs.push(input);
        }
    }

    /// Puts another snapshot in place, and forgets all that was on its way to the last.
    pub fn replace(&mut self, play: Match) {
        (self.sitting.play, self.step, self.inputs, self.owed) = (play, None, Vec::new(), 0.0);
    }

    /// Tells the match which of the sitting's seats are the computer's.
    pub fn seat(&mut self) {
        let Sitting { play, seats, .. } = &mut self.sitting;
        for (player, seat) in Player::all(play.rules().players).zip(seats) {
            if play.is_computer(player) != seat.level().is_some() {
                play.seat_computer(player, seat.level().is_some());
            }
        }
    }

    pub fn pause(&mut self) {
        if !self.play().is_paused() {
            // Pausing asks nothing of the mod, so it needs neither its Lua nor the worker.
            let referee = Referee::with_hooks(self.play().rules(), None);
            _ = self.sitting.play.input(&referee, Input::Pause);
        }
    }

    /// Lets `elapsed` pass. Unless the picture is `moving`, that alone is not worth a step.
    pub fn advance(&mut self, elapsed: f64, moving: bool) -> Option<News> {
        self.owed += elapsed;
        if let Some(fault) = self.sitting.watchdog.stuck() {
            self.referee = referee(self.play().rules());
            (self.step, self.inputs) = (None, Vec::new());
            if self.play().is_moving() || self.play().awaits_computer() {
                self.pause();
            }
            return Some(News { fault: Some(fault), stuck: true, ..News::default() });
        }
        let running = elapsed > 0.0 && (moving || self.play().is_moving());
        if self.step.is_none() && (running || !self.inputs.is_empty()) {
            let (play, inputs) = (self.play().clone(), std::mem::take(&mut self.inputs));
            let elapsed = std::mem::take(&mut self.owed);
            self.step = Some(self.referee.ask(move |it| Ok(step(it, play, elapsed, inputs))));
        }
        Some(match collect(&mut self.step, self.patience)? {
            Ok((play, news)) => {
                self.sitting.play = play;
                self.seat();
                news
            }
            Err(fault) => {
                self.referee = referee(self.play().rules());
                self.pause();
                News { fault: Some(fault), ..News::default() }
            }
        })
    }
}

fn step(referee: &Referee, mut play: Match, elapsed: f64, inputs: Vec<Input>) -> (Match, News) {
    let mut news = News::default();
    for input in std::iter::once(None).chain(inputs.into_iter().map(Some)) {
        let done = match input {
            None => play.frame(referee, elapsed),
            Some(input) => play.input(referee, input),
        };
        for cue in play.take_cues() {
            news.effects.push(effect(cue, &play));
            news.ended.extend((cue == Cue::RoundEnded).then(|| play.clone()));
        }
        if let Err(fault) = done {
            news.fault = Some(fault);
            break;
        }
    }
    (play, news)
}

fn effect(cue: Cue, play: &Match) -> Effect {
    let watching = Player::all(play.rules().players).all(|player| play.is_computer(player));
    match (cue, play.game().winner()) {
        (Cue::Moved, _) => Effect::Move,
        (Cue::Landed, _) => Effect::Landing,
        (Cue::Refused, _) => Effect::Refusal,
        (Cue::Cleared, _) => Effect::Clear,
        (Cue::RoundEnded, Some(winner)) if watching || !play.is_computer(winner) => Effect::Win,
        (Cue::RoundEnded, _) => Effect::NoWin,
    }
}
