//! Real key codes in the real window, on layouts that are switched while it runs.
//!
//! The numbers are X11's key codes, which name places: 10 to 19 are the digit row, and the rows of
//! letters start at 24, 38 and 52.

use crate::desktop::{Desktop, Window};
use serde_json::Value;

const ENDLESS: &str = "return { columns = 9, rows = 12, win_length = false, gravity = 1 }";
const CTRL: u8 = 37;
const SHIFT: u8 = 50;
const ALT: u8 = 64;
const CAPS_LOCK: u8 = 66;
const NUM_LOCK: u8 = 77;
const RIGHT_ALT: u8 = 108;
const SUPER: u8 = 133;

/// A round that nobody wins. Its first move is in column 1.
struct EndlessRound<'a> {
    desktop: &'a Desktop,
    window: Window<'a>,
}

impl<'a> EndlessRound<'a> {
    fn open(desktop: &'a Desktop, bindings: &str) -> Self {
        desktop.home.write("my.lua", ENDLESS);
        desktop.home.write(".config/neondrop/settings.toml", format!("[keys]\n{bindings}"));
        let window = desktop.open(&["play", "my.lua"]);
        window.resize(300, 200);
        window.turn("key Up");
        window.turn("key 1");
        Self { desktop, window }
    }

    fn switch_to(&self, layout: &str) {
        println!("The layout is {layout}.");
        self.desktop.set_layout(layout);
    }

    /// Taps a key that has to change the title.
    #[track_caller]
    fn act(&self, code: u8) {
        self.window.turn(&format!("key --delay 0 {code}"));
    }

    /// Taps a key that leaves the title as it is.
    fn tap(&self, code: u8) {
        self.window.keys(&code.to_string());
    }

    fn holding(&self, code: u8, steps: impl FnOnce()) {
        self.desktop.xdotool(&format!("keydown {code}"));
        steps();
        self.desktop.xdotool(&format!("keyup {code}"));
    }

    /// Undoes and redoes by both kinds of key, then pauses and goes on.
    #[track_caller]
    fn use_letters(&self, [u, r, z, p]: [u8; 4]) {
        self.act(u);
        self.act(r);
        self.holding(CTRL, || self.act(z));
        self.holding(CTRL, || self.holding(SHIFT, || self.act(z)));
        self.act(p);
        self.window.wait_for("Paused");
        self.act(p);
    }

    /// Quits, and gives the moves after the first.
    fn moves(self) -> String {
        self.switch_to("us");
        assert_eq!(self.window.err(), "");
        self.window.quit();
        let save = self.desktop.saves("match-").remove(0);
        let save: Value = serde_json::from_slice(&std::fs::read(save).unwrap()).unwrap();
        let moves = save["moves"].as_array().unwrap();
        moves[1..].iter().map(|text| text.as_str().unwrap()).collect()
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_digit_row_goes_by_position() {
    let desktop = Desktop::new();
    let round = EndlessRound::open(&desktop, "pause = '0'");
    let layouts = ["fr", "fr(bepo)", "be", "cz", "lt"];
    for layout in layouts {
        round.switch_to(layout);
        for code in 10..=18 {
            round.act(code);
        }
        round.act(19);
        round.window.wait_for("Paused");
        round.act(19);
    }
    round.holding(SHIFT, || round.act(15));
    assert_eq!(round.moves(), "123456789".repeat(layouts.len()) + "6");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_letter_goes_by_its_print_or_by_position_on_a_layout_without_it() {
    const US_PLACES: [u8; 4] = [30, 27, 52, 33];
    const FRENCH_PLACES: [u8; 4] = [30, 27, 25, 33];
    let desktop = Desktop::new();
    let round = EndlessRound::open(&desktop, "column_7 = 'q'");
    for (layout, places) in [
        ("de", [30, 27, 29, 33]),
        ("ru", US_PLACES),
        ("us(dvorak)", [41, 32, 61, 27]),
        ("fr(bepo)", [39, 46, 34, 26]),
        ("gr", US_PLACES),
    ] {
        round.switch_to(layout);
        round.use_letters(places);
    }
    // A Greek keyboard has a semicolon in the place of Q.
    round.act(24);

    // With this option, the second layout is active while the right Alt is held.
    round.switch_to("fr,ru -option grp:switch");
    round.holding(RIGHT_ALT, || round.use_letters(US_PLACES));
    round.tap(CAPS_LOCK);
    round.use_letters(FRENCH_PLACES);
    round.tap(CAPS_LOCK);
    assert_eq!(round.moves(), "7");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn signs_and_named_keys_do_nothing_but_what_they_are_bound_to() {
    let desktop = Desktop::new();
    let bindings = "column_2 = ';'\ncolumn_3 = '+'\ncolumn_5 = 'shift+,'\n\
                    column_7 = ['f12', 'insert']\ncolumn_8 = ['backspace', 'delete']";
    let round = EndlessRound::open(&desktop, bindings);
    // The minus and the apostrophe are what a French digit row types for 6 and 4.
    round.tap(20);
    round.tap(48);
    round.act(47);
    round.holding(SHIFT, || round.act(59));
    for code in [96, 118, 22, 119] {
        round.act(code);
    }
    round.switch_to("de");
    // These are its minus and its Ö, which lies where a US keyboard has the semicolon.
    round.tap(61);
    round.tap(47);
    round.act(35);
    assert_eq!(round.moves(), "2577883");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_keypad_follows_num_lock() {
    const FOUR_OR_LEFT: u8 = 83;
    const FIVE: u8 = 84;
    const SIX_OR_RIGHT: u8 = 85;
    const TWO_OR_DOWN: u8 = 88;
    const SEVEN_OR_HOME: u8 = 79;
    let desktop = Desktop::new();
    let round = EndlessRound::open(&desktop, "column_9 = 'home'");
    round.tap(NUM_LOCK);
    for code in [SEVEN_OR_HOME, TWO_OR_DOWN, SIX_OR_RIGHT, FIVE, FOUR_OR_LEFT] {
        round.act(code);
    }
    round.tap(NUM_LOCK);
    round.act(SEVEN_OR_HOME);
    for code in [FIVE, FOUR_OR_LEFT, FOUR_OR_LEFT, SIX_OR_RIGHT] {
        round.tap(code);
    }
    round.act(TWO_OR_DOWN);
    assert_eq!(round.moves(), "7265498");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn alt_and_the_systems_repeats_play_nothing() {
    let desktop = Desktop::new();
    let round = EndlessRound::open(&desktop, "");
    round.switch_to("de");
    for modifier in [ALT, RIGHT_ALT, SUPER] {
        round.holding(modifier, || round.window.keys("16 30 Down"));
    }
    // The server starts to repeat a key after 660 ms.
    round.window.turn("keydown 13");
    desktop.xdotool("sleep 0.9 keyup 13");
    round.act(11);
    assert_eq!(round.moves(), "42");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_and_clicks_that_arrive_together_keep_their_order() {
    let desktop = Desktop::new();
    let round = EndlessRound::open(&desktop, "");
    let window = &round.window;
    window.turn("key Escape");
    window.wait_for("Menu");
    // A right click closes the menu, and the digit means nothing until it has.
    desktop.tool("kill", &format!("-STOP {}", window.pid()));
    desktop.xdotool(&format!("mousemove --window {} 5 5 click 3 key 7", window.id));
    desktop.tool("kill", &format!("-CONT {}", window.pid()));
    assert_eq!(round.moves(), "7");
}
