//! Reads X11's key symbols, which are numbers for what is printed on a key.

use crate::controls::KeyCode;
use std::ffi::c_uint;
use x11_dl::keysym as x;

/// With NumLock off, the keypad has symbols of its own for the arrows and their neighbours.
pub fn named_key(symbol: c_uint) -> Option<KeyCode> {
    Some(match symbol {
        x::XK_Left | x::XK_KP_Left => KeyCode::Left,
        x::XK_Right | x::XK_KP_Right => KeyCode::Right,
        x::XK_Up | x::XK_KP_Up => KeyCode::Up,
        x::XK_Down | x::XK_KP_Down => KeyCode::Down,
        x::XK_space | x::XK_KP_Space => KeyCode::Space,
        x::XK_Tab | x::XK_KP_Tab => KeyCode::Tab,
        x::XK_Return | x::XK_KP_Enter => KeyCode::Enter,
        x::XK_Escape => KeyCode::Escape,
        x::XK_BackSpace => KeyCode::Backspace,
        x::XK_Insert | x::XK_KP_Insert => KeyCode::Insert,
        x::XK_Delete | x::XK_KP_Delete => KeyCode::Delete,
        x::XK_Home | x::XK_KP_Home => KeyCode::Home,
        x::XK_End | x::XK_KP_End => KeyCode::End,
        x::XK_Page_Up | x::XK_KP_Page_Up => KeyCode::PageUp,
        x::XK_Page_Down | x::XK_KP_Page_Down => KeyCode::PageDown,
        x::XK_Pause => KeyCode::Pause,
        x::XK_F1..=x::XK_F12 => KeyCode::Function((symbol - x::XK_F1) as u8 + 1),
        _ => return None,
    })
}

/// The ASCII character that a symbol stands for, in lower case.
pub fn character(symbol: c_uint) -> Option<char> {
    /// Some layouts give a character as its code point plus this.
    const UNICODE_OFFSET: c_uint = 0x100_0000;
    let code_point = match symbol {
        x::XK_exclam..=x::XK_asciitilde => symbol,
        // The keypad's signs and digits lie in the same order as in ASCII.
        x::XK_KP_Multiply..=x::XK_KP_9 | x::XK_KP_Equal => symbol - x::XK_KP_Space,
        x::XK_dead_grave => x::XK_grave,
        x::XK_dead_circumflex => x::XK_asciicircum,
        x::XK_dead_tilde => x::XK_asciitilde,
        _ => symbol.checked_sub(UNICODE_OFFSET)?,
    };
    char::from_u32(code_point).filter(char::is_ascii).map(|it| it.to_ascii_lowercase())
}
