//! Finding the spec files under the paths that were given.

use crate::rules::Fault;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

const SUFFIX: &str = "_spec.lua";

/// Each file once, in order of name within a folder, and a fault for each path that gave none.
pub fn find(paths: &[PathBuf]) -> Vec<Result<PathBuf, Fault>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            match path.metadata() {
                Ok(_) => found.push(Ok(path.clone())),
                Err(why) => found.push(Err(unreadable(path, &why))),
            }
            continue;
        }
        let before = found.len();
        walk(path, &mut HashSet::new(), &mut found);
        if found.len() == before {
            let cause = format!("no test found: no file under this folder is named *{SUFFIX}");
            found.push(Err(Fault::new(path.display().to_string(), cause)));
        }
    }
    let mut seen = HashSet::new();
    found.retain(|entry| entry.as_ref().map_or(true, |file| seen.insert(identity(file))));
    found
}

fn walk(folder: &Path, visited: &mut HashSet<PathBuf>, found: &mut Vec<Result<PathBuf, Fault>>) {
    // Links can lead in a circle.
    if !visited.insert(folder.canonicalize().unwrap_or_else(|_| folder.to_owned())) {
        return;
    }
    let names = folder.read_dir().and_then(|entries| {
        entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
    });
    let mut names = match names {
        Ok(names) => names,
        Err(why) => return found.push(Err(unreadable(folder, &why))),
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

fn unreadable(path: &Path, why: &io::Error) -> Fault {
    let cause = match why.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        _ => format!("it cannot be read: {why}"),
    };
    Fault::new(path.display().to_string(), cause)
}
