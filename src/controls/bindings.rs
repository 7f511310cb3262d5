//! The keys that a player has chosen for each action.
//!
//! Bindings are always sound: each action has at least one key, and no screen has two actions on
//! one key. Every change is checked, and one that would break either rule is refused.

use super::action::{ACTIONS, Action, ActionEntry, KeyContext};
use super::key::Key;
use crate::look::Language;
use std::sync::{Arc, LazyLock};

/// The most keys that one action can have.
pub const MAX_KEYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingError {
    /// The key already belongs to that other action.
    Clash { key: Key, other: &'static ActionEntry },
    /// There is no key, or there are more than [`MAX_KEYS`].
    WrongCount,
}

/// Copies are cheap, since each frame takes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// There is one list of keys for each row of [`ACTIONS`].
    keys: Arc<Vec<Vec<Key>>>,
}

static DEFAULTS: LazyLock<Bindings> = LazyLock::new(|| {
    let read = |name: &&str| name.parse().expect("the table names only keys that exist");
    let keys = ACTIONS.iter().map(|entry| entry.default_keys.iter().map(read).collect());
    Bindings { keys: Arc::new(keys.collect()) }
});

impl Default for Bindings {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

impl Bindings {
    /// The defaults with these changes, and the changes that had to be refused.
    ///
    /// They are all made before any is checked, so that two actions can swap their keys.
    pub fn with_changes(changes: &[(Action, Vec<Key>)]) -> (Self, Vec<(Action, BindingError)>) {
        let mut bindings = Self::default();
        for (action, keys) in changes {
            bindings.replace(*action, keys.clone());
        }
        let mut standing: Vec<Action> = changes.iter().map(|(action, _)| *action).collect();
        let mut refused = Vec::new();
        // Giving an action its default keys back can make another change clash, so this repeats.
        // Of two changes that clash, the later one gives way.
        while let Some((action, error)) =
            standing.iter().rev().find_map(|&action| Some((action, bindings.check(action).err()?)))
        {
            bindings.replace(action, DEFAULTS.keys(action).to_vec());
            standing.retain(|other| *other != action);
            refused.push((action, error));
        }
        (bindings, refused)
    }

    /// These bindings with other keys for one action.
    pub fn with(&self, action: Action, keys: Vec<Key>) -> Result<Self, BindingError> {
        let mut changed = self.clone();
        changed.replace(action, keys);
        changed.check(action)?;
        Ok(changed)
    }

    /// What `key` asks for on that screen. Shift only counts where some binding names it.
    pub fn action(&self, key: Key, context: KeyContext) -> Option<&'static ActionEntry> {
        let bound_to = |key: Key| {
            let mut rows = self.rows().filter(|(entry, _)| entry.contexts.contains(&context));
            rows.find(|(_, keys)| keys.contains(&key)).map(|(entry, _)| entry)
        };
        bound_to(key).or_else(|| bound_to(Key { shift: false, ..key }))
    }

    /// The keys of an action, with the one to show first. An action of the mouse has none.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.rows().find(|(entry, _)| entry.action == action).map_or(&[], |(_, keys)| keys)
    }

    /// What stands on the cap that names an action on screen.
    pub fn cap(&self, action: Action, language: Language) -> String {
        self.keys(action).first().map(|key| key.cap(language)).unwrap_or_default()
    }

    /// Every action that has keys, with those keys.
    pub fn rows(&self) -> impl Iterator<Item = (&'static ActionEntry, &[Key])> {
        ACTIONS.iter().zip(self.keys.iter().map(Vec::as_slice))
    }

    fn replace(&mut self, action: Action, keys: Vec<Key>) {
        if let Some(row) = ACTIONS.iter().position(|entry| entry.action == action) {
            Arc::make_mut(&mut self.keys)[row] = keys;
        }
    }

    fn check(&self, action: Action) -> Result<(), BindingError> {
        let Some((entry, keys)) = self.rows().find(|(entry, _)| entry.action == action) else {
            return Ok(());
        };
        if !(1..=MAX_KEYS).contains(&keys.len()) {
            return Err(BindingError::WrongCount);
        }
        let rivals = self.rows().filter(|(other, _)| *other != entry && other.meets(entry));
        for (other, other_keys) in rivals {
            if let Some(&key) = keys.iter().find(|key| other_keys.contains(key)) {
                return Err(BindingError::Clash { key, other });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Column;

    fn keys(names: &[&str]) -> Vec<Key> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn meaning(bindings: &Bindings, name: &str, context: KeyContext) -> Option<Action> {
        bindings.action(name.parse().unwrap(), context).map(|entry| entry.action)
    }

    #[test]
    fn the_defaults_have_no_clash_and_no_name_twice() {
        for entry in ACTIONS {
            assert_eq!(Bindings::default().check(entry.action), Ok(()), "{}", entry.name());
            assert_eq!(ACTIONS.iter().filter(|other| other.name() == entry.name()).count(), 1);
        }
    }

    #[test]
    fn a_key_means_what_its_screen_says_and_shift_counts_only_where_it_is_named() {
        let defaults = Bindings::default();
        assert_eq!(meaning(&defaults, "up", KeyContext::Match), Some(Action::Rotate));
        assert_eq!(meaning(&defaults, "up", KeyContext::Menu), Some(Action::PreviousRow));
        assert_eq!(
            meaning(&defaults, "shift+4", KeyContext::Match),
            Some(Action::PlayColumn(Column(3)))
        );
        assert_eq!(meaning(&defaults, "ctrl+shift+z", KeyContext::Match), Some(Action::Redo));
        assert_eq!(meaning(&defaults, "ctrl+u", KeyContext::Match), None);
    }

    #[test]
    fn a_clash_names_the_other_action_unless_no_screen_has_both() {
        let Err(BindingError::Clash { other, .. }) =
            Bindings::default().with(Action::Hint, keys(&["u"]))
        else {
            panic!("U undoes");
        };
        assert_eq!(other.name(), "undo");
        assert!(Bindings::default().with(Action::Choose, keys(&["u"])).is_ok());
        assert_eq!(Bindings::default().with(Action::Back, vec![]), Err(BindingError::WrongCount));
    }

    #[test]
    fn two_actions_can_swap_keys_and_a_refusal_takes_back_what_relied_on_it() {
        let swap = [(Action::Undo, keys(&["r"])), (Action::Redo, keys(&["u"]))];
        let (swapped, refused) = Bindings::with_changes(&swap);
        assert_eq!(refused, []);
        assert_eq!(meaning(&swapped, "r", KeyContext::Match), Some(Action::Undo));

        let chain = [(Action::Undo, keys(&["m"])), (Action::Hint, keys(&["u"]))];
        let (bindings, refused) = Bindings::with_changes(&chain);
        assert_eq!(refused.len(), 2);
        assert_eq!(bindings, Bindings::default());
    }
}
