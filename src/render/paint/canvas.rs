//! What a frame is drawn on. Every frame is described whole; only what changed is painted.

use super::beam::Beam;
use super::cache::{self, Cache};
use super::compositor::{Compositor, Item, Paint, Stamp};
use super::geometry::{Area, Point, Rect, snap};
use super::pixel;
use super::sprite::Sprite;
use super::wash::Wash;
use crate::look::Color;
use crate::render::text::Typesetter;
use std::hash::Hash;
use std::rc::Rc;

/// Sprites may take as much memory as this many frames, or `LEAST_SPRITE_BYTES` if that is more.
const SPRITE_FRAMES: usize = 3;
const LEAST_SPRITE_BYTES: usize = 6 << 20;

pub struct Canvas {
    compositor: Compositor,
    items: Vec<Item>,
    /// How many of the items belong to the backdrop.
    baked: usize,
    clip: Area,
    /// Tubes are plain strokes, with no core and no glow.
    pub(super) unlit: bool,
    sprites: Cache<Stamp>,
    pub(super) typesetter: Typesetter,
    #[cfg(test)]
    pub(super) written: Vec<super::proof::Written>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            compositor: Compositor::default(),
            items: Vec::new(),
            baked: 0,
            clip: Area::sized(0, 0, 0, 0),
            unlit: false,
            sprites: Cache::new(LEAST_SPRITE_BYTES),
            typesetter: Typesetter::default(),
            #[cfg(test)]
            written: Vec::new(),
        }
    }
}

impl Canvas {
    /// Starts a frame of `[width, height]` pixels.
    pub fn begin(&mut self, size: [usize; 2]) {
        let size = size.map(|side| side.max(1));
        if size != self.compositor.size {
            self.compositor.resize(size);
            let frame = size_of_val(self.pixels());
            self.sprites.budget = (SPRITE_FRAMES * frame).max(LEAST_SPRITE_BYTES);
        }
        self.items.clear();
        #[cfg(test)]
        self.written.clear();
        (self.baked, self.unlit) = (0, false);
        self.clip = self.bounds().into();
    }

    /// Draws the rest of the frame without neon, which blurs edges and is lost on a pale ground.
    pub fn turn_off_glow(&mut self) {
        self.unlit = true;
    }

    /// Makes all that was drawn so far the backdrop, which costs nothing until it changes.
    pub fn bake(&mut self) {
        self.baked = self.items.len();
    }

    /// Paints the frame, and says whether it differs from the one before.
    pub fn finish(&mut self) -> bool {
        let (backdrop, live) = self.items.split_at(self.baked);
        self.compositor.compose(backdrop, live)
    }

    /// The last frame finished, row by row. Red, green and blue are each pixel's low three bytes.
    pub fn pixels(&self) -> &[u32] {
        &self.compositor.pixels
    }

    pub fn size(&self) -> [usize; 2] {
        self.compositor.size
    }

    pub fn bounds(&self) -> Rect {
        let [width, height] = self.size();
        Rect::new(0.0, 0.0, width as f32, height as f32)
    }

    /// Runs `draw` with all that falls outside `rect` hidden.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.within(rect.into());
        let result = draw(self);
        self.clip = outer;
        result
    }

    pub fn fill(&mut self, rect: Rect, color: Color, opacity: f32) {
        self.push(Paint::Flat(pixel::solid(color)), rect.into(), opacity);
    }

    pub fn wash(&mut self, wash: Wash) {
        self.push(Paint::Wash(wash), self.bounds().into(), 1.0);
    }

    pub fn beam(&mut self, beam: Beam, opacity: f32) {
        let beam = if self.unlit { beam.unlit() } else { beam };
        self.push(Paint::Beam(beam), beam.bounds(), opacity);
    }

    /// A beam that keeps its shape from frame to frame, and so is worth keeping as a sprite. It is
    /// given about the origin, and drawn about `at`.
    pub fn lamp(&mut self, beam: Beam, at: Point, opacity: f32) {
        let beam = if self.unlit { beam.unlit() } else { beam };
        let stamp = self.sprite(("lamp", beam), |_| {
            let area = beam.bounds();
            let mut pixels = vec![0; area.width() * area.height()];
            for (y, row) in (area.top..).zip(pixels.chunks_mut(area.width())) {
                beam.paint(area.left, y, row, pixel::OPAQUE);
            }
            Sprite { area, pixels }
        });
        self.stamp(&stamp, at, opacity);
    }

    pub fn stamp(&mut self, stamp: &Stamp, [x, y]: Point, opacity: f32) {
        let place = stamp.sprite.area.moved(snap(x), snap(y));
        self.push(Paint::Sprite(stamp.clone()), place, opacity);
    }

    pub(super) fn push(&mut self, paint: Paint, place: Area, opacity: f32) {
        let (shown, opacity) = (place.within(self.clip), pixel::opacity(opacity));
        if opacity > 0 && !shown.is_empty() {
            self.items.push(Item { paint, place, shown, opacity });
        }
    }

    /// The sprite that `recipe` stands for, made only if it is not at hand.
    pub(super) fn sprite(
        &mut self,
        recipe: impl Hash,
        make: impl FnOnce(&mut Self) -> Sprite,
    ) -> Stamp {
        let key = cache::key(recipe);
        self.sprites.get(key).unwrap_or_else(|| {
            let sprite = Rc::new(make(self));
            let bytes = size_of_val(&sprite.pixels[..]);
            self.sprites.keep(key, Stamp { key, sprite }, bytes)
        })
    }
}
