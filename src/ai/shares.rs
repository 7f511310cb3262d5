//! How a round is expected to be shared out among its players. The search keeps one number for
//! each player, and not a single score, so that the same code serves from one to six of them.

use crate::rules::{MAX_PLAYERS, Player, Teams};
use std::ops::{AddAssign, Div, Index, Mul};

/// A number for each player.
pub type PlayerValues = [f32; MAX_PLAYERS as usize];

/// What each player can expect, from 0 for a loss to 1 for a win. A draw is shared evenly among
/// the teams, and each partner has the whole of the team's share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shares(PlayerValues);

impl Shares {
    pub const NONE: Self = Self([0.0; MAX_PLAYERS as usize]);

    pub fn won(player: Player) -> Self {
        let mut shares = Self::NONE;
        shares.0[player.index()] = 1.0;
        shares
    }

    pub fn even(players: u8) -> Self {
        let mut shares = Self::NONE;
        shares.0[..players.into()].fill(1.0 / f32::from(players));
        shares
    }

    /// The shares of a finished round with several players.
    pub fn of(winner: Option<Player>, teams: &Teams) -> Self {
        match winner {
            Some(winner) => Self::by_team(teams, |team| f32::from(team == teams.index_of(winner))),
            None => Self::by_team(teams, |_| 1.0 / teams.all().len().max(2) as f32),
        }
    }

    fn by_team(teams: &Teams, share: impl Fn(usize) -> f32) -> Self {
        let mut shares = Self::NONE;
        for &player in teams.all().iter().flatten() {
            shares.0[player.index()] = share(teams.index_of(player));
        }
        shares
    }

    /// The shares of a solo round.
    pub fn alone(share: f32) -> Self {
        Self::won(Player::FIRST) * share
    }

    /// Shares from log-odds. They stop short of 0 and 1, which are kept for what is certain.
    pub fn from_odds(odds: PlayerValues, teams: &Teams) -> Self {
        // A team that plays alone is set against a rival whose odds stay at 0.
        let mut weights = PlayerValues::default();
        for (weight, team) in weights.iter_mut().zip(teams.all()) {
            *weight =
                team.iter().map(|player| odds[player.index()]).sum::<f32>() / team.len() as f32;
        }
        let weights = &mut weights[..teams.all().len().max(2)];
        let top = weights.iter().copied().fold(f32::MIN, f32::max);
        weights.iter_mut().for_each(|weight| *weight = (*weight - top).exp());
        let total: f32 = weights.iter().sum();
        Self::by_team(teams, |team| weights[team] / total).toward(Self::of(None, teams), 0.02)
    }

    /// A mixture, of which `other` makes up `part`.
    pub fn toward(self, other: Self, part: f32) -> Self {
        let mut mixed = self * (1.0 - part);
        mixed += other * part;
        mixed
    }

    /// The player whose share is the whole round, if there is one.
    pub fn winner(&self) -> Option<Player> {
        Player::all(MAX_PLAYERS).find(|&player| self[player] == 1.0)
    }
}

impl Index<Player> for Shares {
    type Output = f32;

    fn index(&self, player: Player) -> &f32 {
        &self.0[player.index()]
    }
}

impl AddAssign for Shares {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(share, more)| *share += more);
    }
}

impl Mul<f32> for Shares {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|share| share * factor))
    }
}

impl Div<f32> for Shares {
    type Output = Self;

    fn div(self, divisor: f32) -> Self {
        Self(self.0.map(|share| share / divisor))
    }
}

/// Maps any number to one between 0 and a half, and keeps their order. The curve flattens slowly,
/// so that large numbers still differ.
pub fn below_half(number: f32) -> f32 {
    0.25 + 0.249 * number / (3.0 + number.abs())
}
