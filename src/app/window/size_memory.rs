//! Keeps the size that the player gives to the window, for the next time that it opens.
//!
//! A size is written once it has lasted a moment, since macOS can end the process with no warning.
//! By then the system also knows whether the change was one to full screen.

use crate::store::window_size;
use crate::support::Worker;
use std::path::PathBuf;
use std::time::Duration;

const SETTLING_MS: f64 = 1000.0;
const DISK_PATIENCE: Duration = Duration::from_secs(2);

pub struct SizeMemory {
    file: PathBuf,
    /// The size that the window opened with, or else the last that was written.
    kept: [usize; 2],
    latest: [usize; 2],
    /// When the window took its latest size, until that has been dealt with.
    resized_at: Option<f64>,
    /// The thread is started by the first write.
    writer: Option<Worker<()>>,
}

impl SizeMemory {
    pub fn new(file: PathBuf, opening_size: [usize; 2]) -> Self {
        Self { file, kept: opening_size, latest: opening_size, resized_at: None, writer: None }
    }

    /// Notes the size that the window has at `now`, and says whether it is time to call `keep`.
    pub fn has_settled(&mut self, size: [usize; 2], now: f64) -> bool {
        if size != self.latest {
            self.latest = size;
            self.resized_at = Some(now);
        }
        self.resized_at.is_some_and(|resized_at| now - resized_at >= SETTLING_MS)
    }

    /// Writes the latest size if it is new, unless it is that of the full screen.
    pub fn keep(&mut self, is_full_screen: impl FnOnce() -> bool) {
        if self.resized_at.take().is_none() || self.latest == self.kept || is_full_screen() {
            return;
        }
        self.kept = self.latest;
        let file = self.file.clone();
        let size = self.latest;
        let writer = self.writer.get_or_insert_with(|| Worker::new("window size", || ()));
        // A failure costs the player only a resize, which is not worth an error.
        writer.run(move |()| _ = window_size::write(&file, size));
    }
}

impl Drop for SizeMemory {
    fn drop(&mut self) {
        if let Some(writer) = &self.writer {
            writer.ask(|()| ()).wait(DISK_PATIENCE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_that_lasts_is_kept_and_that_of_the_full_screen_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("window.toml");
        let mut memory = SizeMemory::new(file.clone(), [1080, 700]);
        assert!(!memory.has_settled([1080, 700], 5000.0));
        assert!(!memory.has_settled([900, 700], 6000.0));
        assert!(!memory.has_settled([800, 600], 6900.0));
        assert!(!memory.has_settled([800, 600], 7100.0));
        assert!(memory.has_settled([800, 600], 8000.0));
        memory.keep(|| false);
        assert!(!memory.has_settled([800, 600], 9000.0));
        memory.has_settled([1920, 1080], 9100.0);
        memory.keep(|| true);
        drop(memory);
        assert_eq!(window_size::read(&file), Some([800, 600]));
    }
}
