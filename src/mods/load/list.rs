//! Lists the mods at hand, working or not.
//!
//! Every file that could be a mod is loaded. Helper files are then left out, going by what each
//! file returned and by which files the others required.

use super::loaded_mod::LoadedMod;
use crate::mods::files::{Origin, candidates};
use crate::mods::keys::FileKind;
use crate::mods::sandbox::Watchdog;
use crate::support::Diagnostic;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct ListedMod {
    pub origin: Origin,
    pub loaded: Result<LoadedMod, Diagnostic>,
}

/// The bundled mods, the user's, and `also` if it is a file that is not among those.
pub fn list(user_folder: Option<&Path>, also: Option<Origin>) -> Vec<ListedMod> {
    let mut origins = candidates(user_folder);
    if let Some(extra) = also
        && let Some(path) = real_path(&extra)
        && origins.iter().filter_map(real_path).all(|known| known != path)
    {
        origins.push(extra);
    }

    let watchdog = Watchdog::new();
    let mut required_files = HashSet::new();
    let mut files = Vec::new();
    for origin in origins {
        let load = {
            let origin = origin.clone();
            let watchdog = watchdog.clone();
            move || LoadedMod::load_with_report(&origin, &Default::default(), &watchdog)
        };
        let mut kind = FileKind::Undecided;
        let loaded = match watchdog.run(load) {
            Ok(report) => {
                kind = report.kind;
                required_files.extend(report.files.into_iter().skip(1));
                report.result.map_err(Diagnostic::from)
            }
            Err(error) => Err(error.into()),
        };
        files.push((kind, ListedMod { origin, loaded }));
    }

    files.retain(|(kind, listed)| match kind {
        FileKind::Mod => true,
        FileKind::Helper => false,
        FileKind::Undecided => {
            real_path(&listed.origin).is_none_or(|path| !required_files.contains(&path))
        }
    });
    files.into_iter().map(|(_, listed)| listed).collect()
}

fn real_path(origin: &Origin) -> Option<PathBuf> {
    match origin {
        Origin::File(path) => path.canonicalize().ok(),
        _ => None,
    }
}
