use super::user::*;
use crate::store::{Settings, read_settings};

#[test]
fn the_picker_starts_the_users_own_mod_among_hundreds_and_refuses_a_broken_one() {
    let home = Home::new();
    (0..200).for_each(|n| _ = home.write(&format!("mods/m{n:03}.lua"), "return { rows = 9 }"));
    home.write("mods/z.lua", "return { rows = }");
    let mut player = home.play(&CLASSIC, "human,perfect");
    player.menu("New match");
    player.press("down enter left end enter");
    assert_has(&player.app.title(), "Choose a game");
    player.press("up enter enter");
    assert_has(&player.app.title(), "m199");
    assert_eq!(player.game().rules().rows(), 9);
    assert!(player.is_ready() && player.game().round().seats().all()[1] != Seat::Human);
}

#[test]
fn perfect_is_offered_only_where_it_answers_quickly() {
    for (name, strongest) in [("classic", "perfect"), ("popout", "hard")] {
        let mut player = Home::new().play(&Provenance::Bundled(name), "human,human");
        player.menu("Players");
        player.click_spot(ScreenTarget::Less(1));
        assert_eq!(player.game().round().seats().all()[1], strongest.parse().unwrap());
    }
}

#[test]
fn a_finished_round_opens_from_among_a_thousand() {
    let home = Home::new();
    let mut player = home.classic();
    player.digits("4455667");
    player.flush();
    let bytes = std::fs::read(&home.saves(SaveKind::Round)[0]).unwrap();
    (0..1000).for_each(|n| _ = home.write(&format!("saves/round-{n}.json"), &bytes));
    player.menu("Saved games");
    // Two filters, the match itself, and the rounds that name no match, as the first release's do.
    player.click_spot(ScreenTarget::Scroll(1002));
    player.click_spot(ScreenTarget::Row(1001));
    player.press("enter");
    assert_has(&player.app.title(), "Replay 0/7");
    player.press("esc esc");
    assert_has(&player.app.title(), "Saved games");
}

#[test]
fn settings_take_effect_at_once_and_are_kept() {
    let home = Home::new();
    let mut player = home.classic();
    player.press("m");
    assert_eq!(player.app.volume(), 0);
    player.flush();
    let read = || read_settings(&home.folders().settings).0;
    assert_eq!(read(), Settings { muted: true, ..Settings::default() }, "`--lang` is not kept");
    player.menu("Settings");
    player.press("right right down left down down down enter");
    assert_has(&player.app.title(), "Réglages");
    assert!(player.app.navigator().content().options.high_contrast);
    player.close();
    let language = Language::named("fr");
    assert_eq!(
        read(),
        Settings { language, volume: 60, muted: true, high_contrast: true, ..Settings::default() }
    );
}

#[test]
fn every_screen_survives_any_size() {
    let home = Home::new();
    home.write("settings.toml", "volume = 'loud'");
    let mut player = home.classic();
    let try_sizes = |player: &mut User| {
        for size in [[1, 1], [3, 200], [200, 3], [90, 70]] {
            player.draw(size);
            player.canvas.finish();
            assert_eq!(player.canvas.pixels().len(), size[0] * size[1]);
        }
    };
    assert_has(&player.fault(), "settings.toml:1");
    try_sizes(&mut player);
    player.press("esc m");
    player.digits("1212121");
    for page in [
        "New match",
        "Players",
        "Saved games",
        "Puzzles",
        "Statistics",
        "Share",
        "Settings",
        "Help",
    ] {
        player.menu(page);
        try_sizes(&mut player);
        player.press("esc");
        try_sizes(&mut player);
        player.press("esc");
    }
    player.tap("v");
    player.tick();
    try_sizes(&mut player);
}

#[test]
fn the_picker_also_lists_the_open_mod_wherever_it_is_kept() {
    let home = Home::new();
    let file = home.write("elsewhere/mine.lua", "return { rows = 9 }");
    let mut player = home.play(&Provenance::OwnFile(file), "human,human");
    player.menu("New match");
    player.press("down enter");
    assert!(player.sees("mine") && !player.sees("Pop Out"), "it opens on the current game");
    player.press("enter enter");
    assert!(player.is_ready());
    assert_has(&player.app.title(), "mine");
}
