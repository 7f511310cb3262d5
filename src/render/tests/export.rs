//! The GIF and the icon.

use super::window::TestWindow;
use crate::look::Language;
use crate::mods::testing::{bundled, inline};
use crate::render::{DisplayOptions, gif, icon};
use crate::rules::{Cell, Column, Row};

/// Each frame's place and delay, and the picture that the last one leaves.
pub fn decode_gif(file: &[u8]) -> (Vec<gif::Frame<'static>>, Vec<[u8; 4]>, [usize; 2]) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let size = [decoder.width(), decoder.height()].map(usize::from);
    let mut screen = vec![[0; 4]; size[0] * size[1]];
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    for frame in &frames {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if let [.., 255] = pixel {
                screen[(top + index / width) * size[0] + left + index % width] = *pixel;
            }
        }
    }
    (frames, screen, size)
}

#[test]
fn a_gif_is_small_takes_the_time_of_the_real_falls_and_ends_on_the_last_position() {
    let export = |source: &str| {
        let window = TestWindow::playing(inline(source), "44");
        (gif(&window.referee, &window.play, &window.game.look, window.options).unwrap(), window)
    };
    let (file, mut window) = export("return {}");
    assert!(file.len() < 400_000, "{}", file.len());
    let (frames, screen, size) = decode_gif(&file);

    // Under a quarter of the gravity, falls of 0.42 s and 0.38 s take twice as long.
    let length =
        |frames: &[gif::Frame]| frames.iter().map(|it| i32::from(it.delay) * 10).sum::<i32>();
    let longer =
        length(&decode_gif(&export("return { gravity = 0.001375 }").0).0) - length(&frames);
    assert!((720..=880).contains(&longer), "{longer}");

    window.size = size;
    let drawn = window.draw();
    for (row, column) in [(5, 3), (4, 3), (4, 2)] {
        let square = window.square(&drawn, Cell::new(Row(row), Column(column)));
        let rows = screen.chunks(size[0]).skip(square.y as usize).take(square.height as usize);
        let pixels = rows.flat_map(|row| &row[square.x as usize..square.right() as usize]);
        let red = pixels.filter(|pixel| pixel[0] > 200).count() as f32 / square.width.powi(2);
        assert_eq!(red > 0.1, column == 3, "{row} {column} {red}");
    }
}

#[test]
fn the_icon_is_opaque_but_for_its_corners() {
    let pixels = icon(&bundled("classic").look, DisplayOptions::speaking(Language::ENGLISH), 32);
    assert_eq!([0, 31, 16 * 32 + 16].map(|index| pixels[index] >> 24), [0, 0, 255]);
    assert!(pixels.iter().filter(|pixel| (*pixel >> 16 & 255) > 200).count() > 50);
}
