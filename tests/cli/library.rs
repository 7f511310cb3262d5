//! The exported library, and the layers behind it.

use crate::home::{Home, PROJECT};
use std::path::{Path, PathBuf};

#[test]
fn a_stuck_mod_does_not_hang_an_embedder_and_the_round_goes_on() {
    let home = Home::with_mod(
        "return { on_move = function(_, move)
           while move.column == 1 do local _ = ('a'):rep(1e7):upper() end
         end }",
    );
    let mut round = neondrop::Mod::open(home.path().join("my.lua")).unwrap().start(0).unwrap();
    assert!(round.play("21").unwrap_err().to_string().contains("my.lua:2: this takes too long"));
    std::thread::spawn(move || {
        round.play("3").unwrap();
        assert_eq!(round.board()[5], "..1....");
    })
    .join()
    .unwrap();
}

/// From the bottom up, with the crates that stay inside each module.
const LAYERS: [&[(&str, &[&str])]; 5] = [
    &[("rules", &["rand"]), ("look", &[])],
    &[("mods", &["mlua"]), ("play", &[]), ("ai", &[])],
    &[("render", &["fontdue", "tiny_skia"]), ("spec", &["mlua"]), ("store", &[])],
    &[("app", &["minifb", "maudio"])],
    &[("cli", &["clap", "indicatif"]), ("embed", &[])],
];

fn source_files(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| source_files(entry.unwrap().path())).collect(),
        Err(_) => Some(path.with_extension("rs")).into_iter().filter(|p| p.exists()).collect(),
    }
}

#[test]
fn modules_import_only_from_the_rows_below() {
    let all = || LAYERS.iter().flat_map(|row| row.iter());
    for (height, row) in LAYERS.iter().enumerate() {
        for &(module, crates) in *row {
            let above = LAYERS[height..].iter().flat_map(|row| row.iter());
            let modules = above.filter(|(other, _)| *other != module);
            let foreign = all().flat_map(|(_, kept)| *kept).filter(|name| !crates.contains(name));
            let barred: Vec<_> = (modules.map(|(other, _)| format!("crate::{other}")))
                .chain(foreign.flat_map(|name| [format!(" {name}::"), format!("({name}::")]))
                .collect();
            let files = source_files(Path::new(PROJECT).join("src").join(module));
            assert!(!files.is_empty(), "{module}");
            for file in files {
                let text = std::fs::read_to_string(&file).unwrap();
                let code = text.split("\nmod tests {").next().unwrap();
                let found = barred.iter().find(|name| code.contains(*name));
                assert_eq!(found, None, "{}", file.display());
            }
        }
    }
}
