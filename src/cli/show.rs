//! `neondrop show` replays the given moves as a match, and prints the position or draws it as the
//! window would.

use super::args::{self, PositionArgs};
use super::failure::Failure;
use super::overwrite::refuse_to_replace;
use super::{output, position, trace};
use crate::app::Provenance;
use crate::look::Language;
use crate::mods::{LoadedMod, Watchdog};
use crate::play::Record;
use crate::render::{self, DisplayOptions};
use crate::rules::{Game, Move};
use std::path::PathBuf;

const MAX_SIDE: usize = 8192;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop show --moves 4455667
  neondrop show popout --moves 4,4,pop:4 --json
  neondrop show popout --moves 4,4,pop:4 --trace
  neondrop show my.lua --png my.png --size 1920x1080")]
pub struct ShowArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    /// List each hook that runs and each change that it makes, move by move
    #[arg(long)]
    trace: bool,
    /// Write the window's picture to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = size)]
    size: [usize; 2],
    /// The picture's language [default: the system's]
    #[arg(long, value_name = "CODE", value_parser = args::language)]
    lang: Option<Language>,
}

pub fn run(args: ShowArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let provenance = args.position.target.provenance()?;
    if let (Some(output), Provenance::Save(save)) = (&args.png, &provenance) {
        refuse_to_replace(output, save, "the save itself")?;
    }
    let (origin, _) = provenance.locate()?;
    let report =
        LoadedMod::load_with_report(&origin, &args.position.target.options.choices(), watchdog);
    let loaded = report.result?;
    if let Some(output) = &args.png
        && let Some((main_file, required_files)) = report.files.split_first()
    {
        refuse_to_replace(output, main_file, "the mod itself")?;
        for file in required_files {
            refuse_to_replace(output, file, "a file that the mod requires")?;
        }
    }
    let moves = &args.position.moves;
    let setup = args.position.setup(&loaded.rules)?;
    if args.trace {
        // Standard output is kept for the JSON alone, so that a program can read it.
        let print = if args.json { output::print_aside } else { output::print };
        let played = trace::play(&loaded.rules, &setup, moves, print)?;
        if args.png.is_none() {
            return print_position(&args, &loaded, &played.game, &played.legal);
        }
    }
    let record = Record {
        seed: setup.seed,
        opener: setup.opener,
        moves: vec![moves.clone()],
        ..Record::default()
    };
    let mut play = args::restore_whole(&loaded.rules, &record)?;
    if let Some(path) = &args.png {
        let options = DisplayOptions::speaking(args.lang.unwrap_or_else(Language::of_system));
        play.come_to_rest();
        let picture = render::png(&play, &loaded.look, options, args.size);
        std::fs::write(path, picture).map_err(|error| {
            Failure::new(format_args!("cannot write {}: {error}", path.display()))
        })?;
    }
    let now = play.round().history().now();
    print_position(&args, &loaded, &now.game, &now.legal)
}

fn print_position(
    args: &ShowArgs,
    loaded: &LoadedMod,
    game: &Game,
    legal: &[Move],
) -> Result<(), Failure> {
    match (args.json, &args.png) {
        (true, _) => output::print_json(&position::json(&loaded.rules, game, legal)),
        (_, None) => output::print(position::text(&loaded.rules, &loaded.look, game, legal)),
        (_, Some(_)) => Ok(()),
    }
}

fn size(text: &str) -> Result<[usize; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some([side(w)?, side(h)?]));
    sides.ok_or_else(|| format!("write a width and a height from 1 to {MAX_SIDE}, as in 1280x800"))
}
