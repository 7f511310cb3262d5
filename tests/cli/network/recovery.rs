use super::end::{End, commands};
use crate::home::Home;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::time::Duration;

fn resume(home: &Home) -> End {
    End::start(home, &["resume"])
}

#[test]
fn each_side_is_killed_and_comes_back_to_the_same_match() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "");
    let mut guest = End::join(&homes[1], &invite, "");
    host.types("1 1");
    guest.types("2");
    guest.wait_for_count("Glouton plays", 2);
    drop(guest);
    let mut guest = End::join(&homes[1], &invite, "");
    guest.types("2");
    host.wait_for_count("Fantôme plays", 2);
    drop(host);
    let mut host = resume(&homes[0]);
    assert_eq!(host.invite(), invite);
    host.types("1 1");
    guest.types("2");
    for end in [host, guest] {
        assert_eq!(commands(&end.finish().ok()), ["neondrop show classic --moves 1212121"]);
    }
    assert_eq!(homes[1].saves("match-").len(), 1);

    // The save holds no secret, and connects nobody else.
    let text = std::fs::read_to_string(&homes[0].saves("match-")[0]).unwrap();
    assert!(!text.contains(&invite[8..]) && !text.contains("secret"));
    let stranger = Home::new();
    stranger.write(stranger.saves_folder().join("match-classic-1.json"), text);
    let out = stranger.run_with_input(&["resume", "--text"], "1\n2\n1\n2\n1\n2\n1\n").ok();
    assert!(!out.contains("neondrop join"));
}

#[test]
fn a_killed_host_resumes_in_a_home_that_its_guest_shares() {
    let home = Home::new();
    let (mut host, invite) = End::host(&home, "");
    let mut guest = End::join(&home, &invite, "");
    host.types("1");
    guest.wait_for("Glouton plays");
    drop(host);
    // This move makes the guest's save the newer one.
    guest.types("2");
    guest.wait_for("Fantôme plays");
    let mut host = resume(&home);
    assert_eq!(host.invite(), invite);
    host.types("1 1 1");
    guest.types("2 2");
    for end in [host, guest] {
        assert_eq!(commands(&end.finish().ok()), ["neondrop show classic --moves 1212121"]);
    }
}

#[test]
fn a_guest_who_comes_back_keeps_one_save_of_a_mod_with_no_latin_name() {
    let homes = [Home::new(), Home::new()];
    homes[0].write("四目.lua", "return {}");
    let (mut host, invite) = End::host(&homes[0], "四目.lua");
    let mut guest = End::join(&homes[1], &invite, "");
    host.types("1 1 1 1");
    guest.types("2");
    guest.wait_for_count("plays column 1", 2);
    drop(guest);
    let mut guest = End::join(&homes[1], &invite, "");
    guest.types("2 2");
    guest.finish().ok();
    assert_eq!(homes[1].saves("match-").len(), 1);
}

#[test]
fn a_guest_goes_back_to_what_the_host_recalls_after_a_power_cut() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "");
    let mut guest = End::join(&homes[1], &invite, "");
    host.types("1 5");
    guest.types("2 6");
    host.wait_for_count("Fantôme plays", 2);
    drop(host);
    let secrets = homes[0].mods_folder().with_file_name("network").read_dir().unwrap();
    let mut paths = secrets.map(|entry| entry.unwrap().path());
    let journal = paths.find(|path| path.to_string_lossy().ends_with("-host.jsonl")).unwrap();
    let text = std::fs::read_to_string(&journal).unwrap();
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    std::fs::write(journal, lines[..lines.len() - 2].concat()).unwrap();
    let mut host = resume(&homes[0]);
    host.types("1 1 1");
    guest.wait_for_count("Glouton plays column 1", 2);
    guest.types("2 2");
    for end in [host, guest] {
        assert_eq!(commands(&end.finish().ok()), ["neondrop show classic --moves 1212121"]);
    }
}

#[test]
fn a_round_that_is_restarted_stays_among_the_saves_of_both_ends() {
    let homes = [Home::new(), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "");
    let mut guest = End::join(&homes[1], &invite, "");
    host.types("7 restart");
    guest.types("6");
    guest.wait_for("asks to restart");
    guest.types("yes 2 2 2");
    host.wait_for("The round starts again.");
    host.types("1 1 1 1");
    for (end, home) in [host, guest].into_iter().zip(&homes) {
        end.finish().ok();
        let texts = home.saves("").into_iter().map(|path| std::fs::read_to_string(path).unwrap());
        let saves = texts.filter_map(|text| serde_json::from_str::<serde_json::Value>(&text).ok());
        assert_eq!(saves.filter(|save| save["moves"] == serde_json::json!(["7", "6"])).count(), 1);
    }
}

/// Each move waits for a moment, and the only legal one spells out the round. A move that was lost
/// or played twice would show in its command.
const COUNTING: &str = "return { columns = 7, rows = 9, win_length = false,
  pieces = { { name = 'disc', allow = function(game, move) return move.column == (game.turn - 1) % 7 + 1 end } },
  on_move = function() for _ = 1, 400000 do end end }";

#[test]
#[ignore = "waits for lost connections, for half a minute"]
fn kills_at_random_moments_lose_no_move_and_repeat_none() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let homes = [Home::with_mod(COUNTING), Home::new()];
    let (mut host, invite) = End::host(&homes[0], "my.lua --seats random,remote");
    let mut guest = End::join(&homes[1], &invite, "--as random");
    for round in 0..4 {
        let victim = if round % 2 == 0 { &guest } else { &host };
        victim.wait_for_count(" plays ", victim.out().matches(" plays ").count() + 2);
        std::thread::sleep(Duration::from_micros(chance.next_u64() % 20_000));
        if round % 2 == 0 {
            drop(guest);
            guest = End::join(&homes[1], &invite, "--as random");
        } else {
            drop(host);
            host = resume(&homes[0]);
        }
    }
    for end in [host, guest] {
        let out = end.finish().ok();
        assert!(commands(&out)[0].ends_with(&format!("--moves {}", "1234567".repeat(9))), "{out}");
    }
}
