//! Pictures that leave the window: PNG, GIF and the icon.

mod film;
mod reel;

pub use film::gif;

use super::paint::{Canvas, Panel};
use super::{Extras, Options, Palette, Renderer, Scene};
use crate::look::Look;
use crate::play::Match;

/// The window's picture at `[width, height]`, as a PNG file's bytes.
pub fn png(play: &Match, look: &Look, options: Options, size: [usize; 2]) -> Vec<u8> {
    let mut canvas = Canvas::default();
    canvas.begin(size);
    Renderer::default()
        .draw(&mut canvas, &Scene { play, look, options, extras: &Extras::default() });
    canvas.finish();
    encode_png(&canvas)
}

pub(super) fn encode_png(canvas: &Canvas) -> Vec<u8> {
    let [width, height] = canvas.size().map(|side| side as u32);
    let rgb: Vec<u8> = canvas.pixels().iter().flat_map(|pixel| channels(*pixel)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
    written.expect("a canvas is never empty, and memory takes all that is written");
    file
}

fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// The first player on a dark tile, as `side` rows of `side` pixels, each `0xAARRGGBB`.
pub fn icon(look: &Look, options: Options, side: usize) -> Vec<u32> {
    let (palette, character) = (Palette::new(&look.theme, options), &look.players[0]);
    let mut canvas = Canvas::default();
    canvas.begin([side; 2]);
    let (tile, size) = (canvas.bounds(), side as f32);
    let panel = Panel::outline(size * 0.22, (size / 24.0).max(1.0), palette.frame);
    canvas.panel(tile, panel.filled(palette.ground, 1.0), 1.0);
    let stamp = canvas.still(&character.skin, character.color, size * 0.72);
    canvas.clipped(tile.inset(size * 0.07, size * 0.07), |it| it.stamp(&stamp, tile.centre(), 1.0));
    canvas.finish();
    canvas.pixels().to_vec()
}
