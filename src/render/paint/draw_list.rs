//! The list of what one frame draws, from back to front.

use super::beam::Beam;
use super::pixel;
use super::sky::SkyGradient;
use super::sprite::CachedSprite;
use crate::render::geometry::{PixelRect, Point, snap};

/// What a command fills its place with.
#[derive(Hash)]
pub enum Brush {
    /// In a place larger than the sprite, its middle row and column are repeated.
    Sprite(CachedSprite),
    ScaledSprite(CachedSprite),
    Beam(Beam),
    Flat(u32),
    Sky(SkyGradient),
}

#[derive(Hash)]
pub struct DrawCommand {
    pub brush: Brush,
    pub place: PixelRect,
    /// The part of `place` that shows. It is never empty, and lies inside the picture.
    pub shown: PixelRect,
    pub opacity: u16,
}

#[derive(Default)]
pub struct DrawList {
    commands: Vec<DrawCommand>,
    /// How many of the first commands belong to the backdrop.
    backdrop_length: usize,
    /// What falls outside this is hidden.
    pub clip: PixelRect,
}

impl DrawList {
    pub fn clear(&mut self, picture: PixelRect) {
        self.commands.clear();
        self.backdrop_length = 0;
        self.clip = picture;
    }

    pub fn end_backdrop(&mut self) {
        self.backdrop_length = self.commands.len();
    }

    pub fn backdrop(&self) -> &[DrawCommand] {
        &self.commands[..self.backdrop_length]
    }

    pub fn foreground(&self) -> &[DrawCommand] {
        &self.commands[self.backdrop_length..]
    }

    pub fn push(&mut self, brush: Brush, place: PixelRect, opacity: f32) {
        let shown = place.within(self.clip);
        let opacity = pixel::opacity(opacity);
        if opacity > 0 && !shown.is_empty() {
            self.commands.push(DrawCommand { brush, place, shown, opacity });
        }
    }

    pub fn stamp(&mut self, sprite: &CachedSprite, [x, y]: Point, opacity: f32) {
        let place = sprite.area().moved(snap(x), snap(y));
        let brush = if sprite.is_scaled() { Brush::ScaledSprite } else { Brush::Sprite };
        self.push(brush(sprite.clone()), place, opacity);
    }
}
