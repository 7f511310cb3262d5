//! Asks the window manager for full screen. With no manager, nothing happens.

use super::connection::XConnection;
use std::ffi::{c_long, c_ulong};
use std::ptr::null_mut;
use x11_dl::xlib::{self, ClientMessageData, XClientMessageEvent, XEvent};

// These come from the Extended Window Manager Hints.
const TOGGLE: c_long = 2;
const FROM_APPLICATION: c_long = 1;
/// More states than a window can have at once.
const MAX_STATES: c_long = 64;

pub fn toggle_full_screen(native: &minifb::Window) {
    let connection = XConnection::of(native);
    let XConnection { xlib, display, .. } = &connection;
    let mut data = ClientMessageData::new();
    data.set_long(0, TOGGLE);
    data.set_long(1, connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
    data.set_long(3, FROM_APPLICATION);
    let mut event = XEvent::from(XClientMessageEvent {
        type_: xlib::ClientMessage,
        serial: 0,
        send_event: xlib::True,
        display: *display,
        window: connection.window(),
        message_type: connection.atom(c"_NET_WM_STATE"),
        format: 32,
        data,
    });
    let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    // SAFETY: the display is open, and the event is a live local.
    unsafe {
        let root = (xlib.XDefaultRootWindow)(*display);
        (xlib.XSendEvent)(*display, root, xlib::False, mask, &mut event);
        (xlib.XFlush)(*display);
    }
}

/// The manager is asked, because it has keys and menus of its own for full screen.
pub fn is_full_screen(native: &minifb::Window) -> bool {
    let connection = XConnection::of(native);
    let XConnection { xlib, display, .. } = &connection;
    let full_screen = connection.atom(c"_NET_WM_STATE_FULLSCREEN");
    let mut kind = 0;
    let mut format = 0;
    let mut count = 0;
    let mut bytes_left = 0;
    let mut data = null_mut();
    // SAFETY: the display and the window are open. Xlib gives `count` values of format 32 as C
    // longs, in memory that is ours to free.
    unsafe {
        (xlib.XGetWindowProperty)(
            *display,
            connection.window(),
            connection.atom(c"_NET_WM_STATE"),
            0,
            MAX_STATES,
            xlib::False,
            xlib::XA_ATOM,
            &mut kind,
            &mut format,
            &mut count,
            &mut bytes_left,
            &mut data,
        );
        if data.is_null() {
            return false;
        }
        let count = if format == 32 { count as usize } else { 0 };
        let is_full =
            std::slice::from_raw_parts(data.cast::<c_ulong>(), count).contains(&full_screen);
        (xlib.XFree)(data.cast());
        is_full
    }
}
