//! The Lua files that are compiled into the program, from the `scripts` folder.
//!
//! Mods lie directly in it, the library that they share in `lib`, and editors' definitions in
//! `types`. `hud` holds that key for the mods whose own files must do without it, and
//! `descriptions` holds the words of those whose files must not change at all.

use include_dir::{Dir, File, include_dir};

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The mod that is played when none is named, and that fills in what others leave out.
pub const DEFAULT_MOD: &str = "classic";

/// The default first, then by name.
pub fn mod_names() -> Vec<&'static str> {
    let mut names: Vec<_> = SCRIPTS.files().filter_map(lua_name).collect();
    names.sort_by_key(|&name| (name != DEFAULT_MOD, name));
    names
}

/// Everything that `require` can find here.
pub fn module_names() -> impl Iterator<Item = &'static str> {
    let library = SCRIPTS.get_dir("lib").into_iter().flat_map(Dir::files);
    library.filter_map(lua_name).chain(mod_names())
}

/// A file of the library, or else a mod, by its file name.
pub fn module(file: &str) -> Option<&'static str> {
    let find = |path: &str| SCRIPTS.get_file(path)?.contents_utf8();
    (!file.contains('/')).then(|| find(&format!("lib/{file}")).or_else(|| find(file)))?
}

/// The code that returns a mod's separate `hud`, by the mod's file name.
pub fn hud(file: &str) -> Option<&'static str> {
    (!file.contains('/')).then(|| SCRIPTS.get_file(format!("hud/{file}"))?.contents_utf8())?
}

/// The code that returns a mod's separate descriptions, by the mod's file name.
pub fn descriptions(file: &str) -> Option<&'static str> {
    let path = format!("descriptions/{file}");
    (!file.contains('/')).then(|| SCRIPTS.get_file(path)?.contents_utf8())?
}

/// The file names and texts of the definitions that editors read.
pub fn definitions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SCRIPTS.get_dir("types").into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

fn lua_name(file: &'static File) -> Option<&'static str> {
    file.path().file_name()?.to_str()?.strip_suffix(".lua")
}
