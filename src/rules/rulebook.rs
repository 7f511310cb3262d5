//! A ruleset, together with the means to run its hooks.

use super::fault::Fault;
use super::hooks::{CachedHooks, Hooks};
use super::ruleset::Ruleset;
use std::ops::Deref;
use std::sync::Arc;

/// Builds a copy of a mod's hooks for the thread that calls it.
pub type HookFactory = Arc<dyn Fn(CachedHooks) -> Result<Box<dyn Hooks>, Fault> + Send + Sync>;

/// All that a thread needs to make a referee of its own. It reads as its ruleset.
#[derive(Clone)]
pub struct Rulebook {
    pub ruleset: Ruleset,
    /// It is `None` when the mod has no function at all.
    pub factory: Option<HookFactory>,
}

impl Deref for Rulebook {
    type Target = Ruleset;

    #[inline]
    fn deref(&self) -> &Ruleset {
        &self.ruleset
    }
}

/// For rules that have no hooks, or whose referee is given its hooks directly.
impl From<Ruleset> for Arc<Rulebook> {
    fn from(ruleset: Ruleset) -> Self {
        Self::new(Rulebook { ruleset, factory: None })
    }
}
