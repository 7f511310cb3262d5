//! `neondrop list` loads each bundled mod and each of the user's, and prints one line for it: its
//! description, or why it is broken.

use super::failure::Failure;
use super::output;
use crate::look::{Language, printable};
use crate::mods::{self, ListedMod, Origin};
use crate::store::Folders;

pub fn run() -> Result<(), Failure> {
    let folder = Folders::of_user().map(|folders| folders.mods);
    let listed = mods::list(folder.as_deref(), None);
    let name = |origin: &Origin| origin.name().replace(['\n', '\t'], " ");
    let width = listed.iter().map(|one| name(&one.origin).chars().count()).max().unwrap_or(0);
    let language = Language::of_system();
    let bold = anstyle::Style::new().bold();
    let is_users = |origin: &Origin| matches!(origin, Origin::File(_));
    for ListedMod { origin, loaded } in &listed {
        let hidden =
            |other: &ListedMod| is_users(&other.origin) && other.origin.name() == origin.name();
        let note = match origin {
            Origin::Bundled(_) if listed.iter().any(hidden) => "(hidden by yours) ",
            Origin::Bundled(_) => "",
            _ => "(yours) ",
        };
        let about = match loaded {
            Ok(loaded) => match &loaded.look.description {
                Some(description) => description.get(language).to_owned(),
                None => format!("{}×{}", loaded.rules.columns(), loaded.rules.rows()),
            },
            Err(problem) => {
                format!("broken: {}: {}", problem.place(), problem.cause()).replace('\n', " ")
            }
        };
        output::print(format_args!("{bold}{:width$}{bold:#}  {note}{about}", name(origin)))?;
    }
    match folder {
        Some(folder) => {
            output::print(printable(&format!("\nYour own mods go in {}", folder.display())))
        }
        None => {
            output::print("\nThere is no folder for your own mods: the home folder is unknown.")
        }
    }
}
