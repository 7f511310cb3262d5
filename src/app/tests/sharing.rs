use super::user::*;

#[test]
fn a_round_is_saved_as_a_gif_that_replaces_nothing() {
    let home = Home::new();
    let mut player = home.with_mod("return { columns = 2, rows = 2, win_length = 2 }");
    player.press("ctrl+e enter");
    assert!(player.sees("nothing to share") && !home.folders().pictures.exists());
    player.press("esc 1 ctrl+e enter enter");
    assert_has(player.notice(), "Saved as neondrop-my-");
    let files: Vec<_> = home.folders().pictures.read_dir().unwrap().flatten().collect();
    assert_eq!(files.len(), 2);
    assert!(files.iter().all(|file| std::fs::read(file.path()).unwrap().starts_with(b"GIF89a")));
}
