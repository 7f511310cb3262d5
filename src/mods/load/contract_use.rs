//! Tells whether rules need version 2 of the contract, which decides the version of their saves.
//!
//! New keys and bundled files are known once the mod has loaded. A new method or field of `game`,
//! or a part of Lua that the first release refuses, is noted when the mod uses it. The source is
//! searched for what cannot be noted that way, and for new members of `game` in a branch that has
//! not yet run.

use crate::mods::files::{Sources, bundled_key, is_bundled, lua_code};
use crate::mods::game::COMPUTED_FIELDS;
use crate::mods::sandbox::SharedFindings;
use crate::mods::scan::{
    NameRole, NameScope, has_word, reads_file_arguments, reads_member, uses_in,
};
use std::collections::HashSet;
use std::sync::OnceLock;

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
const VERSION_2_GLOBALS: [&str; 4] = ["collectgarbage", "load", "loadstring", "warn"];
const VERSION_2_METAMETHODS: [&str; 3] = ["__close", "__gc", "__mode"];

pub struct ContractUse {
    findings: SharedFindings,
    /// The sources are read only if the match is saved, and then once.
    sources_need_version_2: OnceLock<bool>,
}

impl ContractUse {
    pub(super) fn new(declares_version_2: bool, findings: SharedFindings) -> Self {
        // Once this is noted, the hooks stop looking at which file uses each new method or field.
        if declares_version_2 {
            findings.note_version_2();
        }
        Self { findings, sources_need_version_2: OnceLock::new() }
    }

    pub(super) fn needs_version_2(&self, sources: &Sources) -> bool {
        self.findings.has_used_version_2()
            || *self.sources_need_version_2.get_or_init(|| sources_need_version_2(sources))
    }
}

fn sources_need_version_2(sources: &Sources) -> bool {
    let file_does = |(key, text): (&String, &String)| {
        if is_bundled(key) {
            return !VERSION_1_FILES.iter().any(|name| bundled_key(name) == *key);
        }
        let code = lua_code(text);
        reads_member(code, "game", &[&COMPUTED_FIELDS[..], &VERSION_2_METHODS].concat())
            || has_word(code, &VERSION_2_METAMETHODS)
            || *key != sources.main && reads_file_arguments(code)
    };
    sources.files.iter().any(file_does) || reads_new_global(sources)
}

/// A global of such a name that the mod itself defines is its own.
fn reads_new_global(sources: &Sources) -> bool {
    let mut read = HashSet::new();
    let mut defined = HashSet::new();
    for text in sources.files.values() {
        if !has_word(lua_code(text), &VERSION_2_GLOBALS) {
            continue;
        }
        for used in uses_in(text) {
            if used.scope == NameScope::Global && VERSION_2_GLOBALS.contains(&used.name.as_str()) {
                let names = if used.role == NameRole::Changed { &mut defined } else { &mut read };
                names.insert(used.name);
            }
        }
    }
    !read.is_subset(&defined)
}
