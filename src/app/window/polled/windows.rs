//! What minifb does not say on Windows.

use crate::app::window::monitor::Monitor;
use std::cell::Cell;
use std::collections::HashSet;
use std::ptr::null_mut;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, VK_MENU, VK_NUMLOCK,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetSystemMetrics, GetWindowLongW, GetWindowPlacement, SM_CXSCREEN, SM_CYSCREEN,
    SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER, SetProcessDPIAware, SetWindowLongW,
    SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WS_OVERLAPPEDWINDOW,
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

/// It must come before the window opens, since it also stops Windows from stretching the picture.
pub fn monitor() -> Monitor {
    // SAFETY: these calls take no pointer.
    unsafe {
        SetProcessDPIAware();
        let size = [SM_CXSCREEN, SM_CYSCREEN].map(|metric| GetSystemMetrics(metric) as usize);
        Monitor { size: (!size.contains(&0)).then_some(size), dpi: Some(GetDpiForSystem() as f32) }
    }
}

thread_local! {
    /// The style and the place to go back to, while the window fills the screen.
    static WINDOWED: Cell<Option<(i32, WINDOWPLACEMENT)>> = const { Cell::new(None) };
}

/// On Windows, full screen is a window with no border that covers its monitor.
pub fn toggle_full_screen(window: &minifb::Window) {
    let handle = window.get_window_handle();
    let reframe = SWP_FRAMECHANGED | SWP_NOZORDER;
    if let Some((style, placement)) = WINDOWED.take() {
        // SAFETY: the window is open, and the placement is a live local.
        unsafe {
            SetWindowLongW(handle, GWL_STYLE, style);
            SetWindowPlacement(handle, &placement);
            SetWindowPos(handle, null_mut(), 0, 0, 0, 0, reframe | SWP_NOMOVE | SWP_NOSIZE);
        }
        return;
    }
    let mut placement =
        WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the window is open, and each pointer is to a live local that states its own size.
    unsafe {
        let monitor = MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST);
        if GetWindowPlacement(handle, &mut placement) == 0
            || GetMonitorInfoW(monitor, &mut info) == 0
        {
            return;
        }
        let style = GetWindowLongW(handle, GWL_STYLE);
        WINDOWED.set(Some((style, placement)));
        SetWindowLongW(handle, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
        let area = info.rcMonitor;
        let width = area.right - area.left;
        let height = area.bottom - area.top;
        SetWindowPos(handle, null_mut(), area.left, area.top, width, height, reframe);
    }
}

pub fn is_full_screen(_: &minifb::Window) -> bool {
    WINDOWED.get().is_some()
}
