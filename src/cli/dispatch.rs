//! Parses the command line, runs the command that it names, and gives the exit status.

use super::failure::Failure;
use super::watched::watched;
use super::{
    best, book, check, count, list, new, output, pack, play, puzzles, replay, resume, review, show,
    simulate, solve, test,
};
use crate::mods::Watchdog;
use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  neondrop                          The classic match, for two at one keyboard
  neondrop play popout --vs hard    A variant, against the computer
  neondrop host                     Print an invite, and play a friend who joins with it
  neondrop my.lua                   Play a mod's file, or replay a .json save
  neondrop new gravity              A mod of your own, with a passing spec
  neondrop test gravity             Run its specs, with no display
  neondrop show --moves 4455667     A position, as text";

/// A neon drop-and-connect game whose rules are Lua mods
#[derive(Parser)]
#[command(name = "neondrop", version, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a mod
    Play(play::PlayArgs),
    /// Start a match that friends can join from anywhere
    #[cfg(feature = "online")]
    Host(super::host::HostArgs),
    /// Take a seat in a friend's match, or watch it
    #[cfg(feature = "online")]
    Join(super::join::JoinArgs),
    /// Reopen the match that was last left
    Resume(resume::ResumeArgs),
    /// Step through a saved game, or turn it into a GIF or JSON
    Replay(replay::ReplayArgs),
    /// List the mods at hand, and say where your own go
    List,
    /// Start a mod of your own, with a passing spec
    New(new::NewArgs),
    /// Play seeded games on mods, to find errors and hidden state
    Check(check::CheckArgs),
    /// Write a mod and the files that it requires as one file
    Pack(pack::PackArgs),
    /// Run the specs that prove a mod's rules
    Test(test::TestArgs),
    /// Show a position as text, JSON or a picture
    Show(show::ShowArgs),
    /// Count the distinct positions at each ply
    Count(count::CountArgs),
    /// Print the computer's move
    Best(best::BestArgs),
    /// Have the computer play itself, and report how balanced a mod is
    Simulate(simulate::SimulateArgs),
    /// Find the exact value of a position
    Solve(solve::SolveArgs),
    /// Judge each move of a round, and name the one to learn from
    Review(review::ReviewArgs),
    /// Find positions that have one fastest forced win
    Puzzles(puzzles::PuzzlesArgs),
    /// Make the solver's opening book again
    Book(book::BookArgs),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// The whole program.
pub fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(command) = words.get(1).and_then(|word| command_for_file(Path::new(word))) {
        words.insert(1, command.into());
    }
    run(Cli::parse_from(words).command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// A file manager gives a file and no command. The extension decides, so that a misspelt command
/// is still answered with the right one.
fn command_for_file(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_ascii_lowercase().to_str()? {
        "lua" => Some("play"),
        "json" => Some("replay"),
        _ => None,
    }
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    let watchdog = Watchdog::new();
    // Commands that are not `watched` run their Lua on workers of their own.
    match command {
        None => play::bare(&watchdog),
        Some(Command::Play(args)) => play::run(args, &watchdog),
        #[cfg(feature = "online")]
        Some(Command::Host(args)) => super::host::run(args, &watchdog),
        #[cfg(feature = "online")]
        Some(Command::Join(args)) => super::join::run(args, &watchdog),
        Some(Command::Resume(args)) => resume::run(args, &watchdog),
        Some(Command::Replay(args)) => replay::run(args, &watchdog),
        Some(Command::List) => list::run(),
        Some(Command::New(args)) => watched(new::run, args, &watchdog),
        Some(Command::Check(args)) => check::run(args, &watchdog),
        Some(Command::Pack(args)) => watched(pack::run, args, &watchdog),
        Some(Command::Test(args)) => test::run(args),
        Some(Command::Show(args)) => watched(show::run, args, &watchdog),
        Some(Command::Count(args)) => watched(count::run, args, &watchdog),
        Some(Command::Best(args)) => watched(best::run, args, &watchdog),
        Some(Command::Simulate(args)) => watched(simulate::run, args, &watchdog),
        Some(Command::Solve(args)) => watched(solve::run, args, &watchdog),
        Some(Command::Review(args)) => watched(review::run, args, &watchdog),
        Some(Command::Puzzles(args)) => watched(puzzles::run, args, &watchdog),
        Some(Command::Book(args)) => book::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "neondrop", &mut script);
            output::print(String::from_utf8_lossy(&script).trim_end())
        }
    }
}
