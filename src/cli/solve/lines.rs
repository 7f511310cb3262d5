//! Reads the first field of each line of a stream, however an editor saved it.
//!
//! The bytes are decoded as they arrive, and a small state machine keeps only the field. So a line
//! of any length takes no more memory than the limit on a field.

use crate::support::DecodedStream;
use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

/// The longest field, in bytes. A longer one is cut just past this, so that it can be told apart.
pub const MAX_FIELD: usize = 4096;

/// Gives each line as soon as it has ended, so that another program can ask and wait for the
/// answer. A blank line has an empty field.
pub struct FirstFields<R> {
    input: DecodedStream<R>,
    ready: VecDeque<String>,
    field: String,
    state: ScanState,
}

#[derive(Clone, Copy, PartialEq)]
enum ScanState {
    LineStart,
    AfterReturn,
    InField,
    PastField,
    /// In a line that has been given already.
    PastLimit,
}

impl<R: BufRead> FirstFields<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: DecodedStream::new(input),
            ready: VecDeque::new(),
            field: String::new(),
            state: ScanState::LineStart,
        }
    }

    fn take(&mut self, character: char) {
        // Joined files have a BOM in the middle, and DOS ends one with a mark.
        let blank = character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}');
        self.state = match (self.state, character) {
            (ScanState::AfterReturn, '\n') => ScanState::LineStart,
            (state, '\n' | '\r') => {
                if state != ScanState::PastLimit {
                    self.ready.push_back(mem::take(&mut self.field));
                }
                if character == '\r' { ScanState::AfterReturn } else { ScanState::LineStart }
            }
            (state @ (ScanState::PastField | ScanState::PastLimit), _) => state,
            (ScanState::InField, _) if blank => ScanState::PastField,
            _ if blank => ScanState::LineStart,
            _ => {
                self.field.push(character);
                if self.field.len() <= MAX_FIELD {
                    ScanState::InField
                } else {
                    self.ready.push_back(mem::take(&mut self.field));
                    ScanState::PastLimit
                }
            }
        };
    }
}

impl<R: BufRead> Iterator for FirstFields<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.input.read() {
                Ok(Some(text)) => text.chars().for_each(|character| self.take(character)),
                Ok(None) if self.field.is_empty() => return None,
                // The last line need not have an end.
                Ok(None) => self.take('\n'),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_the_same_wherever_the_reads_fall() {
        let text = "\u{feff}44 1\r\n\r\n  5,3\té\r6\n \n7";
        let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            for size in 1..8 {
                let fields = FirstFields::new(io::BufReader::with_capacity(size, bytes));
                let fields: Vec<_> = fields.map(Result::unwrap).collect();
                assert_eq!(fields, ["44", "", "5,3", "6", "", "7"], "{size} at a time");
            }
        }
    }

    #[test]
    fn a_line_with_no_end_is_given_up_at_the_limit() {
        let mut fields = FirstFields::new(io::BufReader::new(io::repeat(b'4')));
        assert_eq!(fields.next().unwrap().unwrap().len(), MAX_FIELD + 1);
    }
}
