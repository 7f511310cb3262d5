//! All that the game has to say beside the picture of the match.

use super::sound::Effect;
use crate::look::{Language, printable};
use crate::render::Options;
use crate::rules::Fault;

/// What leaves the window.
#[derive(Debug, Default)]
pub struct Output {
    pub effects: Vec<Effect>,
    /// Lines for standard output.
    pub results: Vec<String>,
    /// Lines for standard error.
    pub errors: Vec<String>,
}

pub struct Voice {
    pub options: Options,
    pub output: Output,
    /// Shown at the top, for so many more milliseconds.
    notice: Option<(String, f64)>,
    /// Shown under the board until it is mended or put away.
    fault: Option<Fault>,
    changed: bool,
}

impl Voice {
    pub fn new(options: Options) -> Self {
        Self { options, output: Output::default(), notice: None, fault: None, changed: true }
    }

    pub fn language(&self) -> Language {
        self.options.language
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        let reading_ms = (1200.0 + 55.0 * text.chars().count() as f64).min(8000.0);
        (self.notice, self.changed) = (Some((text, reading_ms)), true);
    }

    /// Says it on standard error too.
    pub fn warn(&mut self, text: String) {
        self.output.errors.push(printable(&text));
        self.say(text);
    }

    pub fn report(&mut self, fault: Fault) {
        if self.fault.as_ref() != Some(&fault) {
            self.output.errors.push(printable(&format!("error: {fault}")));
        }
        (self.fault, self.changed) = (Some(fault), true);
    }

    /// Puts the fault away, and says whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.changed = true;
        self.fault.take().is_some()
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Lets `elapsed` pass, and says whether what shows has changed since the last call.
    pub fn advance(&mut self, elapsed: f64) -> bool {
        let expired = self.notice.take_if(|(_, left)| {
            *left -= elapsed;
            *left <= 0.0
        });
        std::mem::take(&mut self.changed) || expired.is_some()
    }
}
