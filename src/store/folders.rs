//! Where the user's own files are kept.

use etcetera::BaseStrategy;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Folders {
    pub mods: PathBuf,
    pub saves: PathBuf,
    /// The file itself.
    pub settings: PathBuf,
}

impl Folders {
    /// The platform's usual places, unless the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        let (data, config) = (base.data_dir().join("neondrop"), base.config_dir().join("neondrop"));
        let (mods, saves) = (data.join("mods"), data.join("saves"));
        Some(Self { mods, saves, settings: config.join("settings.toml") })
    }

    /// For a user with no home: nothing is found there, and nothing can be written.
    pub fn nowhere() -> Self {
        let nowhere = PathBuf::from(if cfg!(windows) { r"\\.\NUL" } else { "/dev/null" });
        let [mods, saves, settings] = ["mods", "saves", "settings"].map(|name| nowhere.join(name));
        Self { mods, saves, settings }
    }
}
