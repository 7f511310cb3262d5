//! `neondrop resume` goes on with the match that was last left.

use super::failure::Failure;
use super::front_end::FrontEndArgs;
use super::network_args::NetworkArgs;
use crate::app::{Launch, LaunchContext};
use crate::mods::Watchdog;
use crate::store::SaveFolder;

#[derive(clap::Args)]
pub struct ResumeArgs {
    #[command(flatten)]
    front_end: FrontEndArgs,
    #[command(flatten)]
    network: NetworkArgs,
}

pub fn run(args: ResumeArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    args.front_end.show(watchdog, |context| {
        let Some(path) = SaveFolder::new(&context.folders.saves).last_match() else {
            return Err(Failure::new(
                "there is no saved match to resume; `neondrop play` starts one",
            ));
        };
        Launch::resume(&path, &LaunchContext { network: args.network.flags(), ..context }).map_err(
            |error| {
                let advice = "Any other match is under Saved games, in the window's menu.";
                Failure::new(format_args!("{error}\n{advice}"))
            },
        )
    })
}
