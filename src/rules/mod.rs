//! The game itself: board, pieces, lines, the turn, notation and seeded chance.
//!
//! Nothing here knows of Lua, pixels, clocks or files. Rows, columns and indices count from 0;
//! only text meant for people and mods counts from 1.

mod board;
mod candidates;
mod cell;
mod census;
mod chance;
mod deal;
mod dealer;
mod event;
mod fault;
mod game;
mod hook;
mod hooks;
mod illegal;
mod lines;
mod moves;
mod notation;
mod occurrences;
mod packed;
mod piece;
mod player;
mod referee;
mod replay;
mod rulebook;
mod ruleset;
mod steering;
mod trace;
mod turn;
mod variables;

pub use board::{Board, MAX_SIDE, Tile};
pub use candidates::Moves;
pub use cell::{Cell, Column, Row};
pub use census::{Census, CensusError};
pub use chance::Chance;
pub use dealer::{Deal, MAX_PREVIEW};
pub use event::{Event, Wordings};
pub use fault::Fault;
pub use game::{Deadlock, Game, Outcome, Setup};
pub use hook::{Hook, HookSet};
pub use hooks::Hooks;
pub use illegal::{Illegal, MoveError};
pub use lines::{Line, check_win_at};
pub use moves::{Move, OfferId};
pub use piece::{Aim, MAX_BOX, MAX_OFFERS, MAX_ROTATIONS, Offer, OfferKind, Piece, Shape};
pub use player::{MAX_PLAYERS, Owner, Player};
pub use referee::{Played, Referee};
pub use replay::ReplayError;
pub use rulebook::{HookFactory, Rulebook};
pub use ruleset::{NotPlain, Ruleset};
pub use steering::Pose;
pub use trace::{Change, TraceStep, Tracer};
pub use turn::{Dropped, Turn};
pub use variables::{MAX_TEXT, Variable};
