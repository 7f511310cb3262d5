//! Parses Lua source, for the questions that a running Lua cannot answer.
//!
//! `syntax` builds the tree. `names` walks it to find how each variable is used, and `key_lines`
//! walks it to find the line on which each key of a table is written.

mod key_lines;
mod names;
mod syntax;

pub use key_lines::{KeyLines, PathStep};
pub use names::{FileNames, NameRole, NameScope, NameUse};
