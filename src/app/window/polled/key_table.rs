//! What minifb's keys are. It names each after the key that a US keyboard has in that place.

use crate::controls::KeyCode;
use minifb::Key as Physical;

/// minifb numbers these keys from zero, in this order.
const DIGITS_AND_LETTERS: &str = "0123456789abcdefghijklmnopqrstuvwxyz";

const SIGNS: [(Physical, char); 11] = [
    (Physical::Apostrophe, '\''),
    (Physical::Backquote, '`'),
    (Physical::Backslash, '\\'),
    (Physical::Comma, ','),
    (Physical::Equal, '='),
    (Physical::LeftBracket, '['),
    (Physical::Minus, '-'),
    (Physical::Period, '.'),
    (Physical::RightBracket, ']'),
    (Physical::Semicolon, ';'),
    (Physical::Slash, '/'),
];

/// The keys that NumLock changes, with what each is when it is on and when it is off.
const KEYPAD: [(Physical, char, Option<KeyCode>); 11] = [
    (Physical::NumPad0, '0', Some(KeyCode::Insert)),
    (Physical::NumPad1, '1', Some(KeyCode::End)),
    (Physical::NumPad2, '2', Some(KeyCode::Down)),
    (Physical::NumPad3, '3', Some(KeyCode::PageDown)),
    (Physical::NumPad4, '4', Some(KeyCode::Left)),
    (Physical::NumPad5, '5', None),
    (Physical::NumPad6, '6', Some(KeyCode::Right)),
    (Physical::NumPad7, '7', Some(KeyCode::Home)),
    (Physical::NumPad8, '8', Some(KeyCode::Up)),
    (Physical::NumPad9, '9', Some(KeyCode::PageUp)),
    (Physical::NumPadDot, '.', Some(KeyCode::Delete)),
];

/// What a US keyboard has in this key's place, if it is a key that layouts change.
pub fn position(physical: Physical) -> Option<char> {
    let sign = SIGNS.into_iter().find(|(key, _)| *key == physical).map(|(_, sign)| sign);
    sign.or(DIGITS_AND_LETTERS.chars().nth(physical as usize))
}

pub fn positions() -> impl Iterator<Item = char> {
    DIGITS_AND_LETTERS.chars().chain(SIGNS.map(|(_, sign)| sign))
}

/// A key that is the same on every layout.
pub fn fixed_key(physical: Physical, is_num_lock_on: bool) -> Option<KeyCode> {
    if let Some((_, character, unlocked)) = KEYPAD.into_iter().find(|(key, ..)| *key == physical) {
        return if is_num_lock_on { Some(KeyCode::Character(character)) } else { unlocked };
    }
    if (Physical::F1..=Physical::F12).contains(&physical) {
        return Some(KeyCode::Function(physical as u8 - Physical::F1 as u8 + 1));
    }
    Some(match physical {
        Physical::Left => KeyCode::Left,
        Physical::Right => KeyCode::Right,
        Physical::Up => KeyCode::Up,
        Physical::Down => KeyCode::Down,
        Physical::Space => KeyCode::Space,
        Physical::Tab => KeyCode::Tab,
        Physical::Enter | Physical::NumPadEnter => KeyCode::Enter,
        Physical::Escape => KeyCode::Escape,
        Physical::Backspace => KeyCode::Backspace,
        Physical::Insert => KeyCode::Insert,
        Physical::Delete => KeyCode::Delete,
        Physical::Home => KeyCode::Home,
        Physical::End => KeyCode::End,
        Physical::PageUp => KeyCode::PageUp,
        Physical::PageDown => KeyCode::PageDown,
        Physical::Pause => KeyCode::Pause,
        Physical::NumPadSlash => KeyCode::Character('/'),
        Physical::NumPadAsterisk => KeyCode::Character('*'),
        Physical::NumPadMinus => KeyCode::Character('-'),
        Physical::NumPadPlus => KeyCode::Character('+'),
        _ => return None,
    })
}
