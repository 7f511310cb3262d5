//! What a frame is drawn on.
//!
//! Between `begin` and `finish`, each method adds commands to the frame's list, and takes the
//! sprites that those need from the cache. No pixel of the picture changes before `finish`.

use super::beam::Beam;
use super::block::{self, BlockJoins};
use super::compositor::Compositor;
use super::draw_list::{Brush, DrawList};
use super::label::LabelPainter;
use super::panel::Panel;
use super::skin_layer::{LayerDrawing, SkinPose};
use super::skin_sprites::SkinSprites;
use super::sky::SkyGradient;
use super::sprite::{CachedSprite, SpriteCache};
use super::text_style::TextStyle;
use super::{pixel, round};
use crate::look::{Color, Skin};
use crate::render::geometry::{PixelRect, Point, Rect};

/// The default canvas suits a window: it limits the work that one frame spends on skins, and
/// shows stand-ins for those that have to wait.
#[derive(Default)]
pub struct Canvas {
    compositor: Compositor,
    list: DrawList,
    /// When this is set, tubes are plain strokes with no core and no glow.
    is_unlit: bool,
    sprites: SpriteCache,
    skins: SkinSprites,
    labels: LabelPainter,
}

impl Canvas {
    /// A canvas on which every frame is the finished picture, however long that takes.
    pub fn without_stand_ins() -> Self {
        Self { skins: SkinSprites::unlimited(), ..Self::default() }
    }

    /// Starts a frame of `[width, height]` pixels.
    pub fn begin(&mut self, size: [usize; 2]) {
        let size = size.map(|side| side.max(1));
        if size != self.size() {
            self.compositor.resize(size);
            self.sprites.fit_to_frame(size_of_val(self.compositor.pixels()));
        }
        self.list.clear(self.bounds().into());
        self.is_unlit = false;
        self.skins.begin_frame(size[0] * size[1], &mut self.sprites);
        #[cfg(test)]
        self.labels.log.clear();
    }

    /// Draws the rest of the frame without neon, which blurs edges and is lost on a pale ground.
    pub fn turn_off_glow(&mut self) {
        self.is_unlit = true;
    }

    /// Makes all that was drawn so far the backdrop, which costs nothing until it changes.
    pub fn end_backdrop(&mut self) {
        self.list.end_backdrop();
    }

    /// Paints the frame, and says whether it differs from the one before.
    pub fn finish(&mut self) -> bool {
        self.compositor.compose(self.list.backdrop(), self.list.foreground())
    }

    /// Whether some skin of this frame is not painted yet. If so, more frames must follow.
    pub fn has_stand_ins(&self) -> bool {
        self.skins.has_stand_ins()
    }

    /// The last frame finished, row by row. Red, green and blue are each pixel's low three bytes.
    pub fn pixels(&self) -> &[u32] {
        self.compositor.pixels()
    }

    /// Outside these areas, the last frame finished is the same as the one before it.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 is sent parts"))]
    pub fn changed_areas(&self) -> &[PixelRect] {
        self.compositor.changed()
    }

    pub fn size(&self) -> [usize; 2] {
        self.compositor.size()
    }

    pub fn bounds(&self) -> Rect {
        let [width, height] = self.size();
        Rect::new(0.0, 0.0, width as f32, height as f32)
    }

    /// Runs `draw` with all that falls outside `rect` hidden.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.list.clip;
        self.list.clip = outer.within(rect.into());
        let result = draw(self);
        self.list.clip = outer;
        result
    }

    pub fn fill(&mut self, rect: Rect, color: Color, opacity: f32) {
        self.list.push(Brush::Flat(pixel::solid(color)), rect.into(), opacity);
    }

    /// Fills the whole picture.
    pub fn sky(&mut self, gradient: SkyGradient) {
        self.list.push(Brush::Sky(gradient), self.bounds().into(), 1.0);
    }

    pub fn beam(&mut self, beam: Beam, opacity: f32) {
        let beam = if self.is_unlit { beam.unlit() } else { beam };
        self.list.push(Brush::Beam(beam), beam.bounds(), opacity);
    }

    /// Draws a beam that keeps its shape from frame to frame, and so is worth keeping as a sprite.
    /// It is given about the origin, and drawn about `at`.
    pub fn cached_beam(&mut self, beam: Beam, at: Point, opacity: f32) {
        let beam = if self.is_unlit { beam.unlit() } else { beam };
        let sprite = self.sprites.get_or_paint(("beam", beam), || beam.sprite());
        self.stamp(&sprite, at, opacity);
    }

    pub fn panel(&mut self, rect: Rect, panel: Panel, opacity: f32) {
        let area = PixelRect::from(rect);
        if area.is_empty() {
            return;
        }
        let panel = if self.is_unlit { Panel { reach: 0.0, ..panel } } else { panel };
        let (sprite, place) = panel.sprite_and_place(&mut self.sprites, area);
        self.list.push(Brush::Sprite(sprite), place, opacity);
    }

    /// Draws text inside `rect`, on as many lines as that has room for, and returns the part used.
    pub fn text(&mut self, text: &str, rect: Rect, style: TextStyle) -> Rect {
        let style = TextStyle { lit: style.lit && !self.is_unlit, ..style };
        self.labels.draw(&mut self.list, &mut self.sprites, text, rect, style)
    }

    /// The width of `text` on one line, at the style's full size, with a pixel to spare.
    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        (self.text_width_in_ems(text, style) * style.size).ceil() + 1.0
    }

    pub fn text_width_in_ems(&mut self, text: &str, style: TextStyle) -> f32 {
        self.labels.width_in_ems(text, style.font)
    }

    /// Draws a skin layer by layer, in the largest square that fits `rect`.
    pub fn skin(&mut self, skin: &Skin, rect: Rect, color: Color, pose: SkinPose, opacity: f32) {
        let [x, y] = rect.centre();
        let pose = SkinPose { dim: pose.dim || self.is_unlit, ..pose };
        for layer in LayerDrawing::of_skin(skin, color, rect.width.min(rect.height), pose) {
            let [right, down] = layer.shift_toward(pose.gaze);
            let sprite = self.skins.get(&[layer], &mut self.sprites);
            self.stamp(&sprite, [x + right, y + down], opacity);
        }
    }

    /// Draws a sprite with its origin on `at`.
    pub fn stamp(&mut self, sprite: &CachedSprite, at: Point, opacity: f32) {
        self.list.stamp(sprite, at, opacity);
    }

    /// A skin at rest in a box `size` wide, with its origin at its centre.
    pub fn skin_sprite(&mut self, skin: &Skin, color: Color, size: f32) -> CachedSprite {
        let pose = SkinPose { dim: self.is_unlit, ..SkinPose::default() };
        let layers: Vec<_> = LayerDrawing::of_skin(skin, color, size, pose).collect();
        self.skins.get(&layers, &mut self.sprites)
    }

    /// A plain disc, with its origin at its centre.
    pub fn dot_sprite(&mut self, width: f32, color: Color) -> CachedSprite {
        self.sprites.get_or_paint(("dot", width.to_bits(), color), || round::dot(width, color))
    }

    /// A thin ring around a shallow dish, with its origin at its centre.
    pub fn socket_sprite(&mut self, width: f32, color: Color) -> CachedSprite {
        self.sprites
            .get_or_paint(("socket", width.to_bits(), color), || round::socket(width, color))
    }

    /// A block `side` pixels wide, with its origin at its top left corner.
    pub fn block_sprite(
        &mut self,
        side: usize,
        joins: BlockJoins,
        color: Color,
        inside_opacity: f32,
    ) -> CachedSprite {
        let is_lit = !self.is_unlit;
        let recipe = ("block", side, joins, color, inside_opacity.to_bits(), is_lit);
        self.sprites
            .get_or_paint(recipe, || block::sprite(side, joins, color, inside_opacity, is_lit))
    }

    /// The light around a block, with the same origin as the block.
    pub fn block_halo_sprite(&mut self, side: usize, color: Color) -> CachedSprite {
        self.sprites.get_or_paint(("halo", side, color), || block::halo(side, color))
    }
}

#[cfg(test)]
impl Canvas {
    /// A canvas that lays text out as usual but paints no sprite, which is much quicker.
    pub fn for_text_only() -> Self {
        Self { sprites: SpriteCache::all_blank(), ..Self::default() }
    }

    /// Whether some text of this frame holds `words`.
    pub fn says(&self, words: &str) -> bool {
        self.labels.log.place_of(words).is_some()
    }

    pub fn text_log(&self) -> &super::text_log::TextLog {
        &self.labels.log
    }

    /// The estimated cost of the skins that were painted during this frame, on its own thread.
    pub fn skin_work(&self) -> usize {
        self.skins.work_done()
    }
}
