//! What goes between the game and other programs: a GIF of a round, text on the clipboard, and
//! a stranger's mod that is kept.

use super::clipboard::Clipboard;
use super::kept_mod::{keep_mod, tell_of_kept_mod};
use super::open_match::OpenMatch;
use super::opening::{OpenError, Opening, take_if_opened};
use super::services::Services;
use crate::look::printable;
use crate::render;
use crate::rules::Referee;
use crate::store::{plain_file_name, write_new_file};
use crate::support::{Pending, take_if_ready};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// How long closing waits for a GIF that is still being made.
const GIF_PATIENCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Sharing {
    clipboard: Clipboard,
    gif: Option<Opening<io::Result<PathBuf>>>,
    kept_mod: Option<Opening<io::Result<PathBuf>>>,
    /// The text that was last sent to the clipboard.
    copied_text: String,
    copying: Option<Pending<Result<(), String>>>,
    pasting: Option<Pending<Result<String, String>>>,
}

impl Sharing {
    pub fn is_busy(&self) -> bool {
        self.gif.is_some()
            || self.kept_mod.is_some()
            || self.copying.is_some()
            || self.pasting.is_some()
    }

    pub fn save_gif(&mut self, round: OpenMatch, services: &mut Services) {
        services.say("share.making_gif");
        if self.gif.is_some() {
            return;
        }
        let folder = services.disk.folders().pictures.clone();
        let options = services.preferences.display_options();
        let time = chrono::Local::now().format("%Y-%m-%d-%H%M");
        let stem = format!("neondrop-{}-{time}", plain_file_name(&round.identity.name()));
        self.gif = Some(Pending::spawn(move || {
            let referee = Referee::new(round.play.rules())?;
            let gif = render::gif(&referee, &round.play, round.look(), options)?;
            Ok::<_, OpenError>(write_new_file(&folder, &stem, "gif", &gif))
        }));
    }

    pub fn keep_mod(&mut self, open: OpenMatch, services: &Services) {
        let folder = services.disk.folders().mods.clone();
        self.kept_mod.get_or_insert_with(|| Pending::spawn(move || keep_mod(&open, &folder)));
    }

    pub fn copy(&mut self, text: String) {
        self.copying = Some(self.clipboard.copy(text.clone()));
        self.copied_text = text;
    }

    /// Asks for the clipboard's text, which [`Self::take_pasted`] gives once it has come.
    pub fn paste(&mut self) {
        self.pasting = Some(self.clipboard.paste());
    }

    pub fn take_pasted(&mut self, services: &mut Services) -> Option<String> {
        let pasted = take_if_ready(&mut self.pasting)?.ok().and_then(Result::ok);
        if pasted.is_none() {
            services.say("share.nothing_to_paste");
        }
        pasted
    }

    /// Tells the player of whatever has been done.
    pub fn advance(&mut self, services: &mut Services) {
        if let Some(result) = take_if_opened(&mut self.gif) {
            tell_of_gif(result, services);
        }
        if let Some(kept) = take_if_opened(&mut self.kept_mod) {
            tell_of_kept_mod(kept, services);
        }
        match take_if_ready(&mut self.copying) {
            None => {}
            Some(Ok(Ok(()))) => services.say("share.copied"),
            Some(_) => {
                services.notices.print_result(printable(&self.copied_text));
                services.say("share.cannot_copy");
            }
        }
    }

    pub fn close(&mut self, services: &mut Services) {
        if let Some(Ok(result)) = self.gif.take().and_then(|gif| gif.wait(GIF_PATIENCE)) {
            tell_of_gif(result, services);
        }
    }
}

fn tell_of_gif(result: Result<io::Result<PathBuf>, OpenError>, services: &mut Services) {
    let language = services.language();
    match result {
        Ok(Ok(path)) => {
            let name = path.file_name().unwrap_or_default().display();
            services.notices.say(language.fill("share.gif_saved", &[("name", &name)]));
            services.notices.print_result(printable(&path.to_string_lossy()));
        }
        Ok(Err(error)) => {
            let text = language.fill("share.cannot_save_gif", &[("detail", &error)]);
            services.notices.warn_about(services.disk.folders().pictures.display(), text);
        }
        Err(error) => services.notices.warn_of(&error.diagnostic(language)),
    }
}
