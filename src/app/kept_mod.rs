//! Puts rules that came from someone else into the user's mods folder, as one readable file.

use super::open_match::OpenMatch;
use super::opening::OpenError;
use super::services::Services;
use crate::mods::{self, Origin};
use crate::store::{plain_file_name, write_new_file};
use std::io;
use std::path::{Path, PathBuf};

pub type KeptMod = Result<io::Result<PathBuf>, OpenError>;

/// The file gets a name that no other mod has, so that it neither replaces nor hides one. This
/// runs Lua, so it belongs on another thread than the window's.
pub fn keep_mod(open: &OpenMatch, folder: &Path) -> KeptMod {
    let game_mod = open.game_mod.clone();
    let watchdog = open.watchdog.clone();
    let text = open.watchdog.run(move || mods::pack(&game_mod, &watchdog))??;
    let mut wanted = plain_file_name(&open.identity.name());
    if wanted.is_empty() {
        wanted.push_str("game");
    }
    let numbered = (2..).map(|number| format!("{wanted}_{number}"));
    let is_free = |name: &String| {
        Origin::bundled(name).is_none() && Origin::in_folder(folder, name.as_ref()).is_none()
    };
    let name = std::iter::once(wanted.clone())
        .chain(numbered)
        .find(is_free)
        .expect("the numbers never end");
    Ok(write_new_file(folder, &name, "lua", text.as_bytes()))
}

pub fn tell_of_kept_mod(kept: KeptMod, services: &mut Services) {
    let language = services.language();
    match kept {
        Ok(Ok(path)) => {
            let name = path.file_name().unwrap_or_default().display();
            services.notices.say(language.fill("share.mod_kept", &[("name", &name)]));
        }
        Ok(Err(error)) => {
            let text = language.fill("saves.cannot_change", &[("detail", &error)]);
            services.notices.warn_about(services.disk.folders().mods.display(), text);
        }
        Err(error) => services.notices.warn_of(&error.diagnostic(language)),
    }
}
