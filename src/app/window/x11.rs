//! What X11 can do and minifb does not ask of it: report every click, wake a sleeper, and tie the
//! window to its desktop entry.

use crate::app::event::{WheelTurn, WindowEvent};
use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use x11_dl::xlib::{self, Display, XClassHint, XEvent, Xlib, xEvent};

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

thread_local! {
    static XLIB_DECODER: Cell<Option<Decoder>> = const { Cell::new(None) };
    static PRESSES: RefCell<Vec<WindowEvent>> = const { RefCell::new(Vec::new()) };
}

fn connection(window: &Window) -> Option<(Xlib, *mut Display)> {
    let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
        return None;
    };
    Some((Xlib::open().ok()?, handle.display?.as_ptr().cast()))
}

/// minifb keeps only whether a button is down, so a click shorter than a frame would be lost. This
/// notes each press as Xlib reads it from the server.
pub struct Presses {
    socket: c_int,
}

impl Presses {
    pub fn of(window: &Window) -> Option<Self> {
        let (xlib, display) = connection(window)?;
        // SAFETY: the display is the window's, which is open and used by this thread alone.
        unsafe {
            XLIB_DECODER.set((xlib.XESetWireToEvent)(display, xlib::ButtonPress, Some(decode)));
            Some(Self { socket: (xlib.XConnectionNumber)(display) })
        }
    }

    pub fn take(&self) -> Vec<WindowEvent> {
        PRESSES.take()
    }

    /// Sleeps until the server has something to say, for `milliseconds` at most.
    pub fn wait(&self, milliseconds: f64) {
        let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to the one entry that the count says.
        unsafe { libc::poll(&mut socket, 1, milliseconds.ceil() as c_int) };
    }
}

unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: these are the arguments that Xlib meant for its own decoder.
    let kept = XLIB_DECODER.get().map_or(0, |decode| unsafe { decode(display, event, wire) });
    if kept != 0 {
        // SAFETY: the decoder has just filled in a button's event.
        let press = unsafe { (*event).button };
        let event = match press.button {
            xlib::Button1 => Some(WindowEvent::Click([press.x as f32, press.y as f32])),
            xlib::Button3 => Some(WindowEvent::RightClick),
            xlib::Button4 => Some(WindowEvent::Wheel(WheelTurn::Up)),
            xlib::Button5 => Some(WindowEvent::Wheel(WheelTurn::Down)),
            _ => None,
        };
        PRESSES.with_borrow_mut(|presses| presses.extend(event));
    }
    kept
}

/// Gives the window its icon, and the class that its desktop entry names.
pub fn introduce(window: &mut Window, icon: impl Fn(usize) -> Vec<u32>) {
    const SIDE: usize = 128;
    // Xlib reads these as C longs, which only a 64-bit system lays out as minifb does.
    let pixels = icon(SIDE).into_iter().map(u64::from);
    let cardinals: Vec<u64> = [SIDE as u64; 2].into_iter().chain(pixels).collect();
    if let (8, Ok(icon)) = (size_of::<libc::c_long>(), Icon::try_from(&cardinals[..])) {
        window.set_icon(icon);
    }
    if let Some((xlib, display)) = connection(window) {
        let name = c"neondrop".as_ptr().cast_mut();
        let mut hint = XClassHint { res_name: name, res_class: name };
        // SAFETY: the display and the handle are the open window's, and the names are only read.
        unsafe { (xlib.XSetClassHint)(display, window.get_window_handle() as _, &mut hint) };
    }
}
