//! Every use of a variable in a file of any length.

use super::names::{FileNames, NameUse};
use super::neighbours::uses_by_neighbours;

/// A tree takes hundreds of times the memory of its text, so a longer file is judged by its tokens.
const MAX_PARSED: usize = 256 << 10;

pub fn uses_in(text: &str) -> Vec<NameUse> {
    if text.len() <= MAX_PARSED
        && let Some(names) = FileNames::try_of(text)
    {
        return names.uses;
    }
    uses_by_neighbours(text)
}
