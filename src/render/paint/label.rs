//! Text and key caps on the canvas.

use super::beam::Beam;
use super::canvas::Canvas;
use super::geometry::{Area, Rect};
use super::panel::Panel;
use super::sprite::Glass;
use crate::look::Color;
use crate::render::text::{Font, LINE_HEIGHT};

/// Smaller letters than this are not drawn, and larger ones than that are shrunk.
const SIZES: [f32; 2] = [3.0, 512.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Align {
    /// Where a thing starts when `spare` pixels are left over around it.
    fn offset(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    /// Pixels to the em, which shrinks by up to 40% before text is cut short.
    pub size: f32,
    pub color: Color,
    pub opacity: f32,
    /// Whether the letters are lit tubes.
    pub lit: bool,
    pub across: Align,
    pub down: Align,
}

impl Style {
    /// Unlit text, centred both ways.
    pub fn plain(size: f32, color: Color) -> Self {
        let (across, down) = (Align::Centre, Align::Centre);
        Self { font: Font::Text, size, color, opacity: 1.0, lit: false, across, down }
    }

    pub fn neon(size: f32, color: Color) -> Self {
        Self { lit: true, ..Self::plain(size, color) }
    }

    /// The striped capitals of the title and the tally.
    pub fn sign(size: f32, color: Color) -> Self {
        Self { font: Font::Sign, ..Self::neon(size, color) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn aligned(self, across: Align, down: Align) -> Self {
        Self { across, down, ..self }
    }
}

impl Canvas {
    /// Draws text inside `rect`, on as many lines as that has room for, and returns the part used.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) -> Rect {
        let style = Style { lit: style.lit && !self.unlit, ..style };
        let size = style.size.min(rect.height / LINE_HEIGHT).min(SIZES[1]);
        if size.is_nan() || size < SIZES[0] {
            return Rect::around(rect.centre(), 0.0, 0.0);
        }
        let mut block = self.typesetter.fit(text, style.font, size, [rect.width, rect.height]);
        if style.across == Align::Centre {
            block = self.typesetter.balanced(text, style.font, block, rect.width);
        }
        let (size, step) = (block.size, block.size * LINE_HEIGHT);
        let height = step * block.lines.len() as f32;
        let top = rect.y + style.down.offset(rect.height - height);
        let left = |width: f32| rect.x + style.across.offset(rect.width - width);
        let mut widest = 0.0_f32;
        for (index, line) in block.lines.iter().enumerate() {
            let recipe = ("text", line.key, size.to_bits(), style.color, style.lit);
            let stamp = self.sprite(recipe, |canvas| {
                let glass = glass(style, size);
                let ink =
                    Rect::new(-0.2 * size, -1.15 * size, (line.width + 0.4) * size, 1.6 * size);
                let mut shape = glass.plane(Area::from(ink).grown(-(glass.reach * 0.3) as i32));
                canvas.typesetter.rasterize(line, size, &mut shape);
                glass.light(&shape, None)
            });
            let baseline = top + step * (index as f32 + 0.5) + style.font.rise() * size;
            self.stamp(&stamp, [left(line.width * size), baseline], style.opacity);
            widest = widest.max(line.width * size);
        }
        let used = Rect::new(left(widest), top, widest, height);
        #[cfg(test)]
        self.written.push(super::proof::Written { text: text.into(), used, block });
        used
    }

    /// The width of `text` on one line, at the style's full size.
    pub fn text_width(&mut self, text: &str, style: Style) -> f32 {
        (self.typesetter.width(text, style.font) * style.size).ceil() + 1.0
    }

    /// The width of the cap that `key_cap` draws at this height.
    pub fn key_cap_width(&mut self, key: &str, height: f32) -> f32 {
        let name = match arrow(key) {
            Some(_) => 0.0,
            None => self.typesetter.width(key, Font::Text) * CAP_LETTERS,
        };
        (height * (name + 0.5).max(1.0)).round()
    }

    /// Draws a key with its name on it. The names `←`, `→`, `↑` and `↓` are drawn as arrows.
    pub fn key_cap(&mut self, key: &str, rect: Rect, color: Color, opacity: f32) {
        let (side, [x, y]) = (rect.height, rect.centre());
        let line = (side / 22.0).max(1.0);
        self.panel(
            rect,
            Panel::outline(side * 0.24, line, color).filled(color, 0.14),
            opacity * 0.7,
        );
        let Some([dx, dy]) = arrow(key) else {
            self.text(key, rect, Style::plain(side * CAP_LETTERS, color).faded(opacity));
            return;
        };
        let at = |along: f32, aside: f32| {
            [x + side * (along * dx - aside * dy), y + side * (along * dy + aside * dx)]
        };
        for from in [at(-0.24, 0.0), at(0.05, 0.18), at(0.05, -0.18)] {
            self.beam(Beam::line(from, at(0.24, 0.0), line * 1.4, color).unlit(), opacity);
        }
    }
}

/// The size of a key's name, for a cap 1 high.
const CAP_LETTERS: f32 = 0.56;

fn arrow(key: &str) -> Option<[f32; 2]> {
    match key {
        "←" => Some([-1.0, 0.0]),
        "→" => Some([1.0, 0.0]),
        "↑" => Some([0.0, -1.0]),
        "↓" => Some([0.0, 1.0]),
        _ => None,
    }
}

fn glass(Style { color, font, lit, .. }: Style, size: f32) -> Glass {
    match (lit, font) {
        (false, _) => Glass { color, tube: 0.0, heat: 0.0, reach: 0.0, glow: 0.0 },
        (true, Font::Text) => {
            Glass { color, tube: size * 0.07, heat: 0.65, reach: size * 0.9, glow: 1.35 }
        }
        (true, Font::Sign) => Glass { color, tube: 0.0, heat: 0.5, reach: size * 0.9, glow: 0.7 },
    }
}
