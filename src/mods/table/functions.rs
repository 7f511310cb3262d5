//! The functions in a mod's table. Unlike the rules, they belong to the Lua state that made them.

use crate::mods::hook_keys::{HookSlot, PerHook, slot_of};
use crate::mods::sandbox::SourceLocation;
use crate::rules::Hook;
use mlua::Function;

/// A function of the mod, and where it is written.
pub struct HookFunction {
    pub function: Function,
    pub place: SourceLocation,
}

#[derive(Default)]
pub struct ModFunctions {
    pub hooks: PerHook<Option<HookFunction>>,
    /// The `allow` of each piece and action.
    pub allow: Vec<Option<HookFunction>>,
    /// The `play` of each piece and action.
    pub play: Vec<Option<HookFunction>>,
}

impl ModFunctions {
    pub fn get(&self, hook: Hook) -> Option<&HookFunction> {
        match slot_of(hook) {
            HookSlot::Key(index) => self.hooks[index].as_ref(),
            HookSlot::PlayOfOffer(offer) => self.play[offer].as_ref(),
        }
    }

    /// For each function that the table could have, whether it has it.
    pub fn presence(&self) -> Vec<bool> {
        self.hooks.iter().chain(&self.allow).chain(&self.play).map(Option::is_some).collect()
    }

    pub fn is_empty(&self) -> bool {
        !self.presence().contains(&true)
    }
}
