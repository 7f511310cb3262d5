//! Parses Lua source, for the questions that a running Lua cannot answer.
//!
//! `syntax` builds the tree. `names` walks it to find how each variable is used, and `key_lines`
//! walks it to find the line on which each key of a table is written. `neighbours` stands in
//! for `names` in a very long file, and `uses` picks between the two. `neighbours` and `mentions`
//! need only the `tokens`.

mod key_lines;
mod mentions;
mod names;
mod neighbours;
mod syntax;
mod tokens;
mod uses;

pub use key_lines::{KeyLines, PathStep};
pub use mentions::{has_word, reads_file_arguments, reads_member};
pub use names::{FileNames, NameRole, NameScope, NameUse};
pub use uses::uses_in;
