//! Finds the mods that a spec asks for, and gives every test fresh hooks.
//!
//! A mod is loaded once for each spec file. Its referee, which holds its Lua state, is built when a
//! test first needs it and dropped when that test ends.

use crate::mods::{self, LoadedMod, OptionChoices, Origin, Sandbox, Watchdog, values};
use crate::rules::{Fault, Referee, Rulebook};
use mlua::{Error, Result, Value};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::Arc;

pub struct Referees {
    folder: PathBuf,
    watchdog: Watchdog,
    by_name: RefCell<HashMap<(String, OptionChoices), Rc<SpecRules>>>,
    /// Those that the current test may have left hidden state in.
    used: RefCell<Vec<Rc<SpecRules>>>,
    written_in_place: RefCell<Vec<Weak<SpecRules>>>,
}

/// A mod's rules, which all the games of them share.
pub struct SpecRules {
    pub ruleset: Arc<Rulebook>,
    /// Built when first needed, and dropped when the test ends.
    referee: RefCell<Option<Rc<Referee>>>,
    /// A bundled mod hides no state, so its hooks can serve every test.
    bundled: bool,
}

impl Referees {
    pub fn beside(spec: &Path, watchdog: &Watchdog) -> Self {
        Self {
            folder: spec.parent().unwrap_or(spec).to_owned(),
            watchdog: watchdog.clone(),
            by_name: RefCell::default(),
            used: RefCell::default(),
            written_in_place: RefCell::default(),
        }
    }

    /// The rules of a path, a name or a table.
    pub fn rules(
        &self,
        sandbox: &Sandbox,
        wanted: &Value,
        choices: OptionChoices,
    ) -> Result<Rc<SpecRules>> {
        let name = match wanted {
            Value::String(name) => name.to_string_lossy(),
            Value::Table(_) => return self.in_place(sandbox, wanted, &choices),
            other => return Err(values::wrong("the mod", "a name, a path or a table", other)),
        };
        let key = (name, choices);
        if let Some(rules) = self.by_name.borrow().get(&key) {
            return Ok(rules.clone());
        }
        let (name, choices) = &key;
        let origin = self.find(name)?;
        let ruleset =
            LoadedMod::load_with(&origin, choices, &self.watchdog).map_err(mod_failed)?.rules;
        let bundled = matches!(origin, Origin::Bundled(_));
        let rules = Rc::new(SpecRules { ruleset, referee: RefCell::default(), bundled });
        self.by_name.borrow_mut().insert(key, rules.clone());
        Ok(rules)
    }

    pub fn referee(&self, rules: &Rc<SpecRules>) -> Result<Rc<Referee>> {
        if let Some(referee) = &*rules.referee.borrow() {
            return Ok(referee.clone());
        }
        let referee = Rc::new(Referee::new(&rules.ruleset).map_err(mod_failed)?);
        rules.referee.replace(Some(referee.clone()));
        if !rules.bundled {
            self.used.borrow_mut().push(rules.clone());
        }
        Ok(referee)
    }

    /// Drops the Lua states that the last test used.
    pub fn drop_used(&self) {
        for rules in self.used.take() {
            rules.referee.take();
        }
    }

    fn in_place(
        &self,
        sandbox: &Sandbox,
        table: &Value,
        choices: &OptionChoices,
    ) -> Result<Rc<SpecRules>> {
        let referee =
            mods::referee_of_table(sandbox, table.clone(), choices).map_err(Error::external)?;
        let ruleset = referee.rules().clone();
        let rules =
            Rc::new(SpecRules { ruleset, referee: Some(Rc::new(referee)).into(), bundled: false });
        let mut known = self.written_in_place.borrow_mut();
        if known.len() == known.capacity() {
            known.retain(|rules| rules.strong_count() > 0);
        }
        known.push(Rc::downgrade(&rules));
        Ok(rules)
    }

    fn find(&self, name: &str) -> Result<Origin> {
        let path = self.folder.join(name.trim_start_matches("./"));
        if name.to_lowercase().ends_with(".lua") {
            return Ok(Origin::File(path));
        }
        let found =
            Origin::in_folder(&self.folder, name.as_ref()).or_else(|| Origin::bundled(name));
        found.ok_or_else(|| {
            let entries = Path::new(".").join(&self.folder).read_dir().into_iter().flatten();
            let files: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
            let beside = files.iter().filter_map(|file| file.to_str()?.strip_suffix(".lua"));
            let known = beside.filter(|name| !name.ends_with("_spec")).chain(mods::mod_names());
            let guess = mods::nearest(name, known).map(|name| format!("; did you mean {name:?}?"));
            Error::runtime(format!(
                "there is no {name}.lua beside the spec, and no bundled mod of that name{}",
                guess.unwrap_or_default()
            ))
        })
    }
}

impl Drop for Referees {
    /// Hooks written in a spec hold its Lua state, which holds their games. This breaks that circle.
    fn drop(&mut self) {
        let alive = self.written_in_place.take().into_iter().filter_map(|rules| rules.upgrade());
        for rules in alive {
            rules.referee.take();
        }
    }
}

/// An error on the spec's line that goes on to show the mod's.
pub fn mod_failed(fault: Fault) -> Error {
    Error::runtime(format!("the mod failed:\n{fault}"))
}
