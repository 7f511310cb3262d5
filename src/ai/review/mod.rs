//! Going back over a round, to judge each move and to find the one that teaches most.
//!
//! `reviewing.rs` makes two passes from the end of the round. The first looks one move ahead, with
//! `oversight.rs`. The second values each position with `appraisal.rs`, within the work that
//! `budget.rs` allows, and `judging.rs` turns those values into verdicts. `key_move.rs` picks among
//! the errors. `docs/learning.md` gives the rules that they follow.

mod appraisal;
mod budget;
mod findings;
mod judging;
mod key_move;
mod oversight;
mod reviewing;
mod short_wins;
mod threat;
mod trial;

pub use findings::{JudgedMove, Review, Verdict};
pub use threat::ShownThreat;
