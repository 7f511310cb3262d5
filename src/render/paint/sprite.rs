//! Small finished pictures, and the cache that keeps them from frame to frame.

use super::pixel::{self, OPAQUE};
use crate::render::cache::{self, Cache};
use crate::render::geometry::PixelRect;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// Sprites may take as much memory as this many frames, or `MIN_CACHE_BYTES` if that is more.
const CACHE_FRAMES: usize = 3;
const MIN_CACHE_BYTES: usize = 6 << 20;

pub struct Sprite {
    /// Where it lies about its origin, which is the point that it is stamped on.
    pub area: PixelRect,
    pub pixels: Vec<u32>,
}

impl Sprite {
    pub fn blank() -> Self {
        Self { area: PixelRect::sized(0, 0, 1, 1), pixels: vec![0] }
    }

    pub fn merged(behind: &Self, front: &Self) -> Self {
        let area = behind.area.joined(front.area);
        let mut pixels = vec![0; area.width() * area.height()];
        for layer in [behind, front] {
            let left = (layer.area.left - area.left) as usize;
            let width = layer.area.width();
            let rows = pixels.chunks_mut(area.width()).skip((layer.area.top - area.top) as usize);
            for (behind, front) in rows.zip(layer.pixels.chunks(width)) {
                pixel::blend(&mut behind[left..][..width], front, OPAQUE);
            }
        }
        Self { area, pixels }
    }

    /// Paints the part of row `y` that starts at `x`, for the sprite placed on `place`. A place
    /// larger than the sprite repeats its middle row and column, so one small frame fits any box.
    pub fn paint(&self, place: PixelRect, x: i32, y: i32, row: &mut [u32], opacity: u16) {
        let width = self.area.width();
        let height = self.area.height();
        let x = (x - place.left) as usize;
        let y = (y - place.top) as usize;
        let y = y.min(height / 2).max(y.saturating_sub(place.height() - height));
        let source = &self.pixels[y * width..][..width];
        let middle = width / 2;
        let extra = place.width() - width;
        if extra == 0 {
            return pixel::blend(row, &source[x..][..row.len()], opacity);
        }
        let (before, rest) = row.split_at_mut(middle.saturating_sub(x).min(row.len()));
        let repeats = (middle + extra).saturating_sub(x + before.len()).min(rest.len());
        let (between, after) = rest.split_at_mut(repeats);
        pixel::blend(before, &source[x.min(middle)..][..before.len()], opacity);
        if source[middle] != 0 {
            pixel::blend_with(between, opacity, |_| [source[middle]; 4]);
        }
        pixel::blend(after, &source[x.saturating_sub(extra).max(middle)..][..after.len()], opacity);
    }

    /// As `paint`, but scales the sprite to fill `place`, by taking the nearest pixels.
    pub fn paint_scaled(&self, place: PixelRect, x: i32, y: i32, row: &mut [u32], opacity: u16) {
        let width = self.area.width();
        let source_y = (y - place.top) as usize * self.area.height() / place.height();
        let source = &self.pixels[source_y * width..][..width];
        let step = width as f32 / place.width() as f32;
        let start = (x - place.left) as usize;
        let sample =
            |index: usize| source[(((start + index) as f32 * step) as usize).min(width - 1)];
        pixel::blend_with(row, opacity, |index| [0, 1, 2, 3].map(|lane| sample(index + lane)));
    }
}

/// A shared sprite, with the key of what it was painted from.
#[derive(Clone)]
pub struct CachedSprite {
    key: u64,
    sprite: Rc<Sprite>,
    /// Where it is drawn about its origin. This is the sprite's own area unless it is scaled.
    area: PixelRect,
}

impl CachedSprite {
    pub(super) fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    pub(super) fn area(&self) -> PixelRect {
        self.area
    }

    pub(super) fn is_scaled(&self) -> bool {
        self.area != self.sprite.area
    }

    pub(super) fn scaled(&self, factor: f32) -> Self {
        Self { area: self.sprite.area.scaled(factor), ..self.clone() }
    }
}

impl Hash for CachedSprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

pub struct SpriteCache {
    kept: Cache<CachedSprite>,
    /// If this is set, it is given in the place of every sprite, so that none is painted.
    #[cfg(test)]
    substitute: Option<CachedSprite>,
}

impl Default for SpriteCache {
    fn default() -> Self {
        Self {
            kept: Cache::new(MIN_CACHE_BYTES),
            #[cfg(test)]
            substitute: None,
        }
    }
}

impl SpriteCache {
    #[cfg(test)]
    pub fn all_blank() -> Self {
        let mut cache = Self::default();
        cache.substitute = Some(cache.keep(0, Sprite::blank()));
        cache
    }

    pub fn fit_to_frame(&mut self, frame_bytes: usize) {
        self.kept.set_budget((CACHE_FRAMES * frame_bytes).max(MIN_CACHE_BYTES));
    }

    pub fn get(&mut self, key: u64) -> Option<CachedSprite> {
        #[cfg(test)]
        if self.substitute.is_some() {
            return self.substitute.clone();
        }
        self.kept.get(key)
    }

    pub fn keep(&mut self, key: u64, sprite: Sprite) -> CachedSprite {
        let bytes = size_of_val(&sprite.pixels[..]);
        self.kept.keep(key, CachedSprite { key, area: sprite.area, sprite: Rc::new(sprite) }, bytes)
    }

    /// `recipe` must hold everything that the painted sprite depends on.
    pub fn get_or_paint(
        &mut self,
        recipe: impl Hash,
        paint: impl FnOnce() -> Sprite,
    ) -> CachedSprite {
        let key = cache::key(recipe);
        self.get(key).unwrap_or_else(|| self.keep(key, paint()))
    }
}
