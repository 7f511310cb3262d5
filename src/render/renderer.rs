//! The picture of a match.

use super::paint::{Canvas, Panel, Point, Rect, Style, Wash};
use super::{Key, Options, Palette, Scene, keys, words};
use crate::look::Look;
use crate::play::Match;

/// What lies under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// For `Input::Point` and `Input::Click`.
    Column(u8),
    /// For `Input::Select`.
    Offer(u8),
    Key(Key),
}

/// What a frame turned out to hold.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    /// Whether a later frame would differ with no input. The match's clock must run until not.
    pub moving: bool,
    /// The room that `Extras::reserve` asked for.
    pub reserved: Rect,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn target(&self, pointer: Point) -> Option<Target> {
        self.targets.iter().find(|(rect, _)| rect.contains(pointer)).map(|(_, target)| *target)
    }
}

/// Remembers the little that glides from one frame to the next.
#[derive(Default)]
pub struct Renderer {}

impl Renderer {
    /// Draws over the whole of a canvas that has just begun a frame.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene) -> Drawn {
        let Scene { play, look, options, extras } = *scene;
        let palette = Palette::new(&look.theme, options);
        backdrop(canvas, &palette);
        canvas.bake();
        let mut rest = canvas.bounds();
        let unit = rest.height / 12.0;
        let status = || words::status(play, look, options.language);
        let headline = extras.headline.clone().unwrap_or_else(status);
        canvas.text(&headline, rest.cut_top(unit), Style::neon(unit * 0.6, palette.text));
        let (strip, hints) = (rest.cut_bottom(unit), keys::hints(scene));
        let (language, pointer) = (options.language, extras.pointer);
        let keys = keys::key_hints(canvas, strip, unit / 2.0, &hints, &palette, language, pointer);
        let reserved = rest.cut_bottom(extras.reserve * unit * 12.0);
        thumbnail(canvas, rest, play, look, options);
        let targets = keys.into_iter().map(|(rect, key)| (rect, Target::Key(key))).collect();
        Drawn { moving: play.is_moving(), reserved, targets }
    }
}

/// The empty scenery, for a screen that has no match behind it. `Canvas::bake` should follow.
pub fn backdrop(canvas: &mut Canvas, palette: &Palette) {
    let horizon = (canvas.bounds().height * 0.7) as i32;
    canvas.wash(Wash { ground: palette.ground, haze: palette.frame, horizon });
}

/// Draws a match's board, as large as fits in `rect`.
pub fn thumbnail(canvas: &mut Canvas, rect: Rect, play: &Match, look: &Look, options: Options) {
    let (board, palette) = (play.board(), Palette::new(&look.theme, options));
    let [columns, rows] = [board.columns(), board.rows()].map(f32::from);
    let side = (rect.width / columns).min(rect.height / rows);
    let frame = Rect::around(rect.centre(), side * columns, side * rows);
    canvas.panel(frame, Panel::neon(side / 4.0, 2.0, palette.frame), 1.0);
    for cell in board.cells() {
        if let Some(player) = board.owner(cell).and_then(|owner| owner.player()) {
            let character = &look.players[player.index()];
            let stamp = canvas.still(&character.skin, character.color, side * 0.8);
            let [x, y] = [cell.column, cell.row].map(|index| (f32::from(index) + 0.5) * side);
            canvas.stamp(&stamp, [frame.x + x, frame.y + y], 1.0);
        }
    }
}
