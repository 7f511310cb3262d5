//! `neondrop resume` goes on with the match that was last left.

use super::failure::Failure;
use super::front_end::FrontEndArgs;
use crate::app;
use crate::mods::Watchdog;
use crate::store::SaveFolder;

#[derive(clap::Args)]
pub struct ResumeArgs {
    #[command(flatten)]
    front_end: FrontEndArgs,
}

pub fn run(args: ResumeArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    args.front_end.show(watchdog, |folders, watchdog| {
        let Some(path) = SaveFolder::new(&folders.saves).last_match() else {
            return Err(Failure::new(
                "there is no saved match to resume; `neondrop play` starts one",
            ));
        };
        app::resume(&path, folders, watchdog).map_err(|error| {
            let advice = "Any other match is under Saved games, in the window's menu.";
            Failure::new(format_args!("{error}\n{advice}"))
        })
    })
}
