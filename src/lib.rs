//! Neondrop, a drop-and-connect game whose rules are Lua mods.

mod ai;
mod look;
mod play;
mod render;
mod rules;
