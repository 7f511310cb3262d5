//! What the window reports, whatever the system and the keyboard's layout.

use crate::controls::Key;
use crate::render::paint::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowEvent {
    /// A key was pressed. The system's own repeats are left out.
    KeyDown(Key),
    /// It names the same key as the press did, even if a modifier has changed since.
    KeyUp(Key),
    /// A printable character. It follows the `KeyDown` of its key, if that key has one, and it
    /// comes again with each of the system's repeats. A shortcut types nothing.
    Typed(char),
    PointerMoved(Point),
    Click(Point),
    RightClick,
    /// One notch of the wheel.
    Wheel(WheelTurn),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WheelTurn {
    Up,
    Down,
}
