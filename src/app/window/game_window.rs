//! The open window. It hands the system's input to the app, and the app's frames to the system.

use super::error::NoDisplay;
#[cfg(not(target_os = "linux"))]
use super::polled::{self, PolledInput as SystemInput, is_full_screen, toggle_full_screen};
use super::size_memory::SizeMemory;
#[cfg(target_os = "linux")]
use super::x11::{self, X11Input as SystemInput, is_full_screen, toggle_full_screen};
use crate::app::application::App;
use crate::app::event::WindowEvent;
use crate::render::paint::Canvas;
use crate::store::window_size;
use minifb::{ScaleMode, WindowOptions};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A larger window is drawn only this far.
const MAX_SIDE: usize = 8192;

pub struct GameWindow {
    /// Windows repaints from the canvas's pixels, so this comes first and is dropped before them.
    native: minifb::Window,
    canvas: Canvas,
    input: SystemInput,
    size_memory: SizeMemory,
    title: String,
    opened: Instant,
    has_unshown_key: bool,
}

impl GameWindow {
    /// `size_file` remembers the window's size from one launch to the next.
    pub fn open(title: String, size_file: PathBuf) -> Result<Self, NoDisplay> {
        // An X server may reset when its last client leaves, so this stays until the window is up.
        #[cfg(target_os = "linux")]
        let checked_display = x11::CheckedDisplay::open()?;
        #[cfg(target_os = "linux")]
        let monitor = checked_display.monitor();
        #[cfg(not(target_os = "linux"))]
        let monitor = polled::monitor();
        let [width, height] = monitor.opening_size(window_size::read(&size_file));

        // The canvas always has the window's size, and this is the cheapest way to copy it.
        let scale_mode = ScaleMode::UpperLeft;
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        let mut native = minifb::Window::new(&title, width, height, options)?;
        // Otherwise minifb sleeps in every update, where no input can wake it.
        native.set_target_fps(0);
        let input = SystemInput::attach(&mut native);
        #[cfg(target_os = "linux")]
        x11::set_class(&native);
        Ok(Self {
            native,
            canvas: Canvas::default(),
            input,
            size_memory: SizeMemory::new(size_file, [width, height]),
            title,
            opened: Instant::now(),
            has_unshown_key: false,
        })
    }

    #[cfg(target_os = "linux")]
    pub fn set_icon(&mut self, app: &App) {
        const SIDE: usize = 128;
        x11::set_icon(&self.native, SIDE, &app.icon(SIDE));
    }

    pub fn is_open(&self) -> bool {
        #[cfg(not(target_os = "linux"))]
        if self.input.asks_to_close() {
            return false;
        }
        self.native.is_open()
    }

    pub fn toggle_full_screen(&mut self) {
        self.keep_size();
        toggle_full_screen(&self.native);
    }

    /// Remembers the window's size without waiting to see whether it lasts.
    pub fn keep_size(&mut self) {
        self.size_memory.keep(|| is_full_screen(&self.native));
    }

    /// The milliseconds since the window opened.
    pub fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64() * 1000.0
    }

    /// Whether a key has been pressed since the last frame began.
    pub fn has_unshown_key(&self) -> bool {
        self.has_unshown_key
    }

    pub fn read_input(&mut self, app: &mut App) {
        self.native.update();
        self.deliver_events(app);
    }

    /// Sleeps until there may be input, and no later than `deadline` on the clock of [`Self::now`].
    pub fn wait_for_input(&self, deadline: f64) {
        let milliseconds = (deadline - self.now()).max(0.0);
        self.input.wait(Duration::from_secs_f64(milliseconds / 1000.0));
    }

    /// Brings the app up to the present, and shows its picture if the screen lacks it.
    pub fn show_frame(&mut self, app: &mut App) -> Result<(), NoDisplay> {
        self.has_unshown_key = false;
        let (width, height) = self.native.get_size();
        let size = [width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE)];
        if self.size_memory.has_settled(size, self.now()) {
            self.keep_size();
        }
        let is_resized = size != self.canvas.size();
        let must_draw = app.advance(self.now()) || is_resized;

        // A resize moves the pixels, and Windows must get their new address before it repaints.
        let needs_whole_frame = is_resized;
        #[cfg(target_os = "linux")]
        let needs_whole_frame = self.input.take_exposure() || needs_whole_frame;
        let mut has_changed = false;
        if must_draw {
            self.canvas.begin(size);
            app.draw(&mut self.canvas);
            has_changed = self.canvas.finish();
        }
        if needs_whole_frame {
            self.show_whole_frame()?;
        } else if has_changed {
            self.show_changes()?;
        }
        if must_draw {
            self.set_title(app.title());
        }
        if needs_whole_frame || has_changed {
            self.deliver_events(app);
        }
        Ok(())
    }

    fn show_whole_frame(&mut self) -> Result<(), NoDisplay> {
        let [width, height] = self.canvas.size();
        Ok(self.native.update_with_buffer(self.canvas.pixels(), width, height)?)
    }

    #[cfg(target_os = "linux")]
    fn show_changes(&mut self) -> Result<(), NoDisplay> {
        x11::show_changes(&self.native, &self.canvas);
        // Xlib may have read events while it wrote, and those would not end the next wait.
        self.native.update();
        Ok(())
    }

    #[cfg(not(target_os = "linux"))]
    fn show_changes(&mut self) -> Result<(), NoDisplay> {
        self.show_whole_frame()
    }

    fn set_title(&mut self, title: String) {
        if title != self.title {
            self.native.set_title(&title);
            self.title = title;
        }
    }

    /// This must follow each of minifb's updates, because the next one forgets the wheel.
    fn deliver_events(&mut self, app: &mut App) {
        let now = self.now();
        #[cfg(target_os = "linux")]
        let events = self.input.read(&mut self.native, now);
        // These systems' keys are polled, and so have no time of their own.
        #[cfg(not(target_os = "linux"))]
        let events = self.input.read(&mut self.native).into_iter().map(|event| (event, now));
        for (event, time) in events {
            self.has_unshown_key |= matches!(event, WindowEvent::KeyDown(_));
            app.handle(event, time);
        }
    }
}
