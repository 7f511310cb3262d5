use super::end::*;
use super::raw_peer::{RawEndpoint, framed, framed_bytes};
use crate::mods::Sources;
use crate::net::agreed_match::AgreedMatch;
use crate::net::event_queue::EventQueue;
use crate::net::limits::PROTOCOL_VERSION;
use crate::net::message::{HostMessage, NumberedMove};
use crate::net::values::TimelineId;
use crate::net::*;
use crate::play::Record;
use std::sync::Arc;

/// Why a guest stops, whose host sends these bytes after this version.
fn reason_after(version: u32, bytes: &[u8]) -> NetError {
    let raw = RawEndpoint::new();
    let home = TestHome::new();
    let mut guest = home.start_joining(&raw.invite(), "", PERSON);
    let mut link = raw.accept(version);
    link.write(bytes);
    guest.stop_reason()
}

/// What a host sends to give a guest a seat. The hash is that of an empty classic board.
fn opening(seat: u8, source: &str, record: Record) -> Vec<u8> {
    let timeline = TimelineId::default();
    let events = Arc::new(EventQueue::new(|| {}));
    let empty = AgreedMatch::load(written("return {}"), timeline, Record::default(), &events);
    let messages = [
        HostMessage::Welcome { seat: Some(player(seat)) },
        HostMessage::Mod(Sources::clone(&written(source))),
        HostMessage::Round { timeline, record, hash: empty.unwrap().hash() },
    ];
    messages.iter().flat_map(framed).collect()
}

fn first_move(seat: u8, text: &str) -> Vec<u8> {
    let sent =
        NumberedMove { timeline: TimelineId::default(), index: 0, text: text.into(), hash: 0 };
    [opening(seat, "return {}", Record::default()), framed(&HostMessage::Move(sent))].concat()
}

#[test]
fn a_mismatch_of_versions_says_who_must_update() {
    assert_eq!(reason_after(2, b""), NetError::YouMustUpdate { host_version: 2 });
    assert_eq!(reason_after(0, b""), NetError::HostMustUpdate { host_version: 0 });
}

#[test]
fn a_guest_checks_all_that_the_host_sends() {
    let dropped = NetError::HostDropped;
    let other_seed = Record { seed: 1, ..Record::default() };
    let illegal = Record { moves: vec!["9".into()], ..Record::default() };
    let cases = [
        (first_move(2, "4"), NetError::DifferentState { move_number: 1 }),
        (opening(2, "return {}", other_seed), NetError::DifferentState { move_number: 0 }),
        (opening(2, "return {}", illegal), NetError::BadRecord("move 1 is illegal".into())),
        (first_move(2, "8"), dropped(DropReason::IllegalMove)),
        (first_move(1, "4"), dropped(DropReason::OutOfTurn)),
        (opening(3, "return {}", Record::default()), dropped(DropReason::Malformed)),
        (framed_bytes(b"{"), dropped(DropReason::Malformed)),
        (u32::MAX.to_be_bytes().to_vec(), dropped(DropReason::Oversized)),
        (framed(&HostMessage::Resigned(player(1))), dropped(DropReason::Unexpected)),
    ];
    std::thread::scope(|scope| {
        for (bytes, expected) in cases {
            scope.spawn(move || assert_eq!(reason_after(PROTOCOL_VERSION, &bytes), expected));
        }
    });
}

#[test]
fn a_faulty_mod_from_the_host_gets_the_usual_error() {
    for source in ["\nio.open('x')", "\nwhile true do end"] {
        let reason = reason_after(PROTOCOL_VERSION, &opening(2, source, Record::default()));
        let NetError::FaultyMod(fault) = reason else { panic!("{reason:?}") };
        assert!(fault.place().ends_with("own.lua:2"), "{fault}");
    }
}
