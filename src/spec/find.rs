//! Finds the spec files under the paths that were given.
//!
//! A file is taken whatever its name. A folder is searched at every depth for `*_spec.lua`.

use super::selection::TestSelection;
use crate::support::Diagnostic;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

const SUFFIX: &str = "_spec.lua";

/// Why a path that was given leads to no test.
#[derive(Debug)]
pub enum NoTestsFound {
    Unreadable(PathBuf, io::Error),
    EmptyFolder(PathBuf),
    /// A spec, named as messages give it, that declares no test.
    EmptyFile(String),
    /// There are tests under these paths, but the filter and the tags leave them all out.
    NoneSelected {
        paths: Vec<PathBuf>,
        selection: TestSelection,
    },
}

impl From<NoTestsFound> for Diagnostic {
    fn from(error: NoTestsFound) -> Self {
        let shown = |path: &PathBuf| path.display().to_string();
        match error {
            NoTestsFound::Unreadable(path, why) if why.kind() == io::ErrorKind::NotFound => {
                Self::new(shown(&path), "there is no such file or folder")
            }
            NoTestsFound::Unreadable(path, why) => {
                Self::new(shown(&path), format!("it cannot be read: {why}"))
            }
            NoTestsFound::EmptyFolder(path) => {
                let cause = format!("no test found: no file under this folder is named *{SUFFIX}");
                Self::new(shown(&path), cause)
            }
            NoTestsFound::EmptyFile(file) => {
                Self::new(file, "no test found: the file never calls it(\"…\", function() … end)")
            }
            NoTestsFound::NoneSelected { paths, selection } => {
                let places: Vec<_> = paths.iter().map(shown).collect();
                let cause = format!("no test found: none has {}", selection.describe());
                Self::new(places.join(", "), cause)
            }
        }
    }
}

/// Each file once, in order of name within a folder, and an error for each path that gave none.
pub fn find(paths: &[PathBuf]) -> Vec<Result<PathBuf, NoTestsFound>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            match path.metadata() {
                Ok(_) => found.push(Ok(path.clone())),
                Err(why) => found.push(Err(NoTestsFound::Unreadable(path.clone(), why))),
            }
            continue;
        }
        let before = found.len();
        walk(path, &mut HashSet::new(), &mut found);
        if found.len() == before {
            found.push(Err(NoTestsFound::EmptyFolder(path.clone())));
        }
    }
    let mut seen = HashSet::new();
    found.retain(|entry| entry.as_ref().map_or(true, |file| seen.insert(identity(file))));
    found
}

fn walk(
    folder: &Path,
    visited: &mut HashSet<PathBuf>,
    found: &mut Vec<Result<PathBuf, NoTestsFound>>,
) {
    // Links can lead in a circle.
    if !visited.insert(folder.canonicalize().unwrap_or_else(|_| folder.to_owned())) {
        return;
    }
    let names = folder.read_dir().and_then(|entries| {
        entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
    });
    let mut names = match names {
        Ok(names) => names,
        Err(why) => return found.push(Err(NoTestsFound::Unreadable(folder.to_owned(), why))),
    };
    names.sort();
    for name in names {
        let path = if folder == Path::new(".") { name.clone().into() } else { folder.join(&name) };
        let name = name.to_string_lossy().to_lowercase();
        // Editors and file systems keep their own copies under hidden names, and builds in caches.
        if name.starts_with('.') || path.join("CACHEDIR.TAG").exists() {
            continue;
        }
        if path.is_dir() {
            walk(&path, visited, found);
        } else if name.ends_with(SUFFIX) {
            found.push(Ok(path));
        }
    }
}

/// A link to a spec is another spec, because other mods are beside it.
fn identity(file: &Path) -> PathBuf {
    let folder = Path::new(".").join(file.parent().unwrap_or(file));
    folder.canonicalize().unwrap_or(folder).join(file.file_name().unwrap_or_default())
}
