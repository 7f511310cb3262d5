//! `neondrop replay` steps through a save in the window, or turns it into a GIF or JSON.

use super::args::LanguageArg;
use super::failure::Failure;
use super::front_end::FrontEndArgs;
use super::overwrite::refuse_to_replace;
use super::watched::watched;
use super::{output, position};
use crate::app::{self, Launch, OpenMatch};
use crate::look::Language;
use crate::mods::Watchdog;
use crate::render::{self, DisplayOptions};
use crate::rules::Referee;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "The menu's Saved games page shows where each save is.

Examples:
  neondrop replay round.json
  neondrop replay round.json --gif round.gif")]
pub struct ReplayArgs {
    /// A saved match or round
    file: PathBuf,
    /// Write the round as an animation, with no window
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Print the last position as `show --json` does, with no window
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: ReplayArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    if args.gif.is_some() || args.json {
        return watched(export, args, watchdog);
    }
    FrontEndArgs::window(args.language).show(watchdog, move |context| {
        Ok(Launch::Replay(app::open_save(&args.file, &context.folders, &context.watchdog)?))
    })
}

fn export(args: ReplayArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let OpenMatch { game_mod, play, .. } = app::restore_save(&args.file, watchdog)?;
    if let Some(path) = &args.gif {
        let unwritable = |why: &dyn std::fmt::Display| {
            Failure::new(format_args!("cannot write {}: {why}", path.display()))
        };
        refuse_to_replace(path, &args.file, "the save itself")?;
        let options =
            DisplayOptions::speaking(args.language.lang.unwrap_or_else(Language::of_system));
        let gif = render::gif(&Referee::new(&game_mod.rules)?, &play, &game_mod.look, options)?;
        std::fs::write(path, gif).map_err(|error| unwritable(&error))?;
    }
    if args.json {
        let now = play.round().history().now();
        output::print_json(&position::json(&game_mod.rules, &now.game, &now.legal))?;
    }
    Ok(())
}
