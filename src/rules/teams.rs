//! Which players win together.

use super::{MAX_PLAYERS, Player};

/// Without the mod's `teams`, each player is a team of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams {
    members: Vec<Vec<Player>>,
    team_of_player: [u8; MAX_PLAYERS as usize],
    are_declared: bool,
}

impl Teams {
    pub fn each_alone(players: u8) -> Self {
        let members = Player::all(players).map(|player| vec![player]).collect();
        Self { are_declared: false, ..Self::declared(members) }
    }

    /// Each player must be in exactly one of the lists, and no list may be empty.
    pub fn declared(members: Vec<Vec<Player>>) -> Self {
        let mut team_of_player = [0; MAX_PLAYERS as usize];
        for (team, players) in members.iter().enumerate() {
            for player in players {
                team_of_player[player.index()] = team as u8;
            }
        }
        Self { members, team_of_player, are_declared: true }
    }

    pub fn are_declared(&self) -> bool {
        self.are_declared
    }

    /// The members of each team, in the mod's own order.
    pub fn all(&self) -> &[Vec<Player>] {
        &self.members
    }

    /// The place of a player's team in [`Self::all`].
    #[inline]
    pub fn index_of(&self, player: Player) -> usize {
        self.team_of_player[player.index()].into()
    }

    /// A player's whole team.
    pub fn of(&self, player: Player) -> &[Player] {
        &self.members[self.index_of(player)]
    }

    /// Whether the two are in one team. A player is their own partner.
    #[inline]
    pub fn are_partners(&self, one: Player, other: Player) -> bool {
        self.index_of(one) == self.index_of(other)
    }
}
