//! A file's bytes to text, however an editor saved them.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// UTF-8, or UTF-16 with a BOM, or else Windows-1252. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (declared, bom) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[bom..];
    let mislabelled = declared == UTF_8 && str::from_utf8(bytes).is_err();
    let encoding = if mislabelled { WINDOWS_1252 } else { declared };
    encoding.decode_without_bom_handling(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text as Lua should see it, on the same lines: no `#!` line, and no DOS end-of-file mark.
pub fn code(text: &str) -> &str {
    let start = if text.starts_with('#') { text.find('\n').unwrap_or(text.len()) } else { 0 };
    text[start..].trim_end_matches(['\u{1a}', '\n'])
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
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }

    #[test]
    fn a_first_line_for_the_shell_is_blanked_and_still_counted() {
        assert_eq!(code("#!/usr/bin/env neondrop\nreturn {}"), "\nreturn {}");
    }
}
