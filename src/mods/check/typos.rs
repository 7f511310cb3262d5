//! Finds misspelt names that playing does not show, because the file seems to ask if they exist.
//!
//! Such a name reads as nil. Each one is compared with the file's locals, and is reported if it is
//! one keystroke from one of them, or if nothing really asks about it.

use crate::mods::files::{Origin, SourceLoader, is_bundled};
use crate::mods::load::LoadedMod;
use crate::mods::sandbox::{LuaLimits, Sandbox, Watchdog};
use crate::mods::scan::{FileNames, NameRole, NameScope, NameUse};
use crate::mods::suggest;
use crate::rules::Fault;
use std::collections::HashSet;

/// Each needs a search among all the file's locals, and a generated file may have thousands.
const MAX_NAMES_JUDGED: usize = 200;

/// Fails on an undefined global that must be a slip, and gives those that only look like one.
pub fn find_typos(loaded: &LoadedMod, watchdog: &Watchdog) -> Result<Vec<Fault>, Fault> {
    let loader = match &loaded.origin {
        Origin::File(path) => SourceLoader::of_file(path)?,
        _ => SourceLoader::of_sources(&loaded.sources)?,
    };
    // No hook can assign a global, so those that exist after loading are all that ever will.
    let sandbox = Sandbox::new(loader, watchdog)?;
    sandbox.set_muted(true);
    sandbox.within(&sandbox.budget(LuaLimits::LOADING), || sandbox.run_main())?;

    let own = loaded.sources.files.iter().filter(|(key, _)| !is_bundled(key));
    let files: Vec<_> = own.map(|(key, text)| (key, FileNames::of(text))).collect();
    let allows_for_nil = |it: &&NameUse| matches!(it.role, NameRole::Fetched | NameRole::Asked);
    let globals = files.iter().flat_map(|(_, names)| global_uses(names));
    let optional: HashSet<_> = globals.filter(allows_for_nil).map(|it| &it.name).collect();

    let mut doubts = Vec::new();
    for (key, names) in &files {
        // A local of the same name that is asked about hides the global too.
        let hides = |it: &&NameUse| (NameRole::BesideQuestion..=NameRole::Asked).contains(&it.role);
        let hidden: HashSet<_> = names.uses.iter().filter(hides).map(|it| &it.name).collect();
        let mut seen = HashSet::new();
        let undefined = global_uses(names).filter(|it| {
            hidden.contains(&it.name)
                && seen.insert((&it.name, it.role))
                && !sandbox.has_global(&it.name)
        });
        for found in undefined.take(MAX_NAMES_JUDGED) {
            let name = &found.name;
            let source_map = sandbox.source_map();
            let fault = |cause: String| {
                source_map.fault(source_map.place(key, found.line).unwrap_or_default(), &cause)
            };
            let is_optional = optional.contains(name);
            let is_tested =
                || global_uses(names).any(|it| it.name == *name && it.role == NameRole::Tested);
            let meant = names.locals.iter().find(|local| suggest::is_slip_for(name, local));
            match meant {
                Some(meant) if !is_optional => {
                    return Err(fault(format!("`{name}` is not defined; did you mean `{meant}`?")));
                }
                Some(meant) if found.role == NameRole::Asked => {
                    doubts.push(fault(format!("`{name}` is always nil; did you mean `{meant}`?")));
                }
                None if !is_optional && !is_tested() => {
                    return Err(fault(format!(
                        "`{name}` is not defined; if it is text it needs quotes, and if it is a \
                         `local` that must come first"
                    )));
                }
                _ => {}
            }
        }
    }
    Ok(doubts)
}

fn global_uses(names: &FileNames) -> impl Iterator<Item = &NameUse> {
    names.uses.iter().filter(|it| it.scope == NameScope::Global && it.role != NameRole::Changed)
}
