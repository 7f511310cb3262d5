//! Gives the window its icon, and the class that its desktop entry names.

use super::connection::XConnection;
use super::event_queue;
use std::ffi::{c_int, c_ulong};
use std::time::{Duration, Instant};
use x11_dl::xlib::{self, XClassHint};

/// How long a window manager is given to show the window.
const MANAGER_PATIENCE: Duration = Duration::from_millis(250);

/// A window manager applies its rules when a window is mapped, and minifb maps it with no class.
/// So the window is withdrawn and mapped again.
pub fn set_class(native: &minifb::Window) {
    let connection = XConnection::of(native);
    let XConnection { xlib, display, .. } = &connection;
    let window = connection.window();
    let name = c"neondrop".as_ptr().cast_mut();
    let mut hint = XClassHint { res_name: name, res_class: name };
    // SAFETY: the display and the window are open, and the names are only read.
    unsafe { (xlib.XSetClassHint)(*display, window, &mut hint) };

    // A window that is withdrawn while the manager is still mapping it can stay hidden for good.
    if has_window_manager(&connection) && becomes_mapped(&connection) {
        // SAFETY: the display and the window are open.
        unsafe {
            (xlib.XWithdrawWindow)(*display, window, (xlib.XDefaultScreen)(*display));
            (xlib.XSync)(*display, xlib::False);
            // The focus that came and went meanwhile was not the player looking away.
            event_queue::take();
            (xlib.XMapRaised)(*display, window);
            (xlib.XFlush)(*display);
        }
    }
}

fn has_window_manager(connection: &XConnection) -> bool {
    // SAFETY: the display is open.
    let root = unsafe { (connection.xlib.XDefaultRootWindow)(connection.display) };
    connection.attributes(root).all_event_masks & xlib::SubstructureRedirectMask != 0
}

fn becomes_mapped(connection: &XConnection) -> bool {
    let start = Instant::now();
    while connection.attributes(connection.window()).map_state == xlib::IsUnmapped {
        if start.elapsed() > MANAGER_PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    true
}

/// `pixels` holds `side` rows of `side` pixels.
pub fn set_icon(native: &minifb::Window, side: usize, pixels: &[u32]) {
    // Xlib takes 32-bit values as C longs, which minifb gets right on 64-bit systems alone.
    let mut values = vec![side as c_ulong; 2];
    values.extend(pixels.iter().map(|pixel| c_ulong::from(*pixel)));
    let connection = XConnection::of(native);
    let XConnection { xlib, display, .. } = &connection;
    // SAFETY: the display and the window are open, and the count is that of the values.
    unsafe {
        (xlib.XChangeProperty)(
            *display,
            connection.window(),
            connection.atom(c"_NET_WM_ICON"),
            xlib::XA_CARDINAL,
            32,
            xlib::PropModeReplace,
            values.as_ptr().cast(),
            values.len() as c_int,
        );
    }
}
