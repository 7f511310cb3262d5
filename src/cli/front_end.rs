//! Shows a match in the window or, with `--text`, in the terminal.

use super::args::LanguageArg;
use super::failure::Failure;
use super::output;
use crate::app::{self, Launch, LaunchContext, SaveStatus, TextEnd};
use crate::mods::Watchdog;
use crate::store::Folders;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct FrontEndArgs {
    /// Open no window: print the game in words, and read one move a line
    #[arg(long)]
    text: bool,
    #[command(flatten)]
    language: LanguageArg,
}

impl FrontEndArgs {
    pub fn window(language: LanguageArg) -> Self {
        Self { text: false, language }
    }

    /// Prepares a launch under the watchdog, then shows it.
    pub fn show(
        self,
        watchdog: &Watchdog,
        prepare: impl FnOnce(LaunchContext) -> Result<Launch, Failure> + Send + 'static,
    ) -> Result<(), Failure> {
        let folders = Folders::of_user_or_nowhere();
        let context = LaunchContext::new(folders.clone(), watchdog);
        let launch = watchdog.run(move || prepare(context))??;
        if !self.text {
            return app::run(launch, folders, self.language.lang).map_err(Failure::new);
        }
        match app::run_as_text(launch, folders, self.language.lang)? {
            (TextEnd::Finished, _) | (TextEnd::Quit, SaveStatus::NothingToSave) => Ok(()),
            (TextEnd::Quit, SaveStatus::Saved) => output::print_aside(
                "The match is saved, and `neondrop resume --text` goes on with it.",
            ),
            (TextEnd::Failed, _) => Err(Failure::Reported),
            (TextEnd::InputEnded, SaveStatus::Saved) => Err(Failure::new(
                "the match is unfinished; it is saved, and `neondrop resume --text` goes on with it",
            )),
            (TextEnd::InputEnded | TextEnd::Quit, SaveStatus::Failed) => {
                Err(Failure::new("the match is unfinished, and could not be saved"))
            }
            (TextEnd::InputEnded, SaveStatus::NothingToSave) => {
                Err(Failure::new("the match was left before its first move"))
            }
            (TextEnd::NoEndInSight, _) => {
                Err(Failure::new("the match shows no sign of ending, so it stops here"))
            }
        }
    }
}
