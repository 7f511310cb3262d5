//! The keys named at the bottom, each of which is also a button.

use super::paint::{Align, Canvas, Point, Rect, Style, WHITE};
use super::{Palette, Scene};
use crate::look::Language;
use crate::play::State;
use crate::rules::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Space,
    Tab,
    Enter,
    Escape,
    /// In upper case.
    Letter(char),
}

impl Key {
    fn name(self, language: Language) -> String {
        match self {
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Space => language.phrase("cap.space"),
            Self::Tab => language.phrase("cap.tab"),
            Self::Enter => language.phrase("cap.enter"),
            Self::Escape => language.phrase("cap.escape"),
            Self::Letter(letter) => return letter.into(),
        }
        .into()
    }
}

/// A click on a cap stands for that key, and a click on the label for the last of them.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<Key>,
    pub label: String,
    /// A key that will work again in a moment is dimmed, so that the others keep their places.
    pub works: bool,
}

impl KeyHint {
    pub fn new(keys: &[Key], label: impl Into<String>) -> Self {
        Self { keys: keys.to_vec(), label: label.into(), works: true }
    }
}

pub(super) fn hints(scene: &Scene) -> Vec<KeyHint> {
    scene.extras.keys.clone().unwrap_or_else(|| match_hints(scene))
}

fn match_hints(Scene { play, options, .. }: &Scene) -> Vec<KeyHint> {
    use Key::{Down, Escape, Left, Letter, Right, Space, Tab, Up};
    let mut hints = Vec::new();
    let mut add = |keys: &[Key], label, works| {
        hints.push(KeyHint { works, ..KeyHint::new(keys, options.language.phrase(label)) });
    };
    let (rules, game) = (play.rules(), play.game());
    let seats = Player::all(rules.players).map(|player| play.is_computer(player));
    let (people, computers) = (seats.clone().any(|it| !it), seats.clone().any(|it| it));
    let dropping = matches!(play.state(), State::Dropping(_));
    let steered = rules.descent.is_some();
    // A steered piece drops in an instant, many times a minute: dimming for that would flicker.
    let settled = !dropping || steered;
    match play.state() {
        State::Ready => add(&[Left, Up, Right, Down], "key.start", true),
        State::Over { .. } => {
            add(&[Up], "key.next_round", true);
            if game.turn() > 1 {
                add(&[Letter('V')], "key.review", true);
            }
        }
        _ if play.is_paused() => add(&[Letter('P')], "key.resume", true),
        _ if !people => add(&[Letter('P')], "key.pause", true),
        _ => {
            let works = settled && !play.is_computer(game.player());
            let offer = rules.offer(play.selector().offer);
            add(&[Left, Right], "key.move", works && offer.is_aimed());
            if rules.pieces().any(|(_, piece)| piece.distinct().count() > 1) {
                add(&[Up], "key.turn", works && offer.piece().is_some());
            }
            match offer.piece() {
                Some(_) if steered => {
                    add(&[Down], "key.hurry", works);
                    add(&[Space], "key.drop", works);
                }
                Some(_) => add(&[Down], "key.drop", works),
                None => add(&[Down], "key.play", works),
            }
            if play.offers().len() > 1 {
                add(&[Tab], "key.choose", works);
            }
            add(&[Letter('H')], "key.hint", works);
            if steered {
                add(&[Letter('P')], "key.pause", true);
            }
        }
    }
    if play.can_undo() || dropping && game.turn() > 1 + u32::from(computers && people) {
        add(&[Letter('U')], "key.undo", settled);
    }
    if play.can_redo() {
        add(&[Letter('R')], "key.redo", true);
    }
    add(&[Escape], "key.menu", true);
    hints
}

/// Lengths for a cap 1 high.
const LABEL_SIZE: f32 = 0.64;
const CAP_GAP: f32 = 0.16;
const LABEL_GAP: f32 = 0.16;
const HINT_GAP: f32 = 0.95;
const ROW_HEIGHT: f32 = 1.3;

/// Draws hints in `rect`, on as many rows as keep their caps nearest to `cap_height`, and gives
/// the place of each key.
pub fn key_hints(
    canvas: &mut Canvas,
    rect: Rect,
    cap_height: f32,
    hints: &[KeyHint],
    palette: &Palette,
    language: Language,
    pointer: Option<Point>,
) -> Vec<(Rect, Key)> {
    /// Widths are measured at this height and scaled.
    const TRIAL: f32 = 100.0;
    let mut measure = |hint: &KeyHint| {
        let label = canvas.text_width(&hint.label, Style::plain(TRIAL * LABEL_SIZE, WHITE));
        let caps = hint.keys.iter().map(|key| canvas.key_cap_width(&key.name(language), TRIAL));
        caps.map(|cap| cap / TRIAL + CAP_GAP).sum::<f32>() + LABEL_GAP + label / TRIAL + HINT_GAP
    };
    let widths: Vec<f32> = hints.iter().map(&mut measure).collect();
    let height_for = |per_row: usize| {
        let widest = widths.chunks(per_row).map(|row| row.iter().sum()).fold(1.0, f32::max);
        let rows = widths.len().div_ceil(per_row) as f32;
        cap_height.min(rect.width / widest).min(rect.height / (rows * ROW_HEIGHT)).floor()
    };
    let choices = [3, 2, 1].map(|rows| hints.len().div_ceil(rows).max(1));
    // The last of equals wins, which is the fewest rows.
    let per_row = choices.into_iter().max_by_key(|it| height_for(*it) as i32).unwrap_or(1);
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
            for key in &hint.keys {
                let name = key.name(language);
                let cap = left.cut_left(canvas.key_cap_width(&name, side));
                canvas.key_cap(&name, cap, color, opacity);
                places.push((cap, *key));
                left.cut_left(CAP_GAP * side);
            }
            left.cut_left(LABEL_GAP * side);
            let style = Style::plain(side * LABEL_SIZE, color).faded(opacity);
            canvas.text(&hint.label, left, style.aligned(Align::Start, Align::Centre));
            places.extend(hint.keys.last().map(|key| (button, *key)));
        }
    }
    places
}
