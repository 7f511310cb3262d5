//! `neondrop new` makes a folder with a small mod, a spec for it and the files that editors read.
//! They are copied from the templates in `new/`, with the mod's name filled in. With `--from`, the
//! mod is a copy of a bundled one, and `new/templates.rs` writes a spec for it.

mod templates;

use super::failure::{Failure, notice};
use super::output;
use crate::mods::{self, Origin, Watchdog};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};
use templates::{PLACEHOLDER, Templates};

const MAX_NAME_CHARS: usize = 48;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  neondrop new gravity\n  neondrop new chains --from cascade")]
pub struct NewArgs {
    /// The mod's name, which is also its folder: letters, digits, `_` and `-`
    name: OsString,
    /// Start from a copy of this bundled mod
    #[arg(long, value_name = "MOD", value_parser = bundled_mod)]
    from: Option<Origin>,
}

pub fn run(args: NewArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let name = &*args.name.to_string_lossy();
    check_name(name)
        .map_err(|why| Failure::new(format_args!("{name:?} cannot be a mod's name: {why}")))?;
    let templates = match &args.from {
        Some(origin) => Templates::copy_of(origin, watchdog)?,
        None => Templates::starter(),
    };
    let folder = Path::new(name);
    fs::create_dir(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::new(format_args!(
            "{name} already exists, and was left as it is; pick another name"
        )),
        _ => Failure::new(format_args!("cannot make the folder {name}: {error}")),
    })?;
    write_files(folder, name, &templates).map_err(|error| {
        // The folder is ours, and half of one would be in the way of the next try.
        _ = fs::remove_dir_all(folder);
        Failure::new(format_args!("cannot write in {name}: {error}"))
    })?;
    if Origin::bundled(name).is_some() {
        notice(format_args!("from here, it hides the bundled mod `{name}`"));
    }
    output::print(format_args!(
        "Made the folder {name}:
  {name}.lua holds the rules: edit it while you play, and the game reloads
  {name}_spec.lua proves them
  .luarc.json and types give an editor completion and checks

Next: neondrop test {name} && neondrop play {name}"
    ))
}

/// A name must work for a file on any system, in `require`, in a shell and in a Lua string.
fn check_name(name: &str) -> Result<(), String> {
    let lowercase = name.to_lowercase();
    let is_device = ["con", "prn", "aux", "nul"].contains(&&*lowercase)
        || matches!(
            lowercase.as_bytes(),
            [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
        );
    if let Some(bare) = lowercase.strip_suffix(".lua") {
        Err(format!("it names a folder, so leave out `.lua`, as in `neondrop new {bare}`"))
    } else if name.contains(['/', '\\']) {
        Err("it is not a path; go to the folder that should hold the mod, and give a name"
            .to_owned())
    } else if !name.starts_with(char::is_alphanumeric)
        || !name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
    {
        Err("start with a letter or a digit, and go on with those, `_` and `-`".to_owned())
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(format!("it is limited to {MAX_NAME_CHARS} characters"))
    } else if lowercase.ends_with("_spec") {
        Err("a file whose name ends in `_spec.lua` is a spec".to_owned())
    } else if is_device {
        Err("Windows keeps it for a device".to_owned())
    } else {
        Ok(())
    }
}

fn bundled_mod(name: &str) -> Result<Origin, String> {
    Origin::bundled(name)
        .ok_or_else(|| format!("the bundled mods are {}", mods::mod_names().join(", ")))
}

fn write_files(folder: &Path, name: &str, templates: &Templates) -> io::Result<()> {
    let files = [
        (format!("{name}.lua"), templates.rules.as_str()),
        (format!("{name}_spec.lua"), templates.spec.as_str()),
        (".luarc.json".to_owned(), include_str!("new/luarc.json")),
    ];
    for (file, template) in files {
        fs::write(folder.join(file), template.replace(PLACEHOLDER, name))?;
    }
    let types = folder.join("types");
    fs::create_dir(&types)?;
    mods::definitions().try_for_each(|(file, text)| fs::write(types.join(file), text))
}
