//! The values that a mod keeps with `set_var`.
//!
//! They are held in a persistent map. A copy shares every entry with its original, so a move that
//! changes one variable among thousands pays only for that one.

use rpds::RedBlackTreeMapSync;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub const MAX_VARIABLES: usize = 4096;
/// The most bytes in a variable's name, in its text, and in a message.
pub const MAX_TEXT: usize = 256;
/// What one entry takes beside its texts: its node, and the headers of its allocations.
const ENTRY_BYTES: usize = 192;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Variable {
    Integer(i64),
    Boolean(bool),
    Text(Arc<[u8]>),
}

/// The bare value, with no quotes around text.
impl std::fmt::Display for Variable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Text(text) => String::from_utf8_lossy(text).fmt(f),
        }
    }
}

impl Variable {
    fn text_bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Integer(_) | Self::Boolean(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VariableLimit {
    #[error("a variable's name or string is limited to {MAX_TEXT} bytes")]
    TooLong,
    #[error("a mod is limited to {MAX_VARIABLES} variables")]
    TooMany,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Variables {
    by_name: RedBlackTreeMapSync<Arc<[u8]>, Variable>,
    /// The length of all the names and texts together.
    text_bytes: usize,
}

impl Variables {
    pub fn get(&self, name: &[u8]) -> Option<&Variable> {
        self.by_name.get(name)
    }

    /// The variables in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&[u8], &Variable)> {
        // The map's iterator allocates, which most games, having no variable, need not pay for.
        let entries = (!self.by_name.is_empty()).then(|| self.by_name.iter());
        entries.into_iter().flatten().map(|(name, value)| (&**name, value))
    }

    /// Sets a variable, or unsets it if `value` is `None`.
    pub fn set(&mut self, name: &[u8], value: Option<Variable>) -> Result<(), VariableLimit> {
        let new_bytes = value.as_ref().map_or(0, Variable::text_bytes);
        if name.len().max(new_bytes) > MAX_TEXT {
            return Err(VariableLimit::TooLong);
        }
        let old = self.by_name.get_key_value(name);
        if old.map(|(_, old_value)| old_value) == value.as_ref() {
            return Ok(());
        }
        let key = match old {
            Some((key, old_value)) => {
                self.text_bytes -= name.len() + old_value.text_bytes();
                Arc::clone(key)
            }
            None if self.by_name.size() == MAX_VARIABLES => return Err(VariableLimit::TooMany),
            None => Arc::from(name),
        };
        match value {
            Some(value) => {
                self.text_bytes += name.len() + new_bytes;
                self.by_name.insert_mut(key, value);
            }
            None => _ = self.by_name.remove_mut(name),
        }
        Ok(())
    }

    /// The memory that the variables would take if they shared nothing with a copy.
    pub fn heap_bytes(&self) -> usize {
        self.by_name.size() * ENTRY_BYTES + self.text_bytes
    }
}

impl Hash for Variables {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.by_name.size());
        for entry in self.iter() {
            entry.hash(state);
        }
    }
}
