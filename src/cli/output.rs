//! Results on standard output, and progress on a terminal.

use super::failure::Failure;
use crate::look::{Language, Look, is_obeyed};
use crate::rules::Player;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::Write;

/// Prints a line. Any colour in it is dropped unless this is a terminal that wants it.
pub fn print(line: impl Display) -> Result<(), Failure> {
    Ok(anstream::stdout().write_all(format!("{line}\n").as_bytes())?)
}

/// Prints a line on standard error, for a command whose standard output is taken.
pub fn print_aside(line: impl Display) -> Result<(), Failure> {
    Ok(anstream::stderr().write_all(format!("{line}\n").as_bytes())?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let mut escaped = String::new();
    // JSON need only escape the first 32 control characters, and a terminal obeys others too.
    for character in serde_json::to_string(value).map_err(Failure::new)?.chars() {
        if is_obeyed(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    print(escaped)
}

pub fn player_name(look: &Look, player: Player) -> String {
    let name = look.players[player.index()].name.get(Language::ENGLISH);
    format!("{name} ({})", player.number())
}

/// A bar of `length` steps, or a spinner. It shows only on a terminal, and is wiped when dropped.
pub fn progress(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{bar:30} {pos}/{len} {elapsed} {msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {msg}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
