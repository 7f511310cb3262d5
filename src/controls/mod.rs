//! What a player can ask for, and which keys ask for it.
//!
//! A [`Key`] is what was pressed, and an [`Action`] is what the player meant. [`Bindings`] lead
//! from one to the other, in both directions. The window, the key bar, the help, the settings and
//! specs all use them, and all bindings start from the one table in `action.rs`.

mod action;
mod bindings;
mod key;

pub use action::{ACTIONS, Action, ActionEntry, BoardPoint, KeyContext};
pub use bindings::{BindingError, Bindings, MAX_KEYS};
pub use key::{Key, KeyCode};
