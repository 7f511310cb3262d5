//! Skins: layered drawings in a 100×100 box.

use super::color::Color;
use super::path::FigurePath;

/// Layers, drawn first to last.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// There is at least one, and the first is shown at rest.
    pub frames: Vec<Figure>,
    /// Milliseconds for all the frames to be shown in turn.
    pub period: f32,
    /// Whether a path is solid. It is otherwise drawn as a tube.
    pub fill: bool,
    /// Without one, the layer takes its owner's colour.
    pub color: Option<Color>,
    /// The tube's width.
    pub width: f32,
    /// How far the layer shifts toward the action.
    pub follow: f32,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Figure {
    Path(FigurePath),
    /// Rows of equal length, as square pixels scaled to fit the box.
    Pixels(Vec<Vec<bool>>),
}

impl Figure {
    /// Reads an SVG path, or says what is wrong with it.
    pub fn from_path(text: &str) -> Result<Self, String> {
        FigurePath::parse(text).map(Self::Path)
    }
}
