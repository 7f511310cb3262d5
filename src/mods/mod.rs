//! Lua to a ruleset and a look: finding mods, the sandbox that they run in, and their hooks.

mod audit;
mod budget;
mod bundle;
pub mod command;
mod decode;
mod driver;
mod explain;
mod hooks;
mod host;
mod load;
mod methods;
mod modules;
mod names;
mod origin;
mod probes;
mod read;
mod sandbox;
mod scene;
mod sources;
mod suggest;
mod suspect;
mod syntax;
#[cfg(test)]
mod tests;
mod trace;
mod typos;
pub mod values;
mod watchdog;
pub mod worker;

pub use audit::Audit;
pub use budget::{Budget, Limits};
pub use bundle::{DEFAULT_MOD, definitions, mod_names};
pub use decode::decode;
pub use load::{Attempt, Mod};
pub use methods::{Viewer, WRITERS, add_readers, needs_colon};
pub use modules::LoadedModules;
pub use origin::{Listed, Origin, find, list};
pub use sandbox::Sandbox;
pub use sources::{Shelf, Sources};
pub use suggest::{advice, nearest};
pub use typos::find_typos;
pub use watchdog::Watchdog;

/// Mods for unit tests and benchmarks, with no one watching them.
#[cfg(any(test, feature = "internals"))]
pub mod testing {
    use super::{Mod, Origin, Sources, Watchdog};
    use crate::rules::Fault;

    pub fn bundled(name: &'static str) -> Mod {
        Mod::load(&Origin::Bundled(name), &Watchdog::new()).unwrap()
    }

    pub fn inline(source: &str) -> Mod {
        try_inline(source).unwrap_or_else(|fault| panic!("{fault}"))
    }

    pub fn try_inline(source: &str) -> Result<Mod, Fault> {
        let main = "test.lua".to_owned();
        let files = [(main.clone(), source.to_owned())].into();
        Mod::load(&Origin::Saved(Sources { main, files }.into()), &Watchdog::new())
    }
}
