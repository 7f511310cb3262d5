//! Single pictures, each drawn on a canvas of its own.

use crate::look::Look;
use crate::play::Match;
use crate::render::match_painter::MatchPainter;
use crate::render::options::DisplayOptions;
use crate::render::paint::{Canvas, Panel, rgb_bytes};
use crate::render::palette::Palette;
use crate::render::scene::{Scene, WindowInfo};

/// The window's picture at `[width, height]`, as a PNG file's bytes.
pub fn png(play: &Match, look: &Look, options: DisplayOptions, size: [usize; 2]) -> Vec<u8> {
    let mut canvas = Canvas::without_stand_ins();
    canvas.begin(size);
    let scene = Scene { play, look, options, window: &WindowInfo::default() };
    MatchPainter::default().draw(&mut canvas, &scene);
    canvas.finish();

    let [width, height] = canvas.size().map(|side| side as u32);
    let rgb: Vec<u8> = canvas.pixels().iter().flat_map(|pixel| rgb_bytes(*pixel)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("a canvas is never empty, and memory takes all that is written");
    file
}

/// The first player on a dark square, as `side` rows of `side` pixels, each `0xAARRGGBB`.
///
/// The window waits for its icon, so a skin that is too slow to paint is shown as a ring.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub fn icon(look: &Look, options: DisplayOptions, side: usize) -> Vec<u32> {
    let palette = Palette::new(&look.theme, options);
    let character = &look.players[0];
    let size = side as f32;
    let mut canvas = Canvas::default();
    canvas.begin([side; 2]);
    let square = canvas.bounds();
    let panel = Panel::outline(size * 0.22, (size / 24.0).max(1.0), palette.frame);
    canvas.panel(square, panel.filled(palette.ground, 1.0), 1.0);
    let sprite = canvas.skin_sprite(&character.skin, character.color, size * 0.72);
    let inside = square.inset(size * 0.07, size * 0.07);
    canvas.clipped(inside, |canvas| canvas.stamp(&sprite, square.centre(), 1.0));
    canvas.finish();
    canvas.pixels().to_vec()
}
