//! Paints the layers of a skin as neon signs.
//!
//! A layer's figure is scaled to pixels, stroked as a tube or filled, and then lit. The first
//! layer is the body: it glows the most, and its inside is tinted.

use super::neon::NeonLight;
use super::sprite::Sprite;
use crate::look::{Color, Figure, Segment, Skin};
use crate::render::cache;
use crate::render::coverage::{self, CoverageMap};
use crate::render::geometry::{PixelRect, Point, Rect};
use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use tiny_skia::{Path, PathBuilder, Transform};

/// The largest skin drawn, in pixels.
const MAX_SIZE: f32 = 2048.0;
/// How many times the size of its box a skin may spread before it is cut off.
const MAX_SPREAD: f32 = 1.5;
/// However short a mod's period is, its frames must not flash more than three times a second.
const MIN_PERIOD_MS: f32 = 1000.0 / 3.0;

/// What an animated skin is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SkinPose {
    /// Milliseconds into its frames.
    pub time: f32,
    /// Where its eyes turn. This is at most 1 long.
    pub gaze: Point,
    /// Whether its tubes are turned low. A faded tube then shows its colour, and not a grey core.
    pub dim: bool,
}

/// One frame of one layer, at one size and in one colour.
pub struct LayerDrawing<'a> {
    figure: Cow<'a, Figure>,
    /// The layer's first frame, which tells it from other layers whatever frame it is showing.
    figure_at_rest: Cow<'a, Figure>,
    style: LayerStyle,
}

#[derive(Clone, Copy)]
struct LayerStyle {
    color: Color,
    /// Of the skin's box, in pixels.
    size: f32,
    /// These two are in hundredths of the box, as the mod gave them.
    width: f32,
    follow: f32,
    is_filled: bool,
    is_body: bool,
    is_dim: bool,
}

/// Paints layers into one sprite, the first at the back.
pub fn paint_layers<'a>(layers: impl Iterator<Item = &'a LayerDrawing<'a>>) -> Sprite {
    let merge = |behind, front| Sprite::merged(&behind, &front);
    layers.map(LayerDrawing::paint).reduce(merge).unwrap_or_else(Sprite::blank)
}

impl<'a> LayerDrawing<'a> {
    pub fn of_skin(
        skin: &'a Skin,
        color: Color,
        size: f32,
        pose: SkinPose,
    ) -> impl Iterator<Item = Self> {
        let size = size.round().clamp(1.0, MAX_SIZE);
        skin.layers.iter().enumerate().filter_map(move |(index, layer)| {
            let progress = (pose.time / layer.period.max(MIN_PERIOD_MS)).fract();
            let frame = (progress * layer.frames.len() as f32) as usize;
            let at_rest = layer.frames.first()?;
            let style = LayerStyle {
                color: layer.color.unwrap_or(color),
                size,
                width: layer.width,
                follow: layer.follow,
                is_filled: layer.fill,
                is_body: index == 0,
                is_dim: pose.dim,
            };
            let figure = Cow::Borrowed(layer.frames.get(frame).unwrap_or(at_rest));
            Some(Self { figure, figure_at_rest: Cow::Borrowed(at_rest), style })
        })
    }

    /// A copy that borrows nothing, for another thread.
    pub fn detached(&self) -> LayerDrawing<'static> {
        LayerDrawing {
            figure: Cow::Owned(Figure::clone(&self.figure)),
            figure_at_rest: Cow::Owned(Figure::clone(&self.figure_at_rest)),
            style: self.style,
        }
    }

    pub fn size(&self) -> f32 {
        self.style.size
    }

    pub fn color(&self) -> Color {
        self.style.color
    }

    pub fn is_body(&self) -> bool {
        self.style.is_body
    }

    /// A number that is the same for this layer at every size and in every pose.
    pub fn identity(&self) -> u64 {
        let LayerStyle { color, width, is_filled, is_body, .. } = self.style;
        cache::key((&self.figure_at_rest, color, width.to_bits(), is_filled, is_body))
    }

    /// How far the layer moves when the skin looks this way. It is rounded by itself, so that the
    /// layers of a moving skin keep together.
    pub fn shift_toward(&self, gaze: Point) -> Point {
        let distance = self.style.follow * self.style.size / 100.0;
        gaze.map(|share| (share * distance).round())
    }

    /// An estimate of the work of painting this. One unit is about the work of lighting a pixel.
    pub fn cost(&self) -> usize {
        let size = self.style.size;
        let tube = if self.is_solid() { 0.0 } else { self.tube_width() };
        let (span, outline_cost) = match &*self.figure {
            Figure::Path(path) => {
                let segments = path.segments().len() as f32;
                // The rasteriser walks along every edge, which includes a tube's round joins, and
                // sorts the edges again wherever two of them cross.
                let edges = path.length() * size / 100.0 + 3.0 * segments * tube;
                let cost = 1000.0 * segments + 20.0 * edges + 4.0 * segments * segments;
                (path.span() * size / 100.0, cost)
            }
            Figure::Pixels(rows) => {
                let columns = rows.first().map_or(0, Vec::len) as f32;
                (size, columns * (200.0 * rows.len() as f32 + 40.0 * size))
            }
        };
        let side = (span + tube).min(size * MAX_SPREAD) + 2.0 * self.light().reach;
        (side * side + outline_cost) as usize
    }

    fn is_solid(&self) -> bool {
        self.style.is_filled || matches!(*self.figure, Figure::Pixels(_))
    }

    fn tube_width(&self) -> f32 {
        let LayerStyle { width, size, is_body, .. } = self.style;
        (width.clamp(0.0, 100.0) * size / 100.0).max(if is_body { 1.2 } else { 0.7 })
    }

    fn light(&self) -> NeonLight {
        let LayerStyle { color, size, is_body, is_dim, .. } = self.style;
        let tube = self.tube_width();
        let heat = (tube * 0.22).min(0.8);
        let light = match (self.is_solid(), is_body) {
            (true, true) => {
                NeonLight { color, tube: size * 0.2, heat: 0.3, reach: size * 0.3, glow: 0.6 }
            }
            (true, false) => NeonLight { color, tube, heat: 0.0, reach: size * 0.1, glow: 0.35 },
            (false, true) => NeonLight { color, tube, heat, reach: size * 0.42, glow: 1.7 },
            (false, false) => NeonLight { color, tube, heat, reach: size * 0.2, glow: 0.9 },
        };
        if is_dim {
            NeonLight { heat: light.heat * 0.25, glow: light.glow * 0.6, ..light }
        } else {
            light
        }
    }

    fn paint(&self) -> Sprite {
        let size = self.style.size;
        let Some(path) = path_in_pixels(&self.figure, size) else { return Sprite::blank() };
        let tube = self.tube_width();
        let light = self.light();
        let limit = PixelRect::from(Rect::around([0.0, 0.0], size * MAX_SPREAD, size * MAX_SPREAD));
        let area = coverage::bounds(&path).grown((tube / 2.0).ceil() as i32).within(limit);
        let mut shape = light.empty_coverage(area);
        if self.is_solid() {
            shape.fill(&path);
            return light.paint(&shape, None);
        }
        shape.stroke(&path, tube);
        let is_closed = match &*self.figure {
            Figure::Path(path) => path.segments().last() == Some(&Segment::Close),
            Figure::Pixels(_) => false,
        };
        if !(self.style.is_body && is_closed) {
            return light.paint(&shape, None);
        }
        let mut inside = CoverageMap::new(shape.area);
        inside.fill(&path);
        // A very small skin reads better as a solid silhouette.
        let tint = (4.0 / size).clamp(0.08, 0.5);
        light.paint(&shape, Some((&inside, tint)))
    }
}

/// The hash covers all that the sprite depends on.
impl Hash for LayerDrawing<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let LayerStyle { color, size, width, is_filled, is_body, is_dim, .. } = self.style;
        ("layer", size.to_bits(), width.to_bits(), color, is_body, is_dim, is_filled).hash(state);
        self.figure.hash(state);
    }
}

/// The figure in a box `size` pixels wide, about the box's centre.
fn path_in_pixels(figure: &Figure, size: f32) -> Option<Path> {
    let path = match figure {
        Figure::Path(path) => path_of_segments(path.segments()),
        Figure::Pixels(rows) => path_of_squares(rows, size),
    };
    let scale = size / 100.0;
    path?.transform(Transform::from_translate(-50.0, -50.0).post_scale(scale, scale))
}

fn path_of_segments(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move([x, y]) => path.move_to(x, y),
            Segment::Line([x, y]) => path.line_to(x, y),
            Segment::Quadratic([x1, y1], [x, y]) => path.quad_to(x1, y1, x, y),
            Segment::Cubic([x1, y1], [x2, y2], [x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn path_of_squares(rows: &[Vec<bool>], size: f32) -> Option<Path> {
    let width = rows.first()?.len() as f32;
    let height = rows.len() as f32;
    let spacing = 100.0 / width.max(height);
    // Squares of five pixels or more stand apart, like the lamps of a sign.
    let side = if spacing * size >= 500.0 { spacing * 0.86 } else { spacing };
    let corner =
        |index: usize, count: f32| 50.0 + (index as f32 + 0.5 - count / 2.0) * spacing - side / 2.0;
    let mut path = PathBuilder::new();
    for (y, row) in rows.iter().enumerate() {
        for x in (0..row.len()).filter(|x| row[*x]) {
            path.push_rect(tiny_skia::Rect::from_xywh(
                corner(x, width),
                corner(y, height),
                side,
                side,
            )?);
        }
    }
    path.finish()
}
