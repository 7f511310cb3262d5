//! Neondrop, a drop-and-connect game whose rules are Lua mods.
//!
//! The library lets a program load a mod, play moves, read a position and ask the computer for a
//! move. Moves are text, as on the command line, and players count from 1.
//!
//! ```
//! use neondrop::{Level, Mod};
//!
//! let mut round = Mod::open("popout")?.start(0)?;
//! round.play("4 4 5 5 6 6")?;
//! let best = round.best_move(Level::Medium)?;
//! round.play(&best)?;
//! assert_eq!(round.winner(), Some(1));
//! # Ok::<(), neondrop::Error>(())
//! ```

mod ai;
mod app;
mod cli;
mod controls;
mod embed;
mod look;
mod mods;
#[cfg(feature = "online")]
mod net;
mod play;
mod render;
mod rules;
mod spec;
mod store;
mod support;

#[doc(hidden)]
pub use cli::main;
pub use embed::{Error, Level, Mod, Round};

/// For the benchmarks and fuzz targets alone. Nothing in here is promised to stay.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(ai, controls, look, mods, play, render, rules, store, support);
    #[cfg(feature = "online")]
    open!(net);
}
