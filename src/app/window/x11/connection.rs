//! Reaches the X connection that minifb opened for its window.

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use x11_dl::xlib::{self, Display, XWindowAttributes, Xlib};

/// It borrows the window, so the display stays open and on this thread for as long as it lives.
pub struct XConnection<'a> {
    pub xlib: Xlib,
    pub display: *mut Display,
    native: &'a minifb::Window,
}

impl<'a> XConnection<'a> {
    pub fn of(native: &'a minifb::Window) -> Self {
        let handle = native.display_handle().map(|handle| handle.as_raw());
        let Ok(RawDisplayHandle::Xlib(handle)) = handle else {
            unreachable!("minifb is built for X11 alone");
        };
        let display = handle.display.expect("an open window has a display").as_ptr().cast();
        let xlib = Xlib::open().expect("minifb has loaded Xlib");
        Self { xlib, display, native }
    }

    /// The server's number for the game's window.
    pub fn window(&self) -> xlib::Window {
        self.native.get_window_handle() as xlib::Window
    }

    /// The server's number for a name.
    pub fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open, and the name is only read.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    pub fn attributes(&self, window: xlib::Window) -> XWindowAttributes {
        let mut attributes = MaybeUninit::zeroed();
        // SAFETY: the display is open, and zeroes are valid for any field that is not filled in.
        unsafe {
            (self.xlib.XGetWindowAttributes)(self.display, window, attributes.as_mut_ptr());
            attributes.assume_init()
        }
    }
}
