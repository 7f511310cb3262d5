//! `neondrop play`, and the bare command.

use super::Failure;
use super::args::{self, ModArg};
use crate::ai::Level;
use crate::app::{self, Launch, Sitting};
use crate::look::Language;
use crate::mods::{Origin, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Chance, Referee, Ruleset};
use crate::store::{Folders, Seat};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop play popout --vs hard
  neondrop play trio --seats human,easy,human
  neondrop play my.lua --moves 4453    Saving my.lua reloads it")]
pub struct Args {
    #[command(flatten)]
    target: ModArg,
    /// Play first, against the computer: random, easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL", conflicts_with = "seats")]
    vs: Option<Level>,
    /// Who plays each side, in turn order: human or a level
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    seats: Vec<Seat>,
    /// Start after these moves, such as 4453 or "4 pop:4 5r2"
    #[arg(long, value_name = "M")]
    moves: Option<String>,
    /// The seed of the first round's chance [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    speech: Speech,
}

#[derive(clap::Args, Default)]
pub struct Speech {
    /// The language on screen, such as en or fr [default: that of the settings, or the system's]
    #[arg(long, value_name = "CODE", value_parser = args::language)]
    pub lang: Option<Language>,
}

pub fn run(args: Args, watchdog: &Watchdog) -> Result<(), Failure> {
    let Args { target, vs, seats, moves, seed, speech } = args;
    open(speech, watchdog, move |watchdog| {
        let rulebook = target.load(watchdog)?;
        let seats = seating(vs, seats, &rulebook.rules)?;
        let seed = seed.unwrap_or_else(Chance::fresh_seed);
        let record = Record { seed, moves: moves.into_iter().collect(), ..Record::default() };
        let (play, stopped) = Match::restore(&Referee::new(&rulebook.rules)?, &record)?;
        stopped.map_or(Ok(()), Err)?;
        Ok(Launch::Play(Sitting { seats, ..Sitting::new(rulebook, play, watchdog) }, None))
    })
}

pub fn bare(watchdog: &Watchdog) -> Result<(), Failure> {
    open(Speech::default(), watchdog, |watchdog| {
        Ok(Launch::Bare(Sitting::of_mod(&Origin::DEFAULT, Chance::fresh_seed(), watchdog)?))
    })
}

/// Prepares a launch under the watchdog, then shows it. It must be called before any thread starts.
pub fn open(
    speech: Speech,
    watchdog: &Watchdog,
    prepare: impl FnOnce(&Watchdog) -> Result<Launch, Failure> + Send + 'static,
) -> Result<(), Failure> {
    // SAFETY: the commands with a window come here straight from `main`.
    unsafe { app::disown_input_method() };
    let guard = watchdog.clone();
    let launch = watchdog.run(move || prepare(&guard))??;
    app::run(launch, Folders::of_user().unwrap_or_else(Folders::nowhere), speech.lang)
        .map_err(Failure::new)
}

fn seating(vs: Option<Level>, seats: Vec<Seat>, rules: &Ruleset) -> Result<Vec<Seat>, Failure> {
    let players = usize::from(rules.players);
    let seats = match vs {
        Some(level) if players == 1 => {
            let advice = format!("to watch the computer play it, use --seats {level}");
            return Err(Failure::usage(format!(
                "--vs needs a rival, and this mod is solo; {advice}"
            )));
        }
        Some(level) => [vec![Seat::Human], vec![Seat::Computer(level); players - 1]].concat(),
        None if seats.is_empty() => vec![Seat::Human; players],
        None if seats.len() == players => seats,
        None => {
            let given = seats.len();
            let message = format!("this mod has seats for {players}, and --seats names {given}");
            return Err(Failure::usage(message));
        }
    };
    for level in seats.iter().filter_map(|seat| seat.level()) {
        level.check(rules).map_err(Failure::new)?;
    }
    Ok(seats)
}
