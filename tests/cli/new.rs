//! `neondrop new`

use crate::home::{Home, PROJECT, Run};
use std::fs;

#[test]
fn a_new_mod_passes_its_spec_and_check_and_the_last_line_says_what_to_run() {
    for name in ["gravity", "3-été_2", "classic", "skins"] {
        let home = Home::new();
        let out = home.run(&["new", name]).ok();
        let next = format!("Next: neondrop test {name} && neondrop play {name}");
        assert_eq!(out.lines().last(), Some(&*next));
        assert!(home.run(&["test", name]).ok().contains("4 passed, 0 failed"));
        assert_eq!(home.position(name, "4,bomb:4")["board"][5], ".......");
        if name == "gravity" {
            assert_eq!(home.run(&["check", name]).err, "");
        }
    }
}

#[test]
fn each_change_that_it_suggests_loads_and_its_spec_notices_a_new_rule() {
    let home = Home::new();
    home.run(&["new", "my"]).ok();
    let source = fs::read_to_string(home.path().join("my/my.lua")).unwrap();
    let ideas: Vec<_> =
        source.lines().filter(|line| line.starts_with("  -- ") && line.contains(" = ")).collect();
    assert!(ideas.len() >= 3);
    for idea in ideas {
        home.write("my/my.lua", source.replace(idea, &idea.replacen("-- ", "", 1)));
        home.position("my", "4,bomb:4");
    }
    home.write("my/my.lua", source.replace("REACH = 1", "REACH = 2"));
    home.run(&["test", "my"]).fails(1, &[]);
}

#[test]
fn nothing_is_overwritten() {
    let home = Home::new();
    for (name, file) in [("my", "my/my.lua"), ("notes", "notes")] {
        let path = home.write(file, "mine");
        home.run(&["new", name]).fails(1, &[name, "already exists"]);
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    }
    assert_eq!(home.path().join("my").read_dir().unwrap().count(), 1);
}

#[test]
fn a_name_that_cannot_be_a_mod_s_is_refused_and_nothing_is_made() {
    let (home, long) = (Home::new(), "a".repeat(49));
    for name in [
        "", ".", "..", "a/b", "a b", "a.b", "my.lua", "-a", "a\"b", "a\nb", "my_spec", "NUL", &long,
    ] {
        home.run(&["new", "--", name]).fails(1, &["cannot be a mod's name"]);
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs lua-language-server"]
fn an_editor_finds_nothing_wrong_in_it_and_catches_slips() {
    let home = Home::new();
    home.run(&["new", "my"]).ok();
    let check = || {
        let mut command = home.program("lua-language-server");
        command.args(["--check", "my", "--checklevel", "Warning", "--logpath"]).arg(home.path());
        Run::of(command, "").out
    };
    let clean = check();
    assert!(clean.contains("no problems found"), "{clean}");
    home.write("my/slip_spec.lua", "assert.eqaul(neondrop.match('my').game.winer, 1)");
    let slips = check();
    assert!(slips.contains("`eqaul`") && slips.contains("`winer`"), "{slips}");
}

#[test]
fn a_copy_of_any_bundled_mod_has_its_own_name_the_same_rules_and_a_passing_spec() {
    let home = Home::new();
    for file in fs::read_dir(format!("{PROJECT}/scripts")).unwrap() {
        let file = file.unwrap().file_name().into_string().unwrap();
        let Some(from) = file.strip_suffix(".lua") else { continue };
        let name = format!("my-{from}");
        home.run(&["new", &name, "--from", &from.to_uppercase()]).ok();
        assert!(home.run(&["test", &name]).ok().contains("2 passed, 0 failed"));
        let mv = home.run(&["best", from, "--level", "random"]).ok();
        assert_eq!(home.position(&name, mv.trim()), home.position(from, mv.trim()));
        let source = fs::read_to_string(home.path().join(format!("{name}/{name}.lua"))).unwrap();
        assert_eq!(source.matches(&format!("name = \"{name}\"")).count(), 1, "{from}");
    }
    home.write("my-trio/my-trio.lua", "return { columns = 9, players = 2 }");
    home.run(&["test", "my-trio"]).fails(1, &[]);
    home.run(&["new", "other", "--from", "popuot"]).fails(2, &["popout"]);
    assert!(!home.path().join("other").exists());
}
