//! The one word that lets a guest find a match and enter it.
//!
//! It is an iroh ticket with the host's public key and addresses, then the secret, then a checksum.
//! The checksum is what tells a typo from a host who has gone.

use super::limits::{MAX_INVITE_ADDRESSES, MAX_INVITE_BYTES};
use iroh::EndpointAddr;
use iroh_tickets::endpoint::EndpointTicket;
use iroh_tickets::{ParseError, Ticket};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

pub(super) type InviteSecret = [u8; 16];

const CHECKSUM_BYTES: usize = 4;
/// This stands for the secret in the invite of a game that was found on the local network.
const NO_SECRET: InviteSecret = [0; 16];

/// It is written in lower-case letters and digits alone, so it is safe in a shell and in a chat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Invite {
    address: EndpointAddr,
    secret: InviteSecret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("this is not an invite, which is one long word that starts with `{}`", Invite::KIND)]
    NotAnInvite,
    #[error("the invite is mistyped or cut short, so copy the whole of it again")]
    Mistyped,
}

impl Invite {
    pub(super) fn new(address: EndpointAddr, secret: Option<InviteSecret>) -> Self {
        let relay = address.addrs.iter().filter(|place| place.is_relay()).take(1);
        let direct = address.addrs.iter().filter(|place| place.is_ip()).take(MAX_INVITE_ADDRESSES);
        let address = EndpointAddr::from_parts(address.id, relay.chain(direct).cloned());
        Self { address, secret: secret.unwrap_or(NO_SECRET) }
    }

    /// Whether it names a relay. Without one, it seldom works beyond the host's own network.
    pub fn has_relay(&self) -> bool {
        self.address.relay_urls().next().is_some()
    }

    pub(super) fn address(&self) -> &EndpointAddr {
        &self.address
    }

    pub(super) fn secret(&self) -> Option<InviteSecret> {
        (self.secret != NO_SECRET).then_some(self.secret)
    }

    pub(super) fn has_secret(&self, guess: &InviteSecret) -> bool {
        // These hashes are compared in a time that does not depend on where they differ.
        blake3::hash(&self.secret) == blake3::hash(guess)
    }

    /// The start of the host's public key, which is new for each match.
    pub(super) fn match_name(&self) -> String {
        self.address.id.as_bytes()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    std::array::from_fn(|index| blake3::hash(bytes).as_bytes()[index])
}

impl Ticket for Invite {
    const KIND: &'static str = "drop";

    fn encode_bytes(&self) -> Vec<u8> {
        let mut bytes = EndpointTicket::new(self.address.clone()).encode_bytes();
        bytes.extend(self.secret);
        bytes.extend(checksum(&bytes));
        bytes
    }

    fn decode_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        let damaged = || ParseError::verification_failed("the checksum does not fit");
        let (checked, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        if checksum(checked) != *sum {
            return Err(damaged());
        }
        let (ticket, secret) = checked.split_last_chunk().ok_or_else(damaged)?;
        Ok(Self::new(EndpointTicket::decode_bytes(ticket)?.into(), Some(*secret)))
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    /// Finds the invite in pasted text. A line break or a space may have split it.
    fn from_str(text: &str) -> Result<Self, InviteError> {
        if text.len() > 4 * MAX_INVITE_BYTES {
            return Err(InviteError::NotAnInvite);
        }
        let text = text.to_ascii_lowercase();
        let is_separator = |character: char| !character.is_ascii_alphanumeric();
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let start = words.iter().position(|word| word.starts_with(Self::KIND));
        let mut joined = String::new();
        for word in &words[start.ok_or(InviteError::NotAnInvite)?..] {
            joined.push_str(word);
            if joined.len() > MAX_INVITE_BYTES {
                break;
            }
            if let Ok(invite) = Self::decode_string(&joined).or_else(|_| Self::decode_string(word))
            {
                return Ok(invite);
            }
        }
        Err(InviteError::Mistyped)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.encode_string())
    }
}

/// It leaves out the secret.
impl fmt::Debug for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Invite").field(&self.address).finish()
    }
}

impl From<Invite> for String {
    fn from(invite: Invite) -> Self {
        invite.to_string()
    }
}

impl TryFrom<String> for Invite {
    type Error = InviteError;

    fn try_from(text: String) -> Result<Self, InviteError> {
        text.parse()
    }
}
