//! What the alpha-beta search has found out about positions that it may meet again. A newer position
//! takes the place of an older one.

use crate::rules::Move;

const SLOTS: usize = 1 << 16;

/// How the true value lies to the one that was found.
#[derive(Clone, Copy)]
pub enum Limit {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Remembered {
    pub value: i32,
    pub limit: Limit,
    pub best: Move,
    pub depth: u8,
}

pub struct PositionMemory(Vec<Option<(u64, Remembered)>>);

impl PositionMemory {
    pub fn new() -> Self {
        Self(vec![None; SLOTS])
    }

    pub fn get(&self, key: u64) -> Option<Remembered> {
        let (known_key, remembered) = self.0[key as usize % SLOTS]?;
        (known_key == key).then_some(remembered)
    }

    pub fn set(&mut self, key: u64, remembered: Remembered) {
        self.0[key as usize % SLOTS] = Some((key, remembered));
    }
}
