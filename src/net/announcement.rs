//! What a host tells the whole local network about its game. It never holds the secret.

use crate::look::{PlayerName, is_plain};
use serde::{Deserialize, Serialize};

/// With a name, this keeps the text within the 245 bytes that iroh allows.
const MAX_MOD_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    #[serde(rename = "mod")]
    pub mod_name: String,
    #[serde(rename = "host")]
    pub host_name: PlayerName,
    #[serde(rename = "free")]
    pub free_seats: u8,
}

impl Announcement {
    pub fn new(mod_name: &str, host_name: PlayerName, free_seats: u8) -> Self {
        let plain = mod_name.chars().filter(|character| is_plain(*character));
        Self { mod_name: plain.take(MAX_MOD_NAME_CHARS).collect(), host_name, free_seats }
    }

    /// Anyone on the network can have written the text.
    pub fn read(text: &str) -> Option<Self> {
        let read: Self = serde_json::from_str(text).ok()?;
        Some(Self::new(&read.mod_name, read.host_name, read.free_seats))
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers are JSON")
    }
}
