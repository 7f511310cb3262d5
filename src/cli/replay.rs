//! `neondrop replay`

use super::overwrite::refuse_to_replace;
use super::play::{self, Speech};
use super::{Failure, output, position};
use crate::app::{Launch, Sitting};
use crate::look::Language;
use crate::mods::Watchdog;
use crate::render::{self, Options};
use crate::rules::Referee;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "The menu's Saved games page shows where each save is.

Examples:
  neondrop replay round.json
  neondrop replay round.json --gif round.gif")]
pub struct Args {
    /// A saved match or round
    file: PathBuf,
    /// Write the round as an animation, with no window
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Print the last position as `show --json` does, with no window
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    speech: Speech,
}

pub fn run(args: Args, watchdog: &Watchdog) -> Result<(), Failure> {
    if args.gif.is_some() || args.json {
        return super::watched(export, args, watchdog);
    }
    play::open(args.speech, watchdog, move |watchdog| {
        Ok(Launch::Replay(Sitting::of_save(&args.file, Language::ENGLISH, watchdog)?))
    })
}

fn export(args: Args, watchdog: &Watchdog) -> Result<(), Failure> {
    let Sitting { rulebook, play, .. } = Sitting::of_save(&args.file, Language::ENGLISH, watchdog)?;
    if let Some(path) = &args.gif {
        let unwritable = |why: &dyn std::fmt::Display| {
            Failure::new(format_args!("cannot write {}: {why}", path.display()))
        };
        refuse_to_replace(path, &args.file, "the save itself")?;
        let options = Options::speaking(args.speech.lang.unwrap_or_else(Language::of_system));
        let film = render::gif(&Referee::new(&rulebook.rules)?, &play, &rulebook.look, options)?;
        std::fs::write(path, film).map_err(|error| unwritable(&error))?;
    }
    if args.json {
        let now = play.round().now();
        output::print_json(&position::json(&rulebook.rules, &now.game, &now.legal))?;
    }
    Ok(())
}
