//! Holds the source to the structure that docs/architecture.md describes.

mod circles;
mod imports;
mod source;

use circles::find_circles;
use imports::{Import, Imported, imports};
use source::Crate;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up, with the crates that stay inside each module.
const LAYERS: &[&[(&str, &[&str])]] = &[
    &[("support", &["encoding_rs"])],
    &[("rules", &["rand"]), ("look", &[])],
    &[("mods", &["mlua", "full_moon"]), ("ai", &[]), ("controls", &[])],
    &[("play", &[])],
    &[
        ("render", &["fontdue", "harfrust", "tiny_skia"]),
        ("spec", &["mlua"]),
        ("store", &["toml_edit"]),
    ],
    &[("net", &["iroh", "iroh_mdns_address_lookup", "iroh_tickets", "n0_future", "tokio"])],
    &[("app", &["minifb", "maudio", "x11_dl"])],
    &[("cli", &["clap", "indicatif"]), ("embed", &[])],
];

fn neondrop() -> Crate {
    Crate::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// A module's row, and the crates that it keeps.
fn layer_of(module: &str) -> (usize, &'static [&'static str]) {
    let found = LAYERS.iter().enumerate().find_map(|(row, modules)| {
        modules.iter().find(|(name, _)| *name == module).map(|(_, crates)| (row, *crates))
    });
    found.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn layer_violations(source: &Crate) -> BTreeSet<String> {
    let is_kept = |name: &str| {
        LAYERS.iter().flat_map(|row| row.iter()).any(|(_, crates)| crates.contains(&name))
    };
    let mut violations = BTreeSet::new();
    for Import { file, imported } in imports(source) {
        let Some(own) = file.first() else { continue };
        let (row, crates) = layer_of(own);
        let barred = match &imported {
            Imported::Crate(name) => is_kept(name) && !crates.contains(&name.as_str()),
            Imported::Module(path) | Imported::ItemIn(path) => {
                path.first().is_some_and(|other| other != own && layer_of(other).0 >= row)
            }
        };
        if barred {
            violations.insert(format!("{} imports {imported}", file.join("::")));
        }
    }
    violations
}

/// The circles among the files and folders that share a folder. Any circle of files shows as one.
fn circles(source: &Crate) -> Vec<Vec<String>> {
    let mut edges: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for Import { file, imported } in imports(source) {
        let Imported::ItemIn(other) = imported else { continue };
        let shared = file.iter().zip(&other).take_while(|(a, b)| a == b).count();
        let sibling = |path: &[String]| match path.get(..=shared) {
            Some(entry) => entry.join("::"),
            None => format!("{} itself", path.join("::")),
        };
        if file != other {
            edges.entry(sibling(&file)).or_default().insert(sibling(&other));
        }
    }
    find_circles(edges)
}

#[test]
fn modules_import_only_from_the_rows_below() {
    assert_eq!(layer_violations(&neondrop()), BTreeSet::new());
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let circles = circles(&neondrop());
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn no_type_name_is_defined_twice() {
    let source = neondrop();
    let mut places: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for module in source.modules.values() {
        for name in &module.types {
            places.entry(name).or_default().insert(module.file.join("::"));
        }
    }
    assert!(places.len() > 300, "only {} types were found", places.len());
    places.retain(|_, files| files.len() > 1);
    assert_eq!(places, BTreeMap::new());
}

fn sample(files: &[(&str, &str)]) -> Crate {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    Crate::read(folder.path())
}

#[test]
fn a_circle_is_found_however_its_import_is_written() {
    let with_b = |b: &str| {
        circles(&sample(&[
            ("lib.rs", "mod rules;"),
            ("rules/mod.rs", "mod a; mod b; pub use a::{A as Renamed, make}; pub use b::*;"),
            ("rules/a.rs", "use super::B; pub struct A; pub fn make() {}"),
            ("rules/b.rs", &format!("pub struct B; {b}")),
        ]))
    };
    for import in [
        "use super::a::A;",
        "use super::Renamed;",
        "use crate::rules::{self, a::{A}};",
        "use super::*; fn f() { make() }",
        "use super::a; fn f() { a::make() }",
        "fn f(_: super::Renamed) {}",
        "fn f() { println!(\"{:?}\", crate::rules::make()) }",
        "mod inner { use super::super::make; }",
    ] {
        assert_eq!(with_b(import), [["rules::a", "rules::b", "rules::a"]], "{import}");
    }
    for harmless in ["// use super::a::A;", "#[cfg(test)] mod tests { use super::super::make; }"] {
        assert!(with_b(harmless).is_empty(), "{harmless}");
    }
}

#[test]
fn a_broken_layer_is_found_through_super_and_through_a_re_export() {
    let source = sample(&[
        ("lib.rs", "mod rules; mod app; pub use app::App;"),
        ("app.rs", "pub struct App;"),
        ("rules/mod.rs", "mod a; mod b; mod c;"),
        ("rules/a.rs", "use super::super::app::App;"),
        ("rules/b.rs", "fn f(_: crate::App) {}"),
        ("rules/c.rs", "use {mlua as lua, rand::Rng};"),
    ]);
    let expected = ["rules::a imports app", "rules::b imports app", "rules::c imports mlua"];
    assert_eq!(Vec::from_iter(layer_violations(&source)), expected);
}
