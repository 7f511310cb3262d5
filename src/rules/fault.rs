//! Something wrong with a mod, and where.

use crate::support::Diagnostic;
use std::ops::Deref;

/// What is wrong with a mod: its file, the line where there is one, and the cause.
///
/// It is boxed so that the results which search passes around stay small.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(Box<Diagnostic>);

impl Fault {
    pub(crate) fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self(Box::new(Diagnostic::new(file, cause)))
    }

    pub(crate) fn at_line(self, number: usize, text: impl Into<String>) -> Self {
        Self(Box::new(self.0.at_line(number, text)))
    }

    /// The same fault, with a further line under its cause.
    pub(crate) fn noting(self, note: &str) -> Self {
        Self(Box::new(self.0.noting(note)))
    }
}

impl Deref for Fault {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        &self.0
    }
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        *fault.0
    }
}
