//! Tells whether rules need version 2 of the contract, which decides the version of their saves.
//!
//! New keys and bundled files are known once the mod has loaded. A new method or field of `game` is
//! noted when a hook uses it. One in a branch that has not yet run is found in the source, where
//! the object goes by its usual name.

use crate::mods::files::{Sources, bundled_key, is_bundled, lua_code};
use crate::mods::game::COMPUTED_FIELDS;
use crate::mods::scan::reads_member;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

const VERSION_1_FILES: [&str; 14] = [
    "blocks",
    "cascade",
    "cast",
    "classic",
    "cylinder",
    "five",
    "leader",
    "misere",
    "popout",
    "powerup",
    "skins",
    "tetra",
    "tetrominoes",
    "trio",
];
const VERSION_2_METHODS: [&str; 2] = ["slide", "stock"];
/// The first release had no `package`, which every packed mod with a helper uses.
const PACKAGE_MEMBERS: [&str; 3] = ["preload", "loaded", "path"];

pub struct ContractUse {
    /// The hooks of every thread share this flag.
    pub(super) has_used_version_2: Arc<AtomicBool>,
    /// The sources are read only if the match is saved, and then once.
    sources_need_version_2: OnceLock<bool>,
}

impl ContractUse {
    pub(super) fn new(declares_version_2: bool) -> Self {
        let has_used_version_2 = Arc::new(AtomicBool::new(declares_version_2));
        Self { has_used_version_2, sources_need_version_2: OnceLock::new() }
    }

    pub(super) fn needs_version_2(&self, sources: &Sources) -> bool {
        let any_file_does = || sources.files.iter().any(|(key, text)| needs_version_2(key, text));
        self.has_used_version_2.load(Ordering::Relaxed)
            || *self.sources_need_version_2.get_or_init(any_file_does)
    }
}

fn needs_version_2(key: &str, text: &str) -> bool {
    if is_bundled(key) {
        return !VERSION_1_FILES.iter().any(|name| bundled_key(name) == key);
    }
    let code = lua_code(text);
    reads_member(code, "game", &[&COMPUTED_FIELDS[..], &VERSION_2_METHODS].concat())
        || reads_member(code, "package", &PACKAGE_MEMBERS)
}
