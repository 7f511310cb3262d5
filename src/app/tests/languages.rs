//! Every screen in every language, in a small window and in a large one.

use super::user::*;
use crate::app::narration;
use crate::app::screen::Screen;
use crate::mods::mod_names;
use crate::play::MoveSummary;
use crate::render::paint::Canvas;
use std::collections::BTreeMap;

const SIZES: [[usize; 2]; 2] = [[480, 360], [1280, 720]];

/// Takes a user through the screens, and notes the text that is cut short or lacks a glyph.
struct Proofreader {
    /// There is one for each size, so that none has to be resized.
    canvases: [Canvas; 2],
    /// Each fault, with the title of the first screen that had it.
    faults: BTreeMap<String, String>,
}

impl Proofreader {
    fn read(&mut self, user: &mut User) {
        for language in Language::all() {
            self.read_in(language, user);
        }
    }

    fn read_in(&mut self, language: Language, user: &mut User) {
        for (canvas, size) in self.canvases.iter_mut().zip(SIZES) {
            canvas.begin(size);
            user.app.draw_in(language, canvas);
            let log = canvas.text_log();
            let cut_short = log.illegible(0.0).into_iter().map(|text| ("is cut short", text));
            let undrawn = log.with_missing_glyphs().into_iter().map(|text| ("lacks a glyph", text));
            for (fault, text) in cut_short.chain(undrawn) {
                let fault = format!("{language} at {size:?}: {text:?} {fault}");
                self.faults.entry(fault).or_insert_with(|| user.app.title());
            }
        }
    }

    /// Reads the screen after each of the keys.
    fn read_after(&mut self, user: &mut User, keys: &str) {
        for key in keys.split_whitespace() {
            user.press(key);
            self.read(user);
        }
    }

    /// Reads the open page with each row selected in turn, and ends on its first row. No row is
    /// chosen, so nothing here can reach the network.
    #[track_caller]
    fn read_page(&mut self, user: &mut User, title: &'static str) {
        user.press("home");
        loop {
            self.read_after(user, "down");
            let Screen::Menu(menu) = user.screen() else { panic!("{title} is not open") };
            assert_eq!(menu.title(Language::ENGLISH), Language::ENGLISH.phrase(title));
            if menu.selected() == 0 {
                break;
            }
        }
    }

    /// Opens a page of the main menu from the match, and reads it.
    #[track_caller]
    fn open_page(&mut self, user: &mut User, title: &'static str) {
        user.menu(Language::ENGLISH.phrase(title));
        self.read_page(user, title);
    }

    fn read_games(&mut self) {
        for name in mod_names() {
            let home = Home::new();
            let mut user = launch(&home, name);
            assert!(user.is_ready());
            self.read(&mut user);
            user.press("left");
            for _ in 0..user.game().game().offered(user.game().rules()).count() {
                self.read_after(&mut user, "tab");
            }
            self.read_after(&mut user, "space p");
            if !user.open().game_mod.options.is_empty() {
                self.open_page(&mut user, "menu.new_match");
            }
        }
    }

    fn read_round_and_review(&mut self, user: &mut User) {
        user.press("left");
        user.digits("443554216434");
        user.wait(2000);
        self.read(user);
        self.read_after(user, "v");
        assert!(matches!(user.screen(), Screen::Replay(_)));
        self.read_after(user, "left left end home esc");
    }

    fn read_menus(&mut self, user: &mut User) {
        user.press("esc");
        self.read_page(user, "key.menu");
        user.press("esc");
        let mut plain_pages = vec!["menu.seats", "menu.statistics", "menu.share", "menu.help"];
        if cfg!(feature = "online") {
            plain_pages.push("friend.title");
        }
        for title in plain_pages {
            self.open_page(user, title);
            leave_menus(user);
        }

        self.open_page(user, "menu.new_match");
        self.read_after(user, "down down right right right right right right enter esc up enter");
        for _ in 0..4 {
            self.read_page(user, "menu.mods");
            user.press("right");
        }
        leave_menus(user);

        self.open_page(user, "menu.saves");
        user.press("end enter");
        self.read_page(user, "saves.one");
        leave_menus(user);

        self.open_page(user, "menu.settings");
        user.press("down down down down down enter");
        self.read_page(user, "keys.title");
        self.read_after(user, "enter down enter");
        leave_menus(user);
    }

    fn read_puzzle(&mut self, user: &mut User) {
        self.open_page(user, "action.puzzles");
        self.read_after(user, "enter");
        assert!(matches!(user.screen(), Screen::Puzzle(_)));
        self.read_after(user, "1");
    }

    fn read_everything(&mut self) {
        self.read_games();
        let home = Home::new();
        let mut user = launch(&home, "classic");
        self.read_round_and_review(&mut user);
        self.read_menus(&mut user);
        user.press("up");
        user.digits("4");
        self.read_puzzle(&mut user);
        user.close();

        // The first screen says the most when it has a match to offer.
        for language in Language::all() {
            let mut user = home.launch_in(language, Launch::Bare(new_match(&CLASSIC)));
            user.settle();
            assert!(user.is_offered_a_match());
            self.read_in(language, &mut user);
        }
    }
}

fn launch(home: &Home, name: &'static str) -> User {
    home.launch(Launch::Play(new_match(&Provenance::Bundled(name)), None))
}

fn leave_menus(user: &mut User) {
    while matches!(user.screen(), Screen::Menu(_)) {
        user.press("esc");
    }
}

#[test]
fn every_screen_fits_and_has_its_glyphs_in_every_language() {
    let mut reader =
        Proofreader { canvases: SIZES.map(|_| Canvas::for_text_only()), faults: BTreeMap::new() };
    reader.read_everything();
    let lines = reader.faults.iter().map(|(fault, title)| format!("{fault}, in {title}\n"));
    assert!(reader.faults.is_empty(), "{}", lines.collect::<String>());
}

#[test]
fn what_a_move_clears_and_scores_is_told_in_its_sentence() {
    let open = new_match(&CLASSIC);
    let game = open.play.game();
    let mv = open.play.rules().read_move(game, "3").unwrap();
    let summary = MoveSummary { player: game.player(), mv, cleared: 4, points: 1 };
    let told = |code| narration::a_move(&open, &summary, game, Language::named(code).unwrap());
    assert_eq!(told("en"), "Glouton plays column 3 and clears 4 cells and scores 1 point.");
    assert_eq!(told("de"), "Glouton spielt Spalte 3 und räumt 4 Felder und erzielt 1 Punkt.");
}
