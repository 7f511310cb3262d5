//! How the picture changes from frame to frame.

use super::*;
use crate::mods::testing::{bundled, inline};

#[test]
fn repainting_what_changed_gives_the_same_pixels_as_painting_everything() {
    for (seed, name) in (0..).zip(["classic", "powerup", "cascade", "blocks"]) {
        let mut studio = Studio::playing(bundled(name), "");
        studio.size = [333, 250];
        for (step, input) in restless(seed).take(120).enumerate() {
            studio.press(input);
            studio.wait(150.0);
            studio.draw();
            if step % 8 == 7 {
                let used = std::mem::take(&mut studio.canvas);
                studio.draw();
                assert!(used.pixels() == studio.canvas.pixels(), "{name} at step {step}");
                studio.canvas = used;
            }
        }
    }
}

/// Runs frames until the picture says that it is at rest, checks that, and gives the time taken.
fn settle(studio: &mut Studio) -> f64 {
    let start = studio.play.clock();
    while studio.describe().moving && studio.play.clock() < start + 20_000.0 {
        studio.wait(100.0);
    }
    let taken = studio.play.clock() - start;
    studio.canvas.finish();
    for pause in [FRAME_MS, 300.0, 7000.0] {
        studio.wait(pause);
        assert!(!studio.describe().moving && !studio.canvas.finish());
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
        (bundled("classic"), "444444", vec![Input::Down, Input::Down]),
        (bundled("classic"), "445566", vec![Input::Down, Input::PlayIn(6)]),
        (bundled("blocks"), "", vec![Input::Down, Input::Pause]),
        (inline(endless_chain), "", vec![Input::Down, Input::Down]),
    ];
    for (game, moves, inputs) in cases {
        let mut studio = Studio::new(game, moves);
        inputs.iter().for_each(|input| studio.press(*input));
        let taken = settle(&mut studio);
        assert!(taken > 0.0 && taken <= 10_000.0, "{moves} {inputs:?} took {taken}");
    }
}

#[test]
fn with_reduced_motion_only_the_disc_moves() {
    let mut studio = Studio::playing(bundled("classic"), "445566");
    studio.options.reduced_motion = true;
    assert_eq!(settle(&mut studio), 0.0);
    studio.press(Input::Left);
    assert_eq!(settle(&mut studio), 0.0);
    studio.press(Input::Down);
    assert!(settle(&mut studio) <= 500.0 && studio.play.game().is_over());
}

#[test]
fn a_key_moves_the_selector_in_the_very_next_frame() {
    let mut studio = Studio::playing(bundled("classic"), "");
    studio.wait(20_000.0);
    let drawn = studio.draw();
    let top = studio.square(&drawn, Cell::new(0, 4));
    let hover = Rect { y: top.y - top.height * 1.2, ..top };
    let before = studio.brightness(hover);
    studio.press(Input::Right);
    studio.draw();
    assert!(studio.brightness(hover) > before + 0.03);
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
        let mut studio = Studio::playing(game, moves);
        studio.size = [320, 200];
        let patch = |i: usize| Rect::new((i % 8 * 40) as f32, (i / 8 * 40) as f32, 40.0, 40.0);
        let mut history = vec![Vec::new(); 40];
        for frame in 0..120 {
            if frame % 4 == 0 {
                studio.press(Input::Down);
            }
            studio.wait(FRAME_MS);
            studio.draw();
            (0..40).for_each(|index| history[index].push(studio.brightness(patch(index))));
        }
        for (index, levels) in history.iter().enumerate() {
            let most = levels.windows(60).map(flashes).max();
            assert!(most <= Some(3), "{most:?} flashes in {:?}", patch(index));
        }
    }
}

/// As the web's accessibility guidelines count them: a rise and a fall, each of a tenth of white.
fn flashes(levels: &[f32]) -> usize {
    let (mut extreme, mut way, mut swings) = (levels[0], 0.0, 0);
    for &level in levels {
        if (level - extreme) * way > 0.0 {
            extreme = level;
        } else if (level - extreme).abs() >= 0.1 {
            (way, extreme, swings) = ((level - extreme).signum(), level, swings + 1);
        }
    }
    swings / 2
}

#[test]
fn the_counter_of_flashes_sees_a_strobe() {
    assert_eq!(flashes(&[0.0, 0.2, 0.3, 0.1, 0.15, 0.3, 0.0, 0.05]), 2);
}
