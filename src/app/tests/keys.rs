use super::user::*;
use crate::app::sound::Effect;
use crate::rules::Column;

/// Opens the page of keys, on the row of an action.
fn select_keys_of(user: &mut User, action: Action) {
    user.menu("Settings");
    let row = 1 + crate::controls::ACTIONS.iter().position(|entry| entry.action == action).unwrap();
    user.press(&format!("end up up up enter {}", "down ".repeat(row)));
}

fn settings_file(home: &Home) -> String {
    std::fs::read_to_string(home.folders().settings).unwrap()
}

#[test]
fn keys_from_the_settings_file_play_and_are_named_on_screen() {
    let home = Home::new();
    let wasd = "[keys]\nmove_left = 'a'\nmove_right = 'D'\nrotate = 'w'\ndrop = ['s', 'ctrl+s']";
    home.write("settings.toml", wasd);
    let mut user = home.launch(Launch::Play(new_match(&CLASSIC), None));
    assert_has(&user.app.title(), "Press W to start");
    user.press("left");
    assert!(user.is_ready());
    user.press("w a a s down d ctrl+s");
    assert_eq!(user.moves(), "23");
}

#[test]
fn a_key_is_rebound_in_the_menu_and_kept_and_the_defaults_come_back() {
    let home = Home::new();
    let mut user = home.classic();
    select_keys_of(&mut user, Action::Undo);
    user.press("enter backspace right f2 esc esc esc");
    user.digits("123");
    user.press("backspace f2 u");
    assert_eq!(user.moves(), "1");
    user.flush();
    assert_has(&settings_file(&home), "[keys]\nundo = [\"backspace\", \"f2\"]");

    select_keys_of(&mut user, Action::Undo);
    user.press("home enter down up enter esc esc esc u");
    assert_eq!(user.moves(), "1", "the first row was not chosen twice in a row");
    select_keys_of(&mut user, Action::Undo);
    user.press("home enter enter esc esc esc u");
    assert_eq!(user.moves(), "");
    user.flush();
    assert!(!settings_file(&home).contains("keys"));
}

#[test]
fn a_clash_is_refused_with_the_other_actions_name() {
    let home = Home::new();
    let mut user = home.classic();
    select_keys_of(&mut user, Action::Hint);
    user.press("enter m");
    assert_eq!(user.heard.effects.last(), Some(&Effect::Refusal));
    assert_eq!(user.app.volume(), 70, "the key was not taken as Mute");
    user.close();
    assert!(!home.folders().settings.exists());
}

#[test]
fn after_a_clash_the_page_waits_for_another_key() {
    let home = Home::new();
    let mut user = home.classic();
    select_keys_of(&mut user, Action::Hint);
    user.press("enter m j");
    user.flush();
    assert_has(&settings_file(&home), "hint = [\"j\"]");
}

#[test]
fn several_mistakes_in_the_settings_are_counted_and_the_first_is_shown() {
    let home = Home::new();
    home.write("settings.toml", "volume = '50'\nmuted = 3");
    let user = home.classic();
    assert_has(&user.fault(), "settings.toml:1");
    assert_has(user.notice(), "2 mistakes");
}

#[test]
fn back_cancels_the_wait_for_a_key() {
    let home = Home::new();
    let mut user = home.classic();
    select_keys_of(&mut user, Action::Hint);
    user.press("enter esc");
    assert_has(&user.app.title(), "Keys");
    user.press("m");
    assert_eq!(user.app.volume(), 0);
}

#[test]
fn the_manuals_example_has_no_mistake_and_its_table_names_every_action() {
    let manual = include_str!("../../../docs/playing.md");
    let example = manual.split("```toml\n").find(|block| block.starts_with("[keys]")).unwrap();
    let home = Home::new();
    let path = home.write("settings.toml", example.split("```").next().unwrap());
    let (settings, mistakes) = crate::store::read_settings(&path);
    assert_eq!((settings.bindings.keys(Action::Drop).len(), mistakes), (2, vec![]));
    for entry in crate::controls::ACTIONS {
        if !matches!(entry.action, Action::PlayColumn(Column(1..8))) {
            assert_has(manual, &format!("`{}`", entry.name()));
        }
    }
}
