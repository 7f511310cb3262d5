//! The rules, as real mods drive them.

#[cfg(unix)]
mod commands;
mod definitions;
mod harness;
mod pieces;
mod turn;
