//! Who plays a side.

use crate::ai::Level;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Seat {
    Human,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a seat is human, random, easy, medium, hard or perfect")]
pub struct UnknownSeat;

impl Seat {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(Level::ALL.map(Self::Computer))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl From<Seat> for &'static str {
    fn from(seat: Seat) -> Self {
        seat.level().map_or("human", Level::name)
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(word: &str) -> Result<Self, UnknownSeat> {
        Self::all()
            .find(|seat| <&str>::from(*seat).eq_ignore_ascii_case(word.trim()))
            .ok_or(UnknownSeat)
    }
}

impl TryFrom<String> for Seat {
    type Error = UnknownSeat;

    fn try_from(word: String) -> Result<Self, UnknownSeat> {
        word.parse()
    }
}
