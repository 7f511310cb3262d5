//! A match and a canvas, driven as the window drives them.

use crate::controls::Action;
use crate::look::Language;
use crate::mods::LoadedMod;
use crate::play::{Match, Record};
use crate::render::paint::{Canvas, Rect};
use crate::render::{DisplayOptions, MatchPainter, MatchTarget, PaintedMatch, Scene, WindowInfo};
use crate::rules::{Cell, Referee};

pub const BUNDLED: [&str; 10] = [
    "classic", "five", "popout", "powerup", "cylinder", "misere", "trio", "cascade", "tetra",
    "blocks",
];
pub const FRAME_MS: f64 = 1000.0 / 60.0;

/// A match in front of a canvas, as in the window.
pub struct TestWindow {
    pub game: LoadedMod,
    pub referee: Referee,
    pub play: Match,
    pub options: DisplayOptions,
    pub info: WindowInfo,
    pub size: [usize; 2],
    pub painter: MatchPainter,
    pub canvas: Canvas,
}

impl TestWindow {
    /// In `ready`, after these moves.
    pub fn new(game: LoadedMod, moves: &str) -> Self {
        let referee = Referee::new(&game.rules).unwrap();
        let record = Record { moves: vec![moves.into()], ..Record::default() };
        let (play, stopped) = Match::restore(&referee, &record).unwrap();
        assert!(stopped.is_none(), "{stopped:?}");
        Self {
            game,
            referee,
            play,
            options: DisplayOptions::speaking(Language::ENGLISH),
            info: WindowInfo::default(),
            size: [640, 400],
            painter: MatchPainter::default(),
            canvas: Canvas::default(),
        }
    }

    /// Past the prompt, after these moves.
    pub fn playing(game: LoadedMod, moves: &str) -> Self {
        let mut window = Self::new(game, moves);
        window.press(Action::Drop);
        window
    }

    pub fn press(&mut self, input: Action) {
        self.play.act(&self.referee, input).unwrap();
    }

    pub fn wait(&mut self, ms: f64) {
        for _ in 0..(ms / FRAME_MS).round() as usize {
            self.play.frame(&self.referee, FRAME_MS).unwrap();
        }
    }

    /// Describes a frame without painting it.
    pub fn describe(&mut self) -> PaintedMatch {
        let Self { play, options, info, .. } = self;
        self.canvas.begin(self.size);
        let scene = Scene { play, look: &self.game.look, options: *options, window: info };
        self.painter.draw(&mut self.canvas, &scene)
    }

    pub fn draw(&mut self) -> PaintedMatch {
        let drawn = self.describe();
        self.canvas.finish();
        drawn
    }

    /// Where a cell is, as the mouse finds it: the columns' targets end with the frame.
    pub fn square(&self, drawn: &PaintedMatch, cell: Cell) -> Rect {
        let [width, height] = self.size;
        let points = (0..height).flat_map(|y| (0..width).map(move |x| [x as f32, y as f32]));
        let mut over =
            points.filter(|at| matches!(drawn.target(*at), Some(MatchTarget::Board(point)) if point.column == cell.column));
        let first = over.next().unwrap();
        let last = over.next_back().unwrap();
        let side = last[0] + 1.0 - first[0];
        let rows_up = f32::from(self.play.rules().rows() - cell.row.0) + 0.2;
        Rect::new(first[0], (last[1] + 1.0 - rows_up * side).round(), side, side)
    }

    /// The brightness of each pixel in `rect`, from 0 to 1.
    pub fn grey(&self, rect: Rect) -> Vec<f32> {
        let rows = self.canvas.pixels().chunks(self.size[0]).skip(rect.y as usize);
        let pixels = rows.take(rect.height as usize);
        let pixels = pixels.flat_map(|row| &row[rect.x as usize..rect.right() as usize]);
        let grey = |pixel: &u32| {
            let [_, red, green, blue] = pixel.to_be_bytes().map(f32::from);
            (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
        };
        pixels.map(grey).collect()
    }

    pub fn brightness(&self, rect: Rect) -> f32 {
        self.grey(rect).iter().sum::<f32>() / (rect.width * rect.height)
    }
}

/// A seeded stream of what a random_inputs player might press.
pub fn random_inputs(seed: u64) -> impl Iterator<Item = Action> {
    use Action::{Drop, LetGo, MoveLeft, MoveRight, NextOffer, Rotate, Undo};
    let keys = [
        MoveLeft, MoveLeft, MoveRight, MoveRight, Rotate, Drop, LetGo, LetGo, LetGo, NextOffer,
        Undo,
    ];
    let mut chance = crate::rules::Chance::new(seed);
    std::iter::repeat_with(move || keys[chance.below(keys.len() as _) as usize])
}
