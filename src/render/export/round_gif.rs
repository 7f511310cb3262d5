//! A round as a GIF.
//!
//! The moves are played again by the same `Match` that the window runs, as a replay,
//! and a frame is drawn at fixed steps of time. Of a long round only the last moves
//! are played, after a time-lapse of the rest.

use super::gif_writer::GifWriter;
use crate::look::Look;
use crate::play::{Match, MatchState};
use crate::render::match_painter::MatchPainter;
use crate::render::options::DisplayOptions;
use crate::render::paint::Canvas;
use crate::render::scene::{Scene, WindowInfo};
use crate::rules::{Fault, Move, Referee};

const SIZE: [usize; 2] = [768, 432];
// How long frames are shown, in the hundredths of a second that a GIF counts in.
const FRAME_DELAY: u16 = 4;
const TIME_LAPSE_DELAY: u16 = 12;
const LAST_FRAME_DELAY: u16 = 200;
const STEPS_PER_FRAME: u8 = 2;
const STEP_MS: f64 = 20.0;
const MAX_PLAYED_MOVES: usize = 60;
const TIME_LAPSE_FRAMES: usize = 40;
const FRAMES_BEFORE_FIRST_MOVE: usize = 10;
const FRAMES_AFTER_LAST_MOVE: usize = 30;

struct GifFramePainter<'a> {
    canvas: Canvas,
    painter: MatchPainter,
    look: &'a Look,
    options: DisplayOptions,
}

impl GifFramePainter<'_> {
    fn paint(&mut self, play: &Match) -> &[u32] {
        let without_keys = WindowInfo { keys: Some(Vec::new()), ..WindowInfo::default() };
        let scene = Scene { play, look: self.look, options: self.options, window: &without_keys };
        self.canvas.begin(SIZE);
        self.painter.draw(&mut self.canvas, &scene);
        self.canvas.finish();
        self.canvas.pixels()
    }
}

/// The match's round, from its first move to where it stands, as a GIF file's bytes.
pub fn gif(
    referee: &Referee,
    play: &Match,
    look: &Look,
    options: DisplayOptions,
) -> Result<Vec<u8>, Fault> {
    let moves: Vec<Move> = play.round().history().moves().collect();
    let canvas = Canvas::without_stand_ins();
    let mut frames = GifFramePainter { canvas, painter: MatchPainter::for_gif(), look, options };

    // One palette serves all the frames, so that nothing shimmers.
    let sampled =
        [moves.len() / 3, moves.len() * 2 / 3, moves.len().saturating_sub(1), moves.len()];
    let mut replay = play.to_replay();
    let mut samples = Vec::new();
    for count in sampled {
        replay.show_position(referee, count)?;
        samples.extend_from_slice(frames.paint(&replay));
    }
    let mut writer = GifWriter::new(SIZE, samples.iter().copied());

    let skipped = moves.len().saturating_sub(MAX_PLAYED_MOVES);
    for count in (0..skipped).step_by(skipped.div_ceil(TIME_LAPSE_FRAMES).max(1)) {
        replay.show_position(referee, count)?;
        writer.add(frames.paint(&replay), TIME_LAPSE_DELAY);
    }

    replay.show_position(referee, skipped)?;
    frames.painter = MatchPainter::for_gif();
    let mut add_frame = |replay: &mut Match| {
        writer.add(frames.paint(replay), FRAME_DELAY);
        // Only the fall keeps its real speed. The selector hurries, which makes a smaller file.
        let is_aiming =
            replay.is_moving() && matches!(replay.round().state(), MatchState::Playing(_));
        let steps = if is_aiming { 2 * STEPS_PER_FRAME } else { STEPS_PER_FRAME };
        (0..steps).try_for_each(|_| replay.frame(referee, STEP_MS))
    };
    for _ in 0..FRAMES_BEFORE_FIRST_MOVE {
        add_frame(&mut replay)?;
    }
    for &mv in &moves[skipped..] {
        replay.round_mut().submit_for_this_turn(mv);
        while replay.is_moving() {
            add_frame(&mut replay)?;
        }
    }
    for _ in 0..FRAMES_AFTER_LAST_MOVE {
        add_frame(&mut replay)?;
    }
    writer.add(frames.paint(&replay), LAST_FRAME_DELAY);
    Ok(writer.finish())
}
