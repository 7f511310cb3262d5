//! The players, and who owns a cell.

use serde::{Deserialize, Serialize};

pub const MAX_PLAYERS: u8 = 6;

/// A place in the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Player(u8);

impl Player {
    pub const FIRST: Self = Self(0);

    /// The player with this number, counted from 1, in a game of `players`.
    pub fn numbered(number: i64, players: u8) -> Option<Self> {
        (1..=i64::from(players)).contains(&number).then(|| Self(number as u8 - 1))
    }

    pub(super) fn at_index(index: u8) -> Self {
        Self(index)
    }

    pub fn all(players: u8) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn next(self, players: u8) -> Self {
        Self(if self.0 + 1 == players { 0 } else { self.0 + 1 })
    }
}

/// In a file or a message, a player is written as their number.
impl From<Player> for u8 {
    fn from(player: Player) -> Self {
        player.number()
    }
}

impl TryFrom<u8> for Player {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let player = Self::numbered(number.into(), MAX_PLAYERS);
        player.ok_or_else(|| format!("{number} is not the number of a player"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Neutral,
    Player(Player),
}

impl Owner {
    /// As [`Player::numbered`], with 0 for neutral.
    pub fn numbered(number: i64, players: u8) -> Option<Self> {
        match number {
            0 => Some(Self::Neutral),
            _ => Player::numbered(number, players).map(Self::Player),
        }
    }

    /// The owner whose [`Self::number`] this is.
    #[inline]
    pub(super) fn from_number(number: u8) -> Self {
        number.checked_sub(1).map_or(Self::Neutral, |index| Self::Player(Player(index)))
    }

    pub fn number(self) -> u8 {
        self.player().map_or(0, Player::number)
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Neutral => None,
            Self::Player(player) => Some(player),
        }
    }
}
