//! Any mod in any window.

use super::window::{BUNDLED, TestWindow, random_inputs};
use crate::controls::Action;
use crate::look::Language;
use crate::mods::LoadedMod;
use crate::mods::testing::{bundled, inline};
use crate::render::match_painter::draw_thumbnail;
use crate::render::paint::Canvas;

/// Mods at the ends of what the contract allows.
const EXTREMES: [&str; 7] = [
    "local odd = { { path = 'M50 50 L50 50' }, { path = 'M-999 -999 L999 999 Z', fill = true },
        { path = 'M900 900 L999 999', follow = 50 }, { pixels = { '#' } },
        { frames = { 'M0 0 H100', { '#.', '.#' } }, period = 1, width = 50 } }
    return { players = { { skin = odd }, { skin = { odd[3] } } }, theme = { ground = '#fff' } }",
    "return { columns = 1, rows = 1, win_length = false, players = 1 }",
    "return { columns = 64, rows = 64, players = 6, wrap = true }",
    "return { columns = 64, rows = 1, players = 5 }",
    "return { columns = 1, rows = 64, players = 3, deal = 'bag', preview = 5 }",
    "local long, pieces = ('Anticonstitutionnellement '):rep(9), {}
    for i = 1, 63 do
        pieces[i] = { name = 'p' .. i, label = long, description = long, stock = 1000 }
    end
    return { name = long, description = long, pieces = pieces, columns = 4, rows = 4,
        players = { { name = long }, { name = long }, { name = long }, { name = ('W'):rep(99) } },
        actions = { { name = 'pass', aim = 'none', play = function() end } },
        on_start = function(game) game:add_score(1, math.maxinteger) game:say(long) end }",
    "return { columns = 9, rows = 9, players = 6, deal = 'random', preview = 5, pieces = {
        { name = 'huge', rotations = { { '########' }, { '#', '#', '#', '#', '#', '#', '#', '#' } } },
        { name = 'dot', color = '#0f0' } } }",
];

fn french() -> Language {
    Language::named("fr").unwrap()
}

#[test]
fn every_mod_survives_every_size() {
    let sizes = [[0, 0], [1, 1], [2, 300], [900, 3], [17, 13], [64, 48], [161, 240], [333, 90]];
    let games =
        EXTREMES.map(inline).into_iter().chain(["cascade", "tetra", "powerup"].map(bundled));
    for (seed, game) in (0..).zip(games) {
        let mut window = TestWindow::new(game, "");
        for (step, (input, size)) in random_inputs(seed).zip(sizes.repeat(4)).enumerate() {
            window.size = size;
            window.options.high_contrast = step % 3 == 0;
            window.info.reserve = [0.0, 0.2, 9.0][step % 3];
            window.info.marked = window.play.round().history().now().legal.last().copied();
            window.info.thinking = step % 2 == 0;
            window.describe();
            let TestWindow { canvas, play, game, options, .. } = &mut window;
            draw_thumbnail(canvas, canvas.bounds(), play, &game.look, *options);
            canvas.finish();
            assert_eq!(canvas.pixels().len(), size[0].max(1) * size[1].max(1));
            window.press(input);
            window.wait(120.0);
        }
    }
}

/// Shows `check` the match at its prompt, in play with each offer in hand, and paused.
fn walk(game: LoadedMod, sizes: &[[usize; 2]], check: impl Fn(&Canvas, String)) {
    let mut window = TestWindow::new(game, "");
    window.info.best_score = Some(123_400);
    window.info.seats = vec![String::new(), "Ordinateur · difficile".into()];
    let tabs = std::iter::repeat_n(
        Action::NextOffer,
        window.play.round().history().now().offers(window.play.rules()).len().min(6) - 1,
    );
    let inputs = [Action::Rotate, Action::Drop].into_iter().chain(tabs);
    for input in inputs.chain([Action::LetGo, Action::Pause]) {
        window.press(input);
        window.wait(2000.0);
        for &size in sizes {
            for language in [Language::ENGLISH, french()] {
                window.size = size;
                window.options.language = language;
                window.describe();
                let name = window.game.look.name.get(language);
                check(&window.canvas, format!("{name} after {input:?} at {size:?} in {language}"));
            }
        }
    }
}

#[test]
fn the_bundled_mods_text_is_whole_legible_and_in_its_place() {
    for name in BUNDLED {
        let sizes = [[640, 480], [960, 600], [1100, 480], [480, 800], [700, 700]];
        walk(bundled(name), &sizes, |canvas, case| {
            assert_eq!(canvas.text_log().misplaced(canvas.bounds()), [""; 0], "{case}");
            assert_eq!(canvas.text_log().illegible(8.0), [""; 0], "{case}");
        });
    }
}

#[test]
fn no_text_runs_into_another_however_long_or_cramped() {
    for source in EXTREMES {
        walk(inline(source), &[[200, 150], [640, 400], [320, 640]], |canvas, case| {
            assert_eq!(canvas.text_log().misplaced(canvas.bounds()), [""; 0], "{case}");
        });
    }
}
