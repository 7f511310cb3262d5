//! A message for a person about a place in a file.
//!
//! Each layer has an error type of its own. This is the form that they all take to be shown, in a
//! terminal or in the window.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    file: String,
    /// The number of the line, counted from 1, and its text.
    line: Option<(usize, String)>,
    cause: String,
}

impl Diagnostic {
    pub fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }

    /// An error that is about no file, and so goes under the program's name.
    pub fn of_program(error: impl ToString) -> Self {
        Self::new("neondrop", error.to_string())
    }

    pub fn at_line(mut self, number: usize, text: impl Into<String>) -> Self {
        self.line = Some((number, text.into()));
        self
    }

    /// The same message, with a further line under its cause.
    pub fn noting(mut self, note: &str) -> Self {
        self.cause = format!("{}\n{note}", self.cause);
        self
    }

    /// `FILE:LINE`, or the file alone.
    pub fn place(&self) -> String {
        match &self.line {
            Some((number, _)) => format!("{}:{number}", self.file),
            None => self.file.clone(),
        }
    }

    /// The line's number and its text.
    pub fn line(&self) -> Option<(usize, &str)> {
        self.line.as_ref().map(|(number, text)| (*number, text.as_str()))
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place(), self.cause)?;
        match self.line() {
            Some((number, text)) if !text.is_empty() => write!(f, "\n{number:>5} | {text}"),
            _ => Ok(()),
        }
    }
}
