//! Packed positions, each held once and numbered in the order in which they came.

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A slot of the index: a number, and the table's own byte.
const SLOT_BYTES: usize = size_of::<PositionId>() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PositionId(u32);

impl PositionId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub(super) struct NumberedPositions {
    packed: PackedList,
    index: HashTable<PositionId>,
}

#[derive(Default)]
struct PackedList {
    bytes: Vec<u8>,
    /// Where each position ends among the bytes.
    ends: Vec<u32>,
}

impl PackedList {
    fn get(&self, id: PositionId) -> &[u8] {
        let start = id.index().checked_sub(1).map_or(0, |earlier| self.ends[earlier]);
        &self.bytes[start as usize..self.ends[id.index()] as usize]
    }
}

impl NumberedPositions {
    pub fn get(&self, id: PositionId) -> &[u8] {
        self.packed.get(id)
    }

    pub fn find(&self, packed: &[u8]) -> Option<PositionId> {
        self.index.find(FxBuildHasher.hash_one(packed), |&id| self.get(id) == packed).copied()
    }

    /// Adds a position that is not there yet, unless there is no memory for it.
    pub fn add(&mut self, position: &[u8]) -> Option<PositionId> {
        let Self { packed, index } = self;
        let id = PositionId(packed.ends.len().try_into().ok()?);
        let end = (packed.bytes.len() + position.len()).try_into().ok()?;
        packed.bytes.try_reserve(position.len()).ok()?;
        packed.ends.try_reserve(1).ok()?;
        index.try_reserve(1, |&id| FxBuildHasher.hash_one(packed.get(id))).ok()?;
        packed.bytes.extend_from_slice(position);
        packed.ends.push(end);
        let rehash = |&id: &PositionId| FxBuildHasher.hash_one(packed.get(id));
        index.insert_unique(FxBuildHasher.hash_one(position), id, rehash);
        Some(id)
    }

    /// The memory that it takes, or is about to take.
    pub fn bytes(&self) -> usize {
        // While the index grows, the old one stands beside one of twice its size.
        let is_nearly_full = self.index.len() > self.index.capacity() / 16 * 15;
        let copies = if is_nearly_full { 3 } else { 1 };
        let index = self.index.capacity() / 7 * 8 * SLOT_BYTES * copies;
        index + self.packed.bytes.len() + size_of_val(&self.packed.ends[..])
    }
}
