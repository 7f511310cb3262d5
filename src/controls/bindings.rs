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
    let read = |entry: &ActionEntry| entry.default_keys.iter().copied().map(key_in_table).collect();
    Bindings { keys: Arc::new(ACTIONS.iter().map(read).collect()) }
});

fn key_in_table(name: &str) -> Key {
    name.parse().expect("the table names only keys that exist")
}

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
        let mut standing = changes.to_vec();
        let mut refused = Vec::new();
        // Giving an action its default keys back can make another change clash, so this repeats.
        loop {
            let bindings = Self::default().changed(&standing);
            // Of two changes that clash, the later one gives way.
            let mut actions = standing.iter().rev().map(|(action, _)| *action);
            let Some((action, error)) =
                actions.find_map(|action| Some((action, bindings.check(action).err()?)))
            else {
                return (bindings, refused);
            };
            standing.retain(|(other, _)| *other != action);
            refused.push((action, error));
        }
    }

    /// These bindings with other keys for one action.
    pub fn with(&self, action: Action, keys: Vec<Key>) -> Result<Self, BindingError> {
        let changed = self.changed(&[(action, keys)]);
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

    /// These bindings with changes that are still to be checked.
    fn changed(&self, changes: &[(Action, Vec<Key>)]) -> Self {
        let mut changed = self.clone();
        for (action, keys) in changes {
            changed.replace(*action, keys.clone());
        }
        for entry in ACTIONS {
            if changes.iter().all(|(action, _)| *action != entry.action) {
                changed.move_to_spare_key(entry);
            }
        }
        changed
    }

    /// Moves an action whose default key has been taken to its spare key, if that one is free.
    fn move_to_spare_key(&mut self, entry: &ActionEntry) {
        let Some(spare) = entry.spare_key else { return };
        let has_default_keys = self.keys(entry.action) == DEFAULTS.keys(entry.action);
        if !has_default_keys || self.check(entry.action).is_ok() {
            return;
        }
        let mut moved = self.clone();
        moved.replace(entry.action, vec![key_in_table(spare)]);
        if moved.check(entry.action).is_ok() {
            *self = moved;
        }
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
    fn the_half_turn_is_on_a_and_moves_to_b_if_a_is_taken_and_b_is_free() {
        let defaults = Bindings::default();
        assert_eq!(meaning(&defaults, "a", KeyContext::Match), Some(Action::RotateHalf));

        let taken = defaults.with(Action::MoveLeft, keys(&["a"])).unwrap();
        assert_eq!(meaning(&taken, "a", KeyContext::Match), Some(Action::MoveLeft));
        assert_eq!(meaning(&taken, "b", KeyContext::Match), Some(Action::RotateHalf));
        assert!(taken.with(Action::RotateHalf, keys(&["a"])).is_err());

        let no_spare = defaults.with(Action::Hint, keys(&["b"])).unwrap();
        assert!(no_spare.with(Action::MoveLeft, keys(&["a"])).is_err());

        let (bindings, refused) = Bindings::with_changes(&[(Action::MoveLeft, keys(&["a", "u"]))]);
        assert_eq!(refused.len(), 1);
        assert_eq!(bindings, defaults);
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
