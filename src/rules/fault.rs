//! Something wrong with a mod, and where.

use std::fmt;

/// What is wrong with a mod: its file, the line where there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

/// Boxed, so that the results on the search's path stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    line: Option<(usize, String)>,
    cause: String,
}

impl Fault {
    pub(crate) fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self(Box::new(Details { file: file.into(), line: None, cause: cause.into() }))
    }

    pub(crate) fn at_line(mut self, number: usize, text: impl Into<String>) -> Self {
        self.0.line = Some((number, text.into()));
        self
    }

    /// The same fault, with a further line under its cause.
    pub(crate) fn noting(mut self, note: &str) -> Self {
        self.0.cause = format!("{}\n{note}", self.0.cause);
        self
    }

    /// `FILE:LINE`, or the file alone.
    pub(crate) fn place(&self) -> String {
        match &self.0.line {
            Some((number, _)) => format!("{}:{number}", self.0.file),
            None => self.0.file.clone(),
        }
    }

    /// The line's number and its text.
    pub(crate) fn line(&self) -> Option<(usize, &str)> {
        self.0.line.as_ref().map(|(number, text)| (*number, text.as_str()))
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place(), self.cause())?;
        match self.line() {
            Some((number, text)) if !text.is_empty() => write!(f, "\n{number:>5} | {text}"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Fault {}
