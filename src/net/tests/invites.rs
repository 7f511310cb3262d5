use crate::net::announcement::Announcement;
use crate::net::fuzzing::{read_invite, read_message};
use crate::net::message::{GuestMessage, HostMessage, decode_message};
use crate::net::{Invite, InviteError};
use crate::rules::Chance;
use iroh::{EndpointAddr, SecretKey};
use iroh_tickets::Ticket;

/// Nothing connects to its addresses, which are among those kept for examples.
pub fn example_invite() -> Invite {
    let address = EndpointAddr::new(SecretKey::from_bytes(&[1; 32]).public())
        .with_ip_addr("192.0.2.1:4000".parse().unwrap())
        .with_relay_url("https://relay.example".parse().unwrap());
    Invite::new(address, Some([2; 16]))
}

#[test]
fn an_invite_is_one_plain_word_that_survives_being_pasted() {
    let word = example_invite().to_string();
    assert!(word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()));
    let (start, end) = word.split_at(60);
    for pasted in [
        format!("  {word}\r\n"),
        format!("“{word}”"),
        format!("$ neondrop join '{word}' --watch"),
        format!("drop by: `neondrop join {word}`."),
        format!("{start}\n{end}"),
        word.to_uppercase(),
    ] {
        assert_eq!(pasted.parse(), Ok(example_invite()), "{pasted}");
    }
}

#[test]
fn every_wrong_or_missing_letter_is_noticed() {
    let word = example_invite().to_string();
    for index in 4..word.len() {
        let other = if &word[index..=index] == "a" { "b" } else { "a" };
        let start = &word[..index];
        let end = &word[index + 1..];
        for wrong in [format!("{start}{other}{end}"), format!("{start}{end}"), start.to_owned()] {
            assert_eq!(wrong.parse::<Invite>(), Err(InviteError::Mistyped), "{wrong}");
        }
    }
    assert_eq!("neondrop join".parse::<Invite>(), Err(InviteError::NotAnInvite));
}

#[test]
fn the_longest_announcement_fits_and_a_strangers_is_made_plain() {
    let name = "🂡".repeat(20).parse().unwrap();
    let longest = Announcement::new(&"🂡".repeat(99), name, 6).write();
    assert!(longest.parse::<iroh::address_lookup::UserData>().is_ok());
    let read = Announcement::read(r#"{"mod":"a\u001b\nb","host":"","free":1}"#).unwrap();
    assert_eq!(read.mod_name, "ab");
}

/// The lines of JSON in the page about the protocol.
fn documented_messages() -> Vec<&'static str> {
    let page = include_str!("../../../docs/network.md");
    page.lines().filter(|line| line.starts_with(['{', '"'])).collect()
}

#[test]
fn the_documented_messages_are_those_of_the_protocol() {
    assert!(documented_messages().len() > 4);
    for line in documented_messages() {
        let is_guests = decode_message::<GuestMessage>(line.as_bytes()).is_ok();
        assert!(is_guests || decode_message::<HostMessage>(line.as_bytes()).is_ok(), "{line}");
    }
}

#[test]
fn damaged_invites_and_messages_are_read_or_refused() {
    let mut chance = Chance::new(5);
    let mut damaged = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        let index = chance.below(bytes.len() as u64) as usize;
        bytes[index] = chance.below(128) as u8;
        bytes
    };
    let invite = example_invite().encode_bytes();
    for _ in 0..200 {
        read_invite(&damaged(&invite[..invite.len() - 4]));
        for line in documented_messages() {
            read_message(&damaged(line.as_bytes()));
        }
    }
}
