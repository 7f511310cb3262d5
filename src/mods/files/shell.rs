//! Quotes the words of a printed command, so that it is safe to paste into a shell.
//!
//! A name may come from a stranger's save, so each one is quoted into a single word, and a word
//! that would be read as a flag gets `./` in front.

use crate::look::printable;
use std::ffi::OsStr;
use std::path::Path;

/// A path as one word for a shell, which no program will take for a flag.
pub fn path_word(path: &Path) -> String {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        return shell_word(Path::new(".").join(path).as_os_str());
    }
    shell_word(path.as_os_str())
}

/// One word for a shell, on one line, with nothing in it that a terminal would obey.
pub fn shell_word(word: &OsStr) -> String {
    let is_harmless = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-./:,@+=".contains(byte);
    let bytes = word.as_encoded_bytes();
    // zsh would expand a word that starts with `=`.
    if bytes.first().is_some_and(|&first| first != b'=') && bytes.iter().all(is_harmless) {
        word.to_string_lossy().into_owned()
    } else if cfg!(windows) {
        quote_for_windows(&word.to_string_lossy())
    } else {
        quote_for_unix(bytes)
    }
}

/// Both of Windows' shells read double quotes, but they share no way to escape a character inside
/// them. So the characters that either would act on are replaced.
fn quote_for_windows(word: &str) -> String {
    let active = ['"', '“', '”', '„', '$', '`', '%', '\n', '\t'];
    let text = printable(word).replace(active, "\u{fffd}");
    // Backslashes before the closing quote would escape it, unless they are doubled.
    let final_backslashes = &text[text.trim_end_matches('\\').len()..];
    format!("\"{text}{final_backslashes}\"")
}

/// Single quotes keep everything as it is. What cannot stand inside them, or cannot be printed, is
/// written as an escape between two quoted parts.
fn quote_for_unix(word: &[u8]) -> String {
    let mut quoted = String::from("'");
    for chunk in word.utf8_chunks() {
        for character in chunk.valid().chars() {
            let text = character.to_string();
            if character == '\'' {
                quoted += r"'\''";
            } else if character.is_control() || printable(&text) != text {
                quoted += &format!("'$'{}''", octal_escapes(text.as_bytes()));
            } else {
                quoted += &text;
            }
        }
        if !chunk.invalid().is_empty() {
            // Every shell reads this form. It would drop a line end, so it cannot serve above.
            quoted += &format!("'\"$(printf '{}')\"'", octal_escapes(chunk.invalid()));
        }
    }
    quoted + "'"
}

fn octal_escapes(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("\\{byte:03o}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_ends_the_quotes_early_on_windows() {
        assert_eq!(quote_for_windows(r#"a" --png $x"#), "\"a\u{fffd} --png \u{fffd}x\"");
        assert_eq!(quote_for_windows(r"my mods\"), r#""my mods\\""#);
    }
}
