//! Plumbing that knows nothing of the game: threads, reading text, and a message with its place.

mod diagnostic;
mod text;
mod worker;

pub use diagnostic::Diagnostic;
pub use text::{DecodedStream, decode, decode_unicode};
pub use worker::{Pending, Worker, WorkerLost, spawn, take_if_ready};
