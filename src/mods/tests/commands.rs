//! A real shell reads back the commands that are printed for the user to paste.

use crate::look::printable;
use crate::mods::files::shell_word;
use crate::mods::{Origin, Sources, testing};
use crate::rules::{Column, Move, OfferId};
use std::ffi::OsStr;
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
    let loaded = &testing::bundled("classic");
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
        let moves = &[Move::new(OfferId::FIRST, Column(3))];
        let command =
            crate::mods::ShowCommand { origin: &origin, loaded, moves, seed: None, opener: None }
                .to_string();
        let words = ["neondrop", "show", expected, "--moves", "4"];
        assert_eq!(words_of(&command), words.map(str::as_bytes));
    }
}
