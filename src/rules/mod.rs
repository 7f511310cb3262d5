//! The game itself: board, pieces, lines, the turn, notation and seeded chance.
//!
//! Nothing here knows of Lua, pixels, clocks or files. Rows, columns and indices count from 0;
//! only text meant for people and mods counts from 1.

mod board;
mod candidates;
mod census;
mod chance;
mod deal;
mod event;
mod fault;
mod game;
mod hooks;
mod illegal;
mod lines;
mod notation;
mod occurrences;
mod packed;
mod piece;
mod referee;
mod ruleset;
mod steering;
mod turn;
mod variables;

pub use board::{Board, Cell, MAX_PLAYERS, MAX_SIDE, Owner, Player, Tile};
pub use candidates::Moves;
pub use census::{Census, Stopped};
pub use chance::Chance;
pub use deal::{Deal, MAX_PREVIEW};
pub use event::{Event, Wordings};
pub use fault::Fault;
pub use game::{Deadlock, Game, Outcome, Setup};
pub use hooks::{Hook, HookFactory, HookSet, Hooks};
pub use illegal::{Illegal, MoveError};
pub use lines::{Line, check_win_at};
pub use notation::{Move, ReplayError};
pub use piece::{Aim, MAX_BOX, MAX_OFFERS, MAX_ROTATIONS, Offer, OfferKind, Piece, Shape};
pub use referee::{Played, Referee};
pub use ruleset::{NotPlain, Ruleset};
pub use steering::Pose;
pub use turn::{Dropped, Turn};
pub use variables::{MAX_TEXT, Variable};
