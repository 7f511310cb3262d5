//! Places in the files of one Lua state, and where it was last seen running.

use crate::look::printable;
use crate::rules::Fault;
use mlua::{Function, Lua};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// Lua cuts a file's name to this many bytes in its own messages.
const LUA_NAME_BYTES: usize = 59;
const MAX_LINE_CHARS: usize = 200;
const MAX_CAUSE_CHARS: usize = 4000;

/// The default is the first file, with no line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    file: u32,
    /// From 1, or 0 for the file as a whole.
    line: u32,
}

struct File {
    key: String,
    shown: String,
    text: String,
    /// Where each line starts. A long spec can fail thousands of times.
    starts: OnceLock<Vec<usize>>,
}

impl File {
    fn line(&self, index: usize) -> Option<&str> {
        let ends = || self.text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = self.starts.get_or_init(|| std::iter::once(0).chain(ends()).collect());
        self.text[*starts.get(index)?..].lines().next()
    }
}

/// Shared with the watchdog, which must name a place while the state's own thread is stuck.
#[derive(Default)]
pub struct Trace {
    files: Mutex<Vec<File>>,
    last_seen: AtomicU64,
}

impl Trace {
    pub fn add_file(&self, key: &str, shown: String, text: &str) {
        if self.place(key, 0).is_none() {
            let (key, text) = (key.to_owned(), text.to_owned());
            self.files().push(File { key, shown, text, starts: OnceLock::new() });
        }
    }

    pub fn place(&self, key: &str, line: usize) -> Option<Place> {
        let file = self.files().iter().position(|file| file.key == key)?;
        Some(Place { file: file as u32, line: line as u32 })
    }

    pub fn key(&self, place: Place) -> String {
        self.files().get(place.file as usize).map(|file| file.key.clone()).unwrap_or_default()
    }

    /// The innermost running line that is not the sandbox's own.
    pub fn running(&self, lua: &Lua) -> Option<Place> {
        self.stack(lua).next()
    }

    /// The running lines that are not the sandbox's own, from the innermost.
    pub fn stack(&self, lua: &Lua) -> impl Iterator<Item = Place> {
        let at = move |frame: &mlua::debug::Debug| {
            self.place(frame.source().source?.strip_prefix('=')?, frame.current_line()?)
        };
        (0..32).map_while(move |level| lua.inspect_stack(level, at)).flatten()
    }

    pub fn definition(&self, function: &Function) -> Option<Place> {
        let info = function.info();
        self.place(info.source?.strip_prefix('=')?, info.line_defined?)
    }

    /// Splits off the `FILE:LINE: ` with which Lua starts a message.
    pub fn split<'a>(&self, message: &'a str) -> Option<(Place, &'a str)> {
        self.files().iter().zip(0..).find_map(|(file, index)| {
            let name = &file.key.as_bytes()[..file.key.len().min(LUA_NAME_BYTES)];
            let rest = message.strip_prefix(&*String::from_utf8_lossy(name))?.strip_prefix(':')?;
            let (line, cause) = rest.split_once(": ")?;
            Some((Place { file: index, line: line.parse().ok()? }, cause))
        })
    }

    pub fn note(&self, place: Place) {
        let packed = u64::from(place.file) << 32 | u64::from(place.line);
        self.last_seen.store(packed, Ordering::Relaxed);
    }

    pub fn last_seen(&self) -> Place {
        let packed = self.last_seen.load(Ordering::Relaxed);
        Place { file: (packed >> 32) as u32, line: packed as u32 }
    }

    pub fn fault(&self, place: Place, cause: &str) -> Fault {
        let files = self.files();
        let file = files.get(place.file as usize);
        let shown = file.map_or("", |file| &file.shown);
        let fault = Fault::new(printable(shown), shortened(cause, MAX_CAUSE_CHARS));
        let Some(index) = (place.line as usize).checked_sub(1) else { return fault };
        let text = file.and_then(|file| file.line(index)).unwrap_or_default();
        fault.at_line(index + 1, shortened(text.trim(), MAX_LINE_CHARS))
    }

    fn files(&self) -> MutexGuard<'_, Vec<File>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn shortened(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
