//! Keeps count of the memory that a spec's games and matches take.
//!
//! That memory is Rust's, so Lua's collector does not see it. Left alone, the collector would let
//! discarded games pile up, and Lua's own limit would not stop a spec that keeps them all.

use crate::rules::{Game, Move};
use mlua::{Error, Lua, Result};
use std::cell::Cell;
use std::rc::Rc;

const MAX_MEBIBYTES: usize = 512;
/// The collector is run each time that the games have grown by this much.
const BYTES_BETWEEN_COLLECTIONS: usize = 16 << 20;

#[derive(Default)]
pub struct GameMemory {
    used: Rc<Cell<usize>>,
    used_after_collection: Cell<usize>,
}

/// One game's part of the count, which ends when this is dropped.
pub struct MemoryShare {
    used: Rc<Cell<usize>>,
    bytes: usize,
}

impl GameMemory {
    /// Counts a game that has just started.
    pub fn share_for(&self, lua: &Lua, game: &Game, legal: &[Move]) -> Result<Rc<MemoryShare>> {
        if self.used.get() > self.used_after_collection.get() + BYTES_BETWEEN_COLLECTIONS {
            lua.gc_collect()?;
            if self.used.get() > MAX_MEBIBYTES << 20 {
                return Err(Error::runtime(format!(
                    "out of memory: the games that a spec keeps are limited to {MAX_MEBIBYTES} MiB"
                )));
            }
            self.used_after_collection.set(self.used.get());
        }
        let bytes = game.memory_bytes() + size_of_val(legal);
        self.used.set(self.used.get() + bytes);
        Ok(Rc::new(MemoryShare { used: Rc::clone(&self.used), bytes }))
    }
}

impl Drop for MemoryShare {
    fn drop(&mut self) {
        self.used.set(self.used.get() - self.bytes);
    }
}
