use super::end::{End, LOOPBACK, commands};
use crate::home::Home;

#[test]
fn three_players_and_a_late_watcher_finish_the_same_round() {
    let homes = [(); 4].map(|()| Home::new());
    let (mut host, invite) = End::host(&homes[0], "trio --names Ann");
    let mut second = End::join(&homes[1], &invite, "--name Bob");
    second.wait_for("waiting for a guest");
    let mut third = End::join(&homes[2], &format!("  neondrop join \"{invite}\"\n"), "");
    host.types("1 1");
    second.types("2 2 2");
    third.types("3 3 3");
    host.wait_for_count("plays column 3", 2);
    let watcher = End::join(&homes[3], &invite, "--watch");
    watcher.wait_for("Column 2: Bob, Bob.");
    End::join(&Home::new(), &invite, "").finish().fails(1, &["no free seat"]);
    host.types("1 1");
    for end in [host, second, third, watcher] {
        let out = end.finish().ok();
        assert_eq!(commands(&out), ["neondrop show trio --moves 1231231231"]);
        assert!(out.contains("Ann wins the round!"), "{out}");
    }
}

#[test]
fn computers_at_both_ends_play_a_match_with_chance_to_its_end() {
    let homes = [Home::new(), Home::new()];
    let (host, invite) =
        End::host(&homes[0], "tetra --seats random,remote --first-to 2 --first alternate --seed 3");
    let guest = End::join(&homes[1], &invite, "--as random");
    let [at_host, at_guest] = [host, guest].map(|end| end.finish().ok());
    assert!(commands(&at_host).len() >= 2 && at_guest.contains("wins the match!"));
    assert_eq!(commands(&at_host), commands(&at_guest));
}

#[test]
fn a_host_with_no_seat_stays_until_the_players_have_seen_the_end() {
    let homes = [(); 3].map(|()| Home::new());
    let (host, invite) = End::host(&homes[0], "--seats remote,remote");
    let mut first = End::join(&homes[1], &invite, "");
    first.wait_for("waiting for a guest");
    let mut second = End::join(&homes[2], &invite, "");
    first.types("1 1 1");
    second.types("2 2 2");
    first.wait_for_count("plays column 2", 3);
    drop(second);
    first.types("1");
    host.wait_for("wins the round!");
    let second = End::join(&homes[2], &invite, "");
    for end in [second, first, host] {
        assert_eq!(commands(&end.finish().ok()), ["neondrop show classic --moves 1212121"]);
    }
}

#[test]
fn a_mod_that_only_the_host_has_travels_and_can_be_kept_beside_one_of_the_same_name() {
    let at_host = Home::with_mod(
        "return { win_length = require('length'), options = { { name = 'wide', choices = { 5, 9 } } }, configure = function(options) return { columns = options.wide } end }",
    );
    at_host.write("length.lua", "return 2");
    let at_guest = Home::new();
    let own = at_guest.write(at_guest.mods_folder().join("my.lua"), "return {}");
    let (mut host, invite) = End::host(&at_host, "my.lua --set wide=9");
    let mut guest = End::join(&at_guest, &invite, "");
    host.types("9 9");
    guest.types("keep 1");
    host.finish().ok();
    let out = guest.finish().ok();
    assert_eq!(std::fs::read_to_string(own).unwrap(), "return {}");
    assert_eq!(at_guest.position("my_2", "919")["winner"], 1);
    let save = commands(&out)[0].split(' ').nth(2).unwrap().trim_matches('\'');
    assert_eq!(at_guest.position(save, "919")["winner"], 1);
}

#[test]
fn undo_needs_the_other_players_yes_hints_wait_and_a_player_can_resign() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "");
    let mut guest = End::join(&homes[1], &invite, "");
    host.types("1 hint undo undo 3 resign");
    guest.types("2 no yes 4");
    let [at_host, at_guest] = [host, guest].map(|end| end.finish().ok());
    assert!(
        at_host.contains("Hints wait")
            && !at_host.contains("Hint: ")
            && at_host.contains("has declined"),
        "{at_host}"
    );
    for out in [at_host, at_guest] {
        assert!(out.contains("Glouton has resigned. Fantôme wins the round!"), "{out}");
        assert_eq!(commands(&out), ["neondrop show classic --moves 34"]);
    }
}

#[test]
fn an_edited_mod_is_offered_for_the_next_round() {
    let homes = [Home::with_mod("return { win_length = 2 }"), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "my.lua --first-to 2");
    let mut guest = End::join(&homes[1], &invite, "");
    host.wait_for("Glouton to play");
    homes[0].write("my.lua", "return { win_length = 3, columns = 9 }");
    guest.wait_for("has changed the game");
    guest.types("yes 2 1 1");
    host.wait_for("starts with the next round");
    host.types("1 1 9 9 9");
    for end in [host, guest] {
        let out = end.finish().ok();
        let moves: Vec<_> =
            commands(&out).iter().map(|line| line.rsplit(' ').next().unwrap()).collect();
        assert_eq!(moves, ["121", "91919"]);
    }
}

#[test]
fn flags_and_invites_that_make_no_match_are_refused() {
    let home = Home::new();
    let run = |args: &[&str]| home.run(&[args, &LOOPBACK, &["--text"]].concat());
    run(&["host", "blocks"]).fails(2, &["solo"]);
    run(&["host", "--seats", "human,far"]).fails(2, &["remote"]);
    run(&["join", "hello"]).fails(1, &["not an invite"]);
    let (_host, invite) = End::host(&Home::new(), "");
    run(&["join", &invite[..invite.len() - 3]]).fails(1, &["mistyped"]);
    home.run(&["play", "--seats", "human,remote", "--text"]).fails(2, &["a seat is"]);
    let mut command = home.command(&["host", "--text", "--bind", "127.0.0.1:0"]);
    command.env("NEONDROP_RELAY", "nome");
    crate::home::Run::of(command, "").fails(1, &["NEONDROP_RELAY", "nome"]);
}
