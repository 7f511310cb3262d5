//! The window on displays of other depths, under a window manager, and after it was hidden.

use crate::desktop::{Desktop, eventually, within};
use crate::home::Run;
use std::ffi::{CStr, CString};
use std::ptr::null_mut;
use std::time::Duration;
use x11_dl::xlib::{self, Display, XClassHint, XEvent, Xlib};

/// A second client of the desktop's server. It must be dropped before the desktop.
struct Observer {
    xlib: Xlib,
    display: *mut Display,
}

// SAFETY: for all the calls below, the display is open and each pointer is to a live local.
impl Observer {
    fn connect(desktop: &Desktop) -> Self {
        let xlib = Xlib::open().unwrap();
        let name = CString::new(desktop.display()).unwrap();
        unsafe { (xlib.XInitThreads)() };
        let display = unsafe { (xlib.XOpenDisplay)(name.as_ptr()) };
        assert!(!display.is_null());
        Self { xlib, display }
    }

    fn become_window_manager(&self) {
        unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XSelectInput)(self.display, root, xlib::SubstructureRedirectMask);
            (self.xlib.XSync)(self.display, xlib::False);
        }
    }

    /// Maps a window that has asked for it, if any has, and gives the class that it had then.
    fn grant_map_request(&self) -> Option<String> {
        let mut event = XEvent { pad: [0; 24] };
        let mut hint = XClassHint { res_name: null_mut(), res_class: null_mut() };
        unsafe {
            if (self.xlib.XCheckTypedEvent)(self.display, xlib::MapRequest, &mut event) == 0 {
                return None;
            }
            let window = event.map_request.window;
            let has_class = (self.xlib.XGetClassHint)(self.display, window, &mut hint) != 0;
            (self.xlib.XMapWindow)(self.display, window);
            (self.xlib.XSync)(self.display, xlib::False);
            let class = if has_class { CStr::from_ptr(hint.res_class) } else { c"" };
            Some(class.to_string_lossy().into())
        }
    }

    fn screenshot(&self) -> Vec<u32> {
        const WIDTH: u32 = 1280;
        const HEIGHT: u32 = 800;
        unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.display);
            let image =
                (self.xlib.XGetImage)(self.display, root, 0, 0, WIDTH, HEIGHT, !0, xlib::ZPixmap);
            let pixels: &[u32] =
                std::slice::from_raw_parts((*image).data.cast(), (WIDTH * HEIGHT) as usize);
            let colours = pixels.iter().map(|pixel| pixel & 0xff_ffff).collect();
            (self.xlib.XDestroyImage)(image);
            colours
        }
    }

    /// Whether the screen is anything but black.
    fn sees_a_picture(&self) -> bool {
        self.screenshot().iter().any(|colour| *colour != 0)
    }

    /// Blanks a window, and tells its owner so.
    fn wipe(&self, window: &str) {
        unsafe {
            (self.xlib.XClearArea)(self.display, window.parse().unwrap(), 0, 0, 0, 0, xlib::True);
            (self.xlib.XSync)(self.display, xlib::False);
        }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_display_of_another_depth_is_refused_by_name() {
    for depth in [8, 16, 30] {
        let desktop = Desktop::with_depth(depth);
        let words = ["cannot open a window", &format!("has {depth}-bit colour"), "24"];
        Run::of(desktop.command(&[]), "").fails(1, &words);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_manager_is_asked_to_map_the_window_with_its_class() {
    let desktop = Desktop::new();
    let manager = Observer::connect(&desktop);
    manager.become_window_manager();
    let window = desktop.start(desktop.command(&[]));
    // A manager that looks at once finds no class on the first request, so this one never sleeps.
    let start = std::time::Instant::now();
    while manager.grant_map_request().as_deref() != Some("neondrop") {
        assert!(start.elapsed().as_secs() < 60, "no class: {}", window.err());
        std::thread::yield_now();
    }
    let shown = eventually(|| {
        manager.grant_map_request();
        manager.sees_a_picture().then_some(())
    });
    assert!(shown.is_some(), "{}", window.err());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_at_rest_is_painted_again_when_it_is_uncovered() {
    let desktop = Desktop::new();
    let observer = Observer::connect(&desktop);
    let window = desktop.open(&[]);
    window.turn("key Escape");
    // The first time round, the change of focus may itself bring a new frame.
    for _ in 0..2 {
        desktop.xdotool(&format!("windowunmap --sync {} sleep 0.4", window.id));
        assert!(!observer.sees_a_picture());
        desktop.xdotool(&format!("windowmap --sync {}", window.id));
        assert!(eventually(|| observer.sees_a_picture().then_some(())).is_some());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_frame_that_is_sent_in_parts_shows_the_same_as_one_that_is_sent_whole() {
    let desktop = Desktop::new();
    let observer = Observer::connect(&desktop);
    let window = desktop.open(&[]);
    window.turn("key Escape");
    // A try can come before the menu is at rest, so each makes a change of its own.
    let agreed = eventually(|| {
        let before = observer.screenshot();
        window.keys("Down");
        desktop.xdotool("sleep 1");
        let in_parts = observer.screenshot();
        observer.wipe(&window.id);
        let is_same = || (observer.screenshot() == in_parts).then_some(());
        within(Duration::from_secs(2), is_same).filter(|()| in_parts != before)
    });
    assert!(agreed.is_some(), "{}", window.err());
}
