//! Saves, settings, statistics and best scores.
//!
//! Everything here waits for the disk, so the window calls it from other threads. It reads only
//! the settings, the statistics and a best score itself, which are small.

mod disk;
mod folders;
mod match_file;
pub mod network_secrets;
mod new_file;
mod progress;
mod progress_file;
mod relay_choice;
mod save;
mod save_error;
mod save_folder;
mod saved_match;
mod scores;
mod seal;
mod settings;
#[cfg(test)]
mod tests;
pub mod window_size;

pub use folders::Folders;
pub use match_file::MatchFile;
pub use network_secrets::MatchId;
pub use new_file::write_new_file;
pub use progress::{GameProgress, OwnResult, OwnResults, Progress, ProgressChange};
pub use progress_file::{ProgressFile, ProgressProblem};
pub use relay_choice::RelayChoice;
pub use save::{ModIdentity, Save};
pub use save_error::{SaveError, SaveProblem};
pub use save_folder::{SaveFolder, SaveKind, plain_file_name};
pub use saved_match::{DeletionError, SavedMatch};
pub use scores::{BestScores, Measure};
pub use seal::SealKey;
pub use settings::{Handling, HandlingTime, Settings, read_settings, write_settings};
