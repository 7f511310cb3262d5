//! The bar under a replay, and the graph of a review.

use super::{Screen, Spot};
use crate::look::Color;
use crate::render::paint::{Align, Beam, Rect, Style};

/// A long round is sampled, so that the graph costs no more than this many points.
const MAX_POINTS: usize = 160;

/// How well one player stood in each position: from 0 to 1, and whether that is proved.
pub struct Curve {
    pub color: Color,
    pub points: Vec<Option<(f32, bool)>>,
}

#[derive(Default)]
pub struct Timeline {
    pub moves: usize,
    /// The position shown, as the number of moves before it.
    pub at: usize,
    /// Above, at the left and at the right.
    pub captions: [String; 2],
    /// With none, it is a plain bar.
    pub curves: Vec<Curve>,
    /// The position in which the round was lost.
    pub mistake: Option<usize>,
}

impl Screen<'_> {
    pub fn timeline(&mut self, room: Rect, timeline: &Timeline) {
        let (unit, palette, bounds) = (self.unit(), self.palette, self.canvas.bounds());
        let width = (bounds.width - unit).min(unit * 12.0);
        let pane = Rect::around([bounds.centre()[0], room.centre()[1]], width, room.height * 0.88);
        self.pane(pane);
        let mut plot = pane.inset(unit * 0.35, unit * 0.08);
        let mut captions = plot.cut_top(self.print() * 1.35);
        let style = Style::plain(self.print(), palette.text);
        let [left, right] = &timeline.captions;
        let place = captions.cut_left(captions.width * 0.28);
        self.canvas.text(left, place, style.aligned(Align::Start, Align::Centre));
        self.canvas.text(right, captions, style.aligned(Align::End, Align::Centre));

        let plot = plot.inset(0.0, unit * 0.1);
        let x = |at: usize| plot.x + plot.width * at as f32 / timeline.moves.max(1) as f32;
        let (middle, thin) = (plot.centre()[1], (unit * 0.02).max(1.0));
        let axis = Beam::line([plot.x, middle], [plot.right(), middle], thin, palette.grid);
        self.canvas.beam(axis.unlit(), 1.0);
        let stride = timeline.moves.div_ceil(MAX_POINTS).max(1);
        let stops: Vec<_> = (0..timeline.moves).step_by(stride).chain([timeline.moves]).collect();
        let cursor = x(timeline.at);
        if timeline.curves.is_empty() {
            let done = Beam::line([plot.x, middle], [cursor, middle], thin * 2.5, palette.frame);
            self.canvas.beam(done, 1.0);
            self.canvas.beam(Beam::ring([cursor, middle], 0.0, unit * 0.17, palette.line), 1.0);
        } else {
            if let Some(at) = timeline.mistake {
                let band = Rect { x: x(at), width: (x(at + 1) - x(at)).max(thin * 2.0), ..plot };
                self.canvas.fill(band.inset(0.0, -unit * 0.06), palette.alarm, 0.32);
            }
            timeline.curves.iter().for_each(|curve| self.curve(plot, curve, &stops, x));
            let (top, bottom) = ([cursor, plot.y], [cursor, plot.bottom()]);
            self.canvas.beam(Beam::line(top, bottom, thin * 1.5, palette.line), 1.0);
        }
        let reach = (x(stride) - x(0)).min(plot.width) + 1.0;
        for &at in &stops {
            let place = Rect::around([x(at), pane.centre()[1]], reach, pane.height);
            self.spots.push((place, Spot::Moment(at)));
        }
    }

    /// What is proved is a lit tube, and an estimate a dotted line.
    fn curve(&mut self, plot: Rect, curve: &Curve, stops: &[usize], x: impl Fn(usize) -> f32) {
        let (width, color) = ((self.unit() * 0.035).max(1.2), self.palette.ink(curve.color));
        let point = |at: usize| {
            let (share, proved) = (*curve.points.get(at)?)?;
            Some(([x(at), plot.bottom() - plot.height * share.clamp(0.0, 1.0)], proved))
        };
        for pair in stops.windows(2) {
            let Some(((from, sure), (to, also))) = point(pair[0]).zip(point(pair[1])) else {
                continue;
            };
            if sure && also {
                self.canvas.beam(Beam { heat: 0.4, ..Beam::line(from, to, width, color) }, 1.0);
                continue;
            }
            let (run, rise) = (to[0] - from[0], to[1] - from[1]);
            let dots = (run.hypot(rise) / (width * 2.6)).ceil().max(1.0);
            for dot in 0..dots as usize {
                let along = dot as f32 / dots;
                let centre = [from[0] + run * along, from[1] + rise * along];
                self.canvas.beam(Beam::ring(centre, 0.0, width * 1.1, color).unlit(), 0.9);
            }
        }
    }
}
