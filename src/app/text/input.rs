//! The lines of standard input, read on a thread of their own so that the match goes on meanwhile.

use crate::support::{DecodedStream, spawn};
use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

/// No move is nearly this long. The rest of a longer line is dropped.
const MAX_LINE_BYTES: usize = 400;

pub enum TypedLine {
    Line(String),
    NotYet,
    Ended,
}

#[derive(Default)]
pub struct LineReader {
    /// It is started by the first wait, since a match of computers must leave the input alone.
    lines: Option<Receiver<String>>,
}

impl LineReader {
    /// Whether a person is typing now. If not, the lines were written before the match began.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn wait(&mut self, patience: Duration) -> TypedLine {
        let lines = self.lines.get_or_insert_with(|| {
            let (sender, lines) = sync_channel(1);
            spawn("input", move || _ = read_lines(&sender));
            lines
        });
        match lines.recv_timeout(patience) {
            Ok(line) => TypedLine::Line(line),
            Err(RecvTimeoutError::Timeout) => TypedLine::NotYet,
            Err(RecvTimeoutError::Disconnected) => TypedLine::Ended,
        }
    }
}

/// Sends each line that is not blank, until the input ends or nobody listens.
fn read_lines(sender: &SyncSender<String>) -> Option<()> {
    let send = |line: &mut String| {
        let text = std::mem::take(line);
        // A file from DOS can end with its own mark.
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        if text.is_empty() { Some(()) } else { sender.send(text.to_owned()).ok() }
    };
    let mut stream = DecodedStream::new(io::stdin().lock());
    let mut line = String::new();
    while let Ok(Some(piece)) = stream.read() {
        for character in piece.chars() {
            if matches!(character, '\n' | '\r') {
                send(&mut line)?;
            } else if line.len() < MAX_LINE_BYTES {
                line.push(character);
            }
        }
    }
    send(&mut line)
}
