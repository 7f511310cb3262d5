//! Turns minifb's key codes and typed characters into presses and releases.

use crate::app::event::WindowEvent;
use crate::controls::{Key, KeyCode};
use minifb::Key as Code;

/// The digit row of a French keyboard, without Shift.
const AZERTY_DIGITS: &str = "&é\"'(-è_ç";
const COMMAND: [Code; 2] = [Code::LeftSuper, Code::RightSuper];

/// What the platform reports. A character comes right after the key that typed it.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Down(Code),
    Up(Code),
    Typed(char),
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<(Code, Option<Key>)>,
}

impl Keyboard {
    pub fn read(&mut self, strokes: &[Stroke]) -> Vec<WindowEvent> {
        let mut events = Vec::new();
        let mut strokes = strokes.iter().peekable();
        while let Some(stroke) = strokes.next() {
            match *stroke {
                Stroke::Up(code) => {
                    let released = self.held.extract_if(.., |(held, _)| *held == code);
                    events.extend(released.filter_map(|(_, key)| key).map(WindowEvent::KeyUp));
                }
                Stroke::Typed(character) => {
                    if let Some(key) = french_digit(character).map(Key::plain) {
                        events.extend([WindowEvent::KeyDown(key), WindowEvent::KeyUp(key)]);
                    }
                }
                Stroke::Down(code) => {
                    let typed = match strokes.next_if(|next| matches!(next, Stroke::Typed(_))) {
                        Some(Stroke::Typed(character)) => Some(*character),
                        _ => None,
                    };
                    if !self.holds(&[code]) {
                        let key = self.key(code, typed);
                        self.held.push((code, key));
                        events.extend(key.map(WindowEvent::KeyDown));
                    }
                }
            }
        }
        events
    }

    /// Releases go to whichever window has the focus, so those of a lost one never come.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn holds(&self, codes: &[Code]) -> bool {
        self.held.iter().any(|(held, _)| codes.contains(held))
    }

    fn key(&self, code: Code, typed: Option<char>) -> Option<Key> {
        let character = |first: Code, last: Code, start: u8| {
            let offset = (code as u8).checked_sub(first as u8)?;
            (code as u8 <= last as u8).then(|| KeyCode::Character(char::from(start + offset)))
        };
        let code = named(code)
            .or(character(Code::Key0, Code::Key9, b'0'))
            .or(character(Code::NumPad0, Code::NumPad9, b'0'))
            .or(character(Code::A, Code::Z, b'a'))
            .or_else(|| french_digit(typed?))?;
        let ctrl = self.holds(&[Code::LeftCtrl, Code::RightCtrl]) || self.holds(&COMMAND);
        Some(Key { code, ctrl, shift: self.holds(&[Code::LeftShift, Code::RightShift]) })
    }
}

fn named(code: Code) -> Option<KeyCode> {
    Some(match code {
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Space => KeyCode::Space,
        Code::Escape => KeyCode::Escape,
        Code::Tab => KeyCode::Tab,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        Code::Pause => KeyCode::Pause,
        Code::Enter | Code::NumPadEnter => KeyCode::Enter,
        Code::F1 => KeyCode::Function(1),
        _ => return None,
    })
}

fn french_digit(character: char) -> Option<KeyCode> {
    let place = |row: &str| row.chars().position(|digit| digit == character);
    let index = place("123456789").or(place(AZERTY_DIGITS))?;
    Some(KeyCode::Character(char::from(b'1' + index as u8)))
}
