//! `neondrop play` and the bare command, which start a new match.

use super::failure::Failure;
use super::front_end::FrontEndArgs;
use super::match_args::{MatchArgs, checked_seats};
use crate::ai::ComputerLevel;
use crate::app::{self, Launch, Provenance};
use crate::mods::{DEFAULT_MOD, OptionChoices, Watchdog};
use crate::play::{Match, Seat, Seats};
use crate::rules::Chance;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop play popout --vs hard
  neondrop play gomoku --set size=11 --first 2
  neondrop play trio --seats human,easy,human
  neondrop play --names Ann,Bob --first alternate --first-to 3
  neondrop play --text --vs easy       In the terminal, with no window
  neondrop play my.lua --moves 4453    Saving my.lua reloads it")]
pub struct PlayArgs {
    /// Play first, against the computer: random, easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL", conflicts_with = "seats")]
    vs: Option<ComputerLevel>,
    /// Who plays each side, in turn order: human or a level
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    seats: Vec<Seat>,
    #[command(flatten)]
    setup: MatchArgs,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

pub fn run(args: PlayArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    args.front_end.show(watchdog, move |context| {
        let mut open = args.setup.open(&context.watchdog)?;
        let seats = seating(args.vs, args.seats, &open.play)?;
        open.play.round_mut().set_seats(seats);
        Ok(Launch::Play(open, None))
    })
}

pub fn bare(watchdog: &Watchdog) -> Result<(), Failure> {
    FrontEndArgs::default().show(watchdog, |context| {
        let classic = Provenance::Bundled(DEFAULT_MOD);
        Ok(Launch::Bare(app::open_mod(
            &classic,
            &OptionChoices::default(),
            Chance::fresh_seed(),
            &context.watchdog,
        )?))
    })
}

fn seating(vs: Option<ComputerLevel>, named: Vec<Seat>, play: &Match) -> Result<Seats, Failure> {
    let players = usize::from(play.rules().players);
    let seats = match vs {
        Some(level) if players == 1 => {
            let advice = format!("to watch the computer play it, use --seats {level}");
            return Err(Failure::usage(format!(
                "--vs needs a rival, and this mod is solo; {advice}"
            )));
        }
        Some(level) => [vec![Seat::Human], vec![Seat::Computer(level); players - 1]].concat(),
        None if named.is_empty() => vec![Seat::Human; players],
        None => named,
    };
    checked_seats(seats, play)
}
