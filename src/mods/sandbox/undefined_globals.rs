//! Whether a file that reads an undefined global has made a slip, or only asks if it exists.
//!
//! A file is parsed when it first reads one, so most mods are never parsed at all.

use super::budget::BudgetStack;
use super::source_map::SourceMap;
use crate::mods::files::{Sources, is_bundled};
use crate::mods::scan::{NameRole, NameScope, NameUse, uses_in};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

type UsesByName = HashMap<String, Vec<NameUse>>;

/// What is known of one mod's files, by key. Copies share it, so that each thread need not parse.
#[derive(Clone, Default)]
pub struct ParsedFiles(Arc<Mutex<HashMap<String, UsesByName>>>);

/// The questions that one Lua state has about its mod's files.
pub struct GlobalQuestions<'a> {
    pub parsed_files: &'a ParsedFiles,
    pub sources: &'a Sources,
    pub source_map: &'a SourceMap,
    pub budgets: &'a BudgetStack,
}

impl GlobalQuestions<'_> {
    /// Whether any of the mod's files allows for the global not to exist.
    pub fn is_optional(&self, name: &str) -> bool {
        let allows = |it: &NameUse| {
            it.scope == NameScope::Global && matches!(it.role, NameRole::Fetched | NameRole::Asked)
        };
        // A save holds every file from the start, so only those that have run may count.
        let has_run = |key: &&String| !is_bundled(key) && self.source_map.place(key, 0).is_some();
        let mut own = self.sources.files.keys().filter(has_run);
        own.any(|key| self.judge(key, name, |uses| uses.iter().any(allows)))
    }

    /// Whether the file reads the global as if it must exist.
    pub fn relies_on(&self, key: &str, name: &str) -> bool {
        let relies = |it: &NameUse| {
            matches!(it.role, NameRole::Read | NameRole::Indexed | NameRole::Changed)
        };
        self.judge(key, name, |uses| !uses.is_empty() && uses.iter().all(relies))
    }

    /// Whether the code on this line is ready to do without a library that mods do not have.
    pub fn can_do_without(&self, key: &str, line: usize, name: &str) -> bool {
        self.judge(key, name, |uses| {
            let asks = |it: &NameUse| matches!(it.role, NameRole::Tested | NameRole::Asked);
            let here = || uses.iter().filter(|it| it.line == line);
            let is_needed_here = here().any(|it| it.role == NameRole::Indexed) && !here().any(asks);
            uses.iter().any(asks) && !is_needed_here
        })
    }

    fn judge(&self, key: &str, name: &str, verdict: impl FnOnce(&[NameUse]) -> bool) -> bool {
        let text = self.sources.files.get(key).map_or("", String::as_str);
        // Another thread may hold the lock while it parses.
        let lock = || self.parsed_files.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut files = self.budgets.untimed(lock);
        if !files.contains_key(key) && text.contains(name) {
            let mut uses = UsesByName::new();
            for found in self.budgets.untimed(|| uses_in(text)) {
                uses.entry(found.name.clone()).or_default().push(found);
            }
            files.insert(key.to_owned(), uses);
        }
        let uses = files.get(key).and_then(|uses| uses.get(name));
        verdict(uses.map_or(&[], Vec::as_slice))
    }
}
