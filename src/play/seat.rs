//! Who plays each side of a match.

use crate::ai::ComputerLevel;
use crate::rules::{Player, Ruleset};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A person makes their moves by hand. The moves of every other seat are submitted to the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Seat {
    Human,
    Computer(ComputerLevel),
    /// In a replay, the seat plays the moves that were once made there. It is never saved.
    Recorded,
    /// The seat's moves are decided outside the match: at another computer, or by a puzzle.
    Remote,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a seat is human, random, easy, medium, hard or perfect")]
pub struct UnknownSeat;

impl Seat {
    /// The seats that a person can choose from.
    pub fn choices() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Human).chain(ComputerLevel::ALL.map(Self::Computer))
    }

    /// Those of the choices that play these rules without a long wait.
    pub fn offered_for(rules: &Ruleset) -> Vec<Self> {
        Self::choices()
            .filter(|seat| seat.level().is_none_or(|level| level.answers_quickly(rules)))
            .collect()
    }

    pub fn level(self) -> Option<ComputerLevel> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Human | Self::Recorded | Self::Remote => None,
        }
    }
}

impl From<Seat> for &'static str {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Human => "human",
            Seat::Computer(level) => level.name(),
            Seat::Recorded => "recorded",
            Seat::Remote => "remote",
        }
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(word: &str) -> Result<Self, UnknownSeat> {
        let is_named = |seat: &Self| <&str>::from(*seat).eq_ignore_ascii_case(word.trim());
        Self::choices().find(is_named).ok_or(UnknownSeat)
    }
}

impl TryFrom<String> for Seat {
    type Error = UnknownSeat;

    fn try_from(word: String) -> Result<Self, UnknownSeat> {
        word.parse()
    }
}

/// The seats of one match, in turn order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(Vec<Seat>);

impl Seats {
    pub fn new(seats: Vec<Seat>) -> Self {
        Self(seats)
    }

    /// The nearest seats that a menu would offer for these rules.
    pub fn offered_for(&self, rules: &Ruleset) -> Self {
        self.fitted_to(rules).with_hard_unless(|level| level.answers_quickly(rules))
    }

    /// The strongest seat that plays against the people here, if they are all on one side.
    pub fn opponent(&self, rules: &Ruleset) -> Option<Seat> {
        let own_team = rules.teams.of(self.first_human()?);
        let rivals = Player::all(rules.players).filter(|player| !own_team.contains(player));
        let seats: Vec<_> = rivals.map(|player| self.of(player)).collect();
        if seats.contains(&Seat::Human) {
            return None;
        }
        seats.into_iter().max_by_key(|seat| (*seat == Seat::Remote, seat.level()))
    }

    pub fn first_human(&self) -> Option<Player> {
        Player::all(self.0.len() as u8).find(|player| self.of(*player) == Seat::Human)
    }

    /// These seats with a person at this keyboard in place of each remote one.
    pub fn all_here(&self) -> Self {
        let here = |seat: &Seat| if *seat == Seat::Remote { Seat::Human } else { *seat };
        Self(self.0.iter().map(here).collect())
    }

    /// Whether this end of a network match only watches.
    pub fn are_all_remote(&self) -> bool {
        self.0.iter().all(|seat| *seat == Seat::Remote)
    }

    pub fn has_remote(&self) -> bool {
        self.0.contains(&Seat::Remote)
    }

    pub fn all(&self) -> &[Seat] {
        &self.0
    }

    pub fn of(&self, player: Player) -> Seat {
        self.0[player.index()]
    }

    pub fn has_human(&self) -> bool {
        self.0.contains(&Seat::Human)
    }

    pub fn are_recorded(&self) -> bool {
        self.0.contains(&Seat::Recorded)
    }

    /// These seats with one of them changed, if that player exists.
    pub fn with(&self, player: Player, seat: Seat) -> Self {
        let mut changed = self.clone();
        if let Some(place) = changed.0.get_mut(player.index()) {
            *place = seat;
        }
        changed
    }

    /// The nearest seats that other rules can take: one for each player, at levels that can play.
    pub fn fitted_to(&self, rules: &Ruleset) -> Self {
        let last = self.0.last().copied().unwrap_or(Seat::Human);
        let mut seats = self.clone();
        seats.0.resize(rules.players.into(), last);
        seats.with_hard_unless(|level| level.check(rules).is_ok())
    }

    /// These seats with `hard` in place of each level that does not suit.
    pub fn with_hard_unless(mut self, suits: impl Fn(ComputerLevel) -> bool) -> Self {
        for seat in &mut self.0 {
            if seat.level().is_some_and(|level| !suits(level)) {
                *seat = Seat::Computer(ComputerLevel::Hard);
            }
        }
        self
    }
}
