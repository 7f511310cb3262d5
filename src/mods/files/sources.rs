//! The text of the files that a mod is made of.
//!
//! Each file is read once and kept under a key, so that other threads and saves can run the same
//! rules again without the disk.

use super::bundle;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// This starts the key of a bundled file. No name given to `require` can hold it.
pub const BUNDLED: &str = "<bundled>/";

/// The text of every Lua file that some rules came from. Saves hold this, so its form is a promise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sources {
    /// The key of the file that returns the mod.
    pub main: String,
    /// By path from the mod's folder, or by `<bundled>/` and a file name.
    pub files: BTreeMap<String, String>,
    /// The value of each of the mod's options as text, since the rules depend on those too.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub options: BTreeMap<String, String>,
}

impl Sources {
    /// The main file's name, without `.lua`.
    pub fn name(&self) -> &str {
        let file = self.main.strip_prefix(BUNDLED).unwrap_or(&self.main);
        file.strip_suffix(".lua").unwrap_or(file)
    }

    /// The code of the `hud` that the program keeps for this mod, if it is a bundled one that has none.
    pub fn separate_hud(&self) -> Option<&'static str> {
        bundle::hud(self.main.strip_prefix(BUNDLED)?)
    }

    /// The code of the descriptions that the program shows in place of this bundled mod's own.
    pub fn separate_descriptions(&self) -> Option<&'static str> {
        bundle::descriptions(self.main.strip_prefix(BUNDLED)?)
    }
}

pub fn bundled_key(name: &str) -> String {
    format!("{BUNDLED}{name}.lua")
}

pub fn is_bundled(key: &str) -> bool {
    key.starts_with(BUNDLED)
}

/// The text as Lua should see it, on the same lines: no `#!` line, and no DOS end-of-file mark.
pub fn lua_code(text: &str) -> &str {
    let start = if text.starts_with('#') { text.find('\n').unwrap_or(text.len()) } else { 0 };
    text[start..].trim_end_matches(['\u{1a}', '\n'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_line_for_the_shell_is_blanked_and_still_counted() {
        assert_eq!(lua_code("#!/usr/bin/env neondrop\nreturn {}"), "\nreturn {}");
    }
}
