//! The record that a person has set alone in a solo mod: the best score or, where the mod has a
//! timer, the fastest win.

use crate::app::disk_writer::DiskWriter;
use crate::app::open_match::OpenMatch;
use crate::play::{Match, TurnId};
use crate::rules::Player;
use crate::store::{BestScores, Measure};

#[derive(Default)]
pub struct BestScore {
    best: Option<i64>,
    /// The turn at which the round that set it ended, if that was in this match.
    set_at: Option<TurnId>,
}

impl BestScore {
    pub fn read(open: &OpenMatch, disk: &DiskWriter) -> Self {
        let mut score = Self::default();
        score.read_again(open, disk);
        score
    }

    /// A reload can change the options, or what a record is measured in.
    pub fn read_again(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        self.best = None;
        if keeps_record(open) {
            self.best = BestScores::in_folder(&disk.folders().saves, measure(open)).get(&key(open));
        }
    }

    pub fn get(&self) -> Option<i64> {
        self.best
    }

    /// Whether the round that `play` has just ended set the record.
    pub fn was_set_by(&self, play: &Match) -> bool {
        self.set_at == Some(play.round().turn_id())
    }

    /// Keeps the score of a finished round if it is the best, and says whether it beat another.
    pub fn enter(&mut self, ended: &OpenMatch, disk: &DiskWriter) -> bool {
        let Some(score) = result(ended) else { return false };
        let is_no_better = |best| !measure(ended).beats(score, best);

        if !keeps_record(ended)
            || ended.play.round().run().is_assisted()
            || self.best.is_some_and(is_no_better)
        {
            return false;
        }
        disk.keep_score(&key(ended), measure(ended), score);
        // A first round with no points is kept, but is nothing to cheer.
        self.set_at = (score > 0).then(|| ended.play.round().turn_id());
        self.best.replace(score).is_some()
    }
}

fn measure(open: &OpenMatch) -> Measure {
    if open.play.rules().readouts.has_timer { Measure::Milliseconds } else { Measure::Points }
}

/// What a finished round has achieved. Against the clock, only a win counts.
fn result(ended: &OpenMatch) -> Option<i64> {
    let game = ended.play.game();
    match measure(ended) {
        Measure::Points => Some(game.score(Player::FIRST)),
        Measure::Milliseconds => {
            game.winner()?;
            ended.play.round().run().whole_time()?.try_into().ok()
        }
    }
}

/// Each choice of options has a record of its own.
fn key(open: &OpenMatch) -> String {
    let mut key = open.identity.key().to_owned();
    for (name, value) in &open.game_mod.sources.options {
        key += &format!(" {name}={}", value.escape_debug());
    }
    key
}

/// A stranger's save could otherwise set any score under the name of any mod.
fn keeps_record(open: &OpenMatch) -> bool {
    open.play.rules().players == 1 && open.provenance.is_trusted()
}
