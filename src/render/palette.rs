//! A theme's colours, as the display options leave them.

use super::options::DisplayOptions;
use super::paint::{BLACK, WHITE, mix};
use crate::look::{Color, Theme};

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub ground: Color,
    pub frame: Color,
    pub grid: Color,
    pub line: Color,
    pub text: Color,
    /// The title and the haze on the horizon take the frame's two neighbours in hue.
    pub title: Color,
    pub haze: Color,
    /// Refusals take this colour too.
    pub error: Color,
    pub hint: Color,
    high_contrast: bool,
}

impl Palette {
    pub fn new(theme: &Theme, options: DisplayOptions) -> Self {
        let Theme { ground, frame, grid, line, text } = *theme;
        let error = Color { red: 255, green: 84, blue: 84 };
        let hint = Color { red: 96, green: 255, blue: 176 };
        let title =
            if is_pale(ground) { frame } else { brightened(hue_shifted(frame, -40.0), 0.6) };
        let haze = hue_shifted(frame, 45.0);
        let plain = Self {
            ground,
            frame,
            grid,
            line,
            text,
            title,
            haze,
            error,
            hint,
            high_contrast: false,
        };
        if !options.high_contrast {
            return Self {
                text: plain.legible(text),
                line: plain.legible(line),
                hint: plain.legible(hint),
                ..plain
            };
        }
        let on_black =
            Self { ground: BLACK, line: WHITE, text: WHITE, high_contrast: true, ..plain };
        Self {
            frame: on_black.legible(frame),
            title: on_black.legible(title),
            grid: brightened(grid, 0.45),
            ..on_black
        }
    }

    /// Whether tubes glow. A glow blurs the edges that high contrast needs, and is lost on a pale ground.
    pub fn glows(&self) -> bool {
        !self.high_contrast && !is_pale(self.ground)
    }

    /// A mod's colour, made to stand out in high contrast and on a pale ground.
    pub fn legible(&self, color: Color) -> Color {
        match (self.high_contrast, is_pale(self.ground)) {
            (true, _) => brightened(color, 0.7),
            (_, true) => darkened(color, luma(self.ground) * 0.45),
            _ => color,
        }
    }

    /// The opacity of what is in the background, which high contrast does not let fade far.
    pub fn faint(&self, opacity: f32) -> f32 {
        if self.high_contrast { 0.5 + opacity / 2.0 } else { opacity }
    }
}

/// The colour with its hue shifted so many degrees toward magenta, or away from it.
fn hue_shifted(color: Color, degrees: f32) -> Color {
    const MAGENTA: f32 = 300.0;
    let [red, green, blue] = [color.red, color.green, color.blue].map(f32::from);
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let hue = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    let hue = hue + degrees * (MAGENTA - hue).to_radians().sin().signum();
    let [red, green, blue] = [0.0, 120.0, 240.0].map(|own: f32| {
        let apart = ((hue - own + 180.0).rem_euclid(360.0) - 180.0).abs();
        (least + (most - least) * (2.0 - apart / 60.0).clamp(0.0, 1.0)) as u8
    });
    Color { red, green, blue }
}

/// The brightness of a colour, from 0 for black to 1 for white.
fn luma(Color { red, green, blue }: Color) -> f32 {
    (0.299 * red as f32 + 0.587 * green as f32 + 0.114 * blue as f32) / 255.0
}

fn is_pale(color: Color) -> bool {
    luma(color) > 0.45
}

fn darkened(color: Color, most: f32) -> Color {
    mix(color, BLACK, 1.0 - (most / luma(color).max(0.01)).min(1.0))
}

fn brightened(color: Color, least: f32) -> Color {
    mix(color, WHITE, (least - luma(color)).max(0.0) / (1.0 - luma(color)).max(0.01))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::Language;
    use crate::mods::testing;

    #[test]
    fn the_default_colours_stay_legible_on_a_pale_ground() {
        let look = testing::inline("return { players = 6, theme = { ground = '#f4f0e0' } }").look;
        let palette = Palette::new(&look.theme, DisplayOptions::speaking(Language::ENGLISH));
        let players = look.players.iter().map(|player| palette.legible(player.color));
        for color in players.chain([palette.text, palette.line]) {
            assert!(luma(palette.ground) - luma(color) > 0.5, "{color:?}");
        }
    }
}
