//! Asks the X server what a key code means.
//!
//! The map is fetched for each press. Xlib's own copy goes stale when the layout changes, because
//! minifb throws away the event that would refresh it.

use super::connection::XConnection;
use super::keysym;
use super::typing::Typist;
use crate::app::window::layout;
use crate::controls::{Key, KeyCode};
use std::ffi::c_uint;
use x11_dl::xlib::{self, XkbDescPtr, Xlib};

// These come from XKB.h, and x11-dl lacks them.
const CORE_KEYBOARD: c_uint = 0x100;
const TYPES_SYMBOLS_AND_MODIFIERS: c_uint = 0b111;
const KEY_NAMES: c_uint = 1 << 9;
/// The bits of an event's state that say which of the user's layouts is active.
const GROUP_MASK: c_uint = 0b11 << 13;

/// Alt, Super and AltGr. No binding can name them, so a key pressed with one is not for the game.
const FOREIGN_MODIFIERS: c_uint = xlib::Mod1Mask | xlib::Mod4Mask | xlib::Mod5Mask;
/// Shift, Caps Lock and Ctrl do not change which key it is. NumLock and the group do.
const NEUTRAL_MODIFIERS: c_uint = xlib::ShiftMask | xlib::LockMask | xlib::ControlMask;

/// Ctrl, Alt and Super make a shortcut of a key. AltGr does not, since it picks another character.
const SHORTCUT_MODIFIERS: c_uint = xlib::ControlMask | xlib::Mod1Mask | xlib::Mod4Mask;

/// XKB names a key by its row and its number in the row, such as `AD01` for Q on a US keyboard.
const US_ROWS: [(&str, &str); 4] =
    [("AE", "1234567890"), ("AD", "qwertyuiop"), ("AC", "asdfghjkl"), ("AB", "zxcvbnm")];

pub struct Keymap<'a> {
    xlib: &'a Xlib,
    /// It is never null, and it is freed on drop.
    description: XkbDescPtr,
}

impl<'a> Keymap<'a> {
    pub fn fetch(connection: &'a XConnection) -> Option<Self> {
        let XConnection { xlib, display, .. } = connection;
        // SAFETY: the display is open.
        let description =
            unsafe { (xlib.XkbGetMap)(*display, TYPES_SYMBOLS_AND_MODIFIERS, CORE_KEYBOARD) };
        if description.is_null() {
            return None;
        }
        // SAFETY: the description was just fetched from this display.
        unsafe { (xlib.XkbGetNames)(*display, KEY_NAMES, description) };
        Some(Self { xlib, description })
    }

    /// The key that a press stands for. `state` holds the event's modifiers and group.
    pub fn key(&self, keycode: u8, state: c_uint) -> Option<Key> {
        if state & FOREIGN_MODIFIERS != 0 {
            return None;
        }
        Some(Key {
            code: self.code(keycode, state & !NEUTRAL_MODIFIERS)?,
            ctrl: state & xlib::ControlMask != 0,
            shift: state & xlib::ShiftMask != 0,
        })
    }

    /// The character that a press types.
    pub fn typed(&self, keycode: u8, state: c_uint, typist: &mut Typist) -> Option<char> {
        if state & SHORTCUT_MODIFIERS != 0 {
            return None;
        }
        let (symbol, used_modifiers) = self.look_up(keycode, state);
        typist.press(symbol, state & !used_modifiers & xlib::LockMask != 0)
    }

    fn code(&self, keycode: u8, state: c_uint) -> Option<KeyCode> {
        let symbol = self.symbol(keycode, state);
        if let Some(code) = keysym::named_key(symbol) {
            return Some(code);
        }
        let layout_has = |letter: char| {
            let mut symbols = (0..=u8::MAX).map(|other| self.symbol(other, state & GROUP_MASK));
            symbols.any(|other| keysym::character(other) == Some(letter))
        };
        layout::character_key(self.position(keycode), keysym::character(symbol), layout_has)
    }

    /// It is zero for a key code that has no symbol, or that the keyboard lacks.
    fn symbol(&self, keycode: u8, state: c_uint) -> c_uint {
        self.look_up(keycode, state).0
    }

    /// The symbol, and the modifiers that had a part in choosing it.
    fn look_up(&self, keycode: u8, state: c_uint) -> (c_uint, c_uint) {
        let mut used_modifiers = 0;
        let mut symbol = 0;
        // SAFETY: the description is alive, and Xlib checks that the key code is in its range.
        unsafe {
            let translate = self.xlib.XkbTranslateKeyCode;
            translate(self.description, keycode, state, &mut used_modifiers, &mut symbol);
        }
        (symbol as c_uint, used_modifiers)
    }

    /// The digit or letter that a US keyboard has in this key's place.
    fn position(&self, keycode: u8) -> Option<char> {
        let name = self.name(keycode)?;
        let (row, number) = str::from_utf8(&name).ok()?.split_at_checked(2)?;
        let (_, characters) = US_ROWS.into_iter().find(|(row_name, _)| *row_name == row)?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        characters.chars().nth(index)
    }

    fn name(&self, keycode: u8) -> Option<[u8; 4]> {
        // SAFETY: the description is alive. Its names, if the server gave any, have an entry for
        // every key code up to the highest.
        unsafe {
            let description = &*self.description;
            let key_names = description.names.as_ref()?.keys;
            if key_names.is_null() || keycode > description.max_key_code {
                return None;
            }
            Some(bytemuck::cast((*key_names.add(usize::from(keycode))).name))
        }
    }
}

impl Drop for Keymap<'_> {
    fn drop(&mut self) {
        // SAFETY: the description is ours alone. The last argument frees all of it.
        unsafe { (self.xlib.XkbFreeKeyboard)(self.description, 0, xlib::True) };
    }
}
