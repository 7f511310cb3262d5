//! Where a mod comes from: the program itself, a file, or a save.

use super::bundle;
use super::shell::{path_word, shell_word};
use super::sources::Sources;
use crate::look::printable;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled(&'static str),
    File(PathBuf),
    /// The sources that a save holds.
    Saved(Arc<Sources>),
}

impl Origin {
    pub const DEFAULT: Self = Self::Bundled(bundle::DEFAULT_MOD);

    /// The bundled mod of this name, in any letter case.
    pub fn bundled(name: &str) -> Option<Self> {
        bundle::mod_names()
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(name))
            .map(Self::Bundled)
    }

    /// The file `NAME.lua` or `NAME/NAME.lua` in `folder`.
    pub fn in_folder(folder: &Path, name: &OsStr) -> Option<Self> {
        let file = lua_file(folder, name);
        let file =
            Some(file).filter(|file| file.is_file()).or_else(|| main_file(&folder.join(name)));
        file.map(Self::File)
    }

    /// The file's name, without `.lua`.
    pub fn name(&self) -> String {
        match self {
            Self::Bundled(name) => (*name).to_owned(),
            Self::File(path) => printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
            Self::Saved(sources) => printable(sources.name()),
        }
    }

    /// The mod as one word of a printed command.
    pub fn shell_word(&self) -> String {
        match self {
            Self::File(path) => path_word(path),
            Self::Bundled(name) => shell_word(name.as_ref()),
            Self::Saved(_) => {
                // A save may name its mod, but may not point the command at another folder.
                let name = self.name();
                let last_part = name.rsplit(['/', '\\']).next().unwrap_or_default();
                path_word(Path::new(last_part))
            }
        }
    }
}

/// `NAME.lua` in a folder named `NAME`.
pub fn main_file(folder: &Path) -> Option<PathBuf> {
    let real = || Some(folder.canonicalize().ok()?.file_name()?.to_owned());
    let name = folder.file_name().map(OsStr::to_owned).or_else(real)?;
    Some(lua_file(folder, &name)).filter(|file| file.is_file())
}

pub fn lua_file(folder: &Path, name: &OsStr) -> PathBuf {
    let mut file = name.to_owned();
    file.push(".lua");
    folder.join(file)
}
