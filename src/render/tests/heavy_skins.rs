//! Skins that are slow to paint. These tests count work, and never time it.

use super::export::decode_gif;
use super::window::{BUNDLED, FRAME_MS, TestWindow};
use crate::mods::LoadedMod;
use crate::mods::testing::{bundled, inline};
use crate::render::match_painter::draw_thumbnail;
use crate::render::paint::{Canvas, rgb_bytes};
use crate::render::{gif, png};
use crate::rules::{Cell, Column, Row};
use std::time::Duration;

/// The most work that a frame of these sizes may spend on skins.
const ALLOWANCE: usize = 4_000_000;

/// A mod whose bottom row holds seven pieces. `skin` is a Lua expression for the skin of piece `n`,
/// and `scribble(seed, count)` is a path of that many lines.
fn mod_with_skins(skin: &str) -> LoadedMod {
    inline(&format!(
        "local function scribble(seed, count)
            local steps = {{ 'M0 0' }}
            for i = 1, count do steps[i + 1] = ('L%d %d'):format((i * 37 + seed) % 97, i * 53 % 89) end
            return table.concat(steps)
        end
        local pieces = {{}}
        for n = 1, 7 do pieces[n] = {{ name = 'p' .. string.char(96 + n), skin = {skin} }} end
        return {{ pieces = pieces, win_length = false, on_start = function(game)
            for n = 1, 7 do game:drop({{ column = n, player = 1, name = pieces[n].name }}) end
        end }}"
    ))
}

/// Each of these skins fits in a frame, but not all of them together.
fn many_slow_skins() -> LoadedMod {
    mod_with_skins("{ { path = scribble(n, 400) } }")
}

/// The first piece's skin is too slow for any frame.
fn one_very_slow_skin() -> LoadedMod {
    mod_with_skins("n == 1 and { { path = scribble(1, 1100) }, { path = 'M9 9 H90' } } or nil")
}

/// Runs `draw` until it needs no stand-in, and checks the work of every frame.
fn finish_painting(window: &mut TestWindow, draw: impl Fn(&mut TestWindow)) {
    for _ in 0..20_000 {
        draw(window);
        assert!(window.canvas.skin_work() <= ALLOWANCE);
        if !window.canvas.has_stand_ins() {
            window.canvas.finish();
            return;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    panic!("the picture was never finished");
}

fn assert_ends_as_the_finished_picture(window: &mut TestWindow, draw: impl Fn(&mut TestWindow)) {
    finish_painting(window, &draw);
    let gradual = std::mem::replace(&mut window.canvas, Canvas::without_stand_ins());
    draw(window);
    window.canvas.finish();
    assert!(window.canvas.skin_work() > ALLOWANCE);
    assert!(gradual.pixels() == window.canvas.pixels());
    window.canvas = gradual;
}

#[test]
fn slow_skins_have_stand_ins_at_first_and_after_a_resize_and_then_get_finished() {
    for game in [many_slow_skins(), one_very_slow_skin()] {
        let mut window = TestWindow::new(game, "");
        window.options.reduced_motion = true;
        for size in [[400, 300], [460, 340]] {
            window.size = size;
            let drawn = window.draw();
            assert!(drawn.moving && window.canvas.skin_work() <= ALLOWANCE);
            let empty = window.brightness(window.square(&drawn, Cell::new(Row(2), Column(3))));
            for column in 0..7 {
                let filled =
                    window.brightness(window.square(&drawn, Cell::new(Row(5), Column(column))));
                assert!(filled > empty + 0.05, "column {column} at {size:?}");
            }
            assert_ends_as_the_finished_picture(&mut window, |window| _ = window.describe());
            assert!(!window.describe().moving);
        }
    }
}

#[test]
fn the_menus_picture_is_painted_over_several_frames_too() {
    let mut window = TestWindow::new(many_slow_skins(), "");
    assert_ends_as_the_finished_picture(&mut window, |window| {
        let TestWindow { canvas, play, game, options, .. } = window;
        canvas.begin([300, 300]);
        draw_thumbnail(canvas, canvas.bounds(), play, &game.look, *options);
    });
}

#[test]
fn slow_frames_of_an_animation_do_not_make_a_frame_late() {
    let frames = "{ { frames = { 'M0 0 H99', scribble(n, 1100) }, period = 400 } }";
    let mut window = TestWindow::playing(mod_with_skins(frames), "");
    finish_painting(&mut window, |window| _ = window.describe());
    window.wait(15.0 * FRAME_MS);
    window.describe();
    assert!(window.canvas.has_stand_ins() && window.canvas.skin_work() <= ALLOWANCE);
}

#[test]
fn more_sprites_than_the_cache_holds_still_get_finished() {
    let layers = "(function() local layers = {}
        for i = 1, 32 do layers[i] = { path = ('M-%d -%d L150 150'):format(n, i) } end
        return layers end)()";
    let mut window = TestWindow::new(mod_with_skins(layers), "");
    window.size = [900, 900];
    assert_ends_as_the_finished_picture(&mut window, |window| _ = window.describe());
}

#[test]
fn exports_show_the_finished_picture() {
    let mut window = TestWindow::new(one_very_slow_skin(), "");
    window.size = [768, 432];
    finish_painting(&mut window, |window| _ = window.describe());
    let file = png(&window.play, &window.game.look, window.options, window.size);
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut exported = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut exported).unwrap();
    assert!(window.canvas.pixels().iter().flat_map(|pixel| rgb_bytes(*pixel)).eq(exported));

    // The scribble fills the middle of its cell, where a ring would leave it dark.
    window.info.keys = Some(Vec::new());
    let drawn = window.describe();
    let [x, y] = window.square(&drawn, Cell::new(Row(5), Column(0))).centre().map(|at| at as usize);
    let file = gif(&window.referee, &window.play, &window.game.look, window.options).unwrap();
    let (frames, ..) = decode_gif(&file);
    assert!(frames[0].buffer[4 * (y * window.size[0] + x)] > 200);
}

#[test]
fn the_bundled_mods_need_no_stand_ins() {
    let six_players = inline("return { players = 6 }");
    for game in BUNDLED.map(bundled).into_iter().chain([six_players]) {
        let mut window = TestWindow::playing(game, "");
        window.size = [1920, 1080];
        window.describe();
        assert!(!window.canvas.has_stand_ins(), "{:?}", window.game.look.name);
    }
}
