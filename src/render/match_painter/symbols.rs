//! The few drawings that belong to the program and not to a mod. They are skins, so they are
//! painted and cached like any other.

use crate::look::{Figure, Layer, Skin};
use std::sync::LazyLock;

type Symbol = LazyLock<Skin>;

/// A cell that belongs to nobody is a block of stone.
pub static NEUTRAL: Symbol = Symbol::new(|| {
    tubes(&[
        ("M26 8 H74 L92 26 V74 L74 92 H26 L8 74 V26 Z", 5.0),
        ("M26 52 L52 26 M30 70 L70 30 M48 74 L74 48", 3.0),
    ])
});

/// These go around the last move.
pub static CORNERS: Symbol = Symbol::new(|| {
    let corners = "M4 19 V12 Q4 4 12 4 H19 M81 4 H88 Q96 4 96 12 V19 \
        M96 81 V88 Q96 96 88 96 H81 M19 96 H12 Q4 96 4 88 V81";
    tubes(&[(corners, 2.6)])
});

pub static CROSS: Symbol = Symbol::new(|| tubes(&[("M22 22 L78 78 M78 22 L22 78", 11.0)]));
pub static DOWN_ARROW: Symbol = Symbol::new(|| tubes(&[("M18 34 L50 66 L82 34", 13.0)]));
pub static LEFT_ARROW: Symbol = Symbol::new(|| tubes(&[("M62 18 L32 50 L62 82", 11.0)]));
pub static RIGHT_ARROW: Symbol = Symbol::new(|| tubes(&[("M38 18 L68 50 L38 82", 11.0)]));

/// This stands for an action that has no skin of its own.
pub static BOLT: Symbol = Symbol::new(|| tubes(&[("M58 6 L20 56 H46 L40 94 L80 42 H53 Z", 6.0)]));

fn tubes(paths: &[(&str, f32)]) -> Skin {
    let layer = |&(path, width): &(&str, f32)| Layer {
        frames: vec![Figure::from_path(path).expect("a path written in this file")],
        period: 0.0,
        fill: false,
        color: None,
        width,
        follow: 0.0,
    };
    Skin { layers: paths.iter().map(layer).collect() }
}
