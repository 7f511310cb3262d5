//! The one place where bytes become text.

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, BufRead};

/// Reads a mod, a spec, a save or the settings, and ends every line with `\n`.
///
/// The library recognises UTF-16 by its byte order mark. Bytes that are not UTF-8 are read as
/// Windows-1252, because files of these four kinds have always been accepted in that encoding.
pub fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, _) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads any other file, which is UTF-8, or UTF-16 with a byte order mark.
pub fn decode_unicode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = UTF_8.decode(bytes);
    text
}

/// The text of a stream, piece by piece as it arrives. It is UTF-8, or UTF-16 with a byte order mark.
///
/// A ready-made decoding reader would wait for three bytes, to look for that mark. That would hang
/// a program which sends one short line and waits for the answer.
pub struct DecodedStream<R> {
    input: R,
    /// It is `None` after the end of the input.
    decoder: Option<Decoder>,
}

impl<R: BufRead> DecodedStream<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()) }
    }

    /// The next piece of text, which may be empty, or `None` once the input has ended.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let Some(mut decoder) = self.decoder.take() else { return Ok(None) };
        let bytes = self.input.fill_buf()?;
        let is_last = bytes.is_empty();
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a buffer is small");
        let mut text = String::with_capacity(room);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        self.input.consume(read);
        if !is_last {
            self.decoder = Some(decoder);
        }
        Ok(Some(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "é\n€\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}é\r\n€\r\n".encode_utf16().flat_map(bytes).collect()
        };
        let saved = [
            text.into(),
            "\u{feff}é\r€\r".into(),
            b"\xe9\r\n\x80\n".to_vec(),
            b"\xef\xbb\xbf\xe9\n\x80\n".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }
}
