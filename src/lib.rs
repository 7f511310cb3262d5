//! Neondrop, a drop-and-connect game whose rules are Lua mods.

mod ai;
mod app;
mod cli;
mod look;
mod mods;
mod play;
mod render;
mod rules;
mod store;

#[doc(hidden)]
pub use cli::main;
