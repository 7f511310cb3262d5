//! The SVG paths that skins are drawn with.
//!
//! A path is measured and hashed once, when it is read. Every frame looks up the sprites of the
//! skins that it shows, and that must not take longer for a long path.

use std::hash::{DefaultHasher, Hash, Hasher};

/// How far from the box's corner a path may stray.
const MAX_COORDINATE: f64 = 1000.0;

/// One step of an SVG path, with absolute points and arcs turned into curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move([f32; 2]),
    Line([f32; 2]),
    Quadratic([f32; 2], [f32; 2]),
    Cubic([f32; 2], [f32; 2], [f32; 2]),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FigurePath {
    segments: Vec<Segment>,
    fingerprint: u64,
    length: f32,
    span: f32,
}

impl FigurePath {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        use svgtypes::SimplePathSegment as Svg;
        // Arcs are checked before they become curves, because that takes for ever for a huge one.
        for segment in svgtypes::PathParser::from(text) {
            let segment = segment.map_err(|error| error.to_string())?;
            if let svgtypes::PathSegment::EllipticalArc { rx, ry, x, y, .. } = segment {
                point(rx, ry)?;
                point(x, y)?;
                if rx.abs().max(ry.abs()) > MAX_COORDINATE * rx.abs().min(ry.abs()) {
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
        Ok(Self::measured(segments))
    }

    fn measured(segments: Vec<Segment>) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut length = 0.0;
        let mut least = [f32::MAX; 2];
        let mut most = [f32::MIN; 2];
        let mut start = [0.0; 2];
        let mut last: [f32; 2] = [0.0; 2];
        for segment in &segments {
            let points: &[[f32; 2]] = match *segment {
                Segment::Move(to) => {
                    start = to;
                    &[to]
                }
                Segment::Line(to) => &[to],
                Segment::Quadratic(control, to) => &[control, to],
                Segment::Cubic(first, second, to) => &[first, second, to],
                Segment::Close => &[start],
            };
            std::mem::discriminant(segment).hash(&mut hasher);
            for &[x, y] in points {
                (x.to_bits(), y.to_bits()).hash(&mut hasher);
                length += (x - last[0]).hypot(y - last[1]);
                least = [least[0].min(x), least[1].min(y)];
                most = [most[0].max(x), most[1].max(y)];
                last = [x, y];
            }
        }
        let span = (most[0] - least[0]).max(most[1] - least[1]);
        Self { segments, fingerprint: hasher.finish(), length, span }
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The length of straight lines through all its points, which the path itself cannot exceed.
    pub fn length(&self) -> f32 {
        self.length
    }

    /// The longer side of the box around all its points.
    pub fn span(&self) -> f32 {
        self.span
    }
}

impl Hash for FigurePath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

fn point(x: f64, y: f64) -> Result<[f32; 2], String> {
    if x.abs() <= MAX_COORDINATE && y.abs() <= MAX_COORDINATE {
        Ok([x as f32, y as f32])
    } else {
        Err(format!("it reaches past {MAX_COORDINATE}, and a skin's box is 100×100"))
    }
}
