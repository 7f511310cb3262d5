//! The colours and shapes of kinds that are given none.
//!
//! A shape is one of eight outlines with one of eight motifs inside it, which is enough for every
//! kind of a mod to have its own.

use super::color::Color;
use super::skin::{Figure, Layer, Skin};

const COLORS: [&str; 8] =
    ["#ff4d6a", "#3dff8c", "#3fa9ff", "#ffe14d", "#d36bff", "#ff9a3d", "#3dfff2", "#f2f2ff"];

/// A circle, a triangle, a square, a diamond, a hexagon, a heart, a star and a cross.
const OUTLINES: [&str; 8] = [
    "M8 50 a42 42 0 1 0 84 0 a42 42 0 1 0 -84 0 Z",
    "M50 7 L95 86 H5 Z",
    "M22 11 H78 Q89 11 89 22 V78 Q89 89 78 89 H22 Q11 89 11 78 V22 Q11 11 22 11 Z",
    "M50 4 L96 50 L50 96 L4 50 Z",
    "M27 10 H73 L96 50 L73 90 H27 L4 50 Z",
    "M50 92 C18 68 6 52 6 34 C6 8 42 4 50 28 C58 4 94 8 94 34 C94 52 82 68 50 92 Z",
    "M50 5 L64 34 L96 39 L73 62 L79 93 L50 78 L21 93 L27 62 L4 39 L36 34 Z",
    "M33 7 H67 V33 H93 V67 H67 V93 H33 V67 H7 V33 H33 Z",
];
/// The order in which kinds with text take the outlines, which is the roomiest first.
const OUTLINES_FOR_TEXT: [usize; 8] = [2, 0, 4, 3, 5, 7, 6, 1];

/// The first eight kinds have none of these.
const MOTIFS: [&str; 7] = [
    "M46 54 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0 Z",
    "M37 54 H63",
    "M50 41 V67",
    "M37 54 H63 M50 41 V67",
    "M40 44 L60 64 M60 44 L40 64",
    "M38 47 H62 M38 61 H62",
    "M38 61 L50 45 L62 61",
];

/// The colour of the kind at this place in the list.
pub fn color(index: usize) -> Color {
    // Each run of eight starts one colour further on, so an outline does not keep its colour.
    let text = COLORS[(index + index / COLORS.len()) % COLORS.len()];
    Color::parse(text).expect("a colour written in this file")
}

/// The shape of a kind, when `earlier` kinds before it have the same text, or like it have none.
pub fn skin(earlier: usize, has_text: bool) -> Skin {
    let place = earlier % OUTLINES.len();
    let outline = OUTLINES[if has_text { OUTLINES_FOR_TEXT[place] } else { place }];
    let mut layers = vec![tube(outline, if has_text { 5.0 } else { 8.0 })];
    let motif = (earlier / OUTLINES.len()).checked_sub(1).and_then(|index| MOTIFS.get(index));
    layers.extend(motif.map(|motif| tube(motif, 7.0)));
    Skin { layers }
}

fn tube(path: &str, width: f32) -> Layer {
    let figure = Figure::from_path(path).expect("a path written in this file");
    Layer { frames: vec![figure], period: 0.0, fill: false, color: None, width, follow: 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_four_kinds_all_differ_in_shape() {
        for has_text in [false, true] {
            let skins: Vec<_> = (0..64).map(|earlier| skin(earlier, has_text)).collect();
            for (index, skin) in skins.iter().enumerate() {
                assert!(!skins[..index].contains(skin), "{index}");
            }
        }
    }
}
