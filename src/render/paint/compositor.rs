//! Turns a list of things to draw into pixels, and repaints only where the list changed.
//!
//! The picture is cut into tiles. Each keeps a hash of the commands that touch it, and is repainted
//! from a copy of the backdrop when that hash changes.

use super::draw_list::{Brush, DrawCommand};
use super::pixel;
use crate::render::geometry::PixelRect;
use std::hash::BuildHasher;

/// The side of a tile, in pixels.
const TILE: usize = 32;

fn fingerprint(command: &DrawCommand) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(command)
}

/// Paints the part of a command that lies in `region`, on a picture `width` pixels wide.
fn paint(command: &DrawCommand, pixels: &mut [u32], width: usize, region: PixelRect) {
    let DrawCommand { place, opacity, .. } = *command;
    let area = command.shown.within(region);
    if area.is_empty() {
        return;
    }
    let x = area.left;
    for y in area.top..area.bottom {
        let row = &mut pixels[y as usize * width + x as usize..][..area.width()];
        match &command.brush {
            Brush::Sprite(cached) => cached.sprite().paint(place, x, y, row, opacity),
            Brush::ScaledSprite(cached) => cached.sprite().paint_scaled(place, x, y, row, opacity),
            Brush::Beam(beam) => beam.paint(x, y, row, opacity),
            Brush::Flat(color) => pixel::blend_with(row, opacity, |_| [*color; 4]),
            Brush::Sky(gradient) => gradient.paint(place, x, y, row),
        }
    }
}

/// Adds a fingerprint to a hash, in such a way that their order matters.
fn chain(hash: u64, next: u64) -> u64 {
    (hash.rotate_left(23) ^ next).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[derive(Default)]
pub struct Compositor {
    size: [usize; 2],
    pixels: Vec<u32>,
    backdrop: Vec<u32>,
    backdrop_hash: Option<u64>,
    /// The tiles' hashes, row by row. This is empty when the whole picture must be repainted.
    tiles: Vec<u64>,
    /// What the last frame repainted, as at most one rectangle for each row of tiles.
    changed: Vec<PixelRect>,
}

impl Compositor {
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn changed(&self) -> &[PixelRect] {
        &self.changed
    }

    pub fn resize(&mut self, size: [usize; 2]) {
        self.size = size;
        self.backdrop_hash = None;
        for buffer in [&mut self.pixels, &mut self.backdrop] {
            // The memory is kept while the window is dragged, and returned once it is far smaller.
            buffer.resize(size[0] * size[1], 0);
            if buffer.capacity() > 2 * buffer.len() {
                buffer.shrink_to_fit();
            }
        }
    }

    /// Paints `foreground` over `backdrop`, and says whether any pixel may have changed.
    pub fn compose(&mut self, backdrop: &[DrawCommand], foreground: &[DrawCommand]) -> bool {
        let [width, height] = self.size;
        self.changed.clear();
        let hash = Some(backdrop.iter().map(fingerprint).fold(1, chain));
        if hash != self.backdrop_hash {
            self.backdrop.fill(0);
            let whole = PixelRect::sized(0, 0, width, height);
            for command in backdrop {
                paint(command, &mut self.backdrop, width, whole);
            }
            self.backdrop_hash = hash;
            self.tiles.clear();
        }

        let columns = width.div_ceil(TILE);
        let mut tiles = vec![1; columns * height.div_ceil(TILE)];
        for command in foreground {
            let fingerprint = fingerprint(command);
            let area = command.shown;
            let span = |from: i32, to: i32| from as usize / TILE..(to as usize).div_ceil(TILE);
            for row in span(area.top, area.bottom) {
                let touched = &mut tiles[row * columns..][span(area.left, area.right)];
                touched.iter_mut().for_each(|tile| *tile = chain(*tile, fingerprint));
            }
        }
        let before = std::mem::replace(&mut self.tiles, tiles);
        if before == self.tiles {
            return false;
        }
        for row in 0..height.div_ceil(TILE) {
            let tiles = row * columns..(row + 1) * columns;
            let stale: Vec<bool> = tiles.map(|i| before.get(i) != self.tiles.get(i)).collect();
            if stale.contains(&true) {
                self.repaint(row, &stale, foreground);
            }
        }
        true
    }

    fn repaint(&mut self, row: usize, stale: &[bool], foreground: &[DrawCommand]) {
        let [width, height] = self.size;
        let band = PixelRect::sized(0, (row * TILE) as i32, width, TILE.min(height - row * TILE));
        let commands: Vec<_> =
            foreground.iter().filter(|command| !command.shown.within(band).is_empty()).collect();
        let mut left = 0;
        let mut changed: Option<PixelRect> = None;
        for run in stale.chunk_by(bool::eq) {
            let region = PixelRect::sized(left, band.top, run.len() * TILE, TILE).within(band);
            left = region.right;
            if !run[0] {
                continue;
            }
            for y in region.top..region.bottom {
                let start = y as usize * width + region.left as usize;
                let span = start..start + region.width();
                self.pixels[span.clone()].copy_from_slice(&self.backdrop[span]);
            }
            for command in &commands {
                paint(command, &mut self.pixels, width, region);
            }
            changed = Some(changed.map_or(region, |earlier| earlier.joined(region)));
        }
        self.changed.extend(changed);
    }
}
