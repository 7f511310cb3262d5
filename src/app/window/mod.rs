//! The window's loop: the one place that touches the display, the clock and the speaker.

mod heap;
mod keyboard;
mod mouse;
#[cfg(test)]
mod tests;
#[cfg(target_os = "linux")]
mod x11;

use super::application::App;
use super::event::WindowEvent;
use super::notices::Output;
use super::opening::Launch;
use super::sound::Speaker;
use crate::look::Language;
use crate::render::paint::Canvas;
use crate::store::Folders;
use keyboard::{Keyboard, Stroke};
use minifb::{InputCallback, ScaleMode, WindowOptions};
use mouse::Mouse;
use std::io::Write;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

const OPENING_SIZE: [usize; 2] = [1080, 700];
/// A larger window is drawn only this far.
const MAX_SIDE: usize = 8192;
const FRAME_MS: f64 = 1000.0 / 60.0;
/// How often a picture at rest looks at the pointer, the workers and the mod's files.
const REST_MS: f64 = 40.0;
/// X11 does not repaint a window that was uncovered.
const REPAINT_MS: f64 = 1000.0;

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {0}\n\
     Only play, resume and replay need a display. These need none: show, list, new, check, test, \
     count, best, solve, simulate, and replay with --gif or --json."
)]
pub struct NoDisplay(String);

/// minifb crashes if `XMODIFIERS` names an input method that is not running.
///
/// # Safety
///
/// No other thread may have started.
pub unsafe fn disown_input_method() {
    if cfg!(all(unix, not(target_os = "macos"))) {
        // SAFETY: the caller has no thread that could be reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

/// Shows the game until it is closed. macOS wants this on the main thread.
pub fn run(launch: Launch, folders: Folders, language: Option<Language>) -> Result<(), NoDisplay> {
    let no_display = |error| match error {
        minifb::Error::WindowCreate(why) | minifb::Error::UpdateFailed(why) => NoDisplay(why),
        other => NoDisplay(other.to_string()),
    };
    heap::limit_slack();
    let mut app = App::new(launch, folders, language);
    let window = Window::open(app.title()).map_err(no_display)?;
    app.begin();
    let outcome = window.show(&mut app);
    app.close();
    print(&app.take_output());
    outcome.map_err(no_display)
}

/// Nobody may be reading, and the game goes on all the same.
fn print(output: &Output) {
    output.results.iter().for_each(|line| _ = writeln!(std::io::stdout(), "{line}"));
    output.errors.iter().for_each(|line| _ = writeln!(std::io::stderr(), "{line}"));
}

/// Unlike minifb's own list of keys, this loses no short tap, and keeps the order.
struct Strokes(Sender<Stroke>);

impl InputCallback for Strokes {
    fn add_char(&mut self, code_point: u32) {
        _ = char::from_u32(code_point).map(|character| self.0.send(Stroke::Typed(character)));
    }

    fn set_key_state(&mut self, code: minifb::Key, down: bool) {
        _ = self.0.send(if down { Stroke::Down(code) } else { Stroke::Up(code) });
    }
}

struct Window {
    native: minifb::Window,
    opened: Instant,
    title: String,
    strokes: Receiver<Stroke>,
    keyboard: Keyboard,
    mouse: Mouse,
    /// Unknown until the focus first comes: with no window manager, keys come and it never does.
    focused: Option<bool>,
    presented_at: Option<f64>,
}

impl Window {
    fn open(title: String) -> minifb::Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let [width, height] = OPENING_SIZE;
        let mut native = minifb::Window::new(&title, width, height, options)?;
        native.set_target_fps(0);
        let (sender, strokes) = channel();
        native.set_input_callback(Box::new(Strokes(sender)));
        Ok(Self {
            mouse: Mouse::new(&native),
            native,
            opened: Instant::now(),
            title,
            strokes,
            keyboard: Keyboard::default(),
            focused: None,
            presented_at: None,
        })
    }

    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64() * 1000.0
    }

    fn show(mut self, app: &mut App) -> minifb::Result<()> {
        let (mut canvas, mut speaker) = (Canvas::default(), Speaker::default());
        self.frame(app, &mut canvas)?;
        #[cfg(target_os = "linux")]
        x11::introduce(&mut self.native, |side| app.icon(side));
        let (mut frame_at, mut was_resting) = (0.0, false);
        while self.native.is_open() && !app.has_quit() {
            self.native.update();
            self.listen(app);
            let now = self.now();
            if now - frame_at >= FRAME_MS {
                // Frames keep their beat, unless one is so late that it starts a new one.
                let on_time = now - frame_at < 2.0 * FRAME_MS;
                frame_at = if on_time { frame_at + FRAME_MS } else { now };
                self.frame(app, &mut canvas)?;
                let output = app.take_output();
                output.effects.iter().for_each(|effect| speaker.play(*effect, app.volume()));
                print(&output);
            }
            let resting = app.is_resting();
            if !std::mem::replace(&mut was_resting, resting) && resting {
                heap::trim();
            }
            self.mouse.wait(frame_at + if resting { REST_MS } else { FRAME_MS } - self.now());
        }
        Ok(())
    }

    /// Must follow each update, because the next one forgets the wheel.
    fn listen(&mut self, app: &mut App) {
        let strokes: Vec<_> = self.strokes.try_iter().collect();
        let keys = self.keyboard.read(&strokes);
        let mut clicks = self.mouse.read(&self.native);
        // The pointer is reported even through another window that lies on top.
        clicks.retain(|event| {
            self.focused != Some(false) || !matches!(event, WindowEvent::PointerMoved(_))
        });
        keys.into_iter().chain(clicks).for_each(|event| app.handle(event, self.now()));

        // On macOS, minifb's answer does not follow the focus at all.
        match (self.focused, self.native.is_active() && !cfg!(target_os = "macos")) {
            (Some(true), false) => {
                self.focused = Some(false);
                self.keyboard.release_all();
                app.handle(WindowEvent::FocusLost, self.now());
            }
            (None | Some(false), true) => (self.focused, self.presented_at) = (Some(true), None),
            _ => {}
        }
    }

    fn frame(&mut self, app: &mut App, canvas: &mut Canvas) -> minifb::Result<()> {
        let now = self.now();
        let size = <[usize; 2]>::from(self.native.get_size()).map(|side| side.clamp(1, MAX_SIDE));
        let resized = size != canvas.size();
        let mut changed = false;
        if app.advance(now) || resized {
            canvas.begin(size);
            app.draw(canvas);
            changed = canvas.finish();
            let title = app.title();
            if title != self.title {
                self.native.set_title(&title);
                self.title = title;
            }
        }
        // Windows repaints from the last buffer it was given, so one that moved is always given.
        if changed || resized || self.presented_at.is_none_or(|at| now - at >= REPAINT_MS) {
            self.presented_at = Some(now);
            self.native.update_with_buffer(canvas.pixels(), size[0], size[1])?;
            self.listen(app);
        }
        Ok(())
    }
}
