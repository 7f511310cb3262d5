//! Makes the manual page from the definitions of the commands, and holds `desktop/neondrop.6` to it.
//!
//! To write that file again, run this test with the variable `NEONDROP_WRITE_MANUAL` set.

use super::dispatch::Cli;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use std::io;
use std::path::Path;

/// The library makes a page for each command, so this joins their parts into one.
fn manual_page() -> io::Result<String> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let main = Man::new(program.clone()).section("6");
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_options_section(&mut page)?;
    let mut text = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        text += &format!(".SS {}\n{}", command.get_name(), command_section(command)?);
    }
    Ok(text)
}

fn command_section(command: &Command) -> io::Result<String> {
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_description_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let text = String::from_utf8_lossy(&page);
    // Each part comes with a heading and with the definition of the apostrophe, which the page has already.
    let lines = text.lines().filter(|line| !line.contains(".ds Aq"));
    Ok(lines
        .map(|line| if line.starts_with(".SH") { ".PP\n".into() } else { format!("{line}\n") })
        .collect())
}

#[test]
fn the_manual_page_is_what_the_commands_define() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("desktop/neondrop.6");
    let page = manual_page().unwrap();
    if std::env::var_os("NEONDROP_WRITE_MANUAL").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == page, "run this test with NEONDROP_WRITE_MANUAL=1 to write the page again");
}
