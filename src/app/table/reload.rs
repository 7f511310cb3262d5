//! Hot reload: the round is replayed under the rules that were just saved.

use super::Table;
use crate::app::computer::Thinker;
use crate::app::opening::{Sitting, can_play, errand, fitted};
use crate::app::stage::Stage;
use crate::app::voice::Voice;
use crate::mods::worker::arrived;
use crate::mods::{Mod, Origin, Watchdog};
use crate::rules::{Fault, MoveError, Referee, ReplayError};
use std::path::PathBuf;

pub struct Attempt {
    /// The files that it read or looked for, whether or not it worked.
    files: Vec<PathBuf>,
    result: Result<(Sitting, Option<ReplayError>), Fault>,
}

fn main_file(sitting: &Sitting) -> Option<PathBuf> {
    match &sitting.origin {
        Origin::File(path) => Some(path.clone()),
        _ => None,
    }
}

/// Where the files of a sitting's rules are, or were when it was saved.
pub fn files(sitting: &Sitting) -> Vec<PathBuf> {
    let Some(main) = main_file(sitting) else { return Vec::new() };
    let real = main.canonicalize().unwrap_or_else(|_| main.clone());
    let others = sitting.rulebook.sources.files.keys().map(|key| real.with_file_name(key));
    others.filter(|path| path.is_file()).chain([main]).collect()
}

fn attempt(main: PathBuf, before: Sitting, watchdog: &Watchdog) -> Attempt {
    let loaded = Mod::attempt(&Origin::File(main), watchdog);
    let result = loaded.result.and_then(|rulebook| {
        let (play, stopped) = before.play.reloaded(&Referee::new(&rulebook.rules)?)?;
        // A hook that now fails is a slip to mend, not a new rule, so no move is given up for it.
        if let Some(ReplayError { cause: MoveError::Fault(fault), .. }) = stopped {
            return Err(fault);
        }
        let seats = fitted(&before.seats, &rulebook.rules, can_play);
        Ok((Sitting { rulebook, watchdog: watchdog.clone(), seats, play, ..before }, stopped))
    });
    Attempt { files: loaded.files, result }
}

impl Table {
    /// Starts or finishes a reload, and says whether one finished.
    pub(super) fn follow_files(&mut self, elapsed: f64, voice: &mut Voice) -> bool {
        // A reload starts from the snapshot, so that must be the latest.
        if self.reload.is_none() && !self.stage.is_stepping() && self.watch.is_saved(elapsed) {
            let before = self.sitting().clone();
            self.reload = main_file(&before)
                .map(|main| errand(move |watchdog| Ok(attempt(main, before, watchdog))));
        }
        let Some(attempt) = arrived(&mut self.reload) else { return false };
        let result = attempt.and_then(|Attempt { files, result }| {
            self.watch.follow(files);
            result
        });
        self.move_failed = false;
        match result {
            Ok((sitting, stopped)) => {
                if sitting.play.record().moves.len() < self.kept.record.moves.len() {
                    self.branch_off();
                }
                (self.thinker, self.thought) = (Thinker::new(&sitting.rulebook.rules), None);
                self.stage = Stage::new(sitting).with_inputs_of(&mut self.stage);
                voice.dismiss();
                let language = voice.language();
                match stopped {
                    None => voice.say(language.phrase("notice.reloaded")),
                    Some(ReplayError { number, text, .. }) => voice.warn(
                        language.fill("notice.cut_short", &[("number", &number), ("move", &text)]),
                    ),
                }
            }
            Err(fault) => {
                voice.say(voice.language().phrase("notice.not_reloaded"));
                voice.report(fault);
            }
        }
        true
    }
}
