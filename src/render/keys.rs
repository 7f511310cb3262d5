//! The keys named at the bottom, each of which is also a button.

use super::paint::{Align, Canvas, Point, Rect, TextStyle, WHITE, draw_key_cap, key_cap_width};
use super::palette::Palette;
use crate::controls::Action;

/// Some actions with one label. Each is shown as the cap of its first key, as the player has bound
/// it. A click on a cap stands for that action, and a click on the label for the last of them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    actions: Vec<Action>,
    label: String,
    works: bool,
}

impl KeyHint {
    pub fn new(actions: &[Action], label: impl Into<String>) -> Self {
        Self { actions: actions.to_vec(), label: label.into(), works: true }
    }

    pub(super) fn first_action(&self) -> Action {
        self.actions[0]
    }

    /// A key that will work again in a moment is dimmed, so that the others keep their places.
    pub fn working(self, works: bool) -> Self {
        Self { works, ..self }
    }
}

// These lengths are for a cap 1 high.
const LABEL_SIZE: f32 = 0.64;
const CAP_GAP: f32 = 0.16;
const LABEL_GAP: f32 = 0.16;
const HINT_GAP: f32 = 0.95;
const ROW_HEIGHT: f32 = 1.3;

/// Draws hints in `rect`, on as many rows as keep their caps nearest to `cap_height`, and returns
/// the place of each action.
pub fn draw_key_bar(
    canvas: &mut Canvas,
    rect: Rect,
    cap_height: f32,
    hints: &[KeyHint],
    palette: &Palette,
    cap_of: impl Fn(Action) -> String,
    pointer: Option<Point>,
) -> Vec<(Rect, Action)> {
    /// Widths are measured at this height and scaled.
    const TRIAL: f32 = 100.0;
    let mut measure = |hint: &KeyHint| {
        let label = canvas.text_width(&hint.label, TextStyle::plain(TRIAL * LABEL_SIZE, WHITE));
        let caps = hint.actions.iter().map(|&action| key_cap_width(canvas, &cap_of(action), TRIAL));
        caps.map(|cap| cap / TRIAL + CAP_GAP).sum::<f32>() + LABEL_GAP + label / TRIAL + HINT_GAP
    };
    let widths: Vec<f32> = hints.iter().map(&mut measure).collect();
    let height_for = |per_row: usize| {
        let widest = widths.chunks(per_row).map(|row| row.iter().sum()).fold(1.0, f32::max);
        let rows = widths.len().div_ceil(per_row) as f32;
        cap_height.min(rect.width / widest).min(rect.height / (rows * ROW_HEIGHT)).floor()
    };
    let choices = [3, 2, 1].map(|rows| hints.len().div_ceil(rows).max(1));
    // Of choices that are equally good, the last is taken, and it has the fewest rows.
    let per_row = choices.into_iter().max_by_key(|count| height_for(*count) as i32).unwrap_or(1);
    let side = height_for(per_row);

    let mut places = Vec::new();
    let rows = hints.len().div_ceil(per_row) as f32;
    let mut block = Rect::around(rect.centre(), rect.width, rows * side * ROW_HEIGHT);
    for (hints, widths) in hints.chunks(per_row).zip(widths.chunks(per_row)) {
        let width = widths.iter().sum::<f32>() * side;
        let mut row = Rect::around(block.cut_top(side * ROW_HEIGHT).centre(), width, side);
        for (hint, width) in hints.iter().zip(widths) {
            let mut left = row.cut_left(width * side);
            let button = left.inset(HINT_GAP * side / 4.0, (1.0 - ROW_HEIGHT) * side / 2.0);
            let (color, opacity) = match hint.works {
                true if pointer.is_some_and(|at| button.contains(at)) => (palette.line, 1.0),
                true => (palette.text, palette.faint(0.85)),
                false => (palette.text, palette.faint(0.45)),
            };
            left.cut_left(HINT_GAP * side / 2.0);
            for &action in &hint.actions {
                let name = cap_of(action);
                let cap = left.cut_left(key_cap_width(canvas, &name, side));
                draw_key_cap(canvas, &name, cap, color, opacity);
                places.push((cap, action));
                left.cut_left(CAP_GAP * side);
            }
            left.cut_left(LABEL_GAP * side);
            let style = TextStyle::plain(side * LABEL_SIZE, color).faded(opacity);
            canvas.text(&hint.label, left, style.aligned(Align::Start, Align::Centre));
            places.extend(hint.actions.last().map(|&action| (button, action)));
        }
    }
    places
}
