//! The settings file, which a person may edit by hand and the menu edits one value at a time.

mod file;
mod handling;
mod mistake;
mod read;
mod values;
mod write;

pub use handling::{Handling, HandlingTime};
pub use read::read_settings;
pub use values::Settings;
pub use write::write_settings;
