//! Loads mods for unit tests and benchmarks, on the caller's thread and with nobody watching.

use super::files::{Origin, Sources};
use super::load::LoadedMod;
use super::sandbox::Watchdog;
use crate::rules::Fault;

pub fn bundled(name: &'static str) -> LoadedMod {
    LoadedMod::load(&Origin::Bundled(name), &Watchdog::new()).unwrap()
}

pub fn inline(source: &str) -> LoadedMod {
    try_inline(source).unwrap_or_else(|fault| panic!("{fault}"))
}

pub fn try_inline(source: &str) -> Result<LoadedMod, Fault> {
    try_files(&[("test.lua", source)])
}

/// Each file is a name and its text, and the first returns the mod.
pub fn try_files(files: &[(&str, &str)]) -> Result<LoadedMod, Fault> {
    let main = files[0].0.to_owned();
    let files = files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
    LoadedMod::load(
        &Origin::Saved(Sources { main, files, ..Sources::default() }.into()),
        &Watchdog::new(),
    )
}
