//! The command that reproduces a round, written so that it is safe to paste into a shell.
//!
//! A name may come from a stranger's save, so each one is quoted into a single word, and a word
//! that would be read as a flag gets `./` in front.

use super::Origin;
use crate::look::printable;
use crate::rules::{Move, Ruleset};
use std::ffi::OsStr;
use std::path::Path;

impl Origin {
    /// `neondrop show MOD --moves M`, and the seed if one is given because the round used chance.
    pub fn show_command(&self, rules: &Ruleset, moves: &[Move], seed: Option<u64>) -> String {
        let name = match self {
            Self::File(path) => path_word(path),
            Self::Bundled(name) => shell_word(name.as_ref()),
            Self::Saved(_) => {
                // A save may name its mod, but may not point the command at another folder.
                let name = self.name();
                let last_part = name.rsplit(['/', '\\']).next().unwrap_or_default();
                path_word(Path::new(last_part))
            }
        };
        // Every move starts with a digit or a letter, so the list cannot be read as a flag.
        let moves = shell_word(rules.write_moves(moves.iter().copied()).as_ref());
        let seed = seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        format!("neondrop show {name} --moves {moves}{seed}")
    }
}

/// A path as one word for a shell, which no program will take for a flag.
pub fn path_word(path: &Path) -> String {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        return shell_word(Path::new(".").join(path).as_os_str());
    }
    shell_word(path.as_os_str())
}

/// One word for a shell, on one line, with nothing in it that a terminal would obey.
pub fn shell_word(word: &OsStr) -> String {
    let is_harmless = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-./:,@+".contains(byte);
    let bytes = word.as_encoded_bytes();
    if !bytes.is_empty() && bytes.iter().all(is_harmless) {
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::mods::{Sources, testing};
    use std::os::unix::ffi::OsStrExt;

    /// The words that bash makes of a line.
    fn words_of(line: &str) -> Vec<Vec<u8>> {
        assert_eq!(printable(line).replace('\n', ""), line);
        let script = format!("printf '%s\\0' {line}");
        let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
        let words = output.stdout.strip_suffix(b"\0").unwrap();
        words.split(|&byte| byte == 0).map(<[u8]>::to_vec).collect()
    }

    #[test]
    fn a_shell_reads_each_word_back_as_it_was() {
        let texts = ["classic", "", "a b", "l'été", "$(true) `x` *", "a\nb\u{1b}[2J\u{202e}", "~!"];
        let not_utf8: [&[u8]; 2] = [b"caf\xe9 '1.lua", b"\xff\xfe7\n\xc3"];
        for word in texts.map(str::as_bytes).into_iter().chain(not_utf8) {
            assert_eq!(words_of(&shell_word(OsStr::from_bytes(word))), [word]);
        }
        assert_eq!(shell_word("4,pop:4,5r2@17".as_ref()), "4,pop:4,5r2@17");
    }

    #[test]
    fn a_name_from_a_save_is_one_word_and_neither_a_flag_nor_another_folder() {
        let rules = testing::bundled("classic").rules;
        for (main, expected) in [
            ("--png=victim.txt.lua", "./--png=victim.txt"),
            ("<bundled>/-h.lua", "./-h"),
            ("x --png y; echo '.lua", "x --png y; echo '"),
            ("/home/me/--json.lua", "./--json"),
            ("a\n--json", "a\n--json"),
            (".lua", ""),
        ] {
            let sources = Sources { main: main.to_owned(), ..Sources::default() };
            let origin = Origin::Saved(sources.into());
            let command = origin.show_command(&rules, &[Move::new(0, 3)], None);
            let words = ["neondrop", "show", expected, "--moves", "4"];
            assert_eq!(words_of(&command), words.map(str::as_bytes));
        }
    }

    #[test]
    fn nothing_ends_the_quotes_early_on_windows() {
        assert_eq!(quote_for_windows(r#"a" --png $x"#), "\"a\u{fffd} --png \u{fffd}x\"");
        assert_eq!(quote_for_windows(r"my mods\"), r#""my mods\\""#);
    }
}
