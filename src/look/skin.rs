//! Skins: layered drawings in a 100×100 box.

use super::Color;

/// Layers, drawn first to last.
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Never empty. The first is the one shown at rest.
    pub frames: Vec<Figure>,
    /// Milliseconds for all the frames to be shown in turn.
    pub period: f32,
    /// Solid, where a path is otherwise a tube.
    pub fill: bool,
    /// The owner's colour if absent.
    pub color: Option<Color>,
    /// The tube's width.
    pub width: f32,
    /// How far the layer shifts toward the action.
    pub follow: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Path(Vec<Segment>),
    /// Rows of equal length, as square pixels scaled to fit the box.
    Pixels(Vec<Vec<bool>>),
}

/// One step of an SVG path, with absolute points and arcs turned into curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Quadratic([f32; 2], [f32; 2]),
    Cubic([f32; 2], [f32; 2], [f32; 2]),
    Close,
}

impl Figure {
    /// How far from the box's corner a path may stray.
    const REACH: f64 = 1000.0;

    /// Reads an SVG path, or says what is wrong with it.
    pub fn from_path(text: &str) -> Result<Self, String> {
        use svgtypes::SimplePathSegment as Svg;
        // Checked on the text's own numbers, because a huge arc takes for ever to turn into curves.
        for segment in svgtypes::PathParser::from(text) {
            let segment = segment.map_err(|error| error.to_string())?;
            if let svgtypes::PathSegment::EllipticalArc { rx, ry, x, y, .. } = segment {
                point(rx, ry)?;
                point(x, y)?;
                if rx.abs().max(ry.abs()) > Self::REACH * rx.abs().min(ry.abs()) {
                    return Err("one of its arcs is too flat to draw".into());
                }
            }
        }
        let mut segments = Vec::new();
        for segment in svgtypes::SimplifyingPathParser::from(text) {
            segments.push(match segment.map_err(|error| error.to_string())? {
                Svg::MoveTo { x, y } => Segment::Move(point(x, y)?),
                Svg::LineTo { x, y } => Segment::Line(point(x, y)?),
                Svg::Quadratic { x1, y1, x, y } => Segment::Quadratic(point(x1, y1)?, point(x, y)?),
                Svg::CurveTo { x1, y1, x2, y2, x, y } => {
                    Segment::Cubic(point(x1, y1)?, point(x2, y2)?, point(x, y)?)
                }
                Svg::ClosePath => Segment::Close,
            });
        }
        if segments.len() < 2 {
            return Err("it draws nothing".into());
        }
        Ok(Self::Path(segments))
    }
}

fn point(x: f64, y: f64) -> Result<[f32; 2], String> {
    if x.abs() <= Figure::REACH && y.abs() <= Figure::REACH {
        Ok([x as f32, y as f32])
    } else {
        Err(format!("it reaches past {}, and a skin's box is 100×100", Figure::REACH))
    }
}
