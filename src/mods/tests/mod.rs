//! The rules, as real mods drive them.

#[cfg(unix)]
mod cache;
mod commands;
mod definitions;
mod harness;
mod kicks;
mod pieces;
mod turn;
mod version;
