//! The search for any rules, which sees a game only as a [`GameModel`].
//!
//! `tree_search.rs` runs a whole search. It grows the trees of `tree.rs`, collects their results in
//! `root_moves.rs`, and checks the best move with `forcing.rs`. `beginner.rs` is the level `easy`,
//! which uses the same model and grows no tree.

mod beginner;
mod forcing;
mod model;
mod node;
mod root_moves;
mod tree;
mod tree_search;

pub use beginner::{Beginner, beginners_move};
pub use model::{Certainty, GameModel, MoveListing, RatedMove};
pub use node::TreeNode;
pub use root_moves::RootMoves;
pub use tree::SearchGoal;
pub use tree_search::TreeSearch;
