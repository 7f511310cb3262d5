use super::end::LOOPBACK;
use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_windows_play_a_round_with_an_undo_and_go_on_to_the_next() {
    let desktops = [Desktop::new(), Desktop::new()];
    let host = desktops[0].open(&[&["host"][..], &LOOPBACK].concat());
    let invite = eventually(|| host.out().lines().next().map(String::from)).unwrap();
    let guest = desktops[1].open(&[&["join", &invite][..], &LOOPBACK].concat());
    let play = |columns: &str| {
        for (column, (mover, name)) in
            columns.chars().zip([(&host, "Glouton"), (&guest, "Fantôme")].iter().cycle())
        {
            mover.wait_for(&format!("{name} to play"));
            mover.turn(&format!("key {column}"));
        }
    };
    play("7");
    guest.wait_for("Fantôme to play");
    host.keys("u");
    eventually(|| {
        guest.keys("y");
        guest.title().contains("Glouton to play").then_some(())
    });
    play("1212121");
    for window in [&host, &guest] {
        window.wait_for("Glouton wins the round! · 1–0");
        assert!(window.out().contains("neondrop show classic --moves 1212121"));
        window.keys("Up");
    }
    for window in [&host, &guest] {
        window.wait_for("Glouton to play · 1–0");
    }
}
