//! Converts cells, lines, moves and text between Lua and Rust.
//!
//! Lua counts rows, columns, players and rotations from 1, and Rust from 0. Each reader checks its
//! value and fails with a message that names what was wanted and what was given.

mod basic;
mod lines;
mod moves;
mod names;
mod options;
mod places;
mod text;

pub use basic::{
    as_number, as_variable, as_whole, describe, string, table_keys, variable_value, whole, wrong,
};
pub use lines::{cells_table, lines, lines_table};
pub use moves::dropped;
pub use names::{cell_type, named_piece};
pub use options::options_table;
pub use places::{cell, cell_if_on_board, column, owner, player, row};
pub use text::wordings;
