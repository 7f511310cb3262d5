//! Why a save cannot be opened or written.

use crate::look::{Language, printable};
use crate::support::Diagnostic;
use std::io;
use std::path::{Path, PathBuf};

/// A detail can quote a stranger's file, so only this much of it is shown.
const MAX_DETAIL_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    Unreadable(String),
    Unwritable(String),
    Damaged(String),
    /// The file is JSON, and says that it is in this other format.
    OtherFormat(String),
    /// The file is in this later version of the format.
    Newer(u64),
    /// The round has more moves than this limit.
    TooManyMoves(usize),
    /// The save would be larger than this many MiB.
    TooLarge(u64),
}

impl SaveProblem {
    pub fn damaged(detail: impl ToString) -> Self {
        Self::Damaged(detail.to_string())
    }

    pub(super) fn unwritable(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }

    pub fn in_file(self, path: &Path) -> SaveError {
        SaveError { path: path.to_owned(), problem: self }
    }

    fn describe(&self, language: Language) -> String {
        let (phrase, detail) = match self {
            Self::Unwritable(detail) => return printable(detail),
            Self::Unreadable(detail) => ("mistake.unreadable", detail.clone()),
            Self::Damaged(detail) => ("save.damaged", detail.clone()),
            Self::OtherFormat(format) => ("save.foreign", format.clone()),
            Self::Newer(version) => ("save.newer", version.to_string()),
            Self::TooManyMoves(limit) => ("save.too_long", limit.to_string()),
            Self::TooLarge(mebibytes) => ("save.too_large", mebibytes.to_string()),
        };
        let detail: String = printable(&detail).chars().take(MAX_DETAIL_CHARS).collect();
        language.fill(phrase, &[("detail", &detail)])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.diagnostic(Language::ENGLISH))]
pub struct SaveError {
    path: PathBuf,
    problem: SaveProblem,
}

impl SaveError {
    pub fn diagnostic(&self, language: Language) -> Diagnostic {
        Diagnostic::new(printable(&self.path.to_string_lossy()), self.problem.describe(language))
    }
}
