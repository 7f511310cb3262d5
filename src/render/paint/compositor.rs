//! Turns a list of things to draw into pixels, and repaints only where the list changed.
//!
//! The picture is cut into tiles. Each keeps a hash of the items that touch it, and is repainted
//! from a copy of the backdrop when that hash changes.

use super::beam::Beam;
use super::geometry::Area;
use super::pixel;
use super::sprite::Sprite;
use super::wash::Wash;
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::Rc;

const TILE: usize = 32;

/// A sprite, with the key of what it was made from.
#[derive(Clone)]
pub struct Stamp {
    pub(super) key: u64,
    pub(super) sprite: Rc<Sprite>,
}

impl Hash for Stamp {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

#[derive(Hash)]
pub enum Paint {
    Sprite(Stamp),
    Beam(Beam),
    Flat(u32),
    Wash(Wash),
}

#[derive(Hash)]
pub struct Item {
    pub paint: Paint,
    pub place: Area,
    /// The part of `place` that shows. Never empty, and inside the picture.
    pub shown: Area,
    pub opacity: u16,
}

impl Item {
    fn fingerprint(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(self)
    }

    fn paint(&self, pixels: &mut [u32], width: usize, region: Area) {
        let area = self.shown.within(region);
        if area.is_empty() {
            return;
        }
        let (x, opacity) = (area.left, self.opacity);
        for y in area.top..area.bottom {
            let row = &mut pixels[y as usize * width + x as usize..][..area.width()];
            match &self.paint {
                Paint::Sprite(stamp) => stamp.sprite.paint(self.place, x, y, row, opacity),
                Paint::Beam(beam) => beam.paint(x, y, row, opacity),
                Paint::Flat(color) => pixel::blend_with(row, opacity, |_| [*color; 4]),
                Paint::Wash(wash) => wash.paint(self.place, x, y, row),
            }
        }
    }
}

fn chain(hash: u64, next: u64) -> u64 {
    (hash.rotate_left(23) ^ next).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[derive(Default)]
pub struct Compositor {
    pub size: [usize; 2],
    pub pixels: Vec<u32>,
    backdrop: Vec<u32>,
    backdrop_hash: Option<u64>,
    /// Row by row. Empty when nothing on the picture can be trusted.
    tiles: Vec<u64>,
}

impl Compositor {
    pub fn resize(&mut self, size: [usize; 2]) {
        (self.size, self.backdrop_hash) = (size, None);
        for buffer in [&mut self.pixels, &mut self.backdrop] {
            // The memory is kept while the window is dragged, and returned once it is far smaller.
            buffer.resize(size[0] * size[1], 0);
            if buffer.capacity() > 2 * buffer.len() {
                buffer.shrink_to_fit();
            }
        }
    }

    /// Paints `live` over `backdrop`, and says whether any pixel may have changed.
    pub fn compose(&mut self, backdrop: &[Item], live: &[Item]) -> bool {
        let [width, height] = self.size;
        let hash = Some(backdrop.iter().map(Item::fingerprint).fold(1, chain));
        if hash != self.backdrop_hash {
            self.backdrop.fill(0);
            let whole = Area::sized(0, 0, width, height);
            backdrop.iter().for_each(|item| item.paint(&mut self.backdrop, width, whole));
            self.backdrop_hash = hash;
            self.tiles.clear();
        }

        let columns = width.div_ceil(TILE);
        let mut tiles = vec![1; columns * height.div_ceil(TILE)];
        for item in live {
            let (fingerprint, area) = (item.fingerprint(), item.shown);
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
                self.repaint(row, &stale, live);
            }
        }
        true
    }

    fn repaint(&mut self, row: usize, stale: &[bool], live: &[Item]) {
        let [width, height] = self.size;
        let band = Area::sized(0, (row * TILE) as i32, width, TILE.min(height - row * TILE));
        let items: Vec<_> =
            live.iter().filter(|item| !item.shown.within(band).is_empty()).collect();
        let mut left = 0;
        for run in stale.chunk_by(bool::eq) {
            let region = Area::sized(left, band.top, run.len() * TILE, TILE).within(band);
            left = region.right;
            if !run[0] {
                continue;
            }
            for y in region.top..region.bottom {
                let start = y as usize * width + region.left as usize;
                let span = start..start + region.width();
                self.pixels[span.clone()].copy_from_slice(&self.backdrop[span]);
            }
            items.iter().for_each(|item| item.paint(&mut self.pixels, width, region));
        }
    }
}
