//! Finds the mod that a name stands for, and the files that could be mods.
//!
//! Only names and folders are looked at. Whether a file really holds a mod is known once it loads.

use super::bundle;
use super::origin::{Origin, lua_file, main_file};
use crate::look::printable;
use crate::mods::suggest;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// A name or a path that leads to no mod.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{name}: {reason}")]
pub struct ModNotFound {
    name: String,
    reason: String,
}

/// What `MOD` means on the command line: a path, else a mod of the user's, else a bundled one.
pub fn find(name: &OsStr, user_folder: Option<&Path>) -> Result<Origin, ModNotFound> {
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
    found.ok_or_else(|| ModNotFound {
        name: printable(&name.to_string_lossy()),
        reason: printable(&why_not_found(path, user_folder)),
    })
}

fn why_not_found(path: &Path, user_folder: Option<&Path>) -> String {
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

/// The bundled mods, and then the files in the user's folder that could be mods.
pub fn candidates(user_folder: Option<&Path>) -> Vec<Origin> {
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

fn is_lua(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}
