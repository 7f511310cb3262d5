//! Joins a mod's own files into the text of one.
//!
//! The mod is loaded once, to learn which names it required and which file each one meant. Each of
//! those files becomes a function in `package.preload`, where `require` looks first. The text of a
//! file is never changed or indented, since that would alter its long strings.

use super::loaded_mod::{LoadedMod, run_and_read};
use crate::mods::files::{SourceLoader, bundled_key, lua_code};
use crate::mods::sandbox::{RequiredFile, Sandbox, Watchdog};
use crate::rules::Fault;

/// The options that were chosen for `loaded` become the defaults of the new file.
pub fn pack(loaded: &LoadedMod, watchdog: &Watchdog) -> Result<String, Fault> {
    let sandbox = Sandbox::new(SourceLoader::of_origin(&loaded.origin)?, watchdog)?;
    sandbox.set_muted(true);
    run_and_read(&sandbox, |_| Ok(()))?;
    let loader = sandbox.loader();
    let required = sandbox.required_files();

    let mut parts = Vec::new();
    if required.iter().any(|file| file.is_mod) {
        parts.push(require_with_private_copies(&required));
    }
    for names in required.chunk_by(|a, b| a.key == b.key) {
        let file = &names[0];
        parts.push(preloaded(file, &loader));
        // One file can go by several names, and must still run only once.
        for other in &names[1..] {
            parts.push(format!(
                "package.preload[{}] = function() return require({}) end",
                quoted(&other.name),
                quoted(&file.name)
            ));
        }
    }
    if !parts.is_empty() {
        parts.insert(0, "-- The files that this mod requires come first.".to_owned());
        parts.push("-- The mod itself follows.".to_owned());
    }
    parts.push(with_changes(lua_code(loader.text(&loader.sources.main)), loaded));
    Ok(parts.join("\n\n") + "\n")
}

/// Adds the chosen options, and the hud that the program keeps apart for some bundled mods.
fn with_changes(code: &str, loaded: &LoadedMod) -> String {
    let mut changes = String::new();
    if let Some(hud) = loaded.sources.separate_hud() {
        changes += &format!("mod.hud = (function()\n{}\nend)()\n", lua_code(hud));
    }
    for (number, option) in (1..).zip(loaded.options.iter()) {
        if option.chosen != option.default {
            let entry = format!("mod.options[{number}]");
            let choice = option.chosen + 1;
            changes += &format!("{entry}.default = {entry}.choices[{choice}] -- {}\n", option.name);
        }
    }
    if changes.is_empty() {
        return code.to_owned();
    }
    format!("local mod = (function(...)\n{code}\nend)(...)\n\n{changes}return mod")
}

/// `package.preload` keeps each result, but every file that requires a mod must get its own copy.
fn require_with_private_copies(required: &[RequiredFile]) -> String {
    let mut entries = Vec::new();
    for file in required.iter().filter(|file| file.is_mod) {
        entries.push(format!("[{}] = true", quoted(&file.name)));
    }
    let entries = entries.join(", ");
    format!(
        "-- Each file that requires one of these mods gets a copy of its own.
local require = require
do
  local shared_require = require
  local is_mod = {{ {entries} }}
  function require(name)
    if is_mod[name] then
      package.loaded[name] = nil
    end
    return shared_require(name)
  end
end"
    )
}

fn preloaded(file: &RequiredFile, loader: &SourceLoader) -> String {
    let name = quoted(&file.name);
    let code = lua_code(loader.text(&file.key));
    // A file that assigns its environment must not change that of the files after it.
    let own_environment = if code.contains("_ENV") { "local _ENV = _ENV\n" } else { "" };
    let body = format!("{own_environment}{code}");
    if !loader.sources.files.contains_key(&bundled_key(&file.name)) {
        return format!("package.preload[{name}] = function(...)\n{body}\nend");
    }
    // A file that requires its own name means the bundled file, so it steps aside while it runs.
    format!(
        "package.preload[{name}] = function(...)
local this_loader = package.preload[{name}]
package.preload[{name}] = nil
local result = (function(...)
{body}
end)(...)
package.preload[{name}] = this_loader
return result
end"
    )
}

/// A name that `require` accepts has no quote, backslash or control character to escape.
fn quoted(name: &str) -> String {
    format!("\"{name}\"")
}
