//! Misspelt names that playing does not show, because the file seems to ask whether they exist.

use super::budget::Limits;
use super::names::{NameUse, Names, Role, Scope};
use super::sources::{Shelf, is_bundled};
use super::{Mod, Origin, Sandbox, Watchdog, suggest};
use crate::rules::Fault;
use std::collections::HashSet;

/// Each needs a search among all the file's locals, and a generated file may have thousands.
const MAX_NAMES_JUDGED: usize = 200;

/// Fails on an undefined global that must be a slip, and gives those that only look like one.
pub fn find_typos(loaded: &Mod, watchdog: &Watchdog) -> Result<Vec<Fault>, Fault> {
    let shelf = match &loaded.origin {
        Origin::File(path) => Shelf::of_file(path)?,
        _ => Shelf::of_sources(&loaded.sources)?,
    };
    // No hook can assign a global, so those that exist after loading are all that ever will.
    let sandbox = Sandbox::new(shelf, watchdog)?;
    sandbox.state.muted.set(true);
    sandbox.within(&sandbox.budget(Limits::LOADING), || sandbox.run_main())?;

    let own = loaded.sources.files.iter().filter(|(key, _)| !is_bundled(key));
    let files: Vec<_> = own.map(|(key, text)| (key, Names::of(text))).collect();
    let is_honest = |it: &&NameUse| matches!(it.role, Role::Fetched | Role::Asked);
    let globals = files.iter().flat_map(|(_, names)| global_uses(names));
    let optional: HashSet<_> = globals.filter(is_honest).map(|it| &it.name).collect();

    let mut doubts = Vec::new();
    for (key, names) in &files {
        // A local of the same name that is asked about hides the global too.
        let hides = |it: &&NameUse| (Role::BesideQuestion..=Role::Asked).contains(&it.role);
        let hidden: HashSet<_> = names.uses.iter().filter(hides).map(|it| &it.name).collect();
        let mut seen = HashSet::new();
        let undefined = global_uses(names).filter(|it| {
            hidden.contains(&it.name)
                && seen.insert((&it.name, it.role))
                && !sandbox.has_global(&it.name)
        });
        for found in undefined.take(MAX_NAMES_JUDGED) {
            let name = &found.name;
            let trace = &sandbox.state.trace;
            let fault = |cause: String| {
                trace.fault(trace.place(key, found.line).unwrap_or_default(), &cause)
            };
            let is_optional = optional.contains(name);
            let is_tested =
                || global_uses(names).any(|it| it.name == *name && it.role == Role::Tested);
            let meant = names.locals.iter().find(|local| suggest::is_slip_for(name, local));
            match meant {
                Some(meant) if !is_optional => {
                    return Err(fault(format!("`{name}` is not defined; did you mean `{meant}`?")));
                }
                Some(meant) if found.role == Role::Asked => {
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

fn global_uses(names: &Names) -> impl Iterator<Item = &NameUse> {
    names.uses.iter().filter(|it| it.scope == Scope::Global && it.role != Role::Changed)
}
