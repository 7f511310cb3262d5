//! Pairs each hook of the rules with its key in a mod's table.
//!
//! A mod's hooks are kept in an array, in the order of [`HOOK_KEYS`]. This is the only file of
//! `mods` that knows that order, so it is the only one that a new hook has to change, unless
//! the hook takes a new kind of argument.

use crate::rules::{Hook, HookSet, Move, Ruleset};

pub const HOOK_KEYS: [&str; 5] = ["on_start", "on_move", "on_lines", "on_turn_end", "on_stuck"];

/// One value for each of [`HOOK_KEYS`].
pub type PerHook<T> = [T; HOOK_KEYS.len()];

/// Where the function of a hook is written in a mod's table.
pub enum HookSlot {
    /// Under the key that has this index in [`HOOK_KEYS`].
    Key(usize),
    /// Under `play`, in the piece or action that has this index.
    PlayOfOffer(usize),
}

pub fn slot_of(hook: Hook) -> HookSlot {
    match hook {
        Hook::Start => HookSlot::Key(0),
        Hook::Move(_) => HookSlot::Key(1),
        Hook::Lines => HookSlot::Key(2),
        Hook::TurnEnd(_) => HookSlot::Key(3),
        Hook::Stuck => HookSlot::Key(4),
        Hook::Play(mv) => HookSlot::PlayOfOffer(mv.offer.index()),
    }
}

/// A hook as a mod's author knows it, such as `on_move` or `pop.play`.
pub fn hook_name(rules: &Ruleset, hook: Hook) -> String {
    match slot_of(hook) {
        HookSlot::Key(index) => HOOK_KEYS[index].to_owned(),
        HookSlot::PlayOfOffer(index) => format!("{}.play", rules.offers[index].name),
    }
}

/// What a hook is given after `game`.
pub enum HookArgument {
    Nothing,
    Move(Move),
    Lines,
}

pub fn argument_of(hook: Hook) -> HookArgument {
    match hook {
        Hook::Start | Hook::Stuck => HookArgument::Nothing,
        Hook::Play(mv) | Hook::Move(mv) | Hook::TurnEnd(mv) => HookArgument::Move(mv),
        Hook::Lines => HookArgument::Lines,
    }
}

pub fn hook_set(is_declared: PerHook<bool>) -> HookSet {
    let [on_start, on_move, on_lines, on_turn_end, on_stuck] = is_declared;
    HookSet { on_start, on_move, on_lines, on_turn_end, on_stuck }
}
