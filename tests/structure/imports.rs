//! Follows each path in a crate, through `super`, aliases, globs and re-exports, to what it names.

use crate::source::{Crate, Segments};
use std::fmt;

/// Globs can lead round in a ring, so a search gives up after this many steps.
const MAX_DEPTH: usize = 12;

pub enum Imported {
    Module(Segments),
    /// Something that is defined in the file of this module.
    ItemIn(Segments),
    Crate(String),
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Module(path) | Self::ItemIn(path) => f.write_str(&path.join("::")),
            Self::Crate(name) => f.write_str(name),
        }
    }
}

pub struct Import {
    pub file: Segments,
    pub imported: Imported,
}

pub fn imports(source: &Crate) -> Vec<Import> {
    let mut imports = Vec::new();
    for (path, module) in &source.modules {
        for used in &module.paths {
            let is_import =
                used.len() > 1 || module.aliases.values().any(|aliased| aliased == used);
            match resolve(source, path, used, 0) {
                // A lone unknown name is a local variable, or comes from the prelude.
                Some(Imported::Crate(_)) if !is_import => {}
                Some(imported) => imports.push(Import { file: module.file.clone(), imported }),
                None if ["crate", "super"].contains(&used[0].as_str()) => {
                    panic!("{} in {} cannot be followed", used.join("::"), path.join("::"));
                }
                None => {}
            }
        }
    }
    imports
}

fn resolve(source: &Crate, from: &[String], path: &[String], depth: usize) -> Option<Imported> {
    let mut found = Imported::Module(from.to_vec());
    for (index, name) in path.iter().enumerate() {
        // What follows an item, such as a variant or a method, is in that item's file.
        let Imported::Module(module) = &found else { break };
        found = match name.as_str() {
            "crate" => Imported::Module(Vec::new()),
            "super" => Imported::Module(module[..module.len() - 1].to_vec()),
            "self" => continue,
            _ => match look_up(source, module, name, depth) {
                None if index == 0 => Imported::Crate(name.clone()),
                inside => inside?,
            },
        };
    }
    Some(found)
}

fn look_up(source: &Crate, inside: &[String], name: &String, depth: usize) -> Option<Imported> {
    let module = &source.modules[inside];
    let child = [inside, std::slice::from_ref(name)].concat();
    if source.modules.contains_key(&child) {
        return Some(Imported::Module(child));
    }
    if module.items.contains(name) {
        return Some(Imported::ItemIn(module.file.clone()));
    }
    if depth == MAX_DEPTH {
        return None;
    }
    if let Some(aliased) = module.aliases.get(name).filter(|aliased| aliased[0] != *name) {
        return resolve(source, inside, aliased, depth + 1);
    }
    module.globs.iter().filter(|glob| glob[0] != *name).find_map(|glob| {
        match resolve(source, inside, glob, depth + 1)? {
            Imported::Module(other) => look_up(source, &other, name, depth + 1),
            _ => None,
        }
    })
}
