//! What the players agree on before a match, beside the game itself.

use super::record::Record;
use crate::look::PlayerName;
use crate::rules::Player;

/// Who opens each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpenerRule {
    /// Whoever the mod says.
    #[default]
    Usual,
    Always(Player),
    /// The mod's own opener begins, and the next seat opens each round after that.
    Alternate,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchTerms {
    pub opener: OpenerRule,
    /// With none, the match never ends.
    pub rounds_to_win: Option<u32>,
    pub names: Vec<PlayerName>,
}

impl MatchTerms {
    /// The terms on which a recorded match is being played.
    pub fn of(record: &Record) -> Self {
        let opener = match record.opener {
            _ if record.alternates => OpenerRule::Alternate,
            Some(player) => OpenerRule::Always(player),
            None => OpenerRule::Usual,
        };
        Self { opener, rounds_to_win: record.rounds_to_win, names: record.names.clone() }
    }

    /// The first round of a match on these terms, with no move made.
    pub fn first_round(&self, seed: u64) -> Record {
        let opener = match self.opener {
            OpenerRule::Always(player) => Some(player),
            OpenerRule::Usual | OpenerRule::Alternate => None,
        };
        let has_names = self.names.iter().any(|name| !name.is_empty());
        Record {
            seed,
            opener,
            alternates: self.opener == OpenerRule::Alternate,
            rounds_to_win: self.rounds_to_win,
            names: if has_names { self.names.clone() } else { Vec::new() },
            ..Record::default()
        }
    }
}
