//! What the fuzz targets call. Each function panics if a reader breaks its promise.

use super::announcement::Announcement;
use super::invite::Invite;
use super::message::{GuestMessage, HostMessage, decode_message, encode_message};
use crate::look::is_plain;
use iroh_tickets::Ticket;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

/// Reads any bytes as pasted text, and as the inside of an invite whose checksum fits.
pub fn read_invite(bytes: &[u8]) {
    let pasted = String::from_utf8_lossy(bytes).parse::<Invite>().ok();
    let checked = [bytes, &blake3::hash(bytes).as_bytes()[..4]].concat();
    for invite in pasted.into_iter().chain(Invite::decode_bytes(&checked).ok()) {
        let word = invite.to_string();
        assert!(word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()));
        assert_eq!(Invite::decode_string(&word).ok(), Some(invite));
    }
}

/// Reads any bytes as a guest's message, as a host's, and as an announcement.
pub fn read_message(bytes: &[u8]) {
    read_as::<GuestMessage>(bytes);
    read_as::<HostMessage>(bytes);
    if let Some(announcement) = Announcement::read(&String::from_utf8_lossy(bytes)) {
        assert!(announcement.mod_name.chars().all(is_plain));
    }
}

fn read_as<Message: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    if let Ok(message) = decode_message::<Message>(bytes) {
        assert_eq!(decode_message(&encode_message(&message)), Ok(message));
    }
}
