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
    /// The first half of a character that comes as two UTF-16 units.
    high_surrogate: Option<u16>,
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
    fn add_char(&mut self, unit: u32) {
        let state = &mut *self.0.borrow_mut();
        let character = match (state.high_surrogate.take(), unit) {
            (_, 0xd800..=0xdbff) => {
                state.high_surrogate = Some(unit as u16);
                None
            }
            (Some(high), 0xdc00..=0xdfff) => {
                char::decode_utf16([high, unit as u16]).flatten().next()
            }
            _ => char::from_u32(unit),
        };
        if !is_shortcut(&state.down) {
            state.events.extend(character.filter(is_printable).map(WindowEvent::Typed));
        }
    }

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

/// macOS gives the arrows and the function keys as characters for private use.
fn is_printable(character: &char) -> bool {
    !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(character)
}

/// Windows reports AltGr as Ctrl with Alt, and on macOS Option alone picks another character.
fn is_shortcut(down: &HashSet<Physical>) -> bool {
    if cfg!(windows) { is_ctrl_down(down) != system::is_alt_down(down) } else { is_ctrl_down(down) }
}

fn is_ctrl_down(down: &HashSet<Physical>) -> bool {
    let keys = [Physical::LeftCtrl, Physical::RightCtrl, Physical::LeftSuper, Physical::RightSuper];
    keys.iter().any(|key| down.contains(key))
}

fn meaning(physical: Physical, down: &HashSet<Physical>) -> Option<Key> {
    if system::is_alt_down(down) {
        return None;
    }
    let shift_keys = [Physical::LeftShift, Physical::RightShift];
    Some(Key {
        code: code(physical)?,
        ctrl: is_ctrl_down(down),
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
