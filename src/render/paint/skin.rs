//! Skins as neon signs.

use super::canvas::Canvas;
use super::compositor::Stamp;
use super::geometry::{Area, Point, Rect};
use super::plane::{self, Plane};
use super::sprite::{Glass, Sprite};
use crate::look::{Color, Figure, Layer, Segment, Skin};
use std::hash::{Hash, Hasher};
use tiny_skia::{Path, PathBuilder, Transform};

/// The largest skin drawn, in pixels.
const LARGEST: f32 = 2048.0;
/// How many times the size of its box a skin may spread before it is cut off.
const SPREAD: f32 = 1.5;

/// What a living skin is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Milliseconds into its frames.
    pub time: f32,
    /// Where its eyes turn, at most 1 long.
    pub gaze: Point,
    /// Its tubes are turned low, so that they show their colour when dimmed, and not a grey core.
    pub cold: bool,
}

/// One frame of one layer, at one size and in one colour.
struct Drawing<'a> {
    layer: &'a Layer,
    figure: &'a Figure,
    color: Color,
    size: f32,
    /// The first layer is the body, whose inside is tinted.
    body: bool,
    cold: bool,
}

impl Canvas {
    /// A skin at rest in a box `size` wide, to be stamped on its centre.
    pub fn still(&mut self, skin: &Skin, color: Color, size: f32) -> Stamp {
        let layers: Vec<_> =
            drawings(skin, color, size, Pose { cold: self.unlit, ..Pose::default() }).collect();
        self.sprite(&layers, |_| {
            let merge = |behind, front| Sprite::merged(&[&behind, &front]);
            layers.iter().map(Drawing::sprite).reduce(merge).unwrap_or_else(|| Sprite::merged(&[]))
        })
    }

    /// Draws a skin in the largest square that fits `rect`.
    pub fn skin(&mut self, skin: &Skin, rect: Rect, color: Color, pose: Pose, opacity: f32) {
        let (size, [x, y]) = (rect.width.min(rect.height), rect.centre());
        for drawing in drawings(skin, color, size, Pose { cold: pose.cold || self.unlit, ..pose }) {
            let shift = drawing.layer.follow * drawing.size / 100.0;
            let stamp = self.sprite(&drawing, |_| drawing.sprite());
            // Rounded apart, so that the layers of a moving skin keep together.
            let [dx, dy] = pose.gaze.map(|gaze| (gaze * shift).round());
            self.stamp(&stamp, [x + dx, y + dy], opacity);
        }
    }
}

fn drawings(skin: &Skin, color: Color, size: f32, pose: Pose) -> impl Iterator<Item = Drawing<'_>> {
    let size = size.round().clamp(1.0, LARGEST);
    skin.layers.iter().enumerate().filter_map(move |(index, layer)| {
        let count = layer.frames.len();
        // However short a mod's period, the frames must not strobe.
        let frame = (pose.time / layer.period.max(1000.0 / 3.0)).fract() * count as f32;
        let figure = layer.frames.get(frame as usize).or(layer.frames.first())?;
        let color = layer.color.unwrap_or(color);
        Some(Drawing { layer, figure, color, size, body: index == 0, cold: pose.cold })
    })
}

impl Drawing<'_> {
    fn sprite(&self) -> Sprite {
        let Self { layer, color, size, body, .. } = *self;
        let Some(path) = self.path() else { return Sprite::merged(&[]) };
        let solid = layer.fill || matches!(self.figure, Figure::Pixels(_));
        let width = layer.width.clamp(0.0, 100.0) * size / 100.0;
        let tube = width.max(if body { 1.2 } else { 0.7 });
        let glass = match (solid, body) {
            (true, true) => {
                Glass { color, tube: size * 0.2, heat: 0.3, reach: size * 0.3, glow: 0.6 }
            }
            (true, false) => Glass { color, tube, heat: 0.0, reach: size * 0.1, glow: 0.35 },
            (false, _) => {
                let (reach, glow) = if body { (size * 0.42, 1.7) } else { (size * 0.2, 0.9) };
                Glass { color, tube, heat: (tube * 0.22).min(0.8), reach, glow }
            }
        };
        let glass = if self.cold {
            Glass { heat: glass.heat * 0.25, glow: glass.glow * 0.6, ..glass }
        } else {
            glass
        };
        let limit = Area::from(Rect::around([0.0, 0.0], size * SPREAD, size * SPREAD));
        let area = plane::bounds(&path).grown((tube / 2.0).ceil() as i32).within(limit);
        let mut shape = glass.plane(area);
        if solid {
            shape.fill(&path);
            return glass.light(&shape, None);
        }
        shape.stroke(&path, tube);
        let closed =
            matches!(self.figure, Figure::Path(steps) if steps.last() == Some(&Segment::Close));
        if !(body && closed) {
            return glass.light(&shape, None);
        }
        let mut inside = Plane::new(shape.area);
        inside.fill(&path);
        // A very small skin reads better as a solid silhouette.
        glass.light(&shape, Some((&inside, (4.0 / size).clamp(0.08, 0.5))))
    }

    /// The figure in pixels, about the box's centre.
    fn path(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        match self.figure {
            Figure::Path(segments) => {
                for segment in segments {
                    match *segment {
                        Segment::Move([x, y]) => path.move_to(x, y),
                        Segment::Line([x, y]) => path.line_to(x, y),
                        Segment::Quadratic([a, b], [x, y]) => path.quad_to(a, b, x, y),
                        Segment::Cubic([a, b], [c, d], [x, y]) => path.cubic_to(a, b, c, d, x, y),
                        Segment::Close => path.close(),
                    }
                }
            }
            Figure::Pixels(rows) => {
                let [width, height] = [rows.first()?.len(), rows.len()].map(|count| count as f32);
                let side = 100.0 / width.max(height);
                // Large pixels stand apart, like the lamps of a sign.
                let lamp = if side * self.size >= 500.0 { side * 0.86 } else { side };
                let corner = |index: usize, count: f32| {
                    50.0 + (index as f32 + 0.5 - count / 2.0) * side - lamp / 2.0
                };
                for (y, row) in rows.iter().enumerate() {
                    for x in (0..row.len()).filter(|x| row[*x]) {
                        let (x, y) = (corner(x, width), corner(y, height));
                        path.push_rect(tiny_skia::Rect::from_xywh(x, y, lamp, lamp)?);
                    }
                }
            }
        }
        let scale = self.size / 100.0;
        path.finish()?.transform(Transform::from_translate(-50.0, -50.0).post_scale(scale, scale))
    }
}

impl Hash for Drawing<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let numbers = [self.size, self.layer.width].map(f32::to_bits);
        ("layer", numbers, self.color, self.body, self.cold, self.layer.fill).hash(state);
        match self.figure {
            Figure::Pixels(rows) => rows.hash(state),
            Figure::Path(segments) => {
                for segment in segments {
                    let points: &[Point] = match *segment {
                        Segment::Move(to) | Segment::Line(to) => &[to],
                        Segment::Quadratic(by, to) => &[by, to],
                        Segment::Cubic(first, second, to) => &[first, second, to],
                        Segment::Close => &[],
                    };
                    std::mem::discriminant(segment).hash(state);
                    state.write(bytemuck::cast_slice(points));
                }
            }
        }
    }
}
