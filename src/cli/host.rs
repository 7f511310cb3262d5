//! `neondrop host` starts a match, prints its invite, and waits for guests.

use super::failure::Failure;
use super::front_end::FrontEndArgs;
use super::match_args::{MatchArgs, checked_seats};
use super::network_args::NetworkArgs;
use crate::app::{Launch, LaunchContext, online};
use crate::mods::Watchdog;
use crate::play::Seat;

#[derive(clap::Args)]
#[command(after_help = "The first line of output is the command that your guests run.

Examples:
  neondrop host
  neondrop host popout --names Ann --first alternate --first-to 3
  neondrop host trio --seats human,remote,hard")]
pub struct HostArgs {
    /// Who plays each side, in turn order: human, remote or a level [default: you, then guests]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', value_parser = seat)]
    seats: Vec<Seat>,
    #[command(flatten)]
    setup: MatchArgs,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

fn seat(word: &str) -> Result<Seat, &'static str> {
    if word.trim().eq_ignore_ascii_case(Seat::Remote.into()) {
        return Ok(Seat::Remote);
    }
    word.parse().map_err(|_| "a seat is human, remote, random, easy, medium, hard or perfect")
}

pub fn run(args: HostArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    args.front_end.show(watchdog, move |context| {
        let mut open = args.setup.open(&context.watchdog)?;
        let players = usize::from(open.play.rules().players);
        if players == 1 {
            return Err(Failure::usage(
                "a hosted match needs two players or more, and this mod is solo",
            ));
        }
        let mut seats = args.seats;
        if seats.is_empty() {
            seats.push(Seat::Human);
            seats.resize(players, Seat::Remote);
        }
        let seats = checked_seats(seats, &open.play)?;
        open.play.round_mut().set_seats(seats);
        let context = LaunchContext { network: args.network.flags(), ..context };
        Ok(Launch::Online(Box::new(online::host(open, &context).map_err(Failure::new)?)))
    })
}
