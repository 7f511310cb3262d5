//! Maps Lua's chunks and line numbers back to the files of one state.
//!
//! A location is two small numbers, so the running state can keep noting where it is in one atomic
//! value. The watchdog reads that value when the state's own thread is stuck.

use crate::look::printable;
use crate::rules::Fault;
use mlua::{Function, Lua};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// What Lua calls the sandbox's own code in its messages.
pub const OWN_CODE: &str = "[sandbox]";
/// Lua cuts a file's name to this many bytes in its own messages.
const LUA_NAME_BYTES: usize = 59;
const MAX_LINE_CHARS: usize = 200;
const MAX_CAUSE_CHARS: usize = 4000;

/// The default is the first file, with no line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SourceLocation {
    file: u32,
    /// From 1, or 0 for the file as a whole.
    line: u32,
}

struct MappedFile {
    key: String,
    shown: String,
    text: String,
    /// Where each line starts. This is kept because a long spec can fail thousands of times.
    starts: OnceLock<Vec<usize>>,
}

impl MappedFile {
    fn line(&self, index: usize) -> Option<&str> {
        let ends = || self.text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = self.starts.get_or_init(|| std::iter::once(0).chain(ends()).collect());
        self.text[*starts.get(index)?..].lines().next()
    }
}

#[derive(Default)]
pub struct SourceMap {
    files: Mutex<Vec<MappedFile>>,
    last_seen: AtomicU64,
}

impl SourceMap {
    pub fn add_file(&self, key: &str, shown: String, text: &str) {
        if self.place(key, 0).is_none() {
            let key = key.to_owned();
            let text = text.to_owned();
            self.files().push(MappedFile { key, shown, text, starts: OnceLock::new() });
        }
    }

    pub fn place(&self, key: &str, line: usize) -> Option<SourceLocation> {
        let file = self.files().iter().position(|file| file.key == key)?;
        Some(SourceLocation { file: file as u32, line: line as u32 })
    }

    pub fn key(&self, place: SourceLocation) -> String {
        self.files().get(place.file as usize).map(|file| file.key.clone()).unwrap_or_default()
    }

    /// The innermost running line that is not the sandbox's own.
    pub fn running(&self, lua: &Lua) -> Option<SourceLocation> {
        self.stack(lua).next()
    }

    /// The running lines that are not the sandbox's own, from the innermost.
    pub fn stack(&self, lua: &Lua) -> impl Iterator<Item = SourceLocation> {
        let at = move |frame: &mlua::debug::Debug| {
            self.place(frame.source().source?.strip_prefix('=')?, frame.current_line()?)
        };
        (0..32).map_while(move |level| lua.inspect_stack(level, at)).flatten()
    }

    pub fn definition(&self, function: &Function) -> Option<SourceLocation> {
        let info = function.info();
        self.place(info.source?.strip_prefix('=')?, info.line_defined?)
    }

    /// Splits off the `FILE:LINE: ` with which Lua starts a message.
    pub fn split<'a>(&self, message: &'a str) -> Option<(SourceLocation, &'a str)> {
        self.files().iter().zip(0..).find_map(|(file, index)| {
            let name = &file.key.as_bytes()[..file.key.len().min(LUA_NAME_BYTES)];
            let rest = message.strip_prefix(&*String::from_utf8_lossy(name))?.strip_prefix(':')?;
            let (line, cause) = rest.split_once(": ")?;
            Some((SourceLocation { file: index, line: line.parse().ok()? }, cause))
        })
    }

    pub fn note(&self, place: SourceLocation) {
        let packed = u64::from(place.file) << 32 | u64::from(place.line);
        self.last_seen.store(packed, Ordering::Relaxed);
    }

    pub fn last_seen(&self) -> SourceLocation {
        let packed = self.last_seen.load(Ordering::Relaxed);
        SourceLocation { file: (packed >> 32) as u32, line: packed as u32 }
    }

    pub fn fault(&self, place: SourceLocation, cause: &str) -> Fault {
        let files = self.files();
        let file = files.get(place.file as usize);
        let shown = file.map_or("", |file| &file.shown);
        let fault = Fault::new(printable(shown), shortened(cause, MAX_CAUSE_CHARS));
        let Some(index) = (place.line as usize).checked_sub(1) else { return fault };
        let text = file.and_then(|file| file.line(index)).unwrap_or_default();
        fault.at_line(index + 1, shortened(text.trim(), MAX_LINE_CHARS))
    }

    fn files(&self) -> MutexGuard<'_, Vec<MappedFile>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn shortened(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
