//! Where the rules of an open match really come from.
//!
//! A save says which mod it is of, but anyone can write a save. That claim is believed only when
//! something outside the save backs it up. Until then the rules are simply those of the save: no
//! file is watched for them, and no best score is kept under their name.

use crate::mods::{LoadedMod, OptionChoices, Origin, Sources, Watchdog};
use crate::store::{Folders, ModIdentity, Save, SaveError, SaveFolder, SealKey};
use crate::support::decode;
use std::fs;
use std::path::{Component, Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Provenance {
    Bundled(&'static str),
    /// A file that this user chose to play.
    OwnFile(PathBuf),
    /// Nothing but the text inside the save at this path.
    Save(PathBuf),
}

impl Provenance {
    /// The provenance of a mod that the user has just picked, if it is not the text of a save.
    pub fn of_origin(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Bundled(name) => Some(Self::Bundled(name)),
            Origin::File(path) => Some(Self::OwnFile(path.clone())),
            Origin::Saved(_) => None,
        }
    }

    /// Finds out how far the save at `path` can be believed.
    pub fn of_save(save: &Save, path: &Path, folders: &Folders, watchdog: &Watchdog) -> Self {
        let is_sealed = SealKey::read(&folders.seal_key).is_some_and(|key| key.has_sealed(save));
        match &save.identity {
            ModIdentity::Bundled(name) => {
                if is_sealed && let Some(Origin::Bundled(name)) = Origin::bundled(name) {
                    return Self::Bundled(name);
                }
                if let Some(bundled) = Self::of_bundled_text(name, &save.sources, watchdog) {
                    return bundled;
                }
            }
            ModIdentity::File(file) => {
                let may_be_first_release =
                    save.seal.is_none() && SaveFolder::new(&folders.saves).holds(path);
                let main_file = Path::new(file);
                // A name that was not UTF-8 was saved with stand-ins for its bytes, and leads nowhere.
                let is_garbled = file.contains(char::REPLACEMENT_CHARACTER);
                if !is_garbled && (is_sealed || may_be_first_release && is_copy_of(save, main_file))
                {
                    return Self::OwnFile(main_file.to_owned());
                }
            }
        }
        Self::only_save(path)
    }

    /// The bundled mod of this name, if `sources` are exactly its text.
    pub fn of_bundled_text(name: &str, sources: &Sources, watchdog: &Watchdog) -> Option<Self> {
        let origin = Origin::bundled(name)?;
        let choices = OptionChoices::of(sources.options.clone());
        let bundled = LoadedMod::load_with(&origin, &choices, watchdog).ok()?;
        if *bundled.sources == *sources { Self::of_origin(&origin) } else { None }
    }

    /// The path is made absolute, so that a printed command cannot take it for a mod's name.
    pub fn only_save(path: &Path) -> Self {
        Self::Save(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// What to load the rules from, and what a save of them calls the mod.
    pub fn locate(&self) -> Result<(Origin, ModIdentity), SaveError> {
        Ok(match self {
            Self::Bundled(name) => (Origin::Bundled(name), ModIdentity::Bundled((*name).into())),
            Self::OwnFile(path) => (Origin::File(path.clone()), ModIdentity::of_file(path)),
            Self::Save(path) => {
                let save = Save::read(path)?;
                (Origin::Saved(save.sources), save.identity)
            }
        })
    }

    /// Whether both lead to the same rules, however a file's path is written.
    pub fn is_same_mod(&self, other: &Self) -> bool {
        match (self.own_file(), other.own_file()) {
            (Some(own), Some(others)) => same_file::is_same_file(own, others).unwrap_or(false),
            _ => self == other,
        }
    }

    pub fn is_trusted(&self) -> bool {
        !matches!(self, Self::Save(_))
    }

    pub fn own_file(&self) -> Option<&Path> {
        match self {
            Self::OwnFile(path) => Some(path),
            Self::Bundled(_) | Self::Save(_) => None,
        }
    }

    /// What to give a command as its `MOD` for these rules. A save can stand for its own.
    pub fn as_argument(&self) -> Origin {
        match self {
            Self::Bundled(name) => Origin::Bundled(name),
            Self::OwnFile(path) | Self::Save(path) => Origin::File(path.clone()),
        }
    }
}

/// Whether the save already holds the very text of the mod at `main_file`, and of its helpers.
///
/// The first release sealed nothing, and this lets its matches go on reloading. A file is opened
/// only if the save knows its name and its length, and nothing in it is kept or shown.
fn is_copy_of(save: &Save, main_file: &Path) -> bool {
    let has_text = |(name, text): (&String, &String)| {
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = main_file.with_file_name(name);
        let with_windows_line_ends = text.len() + text.matches('\n').count();
        let has_length = |file: fs::Metadata| {
            file.is_file() && [text.len(), with_windows_line_ends].contains(&(file.len() as usize))
        };
        is_inside
            && name.ends_with(".lua")
            && fs::metadata(&path).is_ok_and(has_length)
            && fs::read(&path).is_ok_and(|bytes| decode(&bytes) == *text)
    };
    // The keys of bundled files are the only ones that start with a bracket.
    let mut own_files = save.sources.files.iter().filter(|(name, _)| !name.starts_with('<'));
    let main = &save.sources.main;
    !main.starts_with('<')
        && main_file.file_name() == Some(main.as_ref())
        && own_files.all(has_text)
}
