//! Remembers what a mod's functions did, so that a search seldom has to run them.
//!
//! A function that keeps no state of its own does the same thing whenever it gets the same
//! arguments and the same answers from `game`. So `recorder.rs` notes the questions that one call
//! asks and the edits that it makes, and `call_tree.rs` files those under the answers. On a later
//! call the questions are put to the game natively. If the answers lead to a known end, its edits
//! are made, and Lua is not entered. `hook_cache.rs` decides which calls may be treated so.

mod call_key;
mod call_tree;
mod hook_cache;
mod recorder;
mod steps;

pub use call_key::CallKey;
pub use hook_cache::{CachedCall, HookCache};
pub use recorder::CallRecorder;
pub use steps::{Answer, CallStep, Edit, Question};
