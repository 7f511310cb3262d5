//! The real window, under Xvfb.

use crate::desktop::{Desktop, Window, eventually};
use crate::home::{Home, PROJECT};
use serde_json::Value;
use std::time::Duration;

#[test]
fn with_no_display_it_says_which_commands_need_none_and_saves_nothing() {
    let home = Home::new();
    for args in [&[][..], &["play", "popout", "--moves", "44"]] {
        home.run(args).fails(1, &["cannot open a window", "show", "simulate"]);
    }
    assert!(home.path().read_dir().unwrap().next().is_none());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_rounds_by_the_arrows() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    window.wait_for("Press an arrow key");
    window.turn("key Down");
    // Held through the whole of its own fall, and of the next move's.
    window.turn("keydown Down");
    window.turn("key --delay 0 Left Left Left Left space");
    desktop.xdotool("keyup Down");
    window.resize(1, 1);
    for keys in ["4", "Right 7", "Left Left Left Down", "7", "4"] {
        window.turn(&format!("key --delay 0 {keys}"));
    }
    window.wait_for("Glouton wins the round! · 1–0");
    window.resize(500, 400);
    window.turn("key Up");
    for key in "Down 1 2 1 2 1 2 1".split(' ') {
        window.turn(&format!("key {key}"));
    }
    window.wait_for("Fantôme wins the round! · 1–1");
    assert_eq!(window.err(), "");
    let lines = "neondrop show classic --moves 4747474\nneondrop show classic --moves 41212121\n";
    assert_eq!(window.quit(), lines);
    assert_eq!(desktop.saves("round-").len(), 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn instant_clicks_and_the_french_digit_row_all_play() {
    let desktop = Desktop::new();
    desktop.set_layout("fr");
    desktop.home.write("it's mine.lua", "return { gravity = 1 }");
    let window = desktop.open(&["play", "it's mine.lua", "--lang", "fr"]);
    window.wait_for("Appuyez");
    let click = format!("mousemove --window {} 540 350 click --delay 0 1", window.id);
    window.turn(&click);
    // By key code: 10 is `&`, 11 is `é` and 15 is `-`.
    for key in ["10", "11", "15"] {
        window.turn(&click);
        window.turn(&format!("key {key}"));
    }
    window.turn(&click);
    assert_eq!(window.quit(), "neondrop show 'it'\\''s mine.lua' --moves 4142464\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_lives_through_a_stuck_mod_and_takes_the_mended_one() {
    let desktop = Desktop::new();
    let source = "return { on_move = function(_, move)
        if move.column == 2 then print('stuck') string.rep('a', 99):find(('.-'):rep(30) .. 'b') end end }";
    desktop.home.write("my.lua", source);
    let window = desktop.open(&["play", "my.lua", "--moves", "1"]);
    window.turn("key Up");
    window.keys("2");
    eventually(|| window.err().contains("stuck").then_some(())).unwrap();
    window.turn("key Escape");
    window.turn("key Escape");
    eventually(|| window.err().contains("my.lua:2").then_some(())).expect("the error");
    window.turn("key 3");
    desktop.home.write("my.lua", "return { name = 'Mended', win_length = 2 }");
    window.wait_for("Mended");
    window.turn("key 2");
    assert_eq!(window.quit(), "neondrop show my.lua --moves 132\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn steered_games_play_to_their_end_and_pause_with_the_focus() {
    let desktop = Desktop::new();
    for (name, seats) in [("blocks", "human"), ("tetra", "human,random")] {
        let window = desktop.open(&["play", name, "--seats", seats, "--seed", "3"]);
        window.resize(400, 300);
        window.turn("key Up");
        let root = desktop.xdotool("search --maxdepth 0 --name .*");
        window.turn(&format!("windowfocus {root}"));
        window.wait_for("Paused");
        window.turn(&format!("windowfocus --sync {} key p", window.id));
        let before = desktop.saves("round-").len();
        let ended = eventually(|| {
            window.keys("space");
            (desktop.saves("round-").len() > before).then_some(())
        });
        assert!(ended.is_some(), "{}", window.title());
        let line = window.quit();
        let args: Vec<_> = line.split_whitespace().skip(1).chain(["--json"]).collect();
        let round = desktop.saves(&format!("round-{name}")).remove(0);
        let shown = desktop.home.run(&args).json();
        assert_eq!(shown["over"], true);
        assert_eq!(shown, desktop.home.run(&["replay", &round, "--json"]).json());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn killed_at_any_moment_it_resumes_with_every_move_that_was_saved() {
    let desktop = Desktop::new();
    let endless = "return { columns = 64, rows = 64, win_length = false, gravity = 1 }";
    desktop.home.write("my.lua", endless);
    let moves = || {
        let text = std::fs::read_to_string(desktop.saves("match-").first()?).unwrap();
        serde_json::from_str::<Value>(&text).expect("never half written")["moves"]
            .as_array()
            .cloned()
    };
    let mut window = desktop.open(&["play", "my.lua"]);
    let mut known = Vec::new();
    for pause in [0, 3, 7, 12, 20, 33] {
        window.resize(200, 200);
        window.turn("key Left");
        window.turn("key Right Down");
        known = eventually(|| moves().filter(|now| now.len() > known.len())).expect("a save");
        window.keys("Left Down");
        std::thread::sleep(Duration::from_millis(pause));
        drop(window);
        let after = moves().unwrap();
        assert!(after.starts_with(&known), "{known:?} became {after:?}");
        known = after;
        window = desktop.open(&["resume"]);
    }
    window.quit();
    assert_eq!(desktop.saves("match-").len(), 1);
    assert_eq!(moves(), Some(known));
}

#[test]
fn the_desktop_entry_names_the_program_its_window_and_its_icon() {
    let entry = std::fs::read_to_string(format!("{PROJECT}/desktop/neondrop.desktop")).unwrap();
    for key in ["Exec", "Icon", "StartupWMClass"] {
        assert!(entry.contains(&format!("\n{key}=neondrop\n")), "{key}");
    }
    assert!(
        std::fs::read(format!("{PROJECT}/desktop/neondrop.png")).unwrap().starts_with(b"\x89PNG")
    );
}

fn size_of(desktop: &Desktop, window: &Window) -> String {
    let geometry = desktop.xdotool(&format!("getwindowgeometry {}", window.id));
    geometry.rsplit(' ').next().unwrap().into()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_opens_at_its_last_size_unless_that_is_damaged_or_too_large() {
    const FILE: &str = ".local/share/neondrop/window.toml";
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    window.resize(640, 420);
    window.turn("key Up");
    window.quit();
    assert_eq!(size_of(&desktop, &desktop.open(&[])), "640x420");
    for ignored in ["width = 1281\nheight = 420", "width = "] {
        desktop.home.write(FILE, ignored);
        // The last window must be gone before the next is looked for.
        eventually(|| desktop.xdotool("search --class neondrop").is_empty().then_some(()));
        let window = desktop.open(&[]);
        assert_eq!(size_of(&desktop, &window), "1080x700");
        assert_eq!(window.err(), "");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_previewed_move_prints_nothing() {
    let desktop = Desktop::new();
    let source = "return { on_move = function(_, move) print('column ' .. move.column) end }";
    desktop.home.write("my.lua", source);
    let window = desktop.open(&["play", "my.lua"]);
    window.turn("key Up");
    window.turn("key --delay 200 Left Left Down");
    assert_eq!(window.err(), "column 2\n");
}
