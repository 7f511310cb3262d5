//! What a player does, whatever the platform and the keyboard's layout.

use crate::render::Key as Cap;
use crate::render::paint::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Press(Key),
    /// The key is still held.
    Repeat(Key),
    /// The pointer moved.
    Point(Point),
    Click(Point),
    RightClick,
    /// One notch, `Key::Up` or `Key::Down`.
    Wheel(Key),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    /// From 1 to 9.
    Digit(u8),
    Undo,
    Redo,
    Hint,
    Review,
    Pause,
    Mute,
    Help,
    Quit,
}

impl Key {
    /// `letter` is in lower case.
    pub fn of_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'u' => Self::Undo,
            'r' => Self::Redo,
            'h' => Self::Hint,
            'v' => Self::Review,
            'p' => Self::Pause,
            'm' => Self::Mute,
            _ => return None,
        })
    }

    /// The key that a click on a cap stands for.
    pub fn of_cap(cap: Cap) -> Option<Self> {
        Some(match cap {
            Cap::Left => Self::Left,
            Cap::Right => Self::Right,
            Cap::Up => Self::Up,
            Cap::Down => Self::Down,
            Cap::Space => Self::Space,
            Cap::Tab => Self::Tab,
            Cap::Enter => Self::Enter,
            Cap::Escape => Self::Escape,
            Cap::Letter(letter) => return Self::of_letter(letter.to_ascii_lowercase()),
        })
    }
}
