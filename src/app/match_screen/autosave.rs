//! Keeps a match's file in step with the match.

use crate::app::disk_writer::{DiskWriter, SaveHandle};
use crate::app::open_match::OpenMatch;
use crate::play::TurnId;
use crate::store::MatchFile;
use std::path::Path;

/// Whether a match is on the disk, as far as the writes that have ended can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    NothingToSave,
    Saved,
    Failed,
}

/// What changes whenever a save would.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SavedPoint {
    turn: TurnId,
    is_over: bool,
    is_assisted: bool,
}

impl SavedPoint {
    fn of(open: &OpenMatch) -> Self {
        let play = &open.play;
        Self {
            turn: play.round().turn_id(),
            is_over: play.game().is_over(),
            is_assisted: play.round().run().is_assisted(),
        }
    }
}

pub struct Autosave {
    handle: SaveHandle,
    /// The match as it was when it last changed.
    latest: OpenMatch,
    /// A match gets its file with its first move.
    has_file: bool,
}

impl Autosave {
    /// With no file, the match gets a new one as soon as there is something to keep.
    pub fn new(open: &OpenMatch, file: Option<MatchFile>, disk: &DiskWriter) -> Self {
        let has_file = file.is_some();
        let file = file.unwrap_or_else(|| disk.save_folder().new_match_file(&open.identity.name()));
        Self { handle: SaveHandle::new(file), latest: open.clone(), has_file }
    }

    pub fn status(&self) -> SaveStatus {
        if !self.has_file {
            SaveStatus::NothingToSave
        } else if self.handle.last_write_failed() {
            SaveStatus::Failed
        } else {
            SaveStatus::Saved
        }
    }

    pub fn path(&self) -> &Path {
        self.handle.path()
    }

    /// Saves a match that is already under way, which makes it the one to resume.
    pub fn begin(&mut self, disk: &DiskWriter) {
        let open = self.latest.clone();
        // The match may have been left while the last move of its round was still falling.
        if self.has_file && open.play.game().is_over() {
            self.keep_round(&open, disk);
        }
        if self.has_file || open.play.round().history().played() > 0 {
            self.write(&open, disk);
        }
    }

    /// Saves the match if it has changed. A rematch goes on in a file of its own.
    pub fn follow(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        // A network match keeps its file, since that is what leads back to its connection.
        if open.play.match_seed() != self.latest.play.match_seed() && open.network.is_none() {
            *self = Self::new(open, None, disk);
            return self.begin(disk);
        }
        if SavedPoint::of(open) == SavedPoint::of(&self.latest) {
            return;
        }
        let before = std::mem::replace(&mut self.latest, open.clone());
        let has_new_move = || {
            let record = open.play.record();
            record.has_begun() && !record.has_moves_of(&before.play.record())
        };
        if self.has_file || has_new_move() {
            self.write(open, disk);
        }
    }

    /// Keeps a round in a file of its own, unless it has no move.
    pub fn keep_round(&self, open: &OpenMatch, disk: &DiskWriter) {
        if !open.play.record().moves.is_empty() {
            disk.keep_round(&self.handle, open.clone());
        }
    }

    /// Keeps the round as it stood before a restart or a reload took moves from it.
    pub fn keep_round_given_up(&self, disk: &DiskWriter) {
        self.keep_round(&self.latest, disk);
    }

    /// Saves once more, which marks the match as the one that was last left.
    pub fn finish(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        if self.has_file {
            self.write(open, disk);
        }
    }

    fn write(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        self.has_file = true;
        disk.keep_match(&self.handle, open.clone());
    }
}
