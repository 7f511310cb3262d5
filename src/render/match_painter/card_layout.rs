//! Where the parts of a player's card go.
//!
//! A card stands upright, with its parts in a column, or lies on its side, with the portrait at
//! the left and the large number at the right. Where neither is legible, it is compact, with
//! the portrait and the number side by side above the rest. Its rows depend on what the mod declares and not
//! on the position, so nothing on it moves during a match.

use crate::render::paint::{Align, Rect};

/// Which of a card's optional parts need room.
#[derive(Clone, Copy)]
pub struct CardContents {
    pub has_seat_label: bool,
    pub has_stock: bool,
    pub has_score_line: bool,
    /// A lone player's score needs more width than a count of rounds won.
    pub has_wide_number: bool,
}

/// The parts that the match has no use for are empty.
pub struct CardLayout {
    /// The size of the card's ordinary text.
    pub scale: f32,
    pub plate: Rect,
    pub portrait: Rect,
    pub name: Rect,
    pub seat_label: Rect,
    /// The score if there are points, and otherwise the rounds won.
    pub number: Rect,
    pub score_line: Rect,
    pub stock: Rect,
    pub align: Align,
}

impl CardLayout {
    /// The card stands upright if that is about as legible as lying on its side.
    pub fn new(rect: Rect, unit: f32, contents: CardContents) -> Self {
        let seat_label = 1.4 * f32::from(contents.has_seat_label);
        let stock = 1.6 * f32::from(contents.has_stock);
        let upright_rows = [0.4, 7.6, 2.0, seat_label, 3.7, stock, 1.7, 0.4];
        let sideways_rows = [1.8, seat_label, stock, 1.5 * f32::from(contents.has_score_line)];
        let scale_for = |width: f32, height: f32| {
            (unit * 1.12).min(rect.width / width).min(rect.height / height)
        };
        let upright_scale = scale_for(8.5, upright_rows.iter().sum());
        let sideways_scale = scale_for(14.5, sideways_height(sideways_rows));
        let score_line = 1.3 * f32::from(contents.has_score_line);
        let compact_rows = [0.25, 2.5, 1.4, seat_label * 0.8, stock * 0.85, score_line, 0.3];
        let compact_scale = scale_for(5.8, compact_rows.iter().sum());
        let best_scale = upright_scale.max(sideways_scale);
        if best_scale < unit * 0.62 && compact_scale > best_scale * 1.3 {
            Self::compact(rect, compact_scale, compact_rows)
        } else if upright_scale >= sideways_scale * 0.72 {
            Self::upright(rect, upright_scale, upright_rows)
        } else {
            Self::sideways(rect, sideways_scale, sideways_rows, contents.has_wide_number)
        }
    }

    pub fn is_sideways(&self) -> bool {
        self.align == Align::Start
    }

    fn upright(rect: Rect, scale: f32, rows: [f32; 8]) -> Self {
        let height = rows.iter().sum::<f32>() * scale;
        let plate = Rect::around(rect.centre(), rect.width.min(13.0 * scale), height);
        let mut rest = plate.inset(0.3 * scale, 0.0);
        let [_, portrait, name, seat_label, number, stock, score_line, _] =
            rows.map(|height| rest.cut_top(height * scale));
        let align = Align::Centre;
        Self { scale, plate, portrait, name, seat_label, number, score_line, stock, align }
    }

    fn compact(rect: Rect, scale: f32, rows: [f32; 7]) -> Self {
        let height = rows.iter().sum::<f32>() * scale;
        let plate = Rect::around(rect.centre(), rect.width.min(8.0 * scale), height);
        let mut rest = plate.inset(0.25 * scale, 0.0);
        let [_, mut number, name, seat_label, stock, score_line, _] =
            rows.map(|height| rest.cut_top(height * scale));
        let portrait = number.cut_left(2.5 * scale);
        let align = Align::Centre;
        Self { scale, plate, portrait, name, seat_label, number, score_line, stock, align }
    }

    fn sideways(rect: Rect, scale: f32, rows: [f32; 4], has_wide_number: bool) -> Self {
        let width = rect.width.min(scale * if has_wide_number { 22.0 } else { 17.0 });
        let plate = Rect::around(rect.centre(), width, sideways_height(rows) * scale);
        let mut rest = plate.inset(0.3 * scale, 0.0);
        let portrait = Rect::around(rest.cut_left(3.5 * scale).centre(), 3.5 * scale, 3.8 * scale);
        let number = rest.cut_right(if has_wide_number { rest.width * 0.45 } else { 2.5 * scale });
        let number = Rect::around(number.centre(), number.width, 4.2 * scale);
        let text_height = rows.iter().sum::<f32>() * scale;
        let mut rest = Rect::around(rest.centre(), rest.width - 0.3 * scale, text_height);
        let [name, seat_label, stock, score_line] = rows.map(|height| rest.cut_top(height * scale));
        let align = Align::Start;
        Self { scale, plate, portrait, name, seat_label, number, score_line, stock, align }
    }
}

/// A card on its side is as high as its text or its portrait, plus a margin.
fn sideways_height(rows: [f32; 4]) -> f32 {
    rows.iter().sum::<f32>().max(3.8) + 0.9
}
