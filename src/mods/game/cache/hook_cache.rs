//! The cache of one function, and whether it is worth having.

use super::call_key::CallKey;
use super::call_tree::{CallEnding, CallTree, Lookup};
use super::recorder::RecordedCall;
use crate::rules::{CachedHooks, Game};
use mlua::Function;
use std::cell::RefCell;
use std::rc::Rc;

/// The trees of all of a mod's functions hold about this many nodes together, or some 20 MiB.
const MAX_NODES: usize = 1 << 17;
/// A cache is given up once it has had this many more misses than hits.
const PATIENCE: i64 = 2000;
/// Hits earn no more patience than this, so that a cache that has stopped working is soon dropped.
const MOST_PATIENCE: i64 = 20_000;

/// What to do about one call.
pub enum CachedCall {
    Known(Rc<CallEnding>),
    /// Run it in Lua, and add what it did under this key.
    Record(CallKey),
    Run,
}

pub struct HookCache {
    /// Whether the function has a parameter for the move or the lines.
    takes_argument: bool,
    max_nodes: usize,
    /// It is `None` when the function is not cached.
    calls: RefCell<Option<CallTree>>,
    patience: std::cell::Cell<i64>,
}

impl HookCache {
    /// The function is one of `count` that share the memory.
    pub fn new(function: &Function, cached: CachedHooks, count: usize) -> Self {
        let info = function.info();
        let is_cached = match cached {
            CachedHooks::None => false,
            // Globals are reached through an upvalue too, so such a function has nowhere to keep anything.
            CachedHooks::SelfContained => info.what == "Lua" && info.num_upvalues == 0,
            CachedHooks::All => true,
        };
        Self {
            takes_argument: info.num_params > 1 || info.is_vararg,
            max_nodes: MAX_NODES / count,
            calls: RefCell::new(is_cached.then(CallTree::default)),
            patience: PATIENCE.into(),
        }
    }

    pub fn takes_argument(&self) -> bool {
        self.takes_argument
    }

    #[inline]
    pub fn look_up(&self, game: &Game, key: impl FnOnce() -> CallKey) -> CachedCall {
        let mut calls = self.calls.borrow_mut();
        let Some(tree) = &*calls else { return CachedCall::Run };
        let key = key();
        let call = match tree.look_up(&key, game) {
            Lookup::Known(ending) => {
                self.patience.set((self.patience.get() + 1).min(MOST_PATIENCE));
                return CachedCall::Known(ending);
            }
            Lookup::NeedsLua => CachedCall::Run,
            Lookup::NotSeen => CachedCall::Record(key),
        };
        self.patience.set(self.patience.get() - 1);
        if self.patience.get() < 0 {
            *calls = None;
        }
        call
    }

    pub fn add(&self, key: CallKey, call: RecordedCall, result: bool) {
        let mut calls = self.calls.borrow_mut();
        let Some(tree) = &mut *calls else { return };
        if tree.size() > self.max_nodes {
            *tree = CallTree::default();
        }
        if tree.add(key, call, result).is_err() {
            *calls = None;
        }
    }
}
