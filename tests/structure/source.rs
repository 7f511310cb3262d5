//! Parses a crate into its modules: what each defines, what it imports, and every path in it.
//!
//! Code that is only built for tests or benchmarks is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The segments of a path. A module's own path starts below the crate's root.
pub type Segments = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// The module whose file this one is written in, which is itself unless it is inline.
    pub file: Segments,
    pub items: BTreeSet<String>,
    /// Its structs, enums, traits and aliases, with those inside functions.
    pub types: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    pub aliases: BTreeMap<String, Segments>,
    pub globs: Vec<Segments>,
    pub paths: BTreeSet<Segments>,
}

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Segments, Module>,
}

impl Crate {
    pub fn read(folder: &Path) -> Self {
        let mut source = Self::default();
        source.read_file(folder, &folder.join("lib.rs"), Vec::new());
        source
    }

    fn read_file(&mut self, root: &Path, file: &Path, path: Segments) {
        let text = std::fs::read_to_string(file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        let items = syn::parse_file(&text).unwrap_or_else(|why| panic!("{file:?}: {why}")).items;
        self.read_items(root, &items, path.clone(), path);
    }

    fn read_items(&mut self, root: &Path, items: &[Item], path: Segments, file: Segments) {
        let mut module = Module { file: file.clone(), ..Module::default() };
        for item in items.iter().filter(|item| !is_for_tests(attributes(item))) {
            let Item::Mod(child) = item else {
                module.items.extend(name_of(item));
                module.visit_item(item);
                continue;
            };
            let child_path = [&path[..], &[child.ident.to_string()]].concat();
            match &child.content {
                Some((_, items)) => self.read_items(root, items, child_path, file.clone()),
                None => {
                    let base = root.join(child_path.join("/"));
                    let plain = base.with_extension("rs");
                    let file = if plain.exists() { plain } else { base.join("mod.rs") };
                    self.read_file(root, &file, child_path);
                }
            }
        }
        self.modules.insert(path, module);
    }
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        _ => &[],
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|attribute| attribute.meta.require_list().ok()).any(|list| {
        let condition = list.tokens.to_string();
        (condition.contains("test") || condition.contains("internals"))
            && !condition.contains("not")
    })
}

fn type_name(item: &Item) -> Option<String> {
    match item {
        Item::Struct(item) => Some(item.ident.to_string()),
        Item::Enum(item) => Some(item.ident.to_string()),
        Item::Trait(item) => Some(item.ident.to_string()),
        Item::Type(item) => Some(item.ident.to_string()),
        _ => None,
    }
}

fn name_of(item: &Item) -> Option<String> {
    match item {
        Item::Fn(item) => Some(item.sig.ident.to_string()),
        Item::Const(item) => Some(item.ident.to_string()),
        Item::Static(item) => Some(item.ident.to_string()),
        _ => type_name(item),
    }
}

impl Module {
    fn add_use(&mut self, mut prefix: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                prefix.push(step.ident.to_string());
                return self.add_use(prefix, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.paths.insert(prefix.clone());
                return self.globs.push(prefix);
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), None),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
        };
        if name != "self" {
            prefix.push(name);
        }
        let alias = alias.or_else(|| prefix.last().cloned()).unwrap();
        self.paths.insert(prefix.clone());
        self.aliases.insert(alias, prefix);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        self.types.extend(type_name(item));
        match item {
            Item::Use(import) => self.add_use(Vec::new(), &import.tree),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so whatever in them is shaped like a path is taken.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        for word in words.filter(|word| word.contains("::")) {
            self.paths.insert(word.split("::").map(String::from).collect());
        }
    }

    fn visit_field(&mut self, field: &syn::Field) {
        if !is_for_tests(&field.attrs) {
            visit::visit_field(self, field);
        }
    }

    /// `pub(in some::module)` names a module without using anything in it.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
