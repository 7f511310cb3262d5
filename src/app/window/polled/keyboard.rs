//! Takes minifb's key callbacks, which unlike its list of keys lose no tap and keep the order.
//!
//! A key is given its meaning inside the callback, while the system's modifiers are still those of
//! that press.

use super::{key_table, system};
use crate::app::event::WindowEvent;
use crate::app::window::held_keys::HeldKeys;
use crate::app::window::layout;
use crate::controls::{Key, KeyCode};
use minifb::Key as Physical;
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

/// minifb owns one handle to the keyboard, and the game another.
#[derive(Clone, Default)]
pub struct SharedKeyboard(Rc<RefCell<KeyboardState>>);

#[derive(Default)]
struct KeyboardState {
    held_keys: HeldKeys,
    /// Every key that is down, with the modifiers among them.
    down: HashSet<Physical>,
    events: Vec<WindowEvent>,
    asks_to_close: bool,
}

impl SharedKeyboard {
    pub fn take_events(&self) -> Vec<WindowEvent> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }

    pub fn asks_to_close(&self) -> bool {
        self.0.borrow().asks_to_close
    }

    pub fn forget_held_keys(&self) {
        let mut state = self.0.borrow_mut();
        state.held_keys.forget_all();
        state.down.clear();
    }
}

impl minifb::InputCallback for SharedKeyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, physical: Physical, is_down: bool) {
        let state = &mut *self.0.borrow_mut();
        let event = if is_down {
            state.down.insert(physical);
            if cfg!(windows) && physical == Physical::F4 && system::is_alt_down(&state.down) {
                state.asks_to_close = true;
            }
            state.held_keys.press(physical as u8, || meaning(physical, &state.down))
        } else {
            state.down.remove(&physical);
            state.held_keys.release(physical as u8)
        };
        state.events.extend(event);
    }
}

fn meaning(physical: Physical, down: &HashSet<Physical>) -> Option<Key> {
    if system::is_alt_down(down) {
        return None;
    }
    let ctrl_keys =
        [Physical::LeftCtrl, Physical::RightCtrl, Physical::LeftSuper, Physical::RightSuper];
    let shift_keys = [Physical::LeftShift, Physical::RightShift];
    Some(Key {
        code: code(physical)?,
        ctrl: ctrl_keys.iter().any(|key| down.contains(key)),
        shift: shift_keys.iter().any(|key| down.contains(key)),
    })
}

fn code(physical: Physical) -> Option<KeyCode> {
    let Some(position) = key_table::position(physical) else {
        return key_table::fixed_key(physical, system::is_num_lock_on());
    };
    let layout_has =
        |letter| key_table::positions().any(|other| system::printed_at(other) == Some(letter));
    layout::character_key(Some(position), system::printed_at(position), layout_has)
}
