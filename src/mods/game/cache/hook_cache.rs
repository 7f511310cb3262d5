//! The cache of one function: whether it is worth having, and what its calls are filed under.

use super::call_tree::{CallEnding, CallTree, Lookup};
use super::recorder::RecordedCall;
use crate::rules::{CachedHooks, Cell, Game, Kick, Line, Move};
use mlua::Function;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::rc::Rc;

/// The trees of all of a mod's functions hold about this many nodes together, or some 20 MiB.
const MAX_NODES: usize = 1 << 17;
/// A cache is given up once it has had this many more misses than hits.
const PATIENCE: i64 = 2000;
/// Hits earn no more patience than this, so that a cache that has stopped working is soon dropped.
const MOST_PATIENCE: i64 = 20_000;

/// All that a function can know without asking `game`.
#[derive(PartialEq, Eq, Hash)]
pub struct CallKey(SmallVec<[u16; 16]>);

impl CallKey {
    /// The number of the turn is left out until the mod has been seen to read it.
    #[inline]
    pub fn new(game: &Game, has_read_turn: bool) -> Self {
        let turn = if has_read_turn { game.turn() } else { 0 };
        Self(SmallVec::from_slice(&[
            game.player().number().into(),
            turn as u16,
            (turn >> 16) as u16,
        ]))
    }

    #[inline]
    pub fn add_move(&mut self, mv: Move, landed: &[Cell]) {
        self.add_pair(mv.offer.0, mv.rotation);
        self.add_pair(mv.column.0, mv.row.map_or(0, |row| row.number()));
        self.0.push(mv.kick.map_or(0, Kick::get).into());
        self.add_cells(landed);
    }

    pub fn add_lines(&mut self, lines: &[Line]) {
        for line in lines {
            self.add_pair(line.player.number(), line.kind.map_or(0, |kind| kind.0 + 1));
            self.0.push(line.cells.len() as u16);
            self.add_cells(&line.cells);
        }
    }

    pub(super) fn size_in_nodes(&self) -> usize {
        1 + self.0.len() / 32
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.add_pair(cell.row.0, cell.column.0);
        }
    }

    fn add_pair(&mut self, first: u8, second: u8) {
        self.0.push(u16::from_le_bytes([first, second]));
    }
}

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
