//! What minifb does not say on macOS.

use crate::app::window::monitor::Monitor;
use minifb::Key as Physical;
use std::collections::HashSet;
use std::ffi::{CStr, c_char, c_ulong, c_void};

pub const WHEEL_NOTCH: f32 = 1.0;

/// The keys of a US keyboard in the order of their key codes. A space stands for any other key.
const KEYS_BY_CODE: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const ACTION_DISPLAY: u16 = 3;
const NO_MODIFIERS: u32 = 0;
const NO_DEAD_KEYS: u32 = 1;
const FULL_SCREEN_BEHAVIOUR: usize = 1 << 7;
const FULL_SCREEN_STYLE: usize = 1 << 14;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        capacity: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> *const c_void;
    /// It has to be cast to the type of the method that it calls.
    fn objc_msgSend();
}

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    fn CGMainDisplayID() -> u32;
    fn CGDisplayPixelsWide(display: u32) -> usize;
    fn CGDisplayPixelsHigh(display: u32) -> usize;
}

/// What the active layout prints on the key where a US keyboard has `position`, in lower case.
pub fn printed_at(position: char) -> Option<char> {
    let key_code = KEYS_BY_CODE.find(position)? as u16;
    let mut dead_key_state = 0;
    let mut length = 0;
    let mut character = 0;
    // SAFETY: this is the main thread. The source owns the layout and is released after its last
    // use, and the text has room for the one character that the capacity says.
    unsafe {
        let source = TISCopyCurrentKeyboardLayoutInputSource();
        if source.is_null() {
            return None;
        }
        let layout = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !layout.is_null() {
            UCKeyTranslate(
                CFDataGetBytePtr(layout),
                key_code,
                ACTION_DISPLAY,
                NO_MODIFIERS,
                u32::from(LMGetKbdType()),
                NO_DEAD_KEYS,
                &mut dead_key_state,
                1,
                &mut length,
                &mut character,
            );
        }
        CFRelease(source);
    }
    char::from_u32(u32::from(character)).map(|it| it.to_ascii_lowercase())
}

pub fn is_alt_down(down: &HashSet<Physical>) -> bool {
    down.contains(&Physical::LeftAlt) || down.contains(&Physical::RightAlt)
}

/// A Mac has no NumLock, and its keypad always gives digits.
pub fn is_num_lock_on() -> bool {
    true
}

/// minifb's own answer does not follow the focus on macOS, so Cocoa is asked.
pub fn has_focus(window: &mut minifb::Window) -> bool {
    // SAFETY: this method gives a `BOOL`.
    unsafe { ask::<i8>(window, c"isKeyWindow") != 0 }
}

/// macOS measures screens and windows in points, so a dense screen needs no larger size.
pub fn monitor() -> Monitor {
    // SAFETY: these calls take no pointer.
    let size = unsafe {
        let display = CGMainDisplayID();
        [CGDisplayPixelsWide(display), CGDisplayPixelsHigh(display)]
    };
    Monitor { size: (!size.contains(&0)).then_some(size), dpi: None }
}

pub fn toggle_full_screen(window: &minifb::Window) {
    // SAFETY: the first method takes an `NSUInteger`, and the second an object that may be nil.
    unsafe {
        tell(window, c"setCollectionBehavior:", FULL_SCREEN_BEHAVIOUR);
        tell(window, c"toggleFullScreen:", 0);
    }
}

pub fn is_full_screen(window: &minifb::Window) -> bool {
    // SAFETY: this method gives an `NSUInteger`.
    unsafe { ask::<usize>(window, c"styleMask") & FULL_SCREEN_STYLE != 0 }
}

/// # Safety
///
/// `method` must be one of `NSWindow` that takes nothing and gives the integer type `T`.
unsafe fn ask<T>(window: &minifb::Window, method: &CStr) -> T {
    // SAFETY: the handle is an open `NSWindow`, and the caller answers for the method's type.
    unsafe {
        let send: unsafe extern "C" fn(*mut c_void, *const c_void) -> T =
            std::mem::transmute(objc_msgSend as unsafe extern "C" fn());
        send(window.get_window_handle(), sel_registerName(method.as_ptr()))
    }
}

/// # Safety
///
/// `method` must be one of `NSWindow` that takes one machine word and gives nothing.
unsafe fn tell(window: &minifb::Window, method: &CStr, argument: usize) {
    // SAFETY: the handle is an open `NSWindow`, and the caller answers for the method's type.
    unsafe {
        let send: unsafe extern "C" fn(*mut c_void, *const c_void, usize) =
            std::mem::transmute(objc_msgSend as unsafe extern "C" fn());
        send(window.get_window_handle(), sel_registerName(method.as_ptr()), argument);
    }
}
