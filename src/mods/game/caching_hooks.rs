//! A mod's hooks, with the cache of `cache/` in front of them.

use super::cache::{CachedCall, CallKey, HookCache};
use super::hooks::LuaHooks;
use crate::mods::hook_keys::{HookArgument, HookSlot, PerHook, argument_of, slot_of};
use crate::mods::table::HookFunction;
use crate::rules::{CachedHooks, Fault, Game, Hook, Hooks, Move, Ruleset, Turn};

pub struct CachingHooks {
    lua: LuaHooks,
    hooks: PerHook<Option<HookCache>>,
    allow: Vec<Option<HookCache>>,
    play: Vec<Option<HookCache>>,
}

impl CachingHooks {
    pub fn new(lua: LuaHooks, cached: CachedHooks) -> Self {
        let functions = lua.functions();
        let count = functions.presence().into_iter().filter(|&is_present| is_present).count();
        let cache_for = |function: &Option<HookFunction>| {
            function.as_ref().map(|it| HookCache::new(&it.function, cached, count))
        };
        Self {
            hooks: functions.hooks.each_ref().map(cache_for),
            allow: functions.allow.iter().map(cache_for).collect(),
            play: functions.play.iter().map(cache_for).collect(),
            lua,
        }
    }

    fn cache_of(&self, hook: Hook) -> Option<&HookCache> {
        match slot_of(hook) {
            HookSlot::Key(index) => self.hooks[index].as_ref(),
            HookSlot::PlayOfOffer(offer) => self.play[offer].as_ref(),
        }
    }

    /// The hooks of a turn are given one `move` table, in which one of them could leave something
    /// for the next. The cache would not see that.
    fn is_move_shared(&self, mv: Move) -> bool {
        let caches =
            [Hook::Play(mv), Hook::Move(mv), Hook::TurnEnd(mv)].map(|it| self.cache_of(it));
        caches.into_iter().flatten().filter(|cache| cache.takes_argument()).count() > 1
    }

    fn look_up(&self, cache: &HookCache, hook: Hook, turn: &Turn) -> CachedCall {
        let argument =
            if cache.takes_argument() { argument_of(hook) } else { HookArgument::Nothing };
        if matches!(argument, HookArgument::Move(mv) if self.is_move_shared(mv)) {
            return CachedCall::Run;
        }
        cache.look_up(turn.game, || {
            let mut key = CallKey::new(turn.game, self.lua.has_read_turn());
            match argument {
                HookArgument::Nothing => {}
                HookArgument::Move(mv) => key.add_move(mv, turn.landed()),
                HookArgument::Lines => key.add_lines(turn.reported_lines()),
            }
            key
        })
    }

    /// Runs a function in Lua and files what it did. `call` gives the function's result, or `None`
    /// if it used chance.
    fn record(
        &self,
        cache: &HookCache,
        key: CallKey,
        call: impl FnOnce() -> Result<Option<bool>, Fault>,
    ) -> Result<Option<bool>, Fault> {
        let had_read_turn = self.lua.has_read_turn();
        self.lua.recorder().start();
        let result = call();
        let recorded = self.lua.recorder().finish();
        // The first call to read the turn has a key that lacks it.
        if let Ok(Some(result)) = result
            && had_read_turn == self.lua.has_read_turn()
        {
            cache.add(key, recorded, result);
        }
        result
    }
}

impl Hooks for CachingHooks {
    fn open_budget(&self) {
        self.lua.open_budget();
    }

    fn close_budget(&self) {
        self.lua.close_budget();
    }

    fn allow(&self, rules: &Ruleset, game: &Game, candidate: Move) -> Result<bool, Fault> {
        let Some(cache) = &self.allow[candidate.offer.index()] else { return Ok(true) };
        let key = || {
            let mut key = CallKey::new(game, self.lua.has_read_turn());
            if cache.takes_argument() {
                key.add_move(candidate, &[]);
            }
            key
        };
        let call = || self.lua.allow(rules, game, candidate);
        match cache.look_up(game, key) {
            CachedCall::Known(ending) => Ok(ending.result),
            CachedCall::Record(key) => {
                Ok(self.record(cache, key, || call().map(Some))? == Some(true))
            }
            CachedCall::Run => call(),
        }
    }

    fn run(&self, hook: Hook, turn: &mut Turn) -> Result<(), Fault> {
        let Some(cache) = self.cache_of(hook) else { return Ok(()) };
        match self.look_up(cache, hook, turn) {
            CachedCall::Known(ending) => {
                let applied = ending.edits.iter().try_for_each(|edit| edit.apply(turn));
                applied.map_err(|limit| self.blame(hook, format!("game:set_var: {limit}")))
            }
            CachedCall::Record(key) => {
                let chance_before = turn.game.future_chance().clone();
                let call = || {
                    self.lua.run(hook, turn)?;
                    Ok((*turn.game.future_chance() == chance_before).then_some(true))
                };
                self.record(cache, key, call).map(|_| ())
            }
            CachedCall::Run => self.lua.run(hook, turn),
        }
    }

    fn blame(&self, hook: Hook, cause: String) -> Fault {
        self.lua.blame(hook, cause)
    }

    fn has_read_turn(&self) -> bool {
        self.lua.has_read_turn()
    }

    fn instructions_run(&self) -> u64 {
        self.lua.instructions_run()
    }
}
