//! A move that has been decided and is being shown, which is the data of the `dropping` state.
//!
//! It starts from the board before the move, and plays the beats of a storyboard on it one after
//! another. The result is known from the start, so nothing here can change it.

use super::beat::Beat;
use super::feedback::{Cue, Feedback};
use super::moment::Moment;
use super::physics::{Falling, row_centre};
use super::storyboard::Storyboard;
use crate::rules::{Board, Move, Played, Row, Ruleset};
use std::sync::Arc;

/// A longer chain is hurried, and if that is not enough it skips to its result, so that the picture
/// comes to rest.
const MAX_SHOW_MS: f64 = 7000.0;
const MAX_HURRY: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Animation {
    mv: Move,
    result: Arc<Moment>,
    storyboard: Arc<Storyboard>,
    /// The place of `beat` in the storyboard.
    index: usize,
    beat: Beat,
    board: Board,
    beat_ms: f64,
    total_ms: f64,
    /// How many times faster than usual the beats after the first are shown.
    hurry: Option<f64>,
}

/// How far the showing of a move has got.
pub(super) enum Showing {
    Running(Animation),
    /// Everything has been shown, and the round stands at this moment.
    Finished(Arc<Moment>),
}

impl Animation {
    /// Starts to show a move. A steered piece falls on from `lowest_row`, and any other from above.
    pub(super) fn start(
        rules: &Ruleset,
        before: &Moment,
        mv: Move,
        played: Played,
        lowest_row: Option<Row>,
        feedback: &mut Feedback,
    ) -> Showing {
        let board = before.board();
        let (result, events) = before.followed_with_events(rules, mv, played);
        let storyboard = Storyboard::of(board, &events, result.game.is_over());
        let result = Arc::new(result);
        let Some(first) = storyboard.shots.first() else {
            feedback.announce(&storyboard.closing_news);
            return Showing::Finished(result);
        };
        let mut beat = first.beat.clone();
        if let (Beat::Drop { falling, .. }, Some(row)) = (&mut beat, lowest_row) {
            falling.y = row_centre(row).min(falling.target);
        }
        let mut animation = Self {
            mv,
            result,
            storyboard: Arc::new(storyboard),
            index: 0,
            beat,
            board: board.clone(),
            beat_ms: 0.0,
            total_ms: 0.0,
            hurry: None,
        };
        animation.begin_beat(feedback);
        Showing::Running(animation)
    }

    pub fn mv(&self) -> Move {
        self.mv
    }

    pub fn beat(&self) -> &Beat {
        &self.beat
    }

    /// The cells that stand still during this beat.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How far a beat that does not fall has got, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.beat.duration().map_or(0.0, |duration| (self.beat_ms / duration).min(1.0))
    }

    /// The piece in the air, or the cells that fall.
    pub fn falling(&self) -> Option<Falling> {
        match self.beat {
            Beat::Drop { falling, .. } | Beat::Fall { falling, .. } => Some(falling),
            _ => None,
        }
    }

    /// Lets `dt` pass. Once everything has been shown, it gives the moment after the move.
    pub(super) fn advance(
        &mut self,
        gravity: f64,
        dt: f64,
        feedback: &mut Feedback,
    ) -> Option<Arc<Moment>> {
        self.total_ms += dt;
        let needed = || self.storyboard.length(gravity) / (0.9 * MAX_SHOW_MS);
        let hurry = *self.hurry.get_or_insert_with(|| needed().clamp(1.0, MAX_HURRY));
        let dt = if self.index == 0 { dt } else { dt * hurry };
        self.beat_ms += dt;
        let beat_is_over = match &mut self.beat {
            Beat::Drop { falling, .. } | Beat::Fall { falling, .. } => falling.step(gravity, dt),
            _ => self.progress() >= 1.0,
        };
        if !beat_is_over {
            return None;
        }
        self.settle_falling_piece(feedback);
        self.index += 1;
        let remaining = &self.storyboard.shots[self.index..];
        if let Some(next) = remaining.first()
            && self.total_ms < MAX_SHOW_MS
        {
            self.beat = next.beat.clone();
            self.begin_beat(feedback);
            return None;
        }
        for skipped in remaining {
            feedback.announce(&skipped.news);
        }
        feedback.announce(&self.storyboard.closing_news);
        Some(Arc::clone(&self.result))
    }

    fn begin_beat(&mut self, feedback: &mut Feedback) {
        self.beat_ms = 0.0;
        self.beat.lift(&mut self.board);
        if let Some(middle) = self.beat.middle_of_vanishing() {
            feedback.vanish_around(middle);
        }
        if matches!(self.beat, Beat::Slide(_)) {
            feedback.cue(Cue::Moved);
        }
        feedback.announce(&self.storyboard.shots[self.index].news);
    }

    /// Puts whatever has arrived on the board.
    fn settle_falling_piece(&mut self, feedback: &mut Feedback) {
        self.beat.settle(&mut self.board);
        if let Beat::Drop { tiles, .. } | Beat::Place(tiles) = &self.beat {
            feedback.land(tiles.iter().map(|(cell, _)| *cell).collect());
        }
        if self.falling().is_some() || matches!(self.beat, Beat::Place(_)) {
            feedback.cue(Cue::Landed);
        }
    }
}
