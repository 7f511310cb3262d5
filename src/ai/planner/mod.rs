//! The search for someone who plays alone with pieces that are dealt.
//!
//! There is no rival to answer, so `beam.rs` follows the few best lines through the pieces that are
//! in sight. `outlook.rs` says how good the end of a line is, and `chains.rs` adds what one more piece
//! could set off there. `planning.rs` widens the beam for as long as the limits allow.

mod beam;
mod chains;
mod outlook;
mod planning;

pub use planning::plan;
