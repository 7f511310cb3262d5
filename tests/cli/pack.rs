//! `neondrop pack`

use crate::home::Home;
use serde_json::{Value, json};
use std::fs;

/// Packs the folder `my`, removes it, and gives the position after `moves` in the packed file.
fn packed_position(files: &[(&str, &str)], moves: &str) -> Value {
    let home = Home::new();
    for (file, text) in files {
        home.write(format!("my/{file}"), text);
    }
    let before = home.position("my", moves);
    home.run(&["pack", "my", "--output", "one.lua"]).ok();
    fs::remove_dir_all(home.path().join("my")).unwrap();
    assert_eq!(home.position("one.lua", moves), before);
    before
}

#[test]
fn a_helper_runs_once_by_whatever_name_and_keeps_its_text() {
    let main = r#"
        local a, b = require("lib.count"), require("lib/count")
        local word = require("words")
        return { columns = a.next() + b.next(), rows = 4, on_move = function(game)
          game:set_var("word", word .. a.name)
        end }"#;
    let count = "\u{feff}#!/usr/bin/lua\r\nlocal n = 1\r\n\
                 return { name = (...), next = function() n = n + 1 return n end } -- no line end";
    let words = "local text = [[a\n  b]]\n_ENV = nil\nreturn text";
    let files = [("my.lua", main), ("lib/count.lua", count), ("words/init.lua", words)];
    let position = packed_position(&files, "1");
    assert_eq!(position["columns"], 5);
    assert_eq!(position["variables"], json!({ "word": "a\n  blib.count" }));
}

#[test]
fn each_file_still_gets_its_own_copy_of_a_mod() {
    let main = "require('wide') return require('base')";
    let wide = "local mod = require('base') mod.columns = 12 return mod";
    let files = [("my.lua", main), ("wide.lua", wide), ("base.lua", "return { columns = 5 }")];
    assert_eq!(packed_position(&files, "")["columns"], 5);
}

#[test]
fn a_file_with_the_name_of_a_bundled_one_still_builds_on_it() {
    let popout = "local mod = require('popout') mod.columns = (mod.columns or 7) + 1 return mod";
    let files = [("my.lua", "require('popout') return require('popout')"), ("popout.lua", popout)];
    assert_eq!(packed_position(&files, "4,4,pop:4")["columns"], 8);
}

#[test]
fn a_mod_that_would_play_otherwise_is_refused() {
    let home = Home::with_mod("return { columns = require('size') }");
    home.write("size.lua", "local _, file = ... return file == 'size.lua' and 5 or 6");
    home.run(&["pack", "my.lua", "--output", "one.lua"]).fails(1, &["plays another game"]);
    assert!(!home.path().join("one.lua").exists());
}

#[test]
fn none_of_its_own_files_is_replaced() {
    let home = Home::with_mod("return { columns = require('size') }");
    let size = home.write("size.lua", "return 5");
    for file in ["my.lua", "size.lua"] {
        home.run(&["pack", "my.lua", "--output", file]).fails(1, &[file, "the mod's own files"]);
    }
    assert_eq!(fs::read_to_string(size).unwrap(), "return 5");
}

#[test]
fn a_bundled_mod_keeps_its_hud() {
    let home = Home::new();
    home.run(&["pack", "misere", "--output", "one.lua"]).ok();
    let goal = "local goal = require('one').hud.goal.en
        return { on_start = function(game) game:set_var('goal', goal) end }";
    home.write("goal.lua", goal);
    assert_eq!(home.position("goal.lua", "")["variables"]["goal"], "Four in a row loses");
}

#[test]
fn a_trial_that_cannot_be_written_is_named() {
    let home = Home::new();
    let mut command = home.command(&["pack", "classic", "--output", "one.lua"]);
    command.env("TMPDIR", home.path().join("absent"));
    crate::home::Run::of(command, "").fails(1, &["trial copy"]);
}
