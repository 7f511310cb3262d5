//! The match being played: its controls, its computers, its saving and its hot reload.

mod advice;
mod controls;
mod reload;

use super::computer::{Thinker, Thought};
use super::opening::Sitting;
use super::scribe::{Ledger, Scribe};
use super::stage::Stage;
use super::voice::Voice;
use super::watch::Watch;
use super::words;
use crate::mods::worker::Answer;
use crate::play::{Match, Ticket};
use crate::render::Extras;
use crate::rules::Player;
use crate::store::{self, Save, Seat, Slot};
use advice::Advice;
use std::time::Duration;

/// How long leaving waits for a mod to play the last move.
const LAST_PATIENCE: Duration = Duration::from_millis(200);

pub struct Table {
    stage: Stage,
    thinker: Thinker,
    /// For a computer's move or a hint, in the position that had this ticket.
    thought: Option<(Ticket, Thought<Advice>)>,
    hint: Option<(Ticket, Advice)>,
    /// Where a search met an error, so that the next try does without one.
    failed: Option<Ticket>,
    ledger: Ledger,
    /// The match as it was last saved, or as it began if it has not been.
    kept: Save,
    on_disk: bool,
    /// The position that was last looked at.
    seen: Ticket,
    best_score: Option<i64>,
    watch: Watch,
    reload: Option<Answer<reload::Attempt>>,
    /// The error on screen came of a move, and goes with the next good one.
    move_failed: bool,
    /// The column under the pointer, while the mouse is what plays.
    pointed: Option<u8>,
    /// The key that is held began the round, and does nothing else.
    spent: bool,
    /// The turn in which Down was pressed. Held, it hurries no later piece.
    hurried: u32,
    /// The seed of the last round in which the computer gave up a seat. It sets no best score.
    helped: Option<u64>,
}

impl Table {
    /// With no slot, the match gets a new file as soon as there is something to keep.
    pub fn new(sitting: Sitting, slot: Option<Slot>, scribe: &Scribe) -> Self {
        let (stage, saves) = (Stage::new(sitting), &scribe.folders.saves);
        let Sitting { rulebook, identity, play, .. } = &stage.sitting;
        let solo = rulebook.rules.players == 1;
        Self {
            thinker: Thinker::new(&rulebook.rules),
            thought: None,
            hint: None,
            failed: None,
            on_disk: slot.is_some(),
            ledger: slot.unwrap_or_else(|| Slot::fresh(saves, &identity.name())).into(),
            kept: stage.sitting.save(),
            seen: play.ticket(),
            best_score: solo.then(|| store::best_score(saves, identity.key())).flatten(),
            watch: Watch::new(reload::files(&stage.sitting)),
            reload: None,
            move_failed: false,
            pointed: None,
            spent: false,
            hurried: 0,
            helped: None,
            stage,
        }
    }

    /// Saves a match that is already under way, which makes it the one to resume.
    pub fn take_up(&mut self, scribe: &Scribe) {
        // It may have been left while its last move was still falling.
        if self.on_disk && self.kept.over {
            scribe.keep_round(self.kept.clone());
        }
        if self.on_disk || !self.kept.record.moves.is_empty() {
            self.write(scribe);
        }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.stage.sitting
    }

    pub fn play(&self) -> &Match {
        self.stage.play()
    }

    pub fn is_saved_at(&self, path: &std::path::Path) -> bool {
        self.ledger.path == path
    }

    /// Whether a worker owes it an answer.
    pub fn is_busy(&self) -> bool {
        !self.stage.is_settled() || self.thought.is_some() || self.reload.is_some()
    }

    pub fn seat(&mut self, index: usize, seat: Seat, scribe: &Scribe) {
        let before = std::mem::replace(&mut self.stage.sitting.seats[index], seat);
        if before != Seat::Human && self.play().round().moves().next().is_some() {
            self.helped = Some(self.play().round_seed());
        }
        self.stage.seat();
        (self.thought, self.hint) = (None, None);
        self.keep(scribe);
    }

    /// Lets `elapsed` pass, and says whether the picture may have changed. A match that is
    /// `covered` stands still.
    pub fn advance(
        &mut self,
        elapsed: f64,
        covered: bool,
        moving: bool,
        scribe: &Scribe,
        voice: &mut Voice,
    ) -> bool {
        let mut changed = self.follow_files(elapsed, voice);
        let elapsed = if covered { 0.0 } else { elapsed };
        if self.reload.is_none()
            && let Some(news) = self.stage.advance(elapsed, moving)
        {
            changed = true;
            voice.output.effects.extend(news.effects);
            news.ended.into_iter().for_each(|play| self.conclude(play, scribe, voice));
            if news.stuck {
                (self.thinker, self.thought) = (Thinker::new(self.play().rules()), None);
                self.failed = Some(self.play().ticket());
            }
            if let Some(fault) = news.fault {
                (self.move_failed, self.seen) = (true, self.play().ticket());
                self.keep(scribe);
                voice.report(fault);
            }
        }
        if self.seen != self.play().ticket() {
            self.seen = self.play().ticket();
            if std::mem::take(&mut self.move_failed) {
                voice.dismiss();
            }
            self.keep(scribe);
            self.point_again();
        }
        self.think(voice) || changed
    }

    /// Saves the match, unless nothing has been played or nothing has changed.
    fn keep(&mut self, scribe: &Scribe) {
        let save = self.sitting().save();
        if save != self.kept && (self.on_disk || save.record != self.kept.record) {
            self.kept = save;
            self.write(scribe);
        }
    }

    /// Goes on in a new file, and leaves the old one to moves that are about to be given up.
    fn branch_off(&mut self) {
        let folder = self.ledger.path.parent().unwrap_or(&self.ledger.path);
        self.ledger = Slot::fresh(folder, &self.sitting().identity.name()).into();
    }

    /// Saves the match as it stands, which also makes it the one that was last left.
    fn write(&mut self, scribe: &Scribe) {
        self.on_disk = true;
        scribe.keep_match(&self.ledger, self.kept.clone());
    }

    /// Takes in the keys of the last frame, and saves for the last time.
    pub fn leave(&mut self, scribe: &Scribe, voice: &mut Voice) {
        self.stage.patience = LAST_PATIENCE;
        // One step may be on its way, with the last keys waiting behind it.
        for _ in 0..2 {
            self.advance(0.0, true, false, scribe, voice);
        }
        if self.on_disk {
            self.write(scribe);
        }
    }

    fn conclude(&mut self, play: Match, scribe: &Scribe, voice: &mut Voice) {
        let ended = Sitting { play, ..self.sitting().clone() };
        voice.output.results.push(ended.show_command());
        scribe.keep_round(ended.save());
        let score = ended.play.game().score(Player::FIRST);
        let unaided = ended.seats == [Seat::Human] && self.helped != Some(ended.play.round_seed());
        if unaided && self.best_score.is_none_or(|best| score > best) {
            if self.best_score.replace(score).is_some() {
                voice.say(voice.language().phrase("notice.best_score"));
            }
            scribe.keep_score(ended.identity.key(), score);
        }
    }

    pub fn extras(&self, voice: &Voice) -> Extras {
        let hint = self.hint.as_ref().filter(|(ticket, _)| *ticket == self.play().ticket());
        Extras {
            seats: words::levels(&self.sitting().seats, voice.language()),
            thinking: self.thought.is_some(),
            marked: hint.map(|(_, advice)| advice.mv),
            notice: hint.map(|(_, advice)| advice.worded(self.sitting(), voice.language())),
            best_score: self.best_score,
            late: self.stage.late(),
            ..Extras::default()
        }
    }
}
