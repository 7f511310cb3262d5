//! Parses Lua source, for the questions that a running Lua cannot answer.
//!
//! `syntax` builds the tree. `names` walks it to find how each variable is used, and `key_lines`
//! walks it to find the line on which each key of a table is written. `neighbours` stands in
//! for `names` in a very long file, and needs only the `tokens`. So does `members`.

mod key_lines;
mod members;
mod names;
mod neighbours;
mod syntax;
mod tokens;

pub use key_lines::{KeyLines, PathStep};
pub use members::reads_member;
pub use names::{FileNames, NameRole, NameScope, NameUse};
pub use neighbours::uses_by_neighbours;
