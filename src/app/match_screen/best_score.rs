//! The best score that a person has made alone in a solo mod.

use crate::app::disk_writer::DiskWriter;
use crate::app::open_match::OpenMatch;
use crate::play::{Match, Seat};
use crate::rules::Player;
use crate::store::BestScores;

pub struct BestScore {
    best: Option<i64>,
    /// The seed of the last round that the computer had a hand in. That round sets no record.
    helped_round: Option<u64>,
}

impl BestScore {
    pub fn read(open: &OpenMatch, disk: &DiskWriter) -> Self {
        let mut score = Self { best: None, helped_round: None };
        if keeps_record(open) {
            score.best = BestScores::in_folder(&disk.folders().saves).get(open.identity.key());
        }
        score.follow(&open.play);
        score
    }

    pub fn get(&self) -> Option<i64> {
        self.best
    }

    /// Notes whether the computer is playing this round.
    pub fn follow(&mut self, play: &Match) {
        let has_moved = play.history().played() > 0 || play.state().animation().is_some();
        if has_moved && play.seats().of(Player::FIRST) != Seat::Human {
            self.helped_round = Some(play.round_seed());
        }
    }

    /// Keeps the score of a finished round if it is the best, and says whether it beat another.
    pub fn enter(&mut self, ended: &OpenMatch, disk: &DiskWriter) -> bool {
        let score = ended.play.game().score(Player::FIRST);
        let was_helped = self.helped_round == Some(ended.play.round_seed());
        if !keeps_record(ended) || was_helped || self.best.is_some_and(|best| best >= score) {
            return false;
        }
        disk.keep_score(ended.identity.key(), score);
        self.best.replace(score).is_some()
    }
}

/// A stranger's save could otherwise set any score under the name of any mod.
fn keeps_record(open: &OpenMatch) -> bool {
    open.play.rules().players == 1 && open.provenance.is_trusted()
}
