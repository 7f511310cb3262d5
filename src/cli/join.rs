//! `neondrop join` takes a seat in a hosted match, or watches it.

use super::failure::Failure;
use super::front_end::FrontEndArgs;
use super::network_args::NetworkArgs;
use crate::app::online::{self, JoinPlan};
use crate::app::{Launch, LaunchContext};
use crate::look::PlayerName;
use crate::mods::Watchdog;
use crate::net::GuestRole;
use crate::play::Seat;

#[derive(clap::Args)]
#[command(after_help = "Run the same command again to get your seat back.")]
pub struct JoinArgs {
    /// The word that the host sent. The whole line that it came in will do.
    #[arg(required = true, value_name = "INVITE")]
    invite: Vec<String>,
    /// Who plays the seat at this end: human or a level
    #[arg(
        long = "as",
        value_name = "human|LEVEL",
        default_value = "human",
        conflicts_with = "watch"
    )]
    seat: Seat,
    /// Watch, and take no seat
    #[arg(long)]
    watch: bool,
    /// Your name, of up to 20 characters [default: the seat's own]
    #[arg(long)]
    name: Option<PlayerName>,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    front_end: FrontEndArgs,
}

pub fn run(args: JoinArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let plan = JoinPlan {
        invite: args.invite.join(" ").parse().map_err(Failure::new)?,
        name: args.name.unwrap_or_default(),
        role: if args.watch { GuestRole::Watches } else { GuestRole::Plays(args.seat) },
    };
    args.front_end.show(watchdog, move |context| {
        let context = LaunchContext { network: args.network.flags(), ..context };
        Ok(Launch::Online(Box::new(online::join(plan, &context).map_err(Failure::new)?)))
    })
}
