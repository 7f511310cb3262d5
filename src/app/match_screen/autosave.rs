//! Keeps a match's file in step with the match.

use crate::app::disk_writer::{DiskWriter, SaveHandle};
use crate::app::open_match::OpenMatch;
use crate::play::{Record, TurnId};
use crate::store::MatchFile;
use std::path::Path;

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
            turn: play.turn_id(),
            is_over: play.game().is_over(),
            is_assisted: play.run().is_assisted(),
        }
    }
}

pub struct Autosave {
    handle: SaveHandle,
    point: SavedPoint,
    /// The match as it began, for as long as it has no file. One that stays so needs none.
    unsaved_start: Option<Record>,
}

impl Autosave {
    /// With no file, the match gets a new one as soon as there is something to keep.
    pub fn new(open: &OpenMatch, file: Option<MatchFile>, disk: &DiskWriter) -> Self {
        let unsaved_start = file.is_none().then(|| open.play.record());
        let file = file.unwrap_or_else(|| disk.save_folder().new_match_file(&open.identity.name()));
        Self { handle: SaveHandle::new(file), point: SavedPoint::of(open), unsaved_start }
    }

    pub fn path(&self) -> &Path {
        self.handle.path()
    }

    /// Saves a match that is already under way, which makes it the one to resume.
    pub fn begin(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        let has_file = self.unsaved_start.is_none();
        // The match may have been left while the last move of its round was still falling.
        if has_file && open.play.game().is_over() {
            disk.keep_round(open.clone());
        }
        if has_file || open.play.history().played() > 0 {
            self.write(open, disk);
        }
    }

    /// Saves the match if it has changed.
    pub fn follow(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        let point = SavedPoint::of(open);
        if std::mem::replace(&mut self.point, point) == point {
            return;
        }
        if self.unsaved_start.as_ref().is_none_or(|start| !start.has_moves_of(&open.play.record()))
        {
            self.write(open, disk);
        }
    }

    /// Goes on in a new file, and leaves the old one with the moves that are being given up.
    pub fn move_to_new_file(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        self.handle = SaveHandle::new(disk.save_folder().new_match_file(&open.identity.name()));
    }

    /// Saves once more, which marks the match as the one that was last left.
    pub fn finish(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        if self.unsaved_start.is_none() {
            self.write(open, disk);
        }
    }

    fn write(&mut self, open: &OpenMatch, disk: &DiskWriter) {
        self.unsaved_start = None;
        disk.keep_match(&self.handle, open.clone());
    }
}
