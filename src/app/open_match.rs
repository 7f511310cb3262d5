//! A match, with all that it takes to show it, to play it and to save it.

use super::provenance::Provenance;
use crate::look::Look;
use crate::mods::{LoadedMod, ShowCommand, Watchdog};
use crate::play::Match;
use crate::store::{MatchId, ModIdentity, Save, plain_file_name};
use std::sync::Arc;

#[derive(Clone)]
pub struct OpenMatch {
    pub play: Match,
    pub game_mod: LoadedMod,
    /// The watchdog that the mod was loaded with, which watches every Lua state made from it.
    pub watchdog: Watchdog,
    /// What a save of this match calls the mod.
    pub identity: ModIdentity,
    pub provenance: Provenance,
    /// Which network match this is, if it is being played over one.
    pub network: Option<MatchId>,
}

impl OpenMatch {
    pub fn look(&self) -> &Look {
        &self.game_mod.look
    }

    /// The same mod, with another match of it, which is played here alone.
    pub fn with_match(&self, play: Match) -> Self {
        Self { play, network: None, ..self.clone() }
    }

    /// What the statistics call the mod. A stranger's rules count apart from any mod of that name.
    pub fn game_key(&self) -> String {
        if self.provenance.is_trusted() {
            return self.identity.key().to_owned();
        }
        format!("{} *", plain_file_name(&self.identity.name()))
    }

    /// Gives the players the names that the match has for them.
    pub fn apply_names(&mut self) {
        self.game_mod.look.give_names(self.play.names());
    }

    /// The command that reproduces the round.
    pub fn show_command(&self) -> String {
        let moves: Vec<_> = self.play.round().history().moves().collect();
        let seed = self.play.game().used_chance().then(|| self.play.round_seed());
        let origin = &self.provenance.as_argument();
        let opener = self.play.game().imposed_opener();
        ShowCommand { origin, loaded: &self.game_mod, moves: &moves, seed, opener }.to_string()
    }

    /// The match as a save, which has no seal yet.
    pub fn to_save(&self) -> Save {
        Save {
            identity: self.identity.clone(),
            // Anyone who is sent the save can then play all the people's sides.
            seats: self.play.round().seats().all_here().all().to_vec(),
            record: self.play.record(),
            over: self.play.game().is_over(),
            sources: Arc::clone(&self.game_mod.sources),
            seal: None,
            network: self.network.clone(),
            needs_version_2: self.game_mod.needs_version_2()
                || self.play.game().imposed_opener().is_some()
                || self.play.round().history().resigned().is_some(),
        }
    }
}
