//! The host's end, which puts all that happens in the match in one order.

mod audience;
mod door;
mod guests;
mod hosted_match;
mod hosting;
mod opening;
mod requests;
mod roster;
mod round_ends;
mod voting;

pub use hosting::Host;
