//! Gets the sprites of skins without making a frame late.
//!
//! A mod's skins may take seconds to paint, and each new size of window needs them all again. So
//! every frame has an allowance of work, and each missing sprite has an estimated cost:
//!
//! - A sprite that fits in what is left of the allowance is painted at once.
//! - One that would fit in a whole allowance waits for a later frame.
//! - One that costs more is painted on another thread.
//!
//! Until then a stand-in is shown. That is the sprite which showed the same drawing in the frame
//! before, scaled if need be, or else a plain ring. The sprites of the frame before are always
//! kept, whatever the cache drops, so a picture that stops changing always gets finished.

use super::background::BackgroundPainter;
use super::round;
use super::skin_layer::{LayerDrawing, paint_layers};
use super::sprite::{CachedSprite, Sprite, SpriteCache};
use crate::render::cache;
use rustc_hash::FxHashMap;

/// The allowance of a small frame, in the units of `LayerDrawing::cost`. A frame with more pixels
/// than this gets one unit for each. It is enough for the bundled mods' first frames.
const MIN_ALLOWANCE: usize = 4_000_000;

/// The sprites that one frame showed.
#[derive(Default)]
struct ShownSprites {
    /// Finished sprites, by their keys.
    finished: FxHashMap<u64, CachedSprite>,
    /// The last sprite shown for each drawing, in any pose, at each size.
    by_size: FxHashMap<(u64, u32), CachedSprite>,
    /// The largest sprite shown for each drawing, with the size that it was painted at.
    largest: FxHashMap<u64, (CachedSprite, f32)>,
    has_stand_ins: bool,
    /// Whether some stand-in was scaled or plain, and not just in the wrong pose.
    has_rough_stand_ins: bool,
}

impl ShownSprites {
    fn add(&mut self, drawing: u64, size: f32, sprite: &CachedSprite) {
        self.by_size.insert((drawing, size.to_bits()), sprite.clone());
        if self.largest.get(&drawing).is_none_or(|(_, largest)| *largest < size) {
            self.largest.insert(drawing, (sprite.clone(), size));
        }
    }
}

#[derive(Default)]
pub struct SkinSprites {
    is_unlimited: bool,
    allowance: usize,
    work_done: usize,
    /// Scaling takes time too, so it has an allowance of the same size, counted in pixels.
    pixels_scaled: usize,
    this_frame: ShownSprites,
    last_frame: ShownSprites,
    background: BackgroundPainter,
}

impl SkinSprites {
    /// Paints every sprite as soon as it is asked for.
    pub fn unlimited() -> Self {
        Self { is_unlimited: true, ..Self::default() }
    }

    pub fn begin_frame(&mut self, frame_pixels: usize, cache: &mut SpriteCache) {
        self.allowance = frame_pixels.max(MIN_ALLOWANCE);
        self.work_done = 0;
        self.pixels_scaled = 0;
        self.last_frame = std::mem::take(&mut self.this_frame);
        if let Some((key, sprite)) = self.background.poll() {
            self.last_frame.finished.insert(key, cache.keep(key, sprite));
        }
    }

    pub fn has_stand_ins(&self) -> bool {
        self.this_frame.has_stand_ins
    }

    #[cfg(test)]
    pub fn work_done(&self) -> usize {
        self.work_done
    }

    /// The sprite of these layers merged, or a stand-in for it.
    pub fn get(&mut self, layers: &[LayerDrawing], cache: &mut SpriteCache) -> CachedSprite {
        let key = cache::key(layers);
        if let Some(sprite) = self.this_frame.finished.get(&key) {
            return sprite.clone();
        }
        let Some(first) = layers.first() else { return blank(cache) };
        let size = first.size();
        let drawing = cache::key(layers.iter().map(LayerDrawing::identity).collect::<Vec<_>>());
        let other_pose = self.last_frame.by_size.get(&(drawing, size.to_bits())).cloned();

        let mut sprite = cache.get(key).or_else(|| self.last_frame.finished.get(&key).cloned());
        // An animation asks for new poses without end. They wait while anything looks rough, so
        // that they cannot use up every frame's allowance.
        let must_wait = other_pose.is_some() && self.last_frame.has_rough_stand_ins;
        if sprite.is_none() && !must_wait {
            sprite = self.paint_if_affordable(key, layers).map(|sprite| cache.keep(key, sprite));
        }
        if let Some(sprite) = sprite {
            self.this_frame.finished.insert(key, sprite.clone());
            self.this_frame.add(drawing, size, &sprite);
            return sprite;
        }

        self.this_frame.has_stand_ins = true;
        if let Some(sprite) = other_pose {
            self.this_frame.add(drawing, size, &sprite);
            return sprite;
        }
        self.this_frame.has_rough_stand_ins = true;
        self.scaled_stand_in(drawing, size).unwrap_or_else(|| plain_stand_in(first, cache))
    }

    fn paint_if_affordable(&mut self, key: u64, layers: &[LayerDrawing]) -> Option<Sprite> {
        let cost = layers.iter().map(LayerDrawing::cost).fold(0, usize::saturating_add);
        let work = self.work_done.saturating_add(cost);
        if work <= self.allowance || self.is_unlimited {
            self.work_done = work;
            return Some(paint_layers(layers.iter()));
        }
        if cost > self.allowance {
            self.background.request(key, layers);
        }
        None
    }

    fn scaled_stand_in(&mut self, drawing: u64, size: f32) -> Option<CachedSprite> {
        let (sprite, painted_size) = self.last_frame.largest.get(&drawing)?;
        self.this_frame.add(drawing, *painted_size, sprite);
        let scaled = sprite.scaled(size / painted_size);
        self.pixels_scaled += scaled.area().width() * scaled.area().height();
        (self.pixels_scaled <= self.allowance).then_some(scaled)
    }
}

/// A ring stands in for a skin's body, and nothing for its other layers.
fn plain_stand_in(layer: &LayerDrawing, cache: &mut SpriteCache) -> CachedSprite {
    if !layer.is_body() {
        return blank(cache);
    }
    let width = layer.size() * 0.9;
    let color = layer.color();
    cache.get_or_paint(("ring", width.to_bits(), color), || round::ring(width, color))
}

fn blank(cache: &mut SpriteCache) -> CachedSprite {
    cache.get_or_paint("blank", Sprite::blank)
}
