//! A match over a network, as the window and the terminal see it.
//!
//! `connect.rs` starts a session and waits for its first round. From then on `link.rs` stands
//! between that session and the match's owner, and `words.rs` says what happens. A build without
//! the feature `online` has `absent.rs` in place of them all.

#[cfg(not(feature = "online"))]
mod absent;
#[cfg(feature = "online")]
mod connect;
#[cfg(feature = "online")]
mod link;
#[cfg(feature = "online")]
mod move_exchange;
#[cfg(feature = "online")]
mod questions;
#[cfg(feature = "online")]
mod words;

#[cfg(not(feature = "online"))]
pub use absent::{
    NoConnectedMatch as ConnectedMatch, NoLink as NetLink, NoNetworkPlay as ConnectError, resume,
};
#[cfg(feature = "online")]
pub use {
    connect::{ConnectError, ConnectedMatch, JoinPlan, host, join, resume},
    link::NetLink,
    words::error_text,
};
