//! Runs the game until its window closes.
//!
//! Each pass reads input, draws a frame if one is due, and sleeps until the next frame or the next
//! input. A game at rest sleeps for longer.

use super::error::NoDisplay;
use super::game_window::GameWindow;
use super::heap;
use crate::app::application::App;
use crate::app::launch::Launch;
use crate::app::sound::Speaker;
use crate::look::Language;
use crate::render;
use crate::store::Folders;

const FRAME_MS: f64 = 1000.0 / 60.0;
/// How often a picture at rest looks at the pointer, the workers and the mod's files.
const REST_MS: f64 = 40.0;

/// Shows the game until it is closed. macOS wants this on the main thread.
pub fn run(launch: Launch, folders: Folders, language: Option<Language>) -> Result<(), NoDisplay> {
    heap::limit_slack();
    render::preload_font();
    let size_file = folders.window_size.clone();
    let mut app = App::new(launch, folders, language);
    let window = GameWindow::open(app.title(), size_file)?;
    app.begin();
    let outcome = show_until_closed(window, &mut app);
    app.close();
    _ = app.take_output().print();
    outcome
}

fn show_until_closed(mut window: GameWindow, app: &mut App) -> Result<(), NoDisplay> {
    window.show_frame(app)?;
    #[cfg(target_os = "linux")]
    window.set_icon(app);

    let mut speaker = Speaker::default();
    let mut frame_time = 0.0;
    let mut was_resting = false;
    while window.is_open() && !app.has_quit() {
        window.read_input(app);
        let now = window.now();
        if now - frame_time >= FRAME_MS || window.has_unshown_key() {
            // Frames keep their beat. A key, which is shown at once, starts a new one, and so does
            // a frame that is very late.
            let is_on_time = (FRAME_MS..2.0 * FRAME_MS).contains(&(now - frame_time));
            frame_time = if is_on_time { frame_time + FRAME_MS } else { now };
            window.show_frame(app)?;
            let output = app.take_output();
            for effect in &output.effects {
                speaker.play(*effect, app.volume());
            }
            if output.toggles_full_screen {
                window.toggle_full_screen();
            }
            // Nobody may be reading, and the game goes on all the same.
            _ = output.print();
        }

        let is_resting = app.is_resting();
        if is_resting && !was_resting {
            heap::trim();
        }
        was_resting = is_resting;
        let pause = if is_resting && !app.is_listening() { REST_MS } else { FRAME_MS };
        if !window.has_unshown_key() {
            window.wait_for_input(frame_time + pause);
        }
    }
    window.keep_size();
    Ok(())
}
