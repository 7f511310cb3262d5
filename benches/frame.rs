//! What a frame costs, against a plain copy of it: `cargo bench --features internals --bench frame`.

use neondrop::internals::controls::Action;
use neondrop::internals::look::Language;
use neondrop::internals::mods::{LoadedMod, testing};
use neondrop::internals::play::{Match, MatchState};
use neondrop::internals::render::paint::Canvas;
use neondrop::internals::render::{DisplayOptions, MatchPainter, Scene, WindowInfo};
use neondrop::internals::rules::{Chance, Column, Referee, Setup};
use std::hint::black_box;
use std::time::Instant;

const SIZE: [usize; 2] = [1920, 1080];
const FRAME_MS: f64 = 1000.0 / 60.0;
/// A minute of play.
const FRAMES: usize = 3600;
/// Six keys a second.
const FRAMES_PER_KEY: usize = 10;

/// Random keys on one mod, and a canvas to draw it on.
struct Window {
    game: LoadedMod,
    referee: Referee,
    play: Match,
    chance: Chance,
    renderer: MatchPainter,
    canvas: Canvas,
}

impl Window {
    fn open(game: LoadedMod) -> Self {
        let referee = Referee::new(&game.rules).unwrap();
        let play = Match::new(&referee, Setup::seeded(1)).unwrap();
        let (renderer, canvas) = (MatchPainter::default(), Canvas::default());
        Self { game, referee, play, chance: Chance::new(1), renderer, canvas }
    }

    fn press(&mut self, input: Action) {
        self.play.act(&self.referee, input).unwrap();
    }

    fn advance(&mut self, frame: usize) {
        if frame.is_multiple_of(FRAMES_PER_KEY) {
            let column = self.chance.below(self.game.rules.columns().into()) as u8;
            let keys = [
                Action::MoveLeft,
                Action::MoveRight,
                Action::Rotate,
                Action::PlayColumn(Column(column)),
            ];
            let key = keys[self.chance.below(4) as usize];
            self.press(key);
        }
        self.play.frame(&self.referee, FRAME_MS).unwrap();
    }

    /// Milliseconds to draw a frame.
    fn draw(&mut self, size: [usize; 2]) -> f64 {
        let (options, extras) =
            (DisplayOptions::speaking(Language::ENGLISH), &WindowInfo::default());
        let scene = Scene { play: &self.play, look: &self.game.look, options, window: extras };
        time(|| {
            self.canvas.begin(size);
            self.renderer.draw(&mut self.canvas, &scene);
            self.canvas.finish();
        })
    }
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(samples: &mut [f64], rank: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * rank / 100]
}

/// Times a frame at each size, with a copy of it after each, and prints a row.
fn measure(label: &str, window: &mut Window, sizes: impl Iterator<Item = [usize; 2]>) {
    let (mut frames, mut copies, mut copy) = (Vec::new(), Vec::new(), vec![1; SIZE[0] * SIZE[1]]);
    for (frame, size) in sizes.enumerate() {
        window.advance(frame);
        frames.push(window.draw(size));
        let pixels = window.canvas.pixels();
        copies.push(time(|| black_box(&mut copy)[..pixels.len()].copy_from_slice(pixels)));
    }
    let copy = percentile(&mut copies, 50);
    let [median, worst] = [50, 99].map(|rank| percentile(&mut frames, rank));
    let (ratio, worst_ratio) = (median / copy, worst / copy);
    println!(
        "{label:<22}{copy:>6.2} ms{median:>7.2} ms{ratio:>6.1}×{worst:>7.2} ms{worst_ratio:>6.1}×"
    );
}

fn main() {
    let mut window = Window::open(testing::bundled("classic"));
    println!("The first frame, fonts and glow included: {:.1} ms\n", window.draw(SIZE));
    println!("{:<22}{:>9}{:>17}{:>17}", "1920×1080", "copy", "median", "99th percentile");
    for name in ["classic", "cascade", "blocks"] {
        measure(name, &mut Window::open(testing::bundled(name)), std::iter::repeat_n(SIZE, FRAMES));
    }

    let huge = "return { columns = 64, rows = 64, players = 6, win_length = 12 }";
    let mut window = Window::open(testing::inline(huge));
    for frame in 0.. {
        window.advance(frame);
        if window.play.game().turn() > 3000
            && matches!(window.play.round().state(), MatchState::Playing(_))
        {
            break;
        }
    }
    measure("64×64, 3,000 discs", &mut window, std::iter::repeat_n(SIZE, FRAMES / 4));

    let dragged = (0..150).map(|step| [SIZE[0] - 4 * step, SIZE[1] - 2 * step]);
    measure("classic, being resized", &mut Window::open(testing::bundled("classic")), dragged);
}
