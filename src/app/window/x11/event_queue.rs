//! Copies events as Xlib reads them from the server.
//!
//! minifb keeps only the latest state of a button and of the focus, and it drops a key's position.
//! So Xlib's decoder for those events is wrapped in one that also queues them here, in order.

use super::connection::XConnection;
use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use x11_dl::xlib::{self, Display, XEvent, xEvent};

type WireDecoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

const WATCHED_EVENTS: [c_int; 6] = [
    xlib::KeyPress,
    xlib::KeyRelease,
    xlib::ButtonPress,
    xlib::FocusIn,
    xlib::FocusOut,
    xlib::Expose,
];

// A decoder is given no pointer of ours, and it runs on the thread that owns the window.
thread_local! {
    /// Xlib has one decoder for all the core events.
    static XLIB_DECODER: Cell<Option<WireDecoder>> = const { Cell::new(None) };
    static EVENTS: RefCell<Vec<XEvent>> = const { RefCell::new(Vec::new()) };
}

/// Starts to queue the window's events. It is called once for a window.
pub fn watch(connection: &XConnection) {
    let XConnection { xlib, display, .. } = connection;
    EVENTS.take();
    for kind in WATCHED_EVENTS {
        // SAFETY: the display is open, and the new decoder does all that the old one did.
        XLIB_DECODER.set(unsafe { (xlib.XESetWireToEvent)(*display, kind, Some(decode)) });
    }
    let window = connection.window();
    let mask = connection.attributes(window).your_event_mask | xlib::ExposureMask;
    // SAFETY: the display and the window are open.
    unsafe { (xlib.XSelectInput)(*display, window, mask) };
}

pub fn take() -> Vec<XEvent> {
    EVENTS.take()
}

pub fn is_empty() -> bool {
    EVENTS.with_borrow(Vec::is_empty)
}

unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let Some(xlib_decoder) = XLIB_DECODER.get() else { return xlib::False };
    // SAFETY: these are the arguments that Xlib meant for its own decoder. The event is cleared
    // first, since the decoder fills in only a part of it and the whole is copied.
    unsafe {
        event.write_bytes(0, 1);
        if xlib_decoder(display, event, wire) != xlib::False {
            EVENTS.with_borrow_mut(|events| events.push(*event));
        }
    }
    // minifb is not shown these events, so no key reaches an input method either.
    xlib::False
}
