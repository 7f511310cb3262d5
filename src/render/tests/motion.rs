//! How the picture changes from frame to frame.

use super::window::{FRAME_MS, TestWindow, random_inputs};
use crate::controls::Action;
use crate::mods::testing::{bundled, inline};
use crate::render::paint::Rect;
use crate::rules::{Cell, Column, Row};

#[test]
fn repainting_what_changed_gives_the_same_pixels_as_painting_everything() {
    for (seed, name) in (0..).zip(["classic", "powerup", "cascade", "blocks"]) {
        let mut window = TestWindow::playing(bundled(name), "");
        window.size = [333, 250];
        for (step, input) in random_inputs(seed).take(120).enumerate() {
            window.press(input);
            window.wait(150.0);
            window.draw();
            if step % 8 == 7 {
                let used = std::mem::take(&mut window.canvas);
                window.draw();
                assert!(used.pixels() == window.canvas.pixels(), "{name} at step {step}");
                window.canvas = used;
            }
        }
    }
}

/// Runs frames until the picture says that it is at rest, checks that, and gives the time taken.
fn settle(window: &mut TestWindow) -> f64 {
    let start = window.play.round().feedback().clock();
    while window.describe().moving && window.play.round().feedback().clock() < start + 20_000.0 {
        window.wait(100.0);
    }
    let taken = window.play.round().feedback().clock() - start;
    window.canvas.finish();
    for pause in [FRAME_MS, 300.0, 7000.0] {
        window.wait(pause);
        assert!(!window.describe().moving && !window.canvas.finish());
    }
    taken
}

#[test]
fn everything_rests_within_ten_seconds_of_the_last_input() {
    let endless_chain = "return { on_move = function(game)
        for _ = 1, 200 do game:set(1, 1, 0) game:collapse(1) game:remove(game.rows, 1) end
        game:add_score(1, 1) game:say('Done') end }";
    let cases = [
        (bundled("classic"), "", vec![]),
        (bundled("classic"), "444444", vec![Action::Drop, Action::Drop]),
        (bundled("classic"), "445566", vec![Action::Drop, Action::PlayColumn(Column(6))]),
        (bundled("blocks"), "", vec![Action::Drop, Action::Pause]),
        (inline(endless_chain), "", vec![Action::Drop, Action::Drop]),
    ];
    for (game, moves, inputs) in cases {
        let mut window = TestWindow::new(game, moves);
        inputs.iter().for_each(|input| window.press(*input));
        let taken = settle(&mut window);
        assert!(taken > 0.0 && taken <= 10_000.0, "{moves} {inputs:?} took {taken}");
    }
}

#[test]
fn with_reduced_motion_only_the_disc_moves() {
    let mut window = TestWindow::playing(bundled("classic"), "445566");
    window.options.reduced_motion = true;
    assert_eq!(settle(&mut window), 0.0);
    window.press(Action::MoveLeft);
    assert_eq!(settle(&mut window), 0.0);
    window.press(Action::Drop);
    assert!(settle(&mut window) <= 500.0 && window.play.game().is_over());
}

#[test]
fn a_key_moves_the_selector_in_the_very_next_frame() {
    let mut window = TestWindow::playing(bundled("classic"), "");
    window.wait(20_000.0);
    let drawn = window.draw();
    let top = window.square(&drawn, Cell::new(Row(0), Column(4)));
    let hover = Rect { y: top.y - top.height * 1.2, ..top };
    let before = window.brightness(hover);
    window.press(Action::MoveRight);
    window.draw();
    assert!(window.brightness(hover) > before + 0.03);
}

#[test]
fn no_part_of_the_picture_flashes_more_than_three_times_a_second() {
    // Drops that land at once, in one place for ever; and a refusal struck again and again.
    let frantic = "return { rows = 1, gravity = 1, on_move = function(game)
        game:remove(1, 4) end }";
    let swift = "return { rows = 64, columns = 1, win_length = false, gravity = 1 }";
    for (game, moves) in
        [(inline(frantic), ""), (inline(swift), ""), (bundled("classic"), "444444")]
    {
        let mut window = TestWindow::playing(game, moves);
        window.size = [320, 200];
        let patch = |i: usize| Rect::new((i % 8 * 40) as f32, (i / 8 * 40) as f32, 40.0, 40.0);
        let mut history = vec![Vec::new(); 40];
        for frame in 0..120 {
            if frame % 4 == 0 {
                window.press(Action::Drop);
            }
            window.wait(FRAME_MS);
            window.draw();
            (0..40).for_each(|index| history[index].push(window.brightness(patch(index))));
        }
        for (index, levels) in history.iter().enumerate() {
            let most = levels.windows(60).map(flashes).max();
            assert!(most <= Some(3), "{most:?} flashes in {:?}", patch(index));
        }
    }
}

/// As the web's accessibility guidelines count them: a rise and a fall, each of a tenth of white.
fn flashes(levels: &[f32]) -> usize {
    let mut extreme = levels[0];
    let mut way = 0.0;
    let mut swings = 0;
    for &level in levels {
        if (level - extreme) * way > 0.0 {
            extreme = level;
        } else if (level - extreme).abs() >= 0.1 {
            way = (level - extreme).signum();
            extreme = level;
            swings += 1;
        }
    }
    swings / 2
}

#[test]
fn the_counter_of_flashes_sees_a_strobe() {
    assert_eq!(flashes(&[0.0, 0.2, 0.3, 0.1, 0.15, 0.3, 0.0, 0.05]), 2);
}

#[test]
fn the_changed_areas_of_each_frame_keep_a_copy_of_the_picture_whole() {
    let mut window = TestWindow::playing(bundled("classic"), "4 4 5 5 6 6");
    let [width, height] = window.size;
    let mut copy = vec![0; width * height];
    let mut least_changed = usize::MAX;
    for frame in 0..60 {
        if frame == 10 {
            window.press(Action::Drop);
        }
        window.wait(50.0);
        window.describe();
        window.canvas.finish();
        let areas = window.canvas.changed_areas();
        for area in areas {
            for y in area.top..area.bottom {
                let start = y as usize * width + area.left as usize;
                let span = start..start + area.width();
                copy[span.clone()].copy_from_slice(&window.canvas.pixels()[span]);
            }
        }
        assert!(copy == window.canvas.pixels(), "frame {frame}");
        least_changed = least_changed.min(areas.iter().map(|it| it.width() * it.height()).sum());
    }
    assert!(least_changed < width * height / 2);
}
