//! The rules, as real mods drive them.

mod definitions;
mod harness;
mod pieces;
mod turn;
