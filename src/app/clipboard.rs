//! The system's clipboard, on a thread of its own, since the program that holds it can be slow.

use crate::support::{Pending, Worker};
use arboard::Error;

#[derive(Default)]
pub struct Clipboard {
    /// It is started on first use. On X11, what was copied lasts for as long as this does.
    worker: Option<Worker<Result<arboard::Clipboard, Error>>>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Pending<Result<(), String>> {
        self.ask(|clipboard| clipboard.set_text(text))
    }

    pub fn paste(&mut self) -> Pending<Result<String, String>> {
        self.ask(arboard::Clipboard::get_text)
    }

    fn ask<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut arboard::Clipboard) -> Result<T, Error> + Send + 'static,
    ) -> Pending<Result<T, String>> {
        let start = || Worker::new("clipboard", arboard::Clipboard::new);
        self.worker.get_or_insert_with(start).ask(|clipboard| match clipboard {
            Ok(clipboard) => task(clipboard).map_err(|error| error.to_string()),
            Err(error) => Err(error.to_string()),
        })
    }
}
