//! Runs a mod's file, and makes rules and a look of what it returns.
//!
//! The Lua state that did so is then dropped. A thread that needs the mod's hooks gets them from
//! the ruleset's factory, which runs the same sources again in a state of that thread's own.

use super::contract_use::ContractUse;
use crate::look::Look;
use crate::mods::files::{Origin, SourceLoader, Sources};
use crate::mods::game::{CachingHooks, LuaHooks};
use crate::mods::keys::FileKind;
use crate::mods::sandbox::{LuaLimits, Sandbox, SourceLocation, Watchdog};
use crate::mods::table::{
    ModDefaults, ModFunctions, ModOption, ModTable, OptionChoices, declares_version_2, read_look,
    read_rules,
};
use crate::rules::{CachedHooks, Fault, HookFactory, Hooks, Referee, Rulebook, Ruleset};
use mlua::Value;
use std::path::PathBuf;
use std::sync::Arc;

/// It holds no Lua state, so any thread can use it.
#[derive(Clone)]
pub struct LoadedMod {
    pub rules: Arc<Rulebook>,
    pub look: Arc<Look>,
    pub sources: Arc<Sources>,
    pub origin: Origin,
    /// The mod's options, with the choice that was made for each.
    pub options: Arc<[ModOption]>,
    contract_use: Arc<ContractUse>,
}

/// What came of loading, and what was learnt even if it failed.
pub struct LoadReport {
    pub result: Result<LoadedMod, Fault>,
    /// Every file that was looked for, the main one first. A change in any calls for a reload.
    pub files: Vec<PathBuf>,
    pub(super) kind: FileKind,
}

impl LoadedMod {
    /// Runs Lua on this thread, which `watchdog` must be watching from another.
    pub fn load(origin: &Origin, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::load_with(origin, &OptionChoices::default(), watchdog)
    }

    /// An option that `choices` leaves out has the value that a save holds, or else its default.
    pub fn load_with(
        origin: &Origin,
        choices: &OptionChoices,
        watchdog: &Watchdog,
    ) -> Result<Self, Fault> {
        Self::load_with_report(origin, choices, watchdog).result
    }

    pub fn load_with_report(
        origin: &Origin,
        choices: &OptionChoices,
        watchdog: &Watchdog,
    ) -> LoadReport {
        let mut kind = FileKind::Undecided;
        let sandbox =
            SourceLoader::of_origin(origin).and_then(|loader| Sandbox::new(loader, watchdog));
        let sandbox = match sandbox {
            Ok(sandbox) => sandbox,
            Err(fault) => {
                let files = match origin {
                    Origin::File(path) => vec![path.clone()],
                    _ => Vec::new(),
                };
                return LoadReport { result: Err(fault), files, kind };
            }
        };
        let result = run_and_read(&sandbox, |value| {
            kind = FileKind::of_result(&value);
            Self::of_value(&sandbox, value, origin, choices, watchdog)
        });
        let files = sandbox.loader().paths_tried.clone();
        LoadReport { result, files, kind }
    }

    /// The options whose value is not the default.
    pub fn changed_options(&self) -> impl Iterator<Item = &ModOption> {
        self.options.iter().filter(|option| option.chosen != option.default)
    }

    /// The choices that would load these rules again from the mod's own files.
    pub fn choices(&self) -> OptionChoices {
        OptionChoices::of(
            self.changed_options().map(|it| (it.name.clone(), it.choice().text.clone())),
        )
    }

    /// Whether the first release could not load these rules, or could not play them.
    pub fn needs_version_2(&self) -> bool {
        self.contract_use.needs_version_2(&self.sources)
    }

    fn of_value(
        sandbox: &Sandbox,
        value: Value,
        origin: &Origin,
        choices: &OptionChoices,
        watchdog: &Watchdog,
    ) -> Result<Self, Fault> {
        let mut choices = choices.clone();
        for (name, saved) in &sandbox.loader().sources.options {
            choices.values.entry(name.clone()).or_insert_with(|| saved.clone());
        }
        let table = ModTable::new(sandbox, value, &choices, SourceLocation::default())?;
        let (ruleset, functions) = read_rules(&table)?;
        let name = sandbox.loader().sources.name().to_owned();
        let look = read_look(&table, &name)?;
        if !fits(&look, &ruleset) {
            let cause = "its players, pieces, actions or kinds differ each time that they are read";
            return Err(sandbox.source_map().fault(SourceLocation::default(), cause));
        }
        // Reading the table can require more files, so they are only taken now.
        let mut loader = sandbox.loader().clone().sealed();
        let chosen = table.options().iter().map(|it| (it.name.clone(), it.choice().text.clone()));
        loader.sources.options = chosen.collect();
        let sources = Arc::new(loader.sources.clone());
        let contract_use =
            ContractUse::new(declares_version_2(&table, &ruleset)?, sandbox.findings());
        let mut rules = Rulebook { ruleset, factory: None };
        if !functions.is_empty() {
            rules.factory = Some(hook_factory(sandbox, loader, &functions, watchdog.clone()));
        }
        Ok(Self {
            rules: Arc::new(rules),
            look: Arc::new(look),
            sources,
            origin: origin.clone(),
            options: table.options().into(),
            contract_use: Arc::new(contract_use),
        })
    }
}

/// A table with `__index` can give the look other lists than it gave the rules.
fn fits(look: &Look, rules: &Ruleset) -> bool {
    look.players.len() == usize::from(rules.players)
        && look.offers.len() == rules.offers.len()
        && look.kinds.len() == rules.kinds.len()
}

/// A referee for a mod's table that a spec wrote in place, in this sandbox.
pub fn referee_of_table(
    sandbox: &Sandbox,
    value: Value,
    choices: &OptionChoices,
) -> Result<Referee, Fault> {
    let caller = sandbox.source_map().running(sandbox.lua()).unwrap_or_default();
    let table = ModTable::new(sandbox, value, choices, caller)?;
    // A spec has no use for the look, but a mistake in it must still be reported.
    read_look(&table, "")?;
    let (rules, functions) = read_rules(&table)?;
    let hooks = if functions.is_empty() {
        None
    } else {
        Some(Box::new(LuaHooks::new(sandbox, &rules, functions)?) as Box<dyn Hooks>)
    };
    Ok(Referee::with_hooks(&rules.into(), hooks))
}

fn hook_factory(
    first_sandbox: &Sandbox,
    loader: SourceLoader,
    first_functions: &ModFunctions,
    watchdog: Watchdog,
) -> HookFactory {
    let findings = first_sandbox.findings();
    let choices = OptionChoices::of(loader.sources.options.clone());
    let expected = first_functions.presence();
    Arc::new(move |cached| {
        let sandbox = Sandbox::with_findings(loader.clone(), findings.clone(), &watchdog)?;
        // What the mod prints while it loads has been printed once already.
        sandbox.set_muted(true);
        let (rules, functions) = run_and_read(&sandbox, |value| {
            read_rules(&ModTable::new(&sandbox, value, &choices, SourceLocation::default())?)
        })?;
        sandbox.set_muted(false);
        if functions.presence() != expected {
            let cause = "it returns different hooks each time it is loaded";
            return Err(sandbox.source_map().fault(SourceLocation::default(), cause));
        }
        let hooks = LuaHooks::new(&sandbox, &rules, functions)?;
        Ok(match cached {
            CachedHooks::None => Box::new(hooks),
            _ => Box::new(CachingHooks::new(hooks, cached)),
        })
    })
}

/// Reading shares the main file's budget, because a table's metamethods can run the mod's code.
pub(super) fn run_and_read<T>(
    sandbox: &Sandbox,
    read: impl FnOnce(Value) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let budget = sandbox.budget(LuaLimits::LOADING);
    sandbox.within(&budget, || ModDefaults::of(sandbox))?;
    sandbox.within(&budget, || read(sandbox.run_main()?))
}
