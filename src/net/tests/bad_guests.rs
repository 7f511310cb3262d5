use super::end::*;
use super::raw_peer::{RawEndpoint, framed, framed_bytes};
use crate::mods::Sources;
use crate::net::limits::PROTOCOL_VERSION;
use crate::net::message::{GuestMessage, HostMessage, NumberedMove};
use crate::net::values::{RequestId, TimelineId};
use crate::net::*;
use crate::play::Seat;
use std::sync::Arc;
use std::time::Duration;

fn a_move(index: usize, text: &str) -> Vec<u8> {
    let timeline = TimelineId::default();
    framed(&GuestMessage::Move(NumberedMove { timeline, index, text: text.into(), hash: 0 }))
}

fn drop_reason(message: HostMessage) -> Option<DropReason> {
    if let HostMessage::Dropped(reason) = message { Some(reason) } else { None }
}

#[test]
fn a_guest_who_breaks_the_protocol_is_dropped_and_the_match_goes_on() {
    let mut home = TestHome::new();
    home.net.timeouts.guest_message = Duration::from_secs(1);
    let mut host = home.host(bundled("classic"), &[Seat::Remote, Seat::Human]);
    let answer = framed(&GuestMessage::Answer { id: RequestId(9), accepts: true });
    let raw = RawEndpoint::new();
    for (watches, bytes, reason) in [
        (false, framed_bytes(b"\"leave\"")[..6].to_vec(), DropReason::Unfinished),
        (false, a_move(0, "8"), DropReason::IllegalMove),
        (false, a_move(0, "4 4"), DropReason::IllegalMove),
        (false, a_move(1, "4"), DropReason::OutOfTurn),
        (true, a_move(0, "4"), DropReason::Unexpected),
        (false, 4097u32.to_be_bytes().to_vec(), DropReason::Oversized),
        (false, framed_bytes(&[b'['; 4096]), DropReason::Malformed),
        (false, answer.repeat(3000), DropReason::TooFrequent),
    ] {
        let mut link = raw.enter(&host.invite(), watches);
        link.write(&bytes);
        assert_eq!(link.read_until(drop_reason), reason);
        let peer = if watches { Peer::Watcher } else { Peer::Guest(player(1)) };
        host.expect(NetEvent::PeerDropped { peer, reason });
    }
    let mut guest = home.join(&host, PERSON);
    play_moves(&mut [&mut host, &mut guest], "1 2");
    assert_eq!(host.moves(), ["1", "2"]);
}

#[test]
fn a_guest_cannot_move_for_the_host() {
    let host = TestHome::new().host(bundled("classic"), &TWO_SEATS);
    let raw = RawEndpoint::new();
    let mut link = raw.enter(&host.invite(), false);
    link.write(&a_move(0, "4"));
    assert_eq!(link.read_until(drop_reason), DropReason::OutOfTurn);
}

#[test]
fn nobody_enters_without_the_secret_the_version_and_a_plain_name() {
    let home = TestHome::new();
    let mut host = home.host(bundled("classic"), &TWO_SEATS);
    for (secret, role) in [(Some([9; 16]), PERSON), (None, PERSON), (None, GuestRole::Watches)] {
        let invite = Invite::new(host.invite().address().clone(), secret);
        let reason = home.start_joining(&invite, "", role).stop_reason();
        assert_eq!(reason, NetError::Refused(JoinRefusal::WrongInvite));
    }
    let raw = RawEndpoint::new();
    let shouting = br#"{"hello":{"secret":null,"name":"\u001b[2J","watches":true}}"#;
    for (version, bytes, reason) in [
        (PROTOCOL_VERSION, a_move(0, "4"), DropReason::Unexpected),
        (PROTOCOL_VERSION, framed_bytes(shouting), DropReason::Malformed),
        (PROTOCOL_VERSION + 1, Vec::new(), DropReason::HostMustUpdate),
        (PROTOCOL_VERSION - 1, Vec::new(), DropReason::GuestMustUpdate),
    ] {
        let mut link = raw.connect(&host.invite(), version);
        link.write(&bytes);
        // A stranger is sent nothing of the match before this.
        assert_eq!(link.read_until(|first| Some(drop_reason(first))), Some(reason));
        host.expect(NetEvent::PeerDropped { peer: Peer::Stranger, reason });
    }
}

#[test]
fn a_different_state_stops_the_match_at_that_move_for_all() {
    let home = TestHome::new();
    let mut host = home.host(bundled("classic"), &[Seat::Remote, Seat::Human]);
    let mut watcher = home.join(&host, GuestRole::Watches);
    let raw = RawEndpoint::new();
    let mut link = raw.enter(&host.invite(), false);
    link.write(&a_move(0, "4"));
    link.read_until(|message: HostMessage| {
        (message == HostMessage::Differs { move_number: 1 }).then_some(())
    });
    for end in [&mut host, &mut watcher] {
        assert_eq!(end.stop_reason(), NetError::DifferentState { move_number: 1 });
        assert_eq!(end.moves(), ["4"]);
    }
}

/// From 300,000 bytes on, it is more than a connection takes without being read.
fn padded_mod(bytes: usize) -> Arc<Sources> {
    written(&format!("return {{}} --{}", "-".repeat(bytes)))
}

#[test]
fn a_watcher_who_reads_nothing_holds_nobody_up() {
    let home = TestHome::new();
    let mut host = home.host(padded_mod(300_000), &TWO_SEATS);
    let raw = RawEndpoint::new();
    let _link = raw.enter(&host.invite(), true);
    host.wait_until(|host| host.attendance.watchers == 1);
    let mut guest = home.join(&host, PERSON);
    play_moves(&mut [&mut host, &mut guest], "1 2 1 2 1 2 1");
    assert_eq!(guest.play().game().winner(), Some(player(1)));
    assert_eq!(guest.attendance.watchers, 1);
}

#[test]
#[ignore = "takes several seconds to queue 12 MiB"]
fn a_watcher_who_reads_nothing_is_dropped_in_the_end() {
    let home = TestHome::new();
    let mut host = home.host(padded_mod(300_000), &[Seat::Human, Seat::Human]);
    let raw = RawEndpoint::new();
    let _link = raw.enter(&host.invite(), true);
    host.wait_until(|host| host.attendance.watchers == 1);
    for round in 0..13 {
        host.session.send(NetCommand::OfferMod(padded_mod(1_000_000 + round)));
        host.ask(MatchRequest::Restart);
        host.wait_for_round();
    }
    host.expect(NetEvent::PeerDropped { peer: Peer::Watcher, reason: DropReason::Stalled });
}

#[test]
fn a_guests_move_that_makes_the_mod_fail_stops_the_match() {
    let home = TestHome::new();
    let faulty = written("return { on_move = function() while true do end end }");
    let mut host = home.host(faulty, &[Seat::Remote, Seat::Human]);
    let mut watcher = home.join(&host, GuestRole::Watches);
    let raw = RawEndpoint::new();
    let mut link = raw.enter(&host.invite(), false);
    link.write(&a_move(0, "4"));
    assert!(matches!(host.stop_reason(), NetError::FaultyMod(_)));
    assert_eq!(watcher.stop_reason(), NetError::ModFailedAtHost);
}
