//! What minifb does not say on Windows.

use std::collections::HashSet;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, VK_MENU, VK_NUMLOCK,
};

/// Windows counts 120 for a notch, and minifb reports a tenth of that.
pub const WHEEL_NOTCH: f32 = 12.0;

/// The rows of a US keyboard, each with the scan code of its first key.
const SCAN_CODE_ROWS: [(u32, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, "\\zxcvbnm,./"),
];

/// What the active layout prints on the key where a US keyboard has `position`, in lower case.
pub fn printed_at(position: char) -> Option<char> {
    let scan_code = SCAN_CODE_ROWS
        .into_iter()
        .find_map(|(first, row)| Some(first + row.find(position)? as u32))?;
    // SAFETY: these calls take no pointer.
    let character =
        unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    // The upper half only marks a dead key.
    char::from_u32(character & 0xffff).map(|it| it.to_ascii_lowercase())
}

/// minifb reports neither Alt nor AltGr, so they are never among its keys that are down.
pub fn is_alt_down(_down: &HashSet<minifb::Key>) -> bool {
    // SAFETY: it takes no pointer.
    unsafe { GetKeyState(i32::from(VK_MENU)) < 0 }
}

pub fn is_num_lock_on() -> bool {
    // SAFETY: it takes no pointer.
    unsafe { GetKeyState(i32::from(VK_NUMLOCK)) & 1 != 0 }
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}
