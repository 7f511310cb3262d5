use super::*;
use crate::store::Settings;

#[test]
fn the_picker_starts_the_users_own_mod_among_hundreds_and_refuses_a_broken_one() {
    let home = Home::new();
    (0..200).for_each(|n| _ = home.write(&format!("mods/m{n:03}.lua"), "return { rows = 9 }"));
    home.write("mods/z.lua", "return { rows = }");
    let mut player = home.play(&Origin::DEFAULT, "human,perfect");
    player.menu(2);
    player.press(&[Key::End, Key::Enter]);
    assert_has(&player.app.title(), "Choose a game");
    player.press(&[Key::Up, Key::Enter]);
    assert_has(&player.app.title(), "m199");
    assert_eq!(player.game().rules().rows(), 9);
    assert!(player.is_ready() && player.game().is_computer(crate::rules::Player::FIRST.next(2)));
}

#[test]
fn perfect_is_offered_only_where_it_answers_quickly() {
    for (name, strongest) in [("classic", "perfect"), ("popout", "hard")] {
        let mut player = Home::new().play(&Origin::Bundled(name), "human,human");
        player.menu(3);
        player.click_spot(Spot::Less(1));
        assert_eq!(player.app.table.sitting().seats[1], strongest.parse().unwrap());
    }
}

#[test]
fn a_finished_round_opens_from_among_a_thousand() {
    let home = Home::new();
    let mut player = home.classic();
    player.digits("4455667");
    player.app.scribe.flush();
    let bytes = std::fs::read(&home.saves(Kind::Round)[0]).unwrap();
    (0..1000).for_each(|n| _ = home.write(&format!("saves/round-{n}.json"), &bytes));
    player.menu(4);
    player.click_spot(Spot::Tab(1));
    player.click_spot(Spot::Scroll(1000));
    player.click_spot(Spot::Row(1000));
    assert_has(&player.app.title(), "Replay 0/7");
    player.press(&[Key::Escape]);
    assert_has(&player.app.title(), "Saved games");
}

#[test]
fn settings_take_effect_at_once_and_are_kept() {
    let home = Home::new();
    let mut player = home.classic();
    player.press(&[Key::Mute]);
    assert_eq!(player.app.volume(), 0);
    player.app.scribe.flush();
    let read = || Settings::read(&home.folders().settings, None).0;
    assert_eq!(read(), Settings { muted: true, ..Settings::default() }, "`--lang` is not kept");
    player.menu(5);
    player.press(&[Key::Right, Key::Down, Key::Left, Key::End, Key::Enter]);
    assert_has(&player.app.title(), "Réglages");
    assert!(player.app.voice.options.high_contrast);
    player.close();
    let (language, high_contrast) = (Language::named("fr"), true);
    assert_eq!(
        read(),
        Settings { language, volume: 60, muted: true, high_contrast, reduced_motion: false }
    );
}

#[test]
fn every_screen_survives_any_size() {
    let home = Home::new();
    home.write("settings.toml", "volume = 'loud'");
    let mut player = home.classic();
    let try_sizes = |player: &mut Player| {
        for size in [[1, 1], [3, 200], [200, 3], [90, 70]] {
            player.draw(size);
            player.canvas.finish();
            assert_eq!(player.canvas.pixels().len(), size[0] * size[1]);
        }
    };
    assert_has(&player.fault(), "settings.toml:1");
    try_sizes(&mut player);
    player.press(&[Key::Escape, Key::Mute]);
    player.digits("1212121");
    for row in 2..7 {
        player.menu(row);
        try_sizes(&mut player);
        player.press(&[Key::Escape]);
        try_sizes(&mut player);
        player.press(&[Key::Escape]);
    }
    player.app.handle(Event::Press(Key::Review));
    player.tick();
    try_sizes(&mut player);
}

#[test]
fn the_picker_also_lists_the_open_mod_wherever_it_is_kept() {
    let home = Home::new();
    let file = home.write("elsewhere/mine.lua", "return { rows = 9 }");
    let mut player = home.play(&Origin::File(file), "human,human");
    player.menu(2);
    player.press(&[Key::End, Key::Enter]);
    assert_has(&player.app.title(), "mine");
}
