//! Where mods are: finding one by name, and listing those at hand.

use super::{Mod, Sources, Watchdog, bundle, suggest};
use crate::look::printable;
use crate::rules::Fault;
use std::collections::HashSet;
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
}

/// What `MOD` means on the command line: a path, else a mod of the user's, else a bundled one.
pub fn find(name: &OsStr, user_folder: Option<&Path>) -> Result<Origin, Fault> {
    let path = Path::new(name);
    let bare = path.file_name() == Some(name);
    let file = || path.is_file().then(|| Origin::File(path.to_owned()));
    let users = || {
        if !bare {
            return None;
        }
        let stem = if is_lua(path) { path.file_stem()? } else { name };
        Origin::in_folder(user_folder?, stem)
    };
    let named_exactly = || bundle::mod_names().into_iter().find(|&known| name == known);
    // A file with no `.lua` comes late, so that a stray file named `five` hides nothing. Any exact
    // match comes before a bundled name in another letter case.
    let lua_file = if is_lua(path) { file() } else { None };
    let found = lua_file
        .or_else(|| main_file(path).map(Origin::File))
        .or_else(users)
        .or_else(|| named_exactly().map(Origin::Bundled))
        .or_else(file)
        .or_else(|| Origin::bundled(name.to_str()?));
    found.ok_or_else(|| {
        Fault::new(printable(&name.to_string_lossy()), printable(&not_found(path, user_folder)))
    })
}

fn not_found(path: &Path, user_folder: Option<&Path>) -> String {
    let beside = lua_file(Path::new(""), path.as_os_str());
    if path.is_dir() {
        let name = path.file_name().unwrap_or(OsStr::new("NAME")).to_string_lossy();
        return format!("this folder is not a mod: it holds no {name}.lua");
    } else if path.exists() {
        return "it is not an ordinary file".to_owned();
    } else if beside.is_file() {
        return format!("there is no mod of that name; did you mean {}?", beside.display());
    } else if is_lua(path) || path.components().count() > 1 {
        return "there is no such file".to_owned();
    }
    let folders_here =
        files_in(Path::new(".")).filter(|file| file.parent() != Some(Path::new(".")));
    let known = candidates(user_folder).into_iter().chain(folders_here.map(Origin::File));
    let known: Vec<_> = known.map(|origin| origin.name()).collect();
    match suggest::nearest(&path.to_string_lossy(), known.iter().map(String::as_str)) {
        Some(guess) => format!("there is no mod of that name; did you mean `{guess}`?"),
        None => "there is no mod of that name; `neondrop list` shows those at hand".to_owned(),
    }
}

/// A mod at hand, working or not.
pub struct Listed {
    pub origin: Origin,
    pub loaded: Result<Mod, Fault>,
}

/// Loads the bundled mods, the user's and one more file if it is new, without specs and helper files.
pub fn list(user_folder: Option<&Path>, also: Option<Origin>) -> Vec<Listed> {
    let watchdog = Watchdog::new();
    let mut required = HashSet::new();
    let load = |origin: Origin| {
        let copy = origin.clone();
        let guard = watchdog.clone();
        let attempt = watchdog.run(move || Mod::attempt(&copy, &guard));
        let attempt = attempt.unwrap_or_else(super::Attempt::failed);
        required.extend(attempt.files.into_iter().skip(1));
        (Listed { origin, loaded: attempt.result }, attempt.meant_as_mod)
    };
    let real = |origin: &Origin| match origin {
        Origin::File(path) => path.canonicalize().ok(),
        _ => None,
    };
    let known = candidates(user_folder);
    let is_new = |path: PathBuf| known.iter().filter_map(real).all(|other| other != path);
    let also = also.filter(|origin| real(origin).is_some_and(is_new));
    let all: Vec<_> = known.into_iter().chain(also).map(load).collect();
    let is_required = |origin: &Origin| real(origin).is_some_and(|path| required.contains(&path));
    let is_mod = |(listed, meant): &(Listed, Option<bool>)| {
        meant.unwrap_or_else(|| !is_required(&listed.origin))
    };
    all.into_iter().filter(is_mod).map(|(listed, _)| listed).collect()
}

fn candidates(user_folder: Option<&Path>) -> Vec<Origin> {
    let mut files: Vec<_> = user_folder.into_iter().flat_map(files_in).collect();
    files.sort();
    let bundled = bundle::mod_names().into_iter().map(Origin::Bundled);
    bundled.chain(files.into_iter().map(Origin::File)).collect()
}

/// The files that could be mods, directly in `folder` or in a folder of their own there.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let mod_file = |path: PathBuf| {
        let name = path.file_name()?.to_string_lossy();
        if name.starts_with('.') || name.ends_with("_spec.lua") {
            return None;
        }
        if is_lua(&path) && path.is_file() { Some(path) } else { main_file(&path) }
    };
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(move |entry| mod_file(entry.path()))
}

/// `NAME.lua` in a folder named `NAME`.
fn main_file(folder: &Path) -> Option<PathBuf> {
    let real = || Some(folder.canonicalize().ok()?.file_name()?.to_owned());
    let name = folder.file_name().map(OsStr::to_owned).or_else(real)?;
    Some(lua_file(folder, &name)).filter(|file| file.is_file())
}

fn lua_file(folder: &Path, name: &OsStr) -> PathBuf {
    let mut file = name.to_owned();
    file.push(".lua");
    folder.join(file)
}

fn is_lua(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}
