//! `require`, and what it has loaded.
//!
//! Results are kept by file, since one name can mean different files to different askers. Lua code
//! sees them by name in `package.loaded`. An entry there that is not the one `require` wrote was
//! changed by that code, and is obeyed: a value stands in for the module, and nil reloads it.

use super::hook_context;
use super::state::SandboxState;
use crate::mods::files::{file_beside_mod, is_bundled};
use crate::mods::{keys, values};
use mlua::{Error, Function, Lua, Result, Table, Value};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

pub struct ModuleLoader {
    package: Table,
    loaded: Table,
    preload: Table,
    /// `string`, `math` and the like, by name.
    standard: Table,
    /// The stand-ins for the libraries that mods do not have, by name.
    absent: Table,
    /// Asked for a module that no file holds.
    pub fallback: OnceCell<Function>,
    record: RefCell<RequireRecord>,
}

#[derive(Clone, Default)]
struct RequireRecord {
    /// By key, what each file last returned, or `None` while it is running.
    files: HashMap<String, Option<Value>>,
    /// By name, what was written in `package.loaded`, and the key of its file if it has one.
    published: HashMap<String, (Option<String>, Value)>,
}

/// The modules that had been required or assigned at one moment.
pub struct LoadedModules {
    record: RequireRecord,
    loaded: Vec<(Value, Value)>,
    preload: Vec<(Value, Value)>,
}

/// One of the mod's own files, under a name by which it was required.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct RequiredFile {
    pub key: String,
    pub name: String,
    /// A mod runs afresh for each file that requires it, and any other file runs once.
    pub is_mod: bool,
}

impl ModuleLoader {
    /// `parts` is the table that `globals.lua` returns.
    pub fn new(parts: &Table) -> Result<Self> {
        let package: Table = parts.get("package")?;
        Ok(Self {
            loaded: package.get("loaded")?,
            preload: package.get("preload")?,
            package,
            standard: parts.get("standard")?,
            absent: parts.get("absent")?,
            fallback: OnceCell::new(),
            record: RefCell::default(),
        })
    }

    /// Forgets what `require` loaded, and keeps what Lua code assigned.
    pub fn forget(&self) {
        for (name, (_, module)) in self.record.take().published {
            if self.loaded.raw_get::<Value>(&*name).is_ok_and(|current| current == module) {
                _ = self.loaded.raw_set(&*name, self.standard.raw_get::<Value>(&*name).ok());
            }
        }
    }

    /// In the order of their keys.
    pub fn required_files(&self) -> Vec<RequiredFile> {
        let mut files = Vec::new();
        for (name, (key, module)) in &self.record.borrow().published {
            if let Some(key) = key
                && !is_bundled(key)
            {
                let is_mod = keys::is_copied_mod(module);
                files.push(RequiredFile { key: key.clone(), name: name.clone(), is_mod });
            }
        }
        files.sort();
        files
    }

    pub fn snapshot(&self) -> LoadedModules {
        LoadedModules {
            record: self.record.borrow().clone(),
            loaded: self.loaded.pairs().flatten().collect(),
            preload: self.preload.pairs().flatten().collect(),
        }
    }

    pub fn restore(&self, snapshot: &LoadedModules) {
        self.record.replace(snapshot.record.clone());
        for (table, entries) in
            [(&self.loaded, &snapshot.loaded), (&self.preload, &snapshot.preload)]
        {
            // These fail only when memory has run out, which the next call of Lua reports.
            _ = table.clear();
            for (name, module) in entries {
                _ = table.raw_set(name, module);
            }
        }
    }

    pub fn require(&self, lua: &Lua, state: &SandboxState, name: &Value) -> Result<Value> {
        let name = values::string(name, "the name given to require")?.to_string_lossy();
        if state.is_configuring.get() {
            return Err(Error::runtime(
                "`configure` cannot call require: call it at the top of the mod",
            ));
        }
        let asker = state.source_map.running(lua).unwrap_or_default();
        let asker_key = state.source_map.key(asker);
        // A bundled file gets bundled files, whatever the mod has done to `package`.
        let sees_package = !is_bundled(&asker_key);
        if sees_package && let Some(module) = self.supplied(&name)? {
            return Ok(module);
        }
        let library = self.library(lua, &name)?;
        let path = self.package.raw_get::<String>("path").unwrap_or_default();
        let path = if library.is_some() { None } else { Some(path.as_str()) };
        let resolved = state.loader.borrow_mut().resolve(&name, &asker_key, path);
        let key = match (resolved, library) {
            (Ok(key), _) => key,
            (Err(_), Some(library)) => {
                state.note_version_2(lua);
                return Ok(library);
            }
            (Err(cause), None) => return self.without_file(&name, cause),
        };
        if !is_bundled(&key) && key != file_beside_mod(&name) {
            state.note_version_2(lua);
        }
        let module = match self.earlier(&name, &key)? {
            Some(module) => module,
            None => self.run(lua, state, &name, &key)?,
        };
        if sees_package {
            self.publish(&name, Some(key), &module)?;
        }
        state.source_map.note(asker);
        Ok(module)
    }

    /// The module that Lua code has put in `package.loaded` or `package.preload`, if it has.
    fn supplied(&self, name: &str) -> Result<Option<Value>> {
        let current: Value = self.loaded.raw_get(name)?;
        let published = self.record.borrow().published.get(name).cloned();
        match published {
            Some((None, module)) if module == current => return Ok(Some(current)),
            Some((Some(_), module)) if module == current => return Ok(None),
            _ if is_true(&current) => {
                let is_standard = current == self.standard.raw_get(name)?;
                return Ok(if is_standard { None } else { Some(current) });
            }
            Some((key, _)) => {
                let mut record = self.record.borrow_mut();
                record.published.remove(name);
                record.files.remove(&key.unwrap_or_default());
            }
            None => {}
        }
        let Value::Function(loader) = self.preload.raw_get(name)? else { return Ok(None) };
        refuse_in_hook()?;
        let module = self.result(name, loader.call((name, ":preload:"))?)?;
        self.publish(name, None, &module)?;
        Ok(Some(module))
    }

    /// The standard library of that name, or its stand-in.
    fn library(&self, lua: &Lua, name: &str) -> Result<Option<Value>> {
        if let Some(library) = self.standard.raw_get(name)? {
            return Ok(Some(library));
        }
        // Only `pcall` calls from native code, and its caller is ready to do without.
        let is_only_tried = lua.inspect_stack(1, |frame| frame.source().what == "C");
        if is_only_tried == Some(true) { Ok(None) } else { self.absent.raw_get(name) }
    }

    fn without_file(&self, name: &str, cause: String) -> Result<Value> {
        if let Some(fallback) = self.fallback.get()
            && let Some(module) = fallback.call::<Option<Value>>(name)?
        {
            return Ok(module);
        }
        refuse_in_hook()?;
        Err(Error::runtime(cause))
    }

    /// What the file returned before, unless it is to run.
    fn earlier(&self, name: &str, key: &str) -> Result<Option<Value>> {
        let earlier = self.record.borrow().files.get(key).cloned();
        // A mod or a bundled file is run afresh, so that each caller has a copy of its own.
        if let Some(Some(module)) = &earlier
            && (hook_context::in_hook() || !keys::is_copied_mod(module) && !is_bundled(key))
        {
            return Ok(Some(module.clone()));
        }
        refuse_in_hook()?;
        if earlier == Some(None) {
            let cause = format!("require({name:?}): files require each other in a circle");
            return Err(Error::runtime(cause));
        }
        Ok(None)
    }

    fn run(&self, lua: &Lua, state: &SandboxState, name: &str, key: &str) -> Result<Value> {
        self.record.borrow_mut().files.insert(key.to_owned(), None);
        let returned = state.run_file(lua, key, (name, key));
        self.record.borrow_mut().files.remove(key);
        let module = self.result(name, returned.map_err(Error::external)?)?;
        self.record.borrow_mut().files.insert(key.to_owned(), Some(module.clone()));
        Ok(module)
    }

    /// A module that returns nothing is what it put in `package.loaded`, or else `true`.
    fn result(&self, name: &str, returned: Value) -> Result<Value> {
        if !returned.is_nil() {
            return Ok(returned);
        }
        let registered: Value = self.loaded.raw_get(name)?;
        let is_own = !registered.is_nil() && registered != self.standard.raw_get(name)?;
        Ok(if is_own { registered } else { Value::Boolean(true) })
    }

    fn publish(&self, name: &str, key: Option<String>, module: &Value) -> Result<()> {
        self.record.borrow_mut().published.insert(name.to_owned(), (key, module.clone()));
        self.loaded.raw_set(name, module)
    }
}

fn is_true(value: &Value) -> bool {
    !matches!(value, Value::Nil | Value::Boolean(false))
}

fn refuse_in_hook() -> Result<()> {
    if hook_context::in_hook() {
        return Err(Error::runtime(
            "a hook cannot load a file: call require at the top of the mod",
        ));
    }
    Ok(())
}
