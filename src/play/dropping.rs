//! The `dropping` state: a move that is decided, and is being shown.

use super::beats::{Beat, Step, steps};
use super::physics::{Falling, GRAVITY, centre};
use super::{Cue, Gain, Match, Moment, Stamped, State};
use crate::rules::{Board, Event, Move, Played, Pose};
use std::sync::Arc;

/// A longer chain skips to its result, so that the picture comes to rest.
const MAX_SHOW_MS: f64 = 7000.0;

#[derive(Clone, Debug)]
pub struct Dropping {
    /// The cells that stand still during this beat.
    pub board: Board,
    pub beat: Beat,
    pub mv: Move,
    pub(super) result: Arc<Moment>,
    steps: Arc<(Vec<Step>, Vec<Event>)>,
    index: usize,
    beat_ms: f64,
    total_ms: f64,
}

impl Dropping {
    /// From 0 to 1, for the beats that do not fall.
    pub fn progress(&self) -> f64 {
        self.beat.duration().map_or(0.0, |duration| (self.beat_ms / duration).min(1.0))
    }

    /// The piece in the air, or the cells that slide down.
    pub fn falling(&self) -> Option<Falling> {
        match self.beat {
            Beat::Drop { falling, .. } | Beat::Fall { falling, .. } => Some(falling),
            _ => None,
        }
    }

    /// Says whether the beat is over.
    fn step(&mut self, gravity: f64, dt: f64) -> bool {
        self.beat_ms += dt;
        self.total_ms += dt;
        match &mut self.beat {
            Beat::Drop { falling, .. } | Beat::Fall { falling, .. } => falling.step(gravity, dt),
            _ => self.progress() >= 1.0,
        }
    }
}

impl Match {
    /// Starts to show a move. A steered piece falls on from `pose`.
    pub(super) fn show(&mut self, mv: Move, played: Played, pose: Option<Pose>) {
        let (mut steps, news) = steps(&played.events, played.game.is_over());
        let result = Arc::new(Moment::after(Some(mv), played));
        self.renew_ticket();
        let Some(first) = steps.first_mut() else { return self.conclude(result, &news) };
        if let (Beat::Drop { falling, .. }, Some(pose), Some(piece)) =
            (&mut first.beat, pose, self.rules.steered(mv.offer))
        {
            let lowest = pose.row + piece.shape(pose.rotation).height - 1;
            falling.y = centre(lowest).min(falling.target);
        }
        let board = self.game().board().clone();
        let (beat, steps) = (first.beat.clone(), Arc::new((steps, news)));
        self.begin_beat(Dropping {
            board,
            beat,
            mv,
            result,
            steps,
            index: 0,
            beat_ms: 0.0,
            total_ms: 0.0,
        });
        // A piece that locks where it rests has no fall to show, and no key should be lost to one.
        self.advance_dropping(0.0);
    }

    pub(super) fn advance_dropping(&mut self, dt: f64) {
        let gravity = self.rules.gravity.unwrap_or(GRAVITY);
        if let State::Dropping(dropping) = &mut self.state
            && dropping.step(gravity, dt)
        {
            let dropping = dropping.clone();
            self.settle_falling_piece(dropping);
        }
    }

    /// Puts what has arrived on the board, then shows the next beat or hands over the turn.
    fn settle_falling_piece(&mut self, mut dropping: Dropping) {
        dropping.beat.settle(&mut dropping.board);
        if let Beat::Drop { cells, .. } = &dropping.beat {
            self.landing = Some(Stamped { value: cells.clone(), at: self.clock });
        }
        if dropping.falling().is_some() {
            self.cue(Cue::Landed);
        }
        dropping.index += 1;
        let (steps, news) = &*dropping.steps.clone();
        match steps.get(dropping.index).filter(|_| dropping.total_ms < MAX_SHOW_MS) {
            Some(step) => {
                self.begin_beat(Dropping { beat: step.beat.clone(), beat_ms: 0.0, ..dropping })
            }
            None => {
                steps[dropping.index..].iter().for_each(|skipped| self.announce(&skipped.news));
                self.conclude(dropping.result, news);
            }
        }
    }

    fn begin_beat(&mut self, mut dropping: Dropping) {
        dropping.beat.lift(&mut dropping.board);
        self.announce(&dropping.steps.0[dropping.index].news);
        if matches!(dropping.beat, Beat::Vanish(_)) {
            self.cue(Cue::Cleared);
        }
        self.state = State::Dropping(dropping);
    }

    fn conclude(&mut self, result: Arc<Moment>, news: &[Event]) {
        self.announce(news);
        self.round.push(result);
        self.begin_turn();
        if self.game().is_over() {
            self.cue(Cue::RoundEnded);
        }
    }

    pub(super) fn announce(&mut self, news: &[Event]) {
        let at = self.clock;
        for event in news {
            match *event {
                Event::Said(ref text) => self.message = Some(Stamped { value: text.clone(), at }),
                Event::Scored { player, points } => {
                    let score = &mut self.scores[player.index()];
                    *score = score.saturating_add(points);
                    let same = |gain: &Stamped<Gain>| gain.at == at && gain.value.player == player;
                    let earlier = self.gain.take().filter(same).map_or(0, |gain| gain.value.points);
                    let points = points.saturating_add(earlier);
                    self.gain = Some(Stamped { value: Gain { player, points }, at });
                }
                _ => {}
            }
        }
    }
}
