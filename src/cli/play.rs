//! `neondrop play` and the bare command, which open the window on a new match.

use super::args::{LanguageArg, ModArg, OpenerArg, restore_whole};
use super::failure::Failure;
use crate::ai::ComputerLevel;
use crate::app::{self, Launch, Provenance};
use crate::mods::{DEFAULT_MOD, OptionChoices, Watchdog};
use crate::play::{Record, Seat, Seats};
use crate::rules::{Chance, Ruleset};
use crate::store::Folders;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop play popout --vs hard
  neondrop play gomoku --set size=11 --first 2
  neondrop play trio --seats human,easy,human
  neondrop play my.lua --moves 4453    Saving my.lua reloads it")]
pub struct PlayArgs {
    #[command(flatten)]
    target: ModArg,
    /// Play first, against the computer: random, easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL", conflicts_with = "seats")]
    vs: Option<ComputerLevel>,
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
    first: OpenerArg,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(args: PlayArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    open_window(args.language, watchdog, move |_, watchdog| {
        let seed = args.seed.unwrap_or_else(Chance::fresh_seed);
        let choices = args.target.options.choices();
        let mut open = app::open_mod(&args.target.provenance()?, &choices, seed, watchdog)?;
        let opener = args.first.opener(open.play.rules())?;
        if opener.is_some() || args.moves.is_some() {
            let record = Record {
                seed,
                opener,
                moves: args.moves.into_iter().collect(),
                ..Record::default()
            };
            open.play = restore_whole(open.play.rules(), &record)?;
            if open.play.history().played() > 0 {
                open.play.note_assistance();
            }
        }
        open.play.set_seats(seating(args.vs, args.seats, open.play.rules())?);
        Ok(Launch::Play(open, None))
    })
}

pub fn bare(watchdog: &Watchdog) -> Result<(), Failure> {
    open_window(LanguageArg::default(), watchdog, |_, watchdog| {
        let classic = Provenance::Bundled(DEFAULT_MOD);
        Ok(Launch::Bare(app::open_mod(
            &classic,
            &OptionChoices::default(),
            Chance::fresh_seed(),
            watchdog,
        )?))
    })
}

/// Prepares a launch under the watchdog, then shows it.
pub fn open_window(
    language: LanguageArg,
    watchdog: &Watchdog,
    prepare: impl FnOnce(&Folders, &Watchdog) -> Result<Launch, Failure> + Send + 'static,
) -> Result<(), Failure> {
    let guard = watchdog.clone();
    let launch = watchdog.run(move || prepare(&Folders::of_user_or_nowhere(), &guard))??;
    app::run(launch, Folders::of_user_or_nowhere(), language.lang).map_err(Failure::new)
}

fn seating(vs: Option<ComputerLevel>, named: Vec<Seat>, rules: &Ruleset) -> Result<Seats, Failure> {
    let players = usize::from(rules.players);
    let seats = match vs {
        Some(level) if players == 1 => {
            let advice = format!("to watch the computer play it, use --seats {level}");
            return Err(Failure::usage(format!(
                "--vs needs a rival, and this mod is solo; {advice}"
            )));
        }
        Some(level) => [vec![Seat::Human], vec![Seat::Computer(level); players - 1]].concat(),
        None if named.is_empty() => vec![Seat::Human; players],
        None if named.len() == players => named,
        None => {
            let given = named.len();
            let message = format!("this mod has seats for {players}, and --seats names {given}");
            return Err(Failure::usage(message));
        }
    };
    for level in seats.iter().filter_map(|seat| seat.level()) {
        level.check(rules).map_err(Failure::new)?;
    }
    Ok(Seats::new(seats))
}
