//! Draws text. The typesetter fits it to its box, and each line then becomes one sprite.

use super::draw_list::DrawList;
use super::neon::NeonLight;
use super::sprite::{Sprite, SpriteCache};
use super::text_style::{Align, TextStyle};
use crate::render::geometry::{PixelRect, Rect};
use crate::render::text::{Font, LINE_HEIGHT, ShapedLine, Typesetter};

/// Smaller letters than this are not drawn.
const MIN_SIZE: f32 = 3.0;
/// Larger letters than this are shrunk.
const MAX_SIZE: f32 = 512.0;

#[derive(Default)]
pub struct LabelPainter {
    typesetter: Typesetter,
    #[cfg(test)]
    pub log: super::text_log::TextLog,
}

impl LabelPainter {
    pub fn width_in_ems(&mut self, text: &str, font: Font) -> f32 {
        self.typesetter.width(text, font)
    }

    /// Returns the part of `rect` that the text takes up.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        sprites: &mut SpriteCache,
        text: &str,
        rect: Rect,
        style: TextStyle,
    ) -> Rect {
        let size = style.size.min(rect.height / LINE_HEIGHT).min(MAX_SIZE);
        if size.is_nan() || size < MIN_SIZE {
            return Rect::around(rect.centre(), 0.0, 0.0);
        }
        let mut block = self.typesetter.fit(text, style.font, size, [rect.width, rect.height]);
        if style.across == Align::Centre {
            block = self.typesetter.balanced(text, style.font, block, rect.width);
        }
        let size = block.size;
        let line_height = size * LINE_HEIGHT;
        let height = line_height * block.lines.len() as f32;
        let top = rect.y + style.down.offset(rect.height - height);
        let left = |width: f32| rect.x + style.across.offset(rect.width - width);
        let mut widest = 0.0_f32;
        for (index, line) in block.lines.iter().enumerate() {
            let recipe = ("text", line.key, size.to_bits(), style.color, style.lit);
            let sprite = sprites.get_or_paint(recipe, || paint_line(line, size, style));
            let baseline =
                top + line_height * (index as f32 + 0.5) + style.font.middle_height() * size;
            list.stamp(&sprite, [left(line.width * size), baseline], style.opacity);
            widest = widest.max(line.width * size);
        }
        let used = Rect::new(left(widest), top, widest, height);
        #[cfg(test)]
        self.log.add(text, used, block);
        used
    }
}

/// The sprite's origin is at the left end of the baseline.
fn paint_line(line: &ShapedLine, size: f32, style: TextStyle) -> Sprite {
    let color = style.color;
    let light = match (style.lit, style.font) {
        (false, _) => NeonLight { color, tube: 0.0, heat: 0.0, reach: 0.0, glow: 0.0 },
        (true, Font::Plain) => {
            NeonLight { color, tube: size * 0.07, heat: 0.65, reach: size * 0.9, glow: 1.35 }
        }
        (true, Font::Striped) => {
            NeonLight { color, tube: 0.0, heat: 0.5, reach: size * 0.9, glow: 0.7 }
        }
    };
    let ink = Rect::new(-0.2 * size, -1.15 * size, (line.width + 0.4) * size, 1.6 * size);
    let mut shape = light.empty_coverage(PixelRect::from(ink).grown(-(light.reach * 0.3) as i32));
    line.rasterize(size, &mut shape);
    light.paint(&shape, None)
}
