//! Where the user's own files are kept.

use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    pub mods: PathBuf,
    pub saves: PathBuf,
    /// The settings file itself.
    pub settings: PathBuf,
    /// The file of the key that seals saves. It is outside `saves`, a folder that people share.
    pub seal_key: PathBuf,
    /// The file that remembers the window's size.
    pub window_size: PathBuf,
    /// The folder of secret keys and ports for network play. It too is outside `saves`.
    pub network: PathBuf,
    /// The file of the player's statistics.
    pub statistics: PathBuf,
    /// Where a GIF of a round is put.
    pub pictures: PathBuf,
}

impl Folders {
    /// The platform's usual places, unless the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        let own =
            Self::inside(&base.data_dir().join("neondrop"), &base.config_dir().join("neondrop"));
        Some(Self { pictures: dirs::picture_dir().unwrap_or(own.pictures.clone()), ..own })
    }

    /// As [`Self::of_user`]. A user with no home gets places where nothing is, or can be written.
    pub fn of_user_or_nowhere() -> Self {
        let nowhere = Path::new(if cfg!(windows) { r"\\.\NUL" } else { "/dev/null" });
        Self::of_user().unwrap_or_else(|| Self::inside(nowhere, nowhere))
    }

    pub fn inside(data: &Path, config: &Path) -> Self {
        Self {
            mods: data.join("mods"),
            saves: data.join("saves"),
            settings: config.join("settings.toml"),
            seal_key: data.join("seal.key"),
            window_size: data.join("window.toml"),
            network: data.join("network"),
            statistics: data.join("statistics.json"),
            pictures: data.join("pictures"),
        }
    }
}
