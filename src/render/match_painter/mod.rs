//! The picture of a match.
//!
//! `painter` makes a `MatchFrame`, which holds what every part of the picture needs to know, and
//! then calls the parts from back to front. Each part is a file of plain functions that take the
//! canvas and that frame. `layout` says where the parts go, `clock` how far each animation has
//! come, and `cells` how a cell looks wherever it is.

mod board;
mod bonds;
mod card_layout;
mod cells;
mod clock;
mod column_numbers;
mod effects;
mod foreseen;
mod frame;
mod grid;
mod hand;
mod header;
mod layout;
mod lines;
mod marks;
mod moves;
mod offers;
mod painter;
mod placed_cell;
mod player_cards;
mod preview;
mod readouts;
mod results;
mod scenery;
mod symbols;
mod targets;
mod threat;
mod thumbnail;
mod tray;

pub use painter::MatchPainter;
pub use scenery::draw_backdrop;
pub use targets::{MatchTarget, PaintedMatch};
pub use thumbnail::draw_thumbnail;
