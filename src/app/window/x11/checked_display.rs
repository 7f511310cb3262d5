//! Tries the display before minifb does, since minifb crashes on its way out of most failures.

use crate::app::window::error::NoDisplay;
use crate::app::window::monitor::Monitor;
use std::ffi::CStr;
use std::ptr::{null, null_mut};
use x11_dl::xlib::{Display, Xlib};

/// The masks of red, green and blue in the pixels that the game draws.
const COLOUR_MASKS: [std::ffi::c_ulong; 3] = [0xff_0000, 0x00_ff00, 0x00_00ff];

/// A connection to a display that the game can use. It closes when dropped.
pub struct CheckedDisplay {
    xlib: Xlib,
    display: *mut Display,
}

impl CheckedDisplay {
    pub fn open() -> Result<Self, NoDisplay> {
        let xlib = Xlib::open().map_err(NoDisplay::because)?;
        // SAFETY: a null name means `DISPLAY`. minifb turns on Xlib's locks, which has to be done
        // before any display is opened.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        };
        if display.is_null() {
            return Err(NoDisplay::because("DISPLAY names no X display that lets the game in"));
        }
        let checked = Self { xlib, display };
        checked.check_colours()?;
        checked.check_input_method()?;
        Ok(checked)
    }

    /// X11 joins all the user's monitors into one screen.
    pub fn monitor(&self) -> Monitor {
        let Self { xlib, display } = self;
        // SAFETY: the display is open, and it owns its resources, which are a C string or null.
        unsafe {
            let screen = (xlib.XDefaultScreen)(*display);
            let size = [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|ask| ask(*display, screen));
            let resources = (xlib.XResourceManagerString)(*display);
            let resources = (!resources.is_null()).then(|| CStr::from_ptr(resources));
            Monitor {
                size: Some(size.map(|length| length as usize)),
                dpi: resources.and_then(|resources| font_dpi(&resources.to_string_lossy())),
            }
        }
    }

    fn check_colours(&self) -> Result<(), NoDisplay> {
        // SAFETY: the display is open, and it owns its default visual.
        let screen = unsafe { (self.xlib.XDefaultScreen)(self.display) };
        // SAFETY: as above.
        let depth = unsafe { (self.xlib.XDefaultDepth)(self.display, screen) };
        // SAFETY: as above.
        let visual = unsafe { &*(self.xlib.XDefaultVisual)(self.display, screen) };
        if [visual.red_mask, visual.green_mask, visual.blue_mask] == COLOUR_MASKS {
            return Ok(());
        }
        Err(NoDisplay::because(format!(
            "the display has {depth}-bit colour, and the game needs 24-bit RGB; \
             start the X server with a depth of 24"
        )))
    }

    /// minifb opens whichever input method `XMODIFIERS` names, and it has to be running. The
    /// `neondrop` program names none, so only another program that calls the library can fail here.
    fn check_input_method(&self) -> Result<(), NoDisplay> {
        let modifiers = std::env::var_os("XMODIFIERS").unwrap_or_default();
        if modifiers.is_empty() || modifiers == "@im=none" {
            return Ok(());
        }
        // SAFETY: the display is open, the empty string stands for the variable, and the three null
        // pointers ask for the defaults.
        let method = unsafe {
            (self.xlib.XSetLocaleModifiers)(c"".as_ptr());
            (self.xlib.XOpenIM)(self.display, null_mut(), null_mut(), null_mut())
        };
        if method.is_null() {
            return Err(NoDisplay::because(format!(
                "the input method {modifiers:?} is not running; set XMODIFIERS to @im=none"
            )));
        }
        // SAFETY: it was just opened, and nothing uses it.
        unsafe { (self.xlib.XCloseIM)(method) };
        Ok(())
    }
}

/// Desktops announce a dense screen through `Xft.dpi`, one of the lines of the display's resources.
fn font_dpi(resources: &str) -> Option<f32> {
    resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?.trim().parse().ok()
}

impl Drop for CheckedDisplay {
    fn drop(&mut self) {
        // SAFETY: the display is open, and this is its last use.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
