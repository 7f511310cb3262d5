//! `neondrop resume`

use super::Failure;
use super::play::{self, Speech};
use crate::app::{Launch, Sitting};
use crate::look::Language;
use crate::mods::Watchdog;
use crate::store::{self, Folders};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    speech: Speech,
}

pub fn run(args: Args, watchdog: &Watchdog) -> Result<(), Failure> {
    play::open(args.speech, watchdog, |watchdog| {
        let none = "there is no saved match to resume; `neondrop play` starts one";
        let path = Folders::of_user().and_then(|folders| store::last_match(&folders.saves));
        let path = path.ok_or_else(|| Failure::new(none))?;
        let (sitting, slot) =
            Sitting::resumed(&path, Language::ENGLISH, watchdog).map_err(|fault| {
                fault.noting("Any other match is under Saved games, in the window's menu.")
            })?;
        Ok(Launch::Play(sitting, slot))
    })
}
