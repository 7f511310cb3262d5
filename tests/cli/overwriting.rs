//! No command writes over a file that it reads.

use crate::home::{Home, PROJECT};
use std::fs;

/// Several paths that all lead to `file`, which is directly in the home folder.
fn paths_to(home: &Home, file: &str) -> Vec<String> {
    let real = home.path().join(file);
    fs::create_dir_all(home.path().join("sub")).unwrap();
    let hard_link = format!("sub/hard-{file}");
    fs::hard_link(&real, home.path().join(&hard_link)).unwrap();
    let mut paths = vec![file.to_owned(), format!("sub/../{file}"), hard_link];
    paths.push(real.display().to_string());
    #[cfg(unix)]
    {
        let link = format!("sub/soft-{file}");
        std::os::unix::fs::symlink(&real, home.path().join(&link)).unwrap();
        paths.push(link);
    }
    paths
}

#[test]
fn a_picture_replaces_neither_the_mod_nor_a_file_that_it_requires() {
    let home = Home::new();
    let files = [
        ("my.lua", "return require('helper')", "the mod itself"),
        ("helper.lua", "return { columns = require('width') }", "the mod requires"),
        ("width.lua", "return 5", "the mod requires"),
    ];
    for (file, source, _) in files {
        home.write(file, source);
    }
    for (file, source, reason) in files {
        for path in paths_to(&home, file) {
            let run = home.run(&["show", "my.lua", "--json", "--png", &path]);
            assert_eq!(run.fails(1, &[&path, reason]).out, "");
            assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), source);
        }
    }
    let copy = home.write("copy.lua", "return 5");
    home.run(&["show", "my.lua", "--png", "copy.lua", "--size", "8x8"]).ok();
    assert!(fs::read(copy).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_animation_does_not_replace_the_save() {
    let home = Home::new();
    let save = fs::read(format!("{PROJECT}/tests/fixtures/save-v1.json")).unwrap();
    let file = home.write("save.json", &save);
    for path in paths_to(&home, "save.json") {
        home.run(&["replay", "save.json", "--gif", &path]).fails(1, &["the save itself"]);
        assert_eq!(fs::read(&file).unwrap(), save);
    }
}

#[test]
fn the_book_does_not_replace_its_journal() {
    let home = Home::new();
    let journal = home.write("work/journal.txt", "44");
    fs::hard_link(&journal, home.path().join("work/classic.txt")).unwrap();
    home.run(&["book", "work", "--positions", "0"]).fails(1, &["the journal itself"]);
    assert_eq!(fs::read_to_string(journal).unwrap(), "44");
}
