//! All that the game has to tell beside the picture of the match: on screen, by sound, and in the
//! terminal.

use super::sound::Effect;
use crate::look::printable;
use crate::support::Diagnostic;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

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

impl Output {
    /// Writes the lines. It fails if nobody reads standard output any more.
    pub fn print(&self) -> io::Result<()> {
        for line in &self.errors {
            _ = writeln!(io::stderr(), "{line}");
        }
        self.results.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
    }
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
    /// Whether there is no window, so that all that is said goes to standard output.
    are_printed: bool,
}

impl Notices {
    pub fn printed() -> Self {
        Self { are_printed: true, ..Self::default() }
    }

    pub fn are_printed(&self) -> bool {
        self.are_printed
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|notice| notice.text.as_str())
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// Shows a notice for as long as it takes to read.
    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.are_printed {
            return self.print_result(printable(&text));
        }
        let remaining_ms = (1200.0 + 55.0 * text.chars().count() as f64).min(8000.0);
        self.notice = Some(Notice { text, remaining_ms });
        self.changed = true;
    }

    /// Shows a notice, and writes it to standard error too.
    pub fn warn(&mut self, text: String) {
        self.print_error(&text);
        self.show_warning(text);
    }

    /// Warns of trouble with a file. Only standard error gets its path.
    pub fn warn_about(&mut self, file: impl Display, text: String) {
        self.print_error(&format!("{file}: {text}"));
        self.show_warning(text);
    }

    /// Warns of an error that does not concern the match on screen.
    pub fn warn_of(&mut self, error: &Diagnostic) {
        let place = error.place();
        let name = Path::new(&place).file_name().unwrap_or_default().display();
        self.print_error(&format!("{place}: {}", error.cause()));
        self.show_warning(format!("{name}: {}", error.cause()));
    }

    fn show_warning(&mut self, text: String) {
        if !self.are_printed {
            self.say(text);
        }
    }

    pub fn print_error(&mut self, line: &str) {
        self.output.errors.push(printable(line));
    }

    pub fn report(&mut self, error: Diagnostic) {
        if self.error.as_ref() != Some(&error) {
            self.print_error(&format!("error: {error}"));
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
