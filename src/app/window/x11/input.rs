//! Turns X11's events into the app's, in the order in which the server sent them.

use super::connection::XConnection;
use super::event_queue;
use super::keymap::Keymap;
use super::server_clock::ServerClock;
use super::typing::Typist;
use crate::app::event::{WheelTurn, WindowEvent};
use crate::app::window::held_keys::HeldKeys;
use crate::app::window::pointer::PointerTracker;
use std::ffi::c_int;
use std::time::Duration;
use x11_dl::xlib::{self, XButtonEvent, XEvent, XFocusChangeEvent, XKeyEvent};

pub struct X11Input {
    socket: c_int,
    held_keys: HeldKeys,
    typist: Typist,
    pointer: PointerTracker,
    clock: ServerClock,
    /// This is not the same as having no focus: with no window manager, it never comes or goes.
    has_lost_focus: bool,
    is_exposed: bool,
}

impl X11Input {
    pub fn attach(window: &mut minifb::Window) -> Self {
        let connection = XConnection::of(window);
        event_queue::watch(&connection);
        Self {
            // SAFETY: the display is open.
            socket: unsafe { (connection.xlib.XConnectionNumber)(connection.display) },
            held_keys: HeldKeys::default(),
            typist: Typist::default(),
            pointer: PointerTracker::default(),
            clock: ServerClock::default(),
            has_lost_focus: false,
            is_exposed: false,
        }
    }

    /// The events that have come by `now`, each with the time at which it happened.
    pub fn read(&mut self, window: &mut minifb::Window, now: f64) -> Vec<(WindowEvent, f64)> {
        let mut events = Vec::new();
        let movement = self.pointer.follow(window);
        // The pointer is reported even through another window that lies on top.
        if !self.has_lost_focus {
            events.extend(movement.map(|movement| (movement, now)));
        }
        for event in event_queue::take() {
            let time = match event.get_type() {
                xlib::KeyPress | xlib::KeyRelease => {
                    self.clock.time_of(XKeyEvent::from(event).time as u32, now)
                }
                _ => now,
            };
            let translated = match event.get_type() {
                xlib::KeyPress => self.press(XKeyEvent::from(event), window),
                _ => [self.translate(event), None],
            };
            events.extend(translated.into_iter().flatten().map(|event| (event, time)));
        }
        events
    }

    /// Whether a part of the window was uncovered since the last call. X11 does not repaint it.
    pub fn take_exposure(&mut self) -> bool {
        std::mem::take(&mut self.is_exposed)
    }

    /// Sleeps until the server has something to say, for `limit` at most.
    pub fn wait(&self, limit: Duration) {
        // Any call that waits for the server's answer may have read some events on the way.
        if !event_queue::is_empty() {
            return;
        }
        let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        let milliseconds = limit.as_micros().div_ceil(1000) as c_int;
        // SAFETY: the pointer is to the one entry that the count says.
        unsafe { libc::poll(&mut socket, 1, milliseconds) };
    }

    /// The key that went down, unless this is a repeat, and then what it typed.
    fn press(&mut self, press: XKeyEvent, window: &minifb::Window) -> [Option<WindowEvent>; 2] {
        let connection = XConnection::of(window);
        let Some(keymap) = Keymap::fetch(&connection) else { return [None; 2] };
        let keycode = press.keycode as u8;
        let key_down = self.held_keys.press(keycode, || keymap.key(keycode, press.state));
        let typed = keymap.typed(keycode, press.state, &mut self.typist);
        [key_down, typed.map(WindowEvent::Typed)]
    }

    fn translate(&mut self, event: XEvent) -> Option<WindowEvent> {
        match event.get_type() {
            xlib::KeyRelease => self.held_keys.release(XKeyEvent::from(event).keycode as u8),
            xlib::ButtonPress => button_event(XButtonEvent::from(event)),
            xlib::FocusIn | xlib::FocusOut => self.change_focus(XFocusChangeEvent::from(event)),
            xlib::Expose => {
                self.is_exposed = true;
                None
            }
            _ => None,
        }
    }

    fn change_focus(&mut self, change: XFocusChangeEvent) -> Option<WindowEvent> {
        // This only says that the focus of some other window changed while the pointer was here.
        if change.detail == xlib::NotifyPointer {
            return None;
        }
        self.has_lost_focus = change.type_ == xlib::FocusOut;
        if !self.has_lost_focus {
            return None;
        }
        self.held_keys.forget_all();
        self.typist.forget_accent();
        Some(WindowEvent::FocusLost)
    }
}

fn button_event(press: XButtonEvent) -> Option<WindowEvent> {
    match press.button {
        xlib::Button1 => Some(WindowEvent::Click([press.x as f32, press.y as f32])),
        xlib::Button3 => Some(WindowEvent::RightClick),
        xlib::Button4 => Some(WindowEvent::Wheel(WheelTurn::Up)),
        xlib::Button5 => Some(WindowEvent::Wheel(WheelTurn::Down)),
        _ => None,
    }
}
