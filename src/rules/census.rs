//! Counting the distinct positions of any rules, ply by ply.
//!
//! A position is expanded from the first path that reaches it. That path is a shortest one, so it
//! repeats no position, and `repetition` can only end a round in a position already counted.

use super::packed::{put_text, take_text};
use super::{Chance, Fault, Game, Referee, Setup};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A slot of the index: an offset, and the table's own byte.
const SLOT_BYTES: usize = size_of::<usize>() + 1;
/// The most that a position's length takes to write.
const LENGTH_BYTES: usize = 10;

pub struct Census<'a> {
    referee: &'a Referee,
    start: Game,
    store: PositionSet,
    /// Where the last ply's positions start in the store.
    last_ply: usize,
    /// The generator of the positions from each offset on. It is no part of them.
    chances: Vec<(usize, Chance)>,
    used_chance: bool,
}

#[derive(Debug)]
pub enum CensusError {
    Fault(Fault),
    OutOfMemory,
}

/// Packed positions in the order in which they came, each once.
struct PositionSet {
    bytes: Vec<u8>,
    offsets: HashTable<usize>,
    max_bytes: usize,
}

impl<'a> Census<'a> {
    /// A census that has counted ply 0.
    pub fn new(referee: &'a Referee, seed: u64, max_bytes: usize) -> Result<Self, CensusError> {
        let mut start = referee.start(&Setup::seeded(seed))?.game;
        start.stop_counting_occurrences();
        let store = PositionSet { bytes: Vec::new(), offsets: HashTable::new(), max_bytes };
        let first = start.clone();
        let mut census =
            Self { referee, start, store, last_ply: 0, chances: Vec::new(), used_chance: false };
        census.meet(&first, &mut Vec::new(), 0)?;
        Ok(census)
    }

    /// Counts the next ply. `expanded` is called for each position of the last.
    pub fn next_ply(&mut self, mut expanded: impl FnMut()) -> Result<usize, CensusError> {
        let rules = self.referee.rules();
        let before = self.total();
        let mut at = std::mem::replace(&mut self.last_ply, self.store.bytes.len());
        let chances = std::mem::take(&mut self.chances);
        let held = size_of_val(&chances[..]);
        let mut chances = chances.into_iter().peekable();
        let mut packed = Vec::new();
        while at < self.last_ply {
            if let Some((_, chance)) = chances.next_if(|(from, _)| *from == at) {
                self.start.chance = chance;
            }
            let mut rest = &self.store.bytes[at..];
            let game = self.start.unpacked(rules, take_text(&mut rest));
            at = self.store.bytes.len() - rest.len();
            if let Some(game) = game {
                for mv in self.referee.legal(&game)? {
                    let mut next = game.clone();
                    self.referee.advance(&mut next, mv)?;
                    self.meet(&next, &mut packed, held)?;
                }
            }
            expanded();
        }
        self.start.turn += 1;
        Ok(self.total() - before)
    }

    pub fn total(&self) -> usize {
        self.store.offsets.len()
    }

    /// Whether another seed could give other counts.
    pub fn used_chance(&self) -> bool {
        self.used_chance
    }

    /// `held` is the memory in use that the census does not own.
    fn meet(&mut self, game: &Game, packed: &mut Vec<u8>, held: usize) -> Result<(), CensusError> {
        packed.clear();
        game.pack(self.referee.rules(), packed);
        self.used_chance |= game.used_chance();
        let offset = self.store.bytes.len();
        let is_new = self.store.add(packed, held + size_of_val(&self.chances[..]))?;
        if is_new && self.chances.last().is_none_or(|(_, chance)| *chance != game.chance) {
            self.chances.try_reserve(1).map_err(|_| CensusError::OutOfMemory)?;
            self.chances.push((offset, game.chance.clone()));
        }
        Ok(())
    }
}

impl PositionSet {
    /// Says whether the position is new.
    fn add(&mut self, packed: &[u8], held: usize) -> Result<bool, CensusError> {
        let Self { bytes, offsets, max_bytes } = self;
        let hash = FxBuildHasher.hash_one(packed);
        if offsets.find(hash, |&offset| take_text(&mut &bytes[offset..]) == packed).is_some() {
            return Ok(false);
        }
        // While the index grows, the old one stands beside one of twice its size.
        let copies = if offsets.len() == offsets.capacity() { 3 } else { 1 };
        let index = offsets.capacity() / 7 * 8 * SLOT_BYTES * copies;
        let room = packed.len() + LENGTH_BYTES;
        if held + index + bytes.len() + room > *max_bytes {
            return Err(CensusError::OutOfMemory);
        }
        if bytes.capacity() - bytes.len() < room {
            bytes
                .try_reserve_exact(room + bytes.len() / 8)
                .map_err(|_| CensusError::OutOfMemory)?;
        }
        let offset = bytes.len();
        put_text(bytes, packed);
        let rehash = |&offset: &usize| FxBuildHasher.hash_one(take_text(&mut &bytes[offset..]));
        offsets.try_reserve(1, rehash).map_err(|_| CensusError::OutOfMemory)?;
        offsets.insert_unique(hash, offset, rehash);
        Ok(true)
    }
}

impl From<Fault> for CensusError {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mods::{self, testing};
    use std::collections::HashSet;

    /// The model: whole games in a set, with nothing packed.
    fn plainly(referee: &Referee, most: usize) -> Vec<usize> {
        let key = |game: &Game| (game.position().clone(), game.is_over());
        let mut ply = vec![referee.start(&Setup::seeded(5)).unwrap()];
        let mut seen = HashSet::from([key(&ply[0].game)]);
        let mut counts = Vec::new();
        while (1..most).contains(&ply.len()) {
            let moves = ply.iter().flat_map(|from| from.legal.iter().map(|&mv| (&from.game, mv)));
            let next = moves.map(|(game, mv)| referee.play(game, mv).unwrap());
            ply = next.filter(|played| seen.insert(key(&played.game))).collect();
            counts.push(ply.len());
        }
        counts
    }

    #[test]
    fn it_agrees_with_a_set_of_whole_games() {
        let every_kind_of_state = r#"return {
            columns = 3, rows = 3, win_length = 3, players = 3, deal = "bag", preview = 2,
            pieces = { { name = "a", stock = 2 }, { name = "b" }, { name = "c" } },
            on_move = function(game, move)
                game:add_score(game.player, (move.column - 2) * 1000 * (game.turn % 2))
                game:set_var("v" .. move.column, ({ true, false, -300, "text" })[game:random(5)])
                game:set(1, 1, 0, "c")
            end,
        }"#;
        let repeating = r#"local mod = require("popout")
            mod.columns, mod.rows, mod.win_length, mod.repetition = 3, 2, 3, 2
            return mod"#;
        let bundled = mods::mod_names().into_iter().map(testing::bundled);
        for loaded in bundled.chain([every_kind_of_state, repeating].map(testing::inline)) {
            let referee = Referee::new(&loaded.rules).unwrap();
            // A repeated position has been counted, so the model has no use for `repetition`.
            let mut endless = (*loaded.rules).clone();
            endless.ruleset.repetition = None;
            let expected = plainly(&Referee::new(&endless.into()).unwrap(), 600);
            let mut census = Census::new(&referee, 5, usize::MAX).unwrap();
            let counts: Vec<_> = expected.iter().map(|_| census.next_ply(|| ()).unwrap()).collect();
            assert_eq!(counts, expected, "{}", loaded.origin.name());
        }
    }
}
