//! The ways in which a command can fail, and the exit status of each. A command returns a
//! [`Failure`], and `main` prints it once, with anything that a terminal would obey replaced.

use crate::app::OpenError;
use crate::look::printable;
use crate::mods::{ModNotFound, WatchError};
use crate::rules::{Fault, ReplayError};
use crate::store::SaveError;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Status 1.
    Error(String),
    /// Status 2.
    Usage(String),
    /// Status 1, from a command that has already said why.
    Reported,
    /// Whoever was reading has all that they want.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Error(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Error(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Reported => return ExitCode::FAILURE,
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        complain(message);
        ExitCode::from(status)
    }
}

/// Writes an error to standard error, for a command that goes on.
pub fn complain(message: impl Display) {
    tell("error", anstyle::AnsiColor::Red, message);
}

pub fn warn(message: impl Display) {
    tell("warning", anstyle::AnsiColor::Yellow, message);
}

pub fn notice(message: impl Display) {
    tell("note", anstyle::AnsiColor::Cyan, message);
}

fn tell(kind: &str, color: anstyle::AnsiColor, message: impl Display) {
    let style = color.on_default().bold();
    _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {}", printable(&message.to_string()));
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::new(fault)
    }
}

impl From<ModNotFound> for Failure {
    fn from(error: ModNotFound) -> Self {
        Self::new(error)
    }
}

impl From<WatchError> for Failure {
    fn from(error: WatchError) -> Self {
        Self::new(error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::new(error)
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        Self::new(error)
    }
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        Self::new(error)
    }
}

/// For writes to standard output. An error about a file should name that file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}
