//! Pairs each release with its press, and leaves out the system's repeats.

use crate::app::event::WindowEvent;
use crate::controls::Key;
use std::collections::HashMap;

/// The keys that are down, by the number that the system gives to each physical key.
#[derive(Default)]
pub struct HeldKeys {
    /// A key that meant nothing is kept too, or its repeats would act once Alt is let go.
    meanings: HashMap<u8, Option<Key>>,
}

impl HeldKeys {
    /// `meaning` is asked only for a new press.
    pub fn press(
        &mut self,
        number: u8,
        meaning: impl FnOnce() -> Option<Key>,
    ) -> Option<WindowEvent> {
        if self.meanings.contains_key(&number) {
            return None;
        }
        let key = meaning();
        self.meanings.insert(number, key);
        key.map(WindowEvent::KeyDown)
    }

    pub fn release(&mut self, number: u8) -> Option<WindowEvent> {
        self.meanings.remove(&number)?.map(WindowEvent::KeyUp)
    }

    /// Releases go to whichever window has the focus, so those of a lost one never come.
    pub fn forget_all(&mut self) {
        self.meanings.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use WindowEvent::{KeyDown, KeyUp};

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn a_repeat_is_left_out_and_a_release_names_the_key_as_it_was_pressed() {
        let mut held = HeldKeys::default();
        assert_eq!(held.press(52, || Some(key("ctrl+z"))), Some(KeyDown(key("ctrl+z"))));
        assert_eq!(held.press(52, || Some(key("z"))), None);
        assert_eq!(held.release(52), Some(KeyUp(key("ctrl+z"))));
        assert_eq!(held.press(52, || Some(key("z"))), Some(KeyDown(key("z"))));
    }

    #[test]
    fn a_key_that_meant_nothing_stays_silent_until_it_is_pressed_again() {
        let mut held = HeldKeys::default();
        assert_eq!(held.press(30, || None), None);
        assert_eq!(held.press(30, || Some(key("u"))), None);
        held.forget_all();
        assert_eq!(held.release(30), None);
        assert_eq!(held.press(30, || Some(key("u"))), Some(KeyDown(key("u"))));
    }
}
