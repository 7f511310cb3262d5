//! All that the game has to tell beside the picture of the match: on screen, by sound, and in the
//! terminal.

use super::sound::Effect;
use crate::look::printable;
use crate::support::Diagnostic;

/// What leaves the window.
#[derive(Debug, Default)]
pub struct Output {
    pub effects: Vec<Effect>,
    /// Lines for standard output.
    pub results: Vec<String>,
    /// Lines for standard error.
    pub errors: Vec<String>,
    /// Whether the window is to enter full screen, or to leave it.
    pub toggles_full_screen: bool,
}

struct Notice {
    text: String,
    remaining_ms: f64,
}

#[derive(Default)]
pub struct Notices {
    output: Output,
    /// It is shown at the top for a few seconds.
    notice: Option<Notice>,
    /// It is shown under the board until it is mended or put away.
    error: Option<Diagnostic>,
    changed: bool,
}

impl Notices {
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|notice| notice.text.as_str())
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// Shows a notice for as long as it takes to read.
    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        let remaining_ms = (1200.0 + 55.0 * text.chars().count() as f64).min(8000.0);
        self.notice = Some(Notice { text, remaining_ms });
        self.changed = true;
    }

    /// Shows a notice, and writes it to standard error too.
    pub fn warn(&mut self, text: String) {
        self.output.errors.push(printable(&text));
        self.say(text);
    }

    /// Warns of an error that does not concern the match on screen.
    pub fn warn_of(&mut self, error: &Diagnostic) {
        self.warn(format!("{}: {}", error.place(), error.cause()));
    }

    pub fn report(&mut self, error: Diagnostic) {
        if self.error.as_ref() != Some(&error) {
            self.output.errors.push(printable(&format!("error: {error}")));
        }
        self.error = Some(error);
        self.changed = true;
    }

    /// Writes all of these errors to standard error, and shows the first.
    pub fn report_all(&mut self, errors: Vec<Diagnostic>) {
        let first = errors.first().cloned();
        errors.into_iter().for_each(|error| self.report(error));
        self.error = first.or(self.error.take());
    }

    /// Puts the error away, and says whether there was one.
    pub fn dismiss_error(&mut self) -> bool {
        self.changed = true;
        self.error.take().is_some()
    }

    pub fn sound(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    pub fn toggle_full_screen(&mut self) {
        self.output.toggles_full_screen ^= true;
    }

    pub fn print_result(&mut self, line: String) {
        self.output.results.push(line);
    }

    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    /// Lets `elapsed` pass, and says whether what shows has changed since the last call.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        if let Some(notice) = &mut self.notice {
            notice.remaining_ms -= elapsed;
        }
        let expired = self.notice.take_if(|notice| notice.remaining_ms <= 0.0).is_some();
        std::mem::take(&mut self.changed) || expired
    }
}
