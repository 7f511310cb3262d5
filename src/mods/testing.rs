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
    let main = "test.lua".to_owned();
    let files = [(main.clone(), source.to_owned())].into();
    LoadedMod::load(
        &Origin::Saved(Sources { main, files, ..Sources::default() }.into()),
        &Watchdog::new(),
    )
}
