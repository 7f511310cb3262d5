//! The `neondrop show` command that plays a round again.

use super::loaded_mod::LoadedMod;
use crate::mods::files::{Origin, shell_word};
use crate::rules::{Move, Player};

pub struct ShowCommand<'a> {
    /// What the command calls the mod.
    pub origin: &'a Origin,
    pub loaded: &'a LoadedMod,
    pub moves: &'a [Move],
    /// These two are left out where they make no difference.
    pub seed: Option<u64>,
    pub opener: Option<Player>,
}

impl std::fmt::Display for ShowCommand<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // Every move starts with a digit or a letter, so the list cannot be read as a flag. The
        // same goes for the name of an option.
        let moves = self.loaded.rules.write_moves(self.moves.iter().copied());
        write!(
            f,
            "neondrop show {} --moves {}",
            self.origin.shell_word(),
            shell_word(moves.as_ref())
        )?;
        if let Some(seed) = self.seed {
            write!(f, " --seed {seed}")?;
        }
        if let Some(opener) = self.opener {
            write!(f, " --first {}", opener.number())?;
        }
        for option in self.loaded.changed_options() {
            write!(f, " --set {}", shell_word(option.setting().as_ref()))?;
        }
        Ok(())
    }
}
