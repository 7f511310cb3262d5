//! Stepping through a round: a replay, and with the computer's opinion, a review.

use super::computer::{Thinker, Thought};
use super::event::Key;
use super::opening::Sitting;
use super::stage::Stage;
use super::voice::Voice;
use super::words;
use crate::ai::{Level, Mistake, Proof, Review, Value};
use crate::look::Language;
use crate::play::{Input, Match};
use crate::render::screens::{Curve, Timeline};
use crate::render::{Extras, Key as Cap, KeyHint};
use crate::rules::{Move, Player};
use crate::store::Seat;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// What a review may spend on a whole round, and the least and the most on one position.
const REVIEW_TIME: Duration = Duration::from_secs(20);
const POSITION_TIME: [Duration; 2] = [Duration::from_millis(20), Duration::from_secs(1)];

pub struct Viewer {
    whole: Sitting,
    moves: Vec<Move>,
    /// Shows one position. Every seat is a computer's, so that moves can be played out on it.
    stage: Stage,
    running: bool,
    analysis: Option<Analysis>,
}

struct Analysis {
    thought: Option<Thought<Review>>,
    /// Where the worker leaves each report.
    inbox: Arc<Mutex<Option<Review>>>,
    review: Option<Review>,
    /// Until the person steps for themselves, the view goes to the move that lost.
    leading: bool,
}

impl Viewer {
    /// Opens on the empty board.
    pub fn replay(whole: Sitting) -> Self {
        let seats = vec![Seat::Computer(Level::Random); whole.seats.len()];
        let stage = Stage::new(Sitting { seats, play: whole.play.still(0), ..whole.clone() });
        let moves = whole.play.round().moves().collect();
        Self { whole, moves, stage, running: false, analysis: None }
    }

    /// Opens on the last position.
    pub fn review(whole: Sitting) -> Self {
        let mut viewer = Self::replay(whole);
        viewer.go_to(viewer.moves.len());
        viewer.analyse();
        viewer
    }

    pub fn sitting(&self) -> &Sitting {
        &self.stage.sitting
    }

    /// The match as it stood in the position shown, to be played on from there.
    pub fn branch(&self) -> Sitting {
        let mut play = self.whole.play.still(self.at());
        play.get_ready();
        Sitting { play, ..self.whole.clone() }
    }

    pub fn is_busy(&self) -> bool {
        self.running || self.is_analysing() || self.stage.play().is_moving()
    }

    fn is_analysing(&self) -> bool {
        self.analysis.as_ref().is_some_and(|analysis| analysis.thought.is_some())
    }

    fn at(&self) -> usize {
        self.stage.play().round().moves().count()
    }

    fn opinion(&self) -> Option<&Review> {
        self.analysis.as_ref()?.review.as_ref()
    }

    fn mistake(&self) -> Option<Mistake> {
        self.opinion()?.mistake
    }

    pub fn go_to(&mut self, at: usize) {
        self.running = false;
        self.analysis.iter_mut().for_each(|analysis| analysis.leading = false);
        self.stage.replace(self.whole.play.still(at));
        self.stage.seat();
    }

    pub fn press(&mut self, key: Key) {
        let (at, end) = (self.at(), self.moves.len());
        match key {
            Key::Left | Key::Undo => self.go_to(at.saturating_sub(1)),
            Key::Right | Key::Redo => self.go_to(at + 1),
            Key::PageUp => self.go_to(at.saturating_sub(10)),
            Key::PageDown => self.go_to(at + 10),
            Key::Home | Key::Up => self.go_to(0),
            Key::End | Key::Down => self.go_to(end),
            Key::Space | Key::Pause if self.running => self.running = false,
            Key::Space | Key::Pause => {
                self.go_to(if at == end { 0 } else { at });
                self.running = true;
            }
            Key::Review if self.analysis.is_none() => self.analyse(),
            Key::Review => self.mistake().into_iter().for_each(|it| self.go_to(it.index)),
            _ => {}
        }
    }

    fn analyse(&mut self) {
        let [least, most] = POSITION_TIME;
        let time = (REVIEW_TIME / self.moves.len().max(1) as u32).clamp(least, most);
        let (inbox, moves) = (Arc::new(Mutex::new(None)), self.moves.clone());
        let outbox = inbox.clone();
        let mut thinker = Thinker::new(&self.whole.rulebook.rules);
        let whole = self.whole.play.round().clone();
        // Asked of the empty board, since that is where the moves of a review's error start.
        let thought = thinker.ask(&self.whole.play.still(0), time, move |computer, _, effort| {
            let games: Vec<_> = whole.moments().iter().map(|it| it.game.clone()).collect();
            computer.review(&games, &moves, effort, |review| {
                _ = outbox.lock().map(|mut outbox| outbox.replace(review.clone()));
            })
        });
        let leading = !self.running;
        self.analysis = Some(Analysis { thought: Some(thought), inbox, review: None, leading });
    }

    /// Lets `elapsed` pass, and says whether the picture may have changed.
    pub fn advance(&mut self, elapsed: f64, moving: bool, voice: &mut Voice) -> bool {
        let mut changed = false;
        if self.running && self.stage.is_settled() && !self.stage.play().is_moving() {
            match self.moves.get(self.at()) {
                Some(&mv) => self.stage.send(Input::Computer(self.stage.play().ticket(), mv)),
                None => (self.running, changed) = (false, true),
            }
        }
        if let Some(news) = self.stage.advance(elapsed, moving) {
            changed = true;
            voice.output.effects.extend(news.effects);
            if news.stuck {
                self.analysis.iter_mut().for_each(|analysis| analysis.thought = None);
            }
            if let Some(fault) = news.fault {
                self.running = false;
                voice.report(fault);
            }
        }
        self.hear(voice) || changed
    }

    /// Takes in the review's latest report, and says whether there was one.
    fn hear(&mut self, voice: &mut Voice) -> bool {
        let Some(analysis) = &mut self.analysis else { return false };
        let last = analysis.thought.as_mut().and_then(Thought::take);
        let report = analysis.inbox.lock().ok().and_then(|mut inbox| inbox.take());
        let heard = report.is_some() || last.is_some();
        analysis.review = report.or(analysis.review.take());
        if let Some(last) = last {
            analysis.thought = None;
            match last {
                Ok(review) => analysis.review = Some(review),
                Err(fault) => voice.report(fault),
            }
        }
        let leading = analysis.leading;
        let sure = |mistake: &Mistake| mistake.proved || !self.is_analysing();
        if let Some(mistake) = self.mistake().filter(|it| heard && leading && sure(it)) {
            self.go_to(mistake.index);
        }
        heard
    }

    pub fn title(&self, language: Language) -> String {
        let screen = if self.analysis.is_some() { "viewer.review" } else { "viewer.replay" };
        format!("{} {}/{}", language.phrase(screen), self.at(), self.moves.len())
    }

    pub fn extras(&self, language: Language) -> Extras {
        let (at, play) = (self.at(), self.stage.play());
        let at_rest = !play.is_moving() && !play.game().is_over();
        let value = self.opinion().and_then(|review| review.values[at]);
        let (look, mistake) =
            (&self.whole.rulebook.look, self.mistake().filter(|it| it.index == at));
        let verdict = |value: Value| match (value.proof, mistake) {
            // The line under this one says that they lose.
            (Some(Proof::Win { player, moves }), Some(mistake)) if player == mistake.player => {
                let name = words::name(look, player, language);
                language.fill("verdict.could_win", &[("name", &name), ("number", &moves)])
            }
            _ => words::verdict(look, value, language),
        };
        let better = mistake.map(|it| it.better).or_else(|| self.opinion()?.best[at]);
        Extras {
            seats: words::levels(&self.whole.seats, language),
            marked: better.filter(|_| at_rest),
            headline: value.filter(|_| !play.game().is_over()).map(verdict),
            notice: self.comment(play, better, language),
            keys: Some(self.keys(language)),
            reserve: if self.analysis.is_some() { 0.2 } else { 0.11 },
            watching: !play.is_moving(),
            late: self.stage.late(),
            ..Extras::default()
        }
    }

    /// What was played next, and what the computer makes of it.
    fn comment(&self, play: &Match, better: Option<Move>, language: Language) -> Option<String> {
        let played = *self.moves.get(self.at())?;
        let key = match (better, self.mistake().filter(|it| it.index == self.at())) {
            (_, Some(Mistake { proved: true, .. })) => "viewer.loses",
            (_, Some(_)) => "viewer.may_lose",
            (Some(better), _) if better == played => "viewer.agrees",
            (Some(_), _) => "viewer.prefers",
            (None, _) => "viewer.plays",
        };
        let name = words::name(&self.whole.rulebook.look, play.game().player(), language);
        let [played, better] =
            [played, better.unwrap_or(played)].map(|mv| words::a_move(&self.whole, mv, language));
        Some(language.fill(key, &[("name", &name), ("played", &played), ("better", &better)]))
    }

    fn keys(&self, language: Language) -> Vec<KeyHint> {
        let hint = |keys: &[Cap], key| KeyHint::new(keys, language.phrase(key));
        let review = if self.analysis.is_some() { "viewer.to_mistake" } else { "viewer.review" };
        let works = self.analysis.is_none() || self.mistake().is_some();
        let over = self.stage.play().game().is_over();
        vec![
            hint(&[Cap::Left, Cap::Right], "viewer.step"),
            hint(&[Cap::Space], if self.running { "viewer.stop" } else { "viewer.run" }),
            KeyHint { works, ..hint(&[Cap::Letter('V')], review) },
            KeyHint { works: !over, ..hint(&[Cap::Enter], "viewer.branch") },
            hint(&[Cap::Escape], "menu.back"),
        ]
    }

    pub fn timeline(&self, language: Language) -> Timeline {
        let (at, moves, look) = (self.at(), self.moves.len(), &self.whole.rulebook.look);
        let values = self.opinion().map_or(&[][..], |review| &review.values);
        let curve = |player: Player| Curve {
            color: look.players[player.index()].color,
            points: (values.iter())
                .map(|value| value.map(|value| (value.share(player), value.proof.is_some())))
                .collect(),
        };
        let summary = match self.mistake() {
            Some(mistake) if mistake.proved || !self.is_analysing() => {
                let key = if mistake.proved { "viewer.lost_at" } else { "viewer.likely_lost_at" };
                let name = words::name(look, mistake.player, language);
                language.fill(key, &[("name", &name), ("number", &(mistake.index + 1))])
            }
            _ if self.is_analysing() => {
                let done = 100 * values.iter().flatten().count() / (moves + 1);
                language.fill("viewer.analysing", &[("number", &done)])
            }
            _ if self.analysis.is_some() => language.phrase("viewer.no_mistake").into(),
            _ => String::new(),
        };
        let players = Player::all(self.whole.rulebook.rules.players);
        Timeline {
            moves,
            at,
            captions: [language.fill("viewer.position", &[("at", &at), ("of", &moves)]), summary],
            curves: players.filter(|_| self.analysis.is_some()).map(curve).collect(),
            mistake: self.mistake().map(|mistake| mistake.index),
        }
    }
}
