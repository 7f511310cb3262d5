//! Sends the server only the parts of a frame that have changed.
//!
//! minifb sends every pixel through the socket, which is 8 MB at 1080p. The kernel needs fresh pages
//! for all of them, and on a virtual machine it can take several frames to get those.

use super::connection::XConnection;
use crate::render::paint::Canvas;
use std::ffi::c_uint;
use std::ptr::null_mut;
use x11_dl::xlib;

const BITS_PER_PIXEL: i32 = 32;

/// The window must be showing the canvas's frame before this one.
pub fn show_changes(native: &minifb::Window, canvas: &Canvas) {
    let connection = XConnection::of(native);
    let XConnection { xlib, display, .. } = &connection;
    let [width, height] = canvas.size();
    // SAFETY: the display and the window are open. The image has the format that minifb checked and
    // gave the window, and the size of the pixels. Xlib only reads those, and they are taken from
    // the image before it is freed.
    unsafe {
        let screen = (xlib.XDefaultScreen)(*display);
        let image = (xlib.XCreateImage)(
            *display,
            (xlib.XDefaultVisual)(*display, screen),
            (xlib.XDefaultDepth)(*display, screen) as c_uint,
            xlib::ZPixmap,
            0,
            canvas.pixels().as_ptr().cast_mut().cast(),
            width as c_uint,
            height as c_uint,
            BITS_PER_PIXEL,
            0,
        );
        if image.is_null() {
            return;
        }
        for area in canvas.changed_areas() {
            (xlib.XPutImage)(
                *display,
                connection.window(),
                (xlib.XDefaultGC)(*display, screen),
                image,
                area.left,
                area.top,
                area.left,
                area.top,
                area.width() as c_uint,
                area.height() as c_uint,
            );
        }
        (*image).data = null_mut();
        (xlib.XDestroyImage)(image);
        (xlib.XFlush)(*display);
    }
}
