//! Saves, settings and best scores.
//!
//! Everything here waits for the disk, so the window calls it from other threads.

mod disk;
mod folders;
pub mod network_secrets;
mod relay_choice;
mod save;
mod save_error;
mod save_folder;
mod scores;
mod seal;
mod settings;
#[cfg(test)]
mod tests;
pub mod window_size;

pub use folders::Folders;
pub use network_secrets::MatchId;
pub use relay_choice::RelayChoice;
pub use save::{ModIdentity, Save};
pub use save_error::{SaveError, SaveProblem};
pub use save_folder::{MatchFile, SaveFolder, SaveKind};
pub use scores::{BestScores, Measure};
pub use seal::SealKey;
pub use settings::{Handling, HandlingTime, Settings, read_settings, write_settings};
