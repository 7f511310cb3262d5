//! Arguments in, text or JSON out. `dispatch.rs` lists the commands. Each has a file of its own,
//! with its arguments and a `run` function.

mod args;
mod balance;
mod best;
mod book;
mod check;
mod count;
mod dispatch;
mod failure;
mod front_end;
#[cfg(feature = "online")]
mod host;
#[cfg(feature = "online")]
mod join;
mod list;
#[cfg(all(test, feature = "online"))]
mod manual_page;
mod match_args;
mod network_args;
mod new;
mod output;
mod overwrite;
mod pack;
mod play;
mod position;
mod puzzles;
mod replay;
mod resume;
mod review;
mod show;
mod simulate;
mod solve;
mod test;
mod trace;
mod watched;

pub use dispatch::main;
