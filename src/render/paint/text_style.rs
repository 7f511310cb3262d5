//! How a text is written: its font, size, colour and place in its box.

use crate::look::Color;
use crate::render::geometry::Rect;
use crate::render::text::Font;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Align {
    /// Where a thing starts when `spare` pixels are left over around it.
    pub(super) fn offset(self, spare: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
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

impl TextStyle {
    /// Unlit text, centred both ways.
    pub fn plain(size: f32, color: Color) -> Self {
        let across = Align::Centre;
        let down = Align::Centre;
        Self { font: Font::Plain, size, color, opacity: 1.0, lit: false, across, down }
    }

    pub fn neon(size: f32, color: Color) -> Self {
        Self { lit: true, ..Self::plain(size, color) }
    }

    /// The striped capitals of the title. Its digits are too hard to read to be used.
    pub fn striped(size: f32, color: Color) -> Self {
        Self { font: Font::Striped, ..Self::neon(size, color) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn aligned(self, across: Align, down: Align) -> Self {
        Self { across, down, ..self }
    }

    /// The middle of `rect`, made too low for text of this size to wrap.
    pub fn one_line_in(self, rect: Rect) -> Rect {
        Rect::around(rect.centre(), rect.width, rect.height.min(self.size * 1.3))
    }
}
