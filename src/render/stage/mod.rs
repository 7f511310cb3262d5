//! The picture of a match: each part of it is one file.

mod beats;
mod board;
mod cast;
mod grid;
mod hand;
mod header;
mod layout;
mod lines;
mod offers;
mod scenery;
mod seats;
mod signs;
mod time;

pub use scenery::{backdrop, thumbnail};

use super::paint::{Canvas, Point, Rect};
use super::{Key, Palette, Scene, keys};
use crate::play::State;
use crate::rules::MAX_PLAYERS;
use cast::Cast;
use layout::Layout;
use time::{Flashes, Glide, Life, Motion, Time};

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
    /// The line under the headline.
    pub subline: Rect,
    pub board: Rect,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    pub fn target(&self, pointer: Point) -> Option<Target> {
        self.targets.iter().find(|(rect, _)| rect.contains(pointer)).map(|(_, target)| *target)
    }
}

/// Remembers the little that carries over from one frame to the next.
#[derive(Default)]
pub struct Renderer {
    life: Life,
    selector: Glide,
    spotlights: [Glide; MAX_PLAYERS as usize],
    landings: Flashes,
    /// Only the selector and the move are alive, as every change makes a GIF larger.
    frugal: bool,
}

/// One frame in the making.
struct Stage<'a> {
    canvas: &'a mut Canvas,
    memory: &'a mut Renderer,
    scene: Scene<'a>,
    palette: Palette,
    cast: Cast<'a>,
    layout: &'a Layout,
    time: Time,
    targets: Vec<(Rect, Target)>,
}

impl Renderer {
    pub(super) fn frugal() -> Self {
        Self { frugal: true, ..Self::default() }
    }

    /// Draws over the whole of a canvas that has just begun a frame.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene) -> Drawn {
        let Scene { play, look, options, extras } = *scene;
        let palette = Palette::new(&look.theme, options);
        let layout = &Layout::new(canvas.bounds(), scene);
        let now = play.clock() + extras.late;
        let motion = match (options.reduced_motion, self.frugal) {
            (true, _) => Motion::Reduced,
            (false, true) => Motion::Frugal,
            (false, false) => Motion::Full,
        };
        let time = Time::new(now, self.life.stirred_at(play), motion);
        let cast = Cast { rules: play.rules(), look, palette };
        let (scene, targets) = (*scene, Vec::new());
        let mut stage = Stage { canvas, memory: self, scene, palette, cast, layout, time, targets };
        stage.draw();
        let moving = play.is_moving() || stage.time.is_moving();
        let (reserved, subline) = (layout.reserved, stage.lines_of_text().1);
        Drawn { moving, reserved, subline, board: layout.grid.frame(), targets: stage.targets }
    }
}

impl Stage<'_> {
    fn draw(&mut self) {
        backdrop(self.canvas, &self.palette);
        scenery::frame(self.canvas, self.layout.grid, &self.cast);
        self.signboard();
        self.canvas.bake();

        let focus = self.focus().filter(|_| self.time.is_lavish());
        self.lane();
        self.board(focus);
        match self.scene.play.state() {
            State::Playing(_) => self.hand(),
            State::Dropping(dropping) => self.beat(dropping),
            State::Ready | State::Over { .. } => {}
        }
        self.landing();
        self.refusal_mark();
        self.marked_move();
        self.gain();
        self.pause();
        self.seats(focus);
        self.tray();
        self.preview();
        self.headline();
        self.subline();
        self.keys();
        self.columns();
    }

    fn keys(&mut self) {
        let (hints, Scene { options, extras, .. }) = (keys::hints(&self.scene), self.scene);
        let places = keys::key_hints(
            self.canvas,
            self.layout.keys,
            self.layout.unit * 1.35,
            &hints,
            &self.palette,
            options.language,
            extras.pointer,
        );
        self.targets.extend(places.into_iter().map(|(rect, key)| (rect, Target::Key(key))));
    }

    fn columns(&mut self) {
        let (grid, top) = (self.layout.grid, self.layout.hover.y);
        for column in 0..grid.columns {
            let strip = grid.lane(column.into(), 1);
            let strip = Rect::new(strip.x, top, strip.width, grid.frame().bottom() - top);
            self.targets.push((strip, Target::Column(column)));
        }
    }
}
