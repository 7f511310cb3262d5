//! `neondrop pack` writes a mod and the files of its own as one file. It first loads that file
//! alone in a temporary folder, and plays the same random games on it and on the original.

use super::args::{ModArg, OptionsArg};
use super::failure::Failure;
use super::output;
use super::overwrite::refuse_to_replace;
use crate::app::Provenance;
use crate::look::printable;
use crate::mods::{self, LoadedMod, Origin, Watchdog};
use crate::rules::{Chance, Played, Referee, Setup};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const TRIAL_GAMES: u64 = 20;
const TRIAL_MOVES: usize = 200;
/// A mod with slow hooks gets a shorter trial.
const TRIAL_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  neondrop pack mine --output mine-1.0.lua")]
pub struct PackArgs {
    /// A Lua file, a mod's folder, a save, or a name from `neondrop list`
    #[arg(value_name = "MOD", value_hint = clap::ValueHint::AnyPath)]
    name: OsString,
    /// The Lua file to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: OptionsArg,
}

pub fn run(args: PackArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let choices = args.options.choices();
    let provenance = ModArg { name: Some(args.name), options: args.options }.provenance()?;
    if let Provenance::Save(save) = &provenance {
        refuse_to_replace(&args.output, save, "the save itself")?;
    }
    let (origin, _) = provenance.locate()?;
    let report = LoadedMod::load_with_report(&origin, &choices, watchdog);
    let original = report.result?;
    for file in &report.files {
        refuse_to_replace(&args.output, file, "one of the mod's own files")?;
    }
    let text = mods::pack(&original, watchdog)?;
    compare(&original, &text, watchdog)?;
    let shown = args.output.display();
    fs::write(&args.output, text)
        .map_err(|error| Failure::new(format_args!("cannot write {shown}: {error}")))?;
    output::print(printable(&format!("Wrote {shown}, which needs no other file.")))
}

fn compare(original: &LoadedMod, text: &str, watchdog: &Watchdog) -> Result<(), Failure> {
    let refusal = |why: &str| Failure::new(format_args!("nothing was written, because {why}"));
    let unwritable = |error| refusal(&format!("a trial copy cannot be written: {error}"));
    let folder = tempfile::tempdir().map_err(unwritable)?;
    let file = folder.path().join("packed.lua");
    fs::write(&file, text).map_err(unwritable)?;
    let packed = LoadedMod::load(&Origin::File(file), watchdog).map_err(|fault| {
        refusal(&format!("the mod does not load as one file: {}", fault.cause()))
    })?;
    let referees = [Referee::new(&original.rules)?, Referee::new(&packed.rules)?];
    let deadline = Instant::now() + TRIAL_TIME;
    for seed in 0..TRIAL_GAMES {
        if !play_alike(&referees, seed, deadline) {
            return Err(refusal(&format!(
                "as one file it plays another game with the seed {seed}"
            )));
        }
    }
    Ok(())
}

/// A mod that fails at the same move in both forms plays alike. Finding its faults is for `check`.
fn play_alike(referees: &[Referee; 2], seed: u64, deadline: Instant) -> bool {
    let mut chance = Chance::new(seed);
    let mut both = referees.each_ref().map(|referee| referee.start(&Setup::seeded(seed)).ok());
    for _ in 0..TRIAL_MOVES {
        let [Some(original), Some(packed)] = &both else {
            return both.iter().all(Option::is_none);
        };
        if !are_alike(original, packed) {
            return false;
        }
        if original.legal.is_empty() || Instant::now() > deadline {
            break;
        }
        let mv = original.legal[chance.below(original.legal.len() as u64) as usize];
        both = [referees[0].play(&original.game, mv).ok(), referees[1].play(&packed.game, mv).ok()];
    }
    true
}

fn are_alike(a: &Played, b: &Played) -> bool {
    a.game.same_as(&b.game) && a.legal == b.legal
}
