//! Trials that need a network of their own. Each runs itself again under `unshare -rn`, where
//! nothing leads outside.

use super::end::*;
use crate::net::*;
use crate::rules::Chance;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

const INSIDE: &str = "NEONDROP_TEST_IN_NAMESPACE";

/// Outside a namespace, it runs the calling test in one and gives `false`.
fn is_inside_namespace(set_up: &str) -> bool {
    if std::env::var_os(INSIDE).is_some() {
        return true;
    }
    let script =
        format!("PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && {set_up} && exec \"$@\"");
    let output = Command::new("unshare")
        .args(["-rn", "sh", "-c", &script, "sh"])
        .arg(std::env::current_exe().unwrap())
        .args(["--ignored", "--exact", std::thread::current().name().unwrap()])
        .env(INSIDE, "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains(" 1 passed"), "{report}{}", String::from_utf8_lossy(&output.stderr));
    false
}

fn knock_of(host: &mut TestEnd) -> KnockId {
    host.wait_for(|event| match event {
        NetEvent::Knock { id, name, watches: false } if name.as_str() == "Ada" => Some(*id),
        _ => None,
    })
}

#[test]
#[ignore = "needs unshare and ip"]
fn a_game_on_the_local_network_is_found_and_admits_only_whom_the_host_lets_in() {
    let network = "ip link add near type veth peer name far && ip addr add 10.9.0.1/24 dev near \
                   && ip link set near up && ip link set far up && ip route add default dev near";
    if !is_inside_namespace(network) {
        return;
    }
    let mut home = TestHome::new();
    let _unannounced = home.host(bundled("five"), &TWO_SEATS);
    home.net.bind = None;
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    let (wake, woken) = channel();
    let games = LocalGames::search(move || _ = wake.send(()));
    while games.list().unwrap().is_empty() {
        woken.recv_timeout(PATIENCE).unwrap();
    }
    let game = games.list().unwrap().remove(0);
    assert_eq!(game.mod_name, "classic");
    assert_eq!(game.free_seats, 1);
    assert_eq!(game.invite.secret(), None);

    let mut guest = home.start_joining(&game.invite, "Ada", PERSON);
    guest.expect(NetEvent::Knocking);
    let id = knock_of(&mut host);
    host.session.send(NetCommand::AnswerKnock { id, admits: false });
    assert_eq!(guest.stop_reason(), NetError::Refused(JoinRefusal::NotAdmitted));

    let guest = home.start_joining(&game.invite, "Ada", PERSON);
    let id = knock_of(&mut host);
    host.session.send(NetCommand::AnswerKnock { id, admits: true });
    let mut guest = guest.in_match();
    play_moves(&mut [&mut host, &mut guest], "4 5");

    host.session.close();
    let mut host = home.resume(&host.match_id.unwrap()).in_match();
    guest.expect(NetEvent::Reconnected(Peer::Host));
    play_moves(&mut [&mut host, &mut guest], "6");
    while games.list().unwrap().first().is_none_or(|game| game.free_seats > 0) {
        woken.recv_timeout(PATIENCE).unwrap();
    }
    assert_eq!(games.list().unwrap().len(), 1);
}

struct RelayProgram(Child);

impl Drop for RelayProgram {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs unshare, ip, and an iroh-relay program that NEONDROP_TEST_RELAY names"]
fn a_round_is_played_through_a_relay_alone() {
    let Some(program) = std::env::var_os("NEONDROP_TEST_RELAY") else {
        return eprintln!("skipped, because NEONDROP_TEST_RELAY is not set");
    };
    if !is_inside_namespace("true") {
        return;
    }
    let relay = Command::new(program).arg("--dev").stdout(Stdio::null()).spawn().unwrap();
    let _relay = RelayProgram(relay);
    let started = Instant::now();
    while std::net::TcpStream::connect("127.0.0.1:3340").is_err() {
        assert!(started.elapsed() < PATIENCE, "the relay did not start");
        std::thread::sleep(Duration::from_millis(20));
    }
    let mut home = TestHome::new();
    home.net.relay = "http://127.0.0.1:3340".parse().unwrap();
    let mut host = home.host(bundled("powerup"), &TWO_SEATS);
    // One end has only IPv4 and the other only IPv6, so they can have no direct path.
    let mut guest_home = TestHome::new();
    guest_home.net.bind = Some("[::1]:0".parse().unwrap());
    guest_home.net.timeouts.reach = Duration::from_secs(1);
    let mut without_relay = guest_home.start_joining(&host.invite(), "", PERSON);
    assert_eq!(without_relay.stop_reason(), NetError::Unreachable);

    guest_home.net.relay = home.net.relay.clone();
    guest_home.net.timeouts = NetTimeouts::default();
    let mut guest = guest_home.join(&host, PERSON);
    let chance = &mut Chance::new(6);
    let mut made = play_randomly(&mut [&mut host, &mut guest], 4, chance);
    host.session.vanish();
    let mut host = home.resume(&host.match_id.unwrap()).in_match();
    guest.expect(NetEvent::Reconnected(Peer::Host));
    made.extend(play_randomly(&mut [&mut host, &mut guest], 500, chance));
    assert!(guest.play().game().is_over());
    assert_eq!(guest.moves(), made);
}
