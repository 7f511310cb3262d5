//! The bar under a replay, and the graph of a review.

use super::painter::{ScreenPainter, ScreenTarget};
use crate::look::Color;
use crate::render::paint::{Align, Beam, Point, Rect, TextStyle};

/// A long round is sampled, so that the graph costs no more than this many points.
const MAX_POINTS: usize = 160;

/// How well one player stood in each position: from 0 to 1, and whether that is proved.
pub struct EvaluationCurve {
    pub color: Color,
    pub points: Vec<Option<(f32, bool)>>,
}

#[derive(Default)]
pub struct Timeline {
    pub moves: usize,
    /// The position shown, as the number of moves before it.
    pub at: usize,
    /// These go above the graph, at the left and at the right.
    pub captions: [String; 2],
    /// With no curves, the timeline is a plain bar.
    pub curves: Vec<EvaluationCurve>,
    /// The index of the move that teaches most.
    pub key_move: Option<usize>,
    /// There is one for each move that has been judged.
    pub marks: Vec<Option<VerdictMark>>,
}

/// How good a move was, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VerdictMark {
    Good,
    Doubtful,
    Bad,
    /// A win in one move was overlooked.
    Missed,
}

pub fn draw_timeline(screen: &mut ScreenPainter, room: Rect, timeline: &Timeline) {
    let unit = screen.unit();
    let palette = screen.palette;
    let bounds = screen.canvas.bounds();
    let width = (bounds.width - unit).min(unit * 12.0);
    let pane = Rect::around([bounds.centre()[0], room.centre()[1]], width, room.height * 0.88);
    screen.draw_pane(pane);
    let mut plot = pane.inset(unit * 0.35, unit * 0.08);
    let mut captions = plot.cut_top(screen.small_print_size() * 1.35);
    let style = TextStyle::plain(screen.small_print_size(), palette.text);
    let [left, right] = &timeline.captions;
    let place = captions.cut_left(captions.width * 0.28);
    screen.canvas.text(left, place, style.aligned(Align::Start, Align::Centre));
    screen.canvas.text(right, captions, style.aligned(Align::End, Align::Centre));

    let marks = plot.cut_bottom(if timeline.curves.is_empty() { 0.0 } else { style.size * 1.2 });
    let plot = plot.inset(0.0, unit * 0.1);
    let x = |at: usize| plot.x + plot.width * at as f32 / timeline.moves.max(1) as f32;
    let middle = plot.centre()[1];
    let thin = (unit * 0.02).max(1.0);
    let axis = Beam::line([plot.x, middle], [plot.right(), middle], thin, palette.grid);
    screen.canvas.beam(axis.unlit(), 1.0);
    let stride = timeline.moves.div_ceil(MAX_POINTS).max(1);
    let stops: Vec<_> = (0..timeline.moves).step_by(stride).chain([timeline.moves]).collect();
    let cursor = x(timeline.at);
    if timeline.curves.is_empty() {
        let done = Beam::line([plot.x, middle], [cursor, middle], thin * 2.5, palette.frame);
        screen.canvas.beam(done, 1.0);
        screen.canvas.beam(Beam::ring([cursor, middle], 0.0, unit * 0.17, palette.line), 1.0);
    } else {
        if let Some(at) = timeline.key_move {
            let band = Rect { x: x(at), width: (x(at + 1) - x(at)).max(thin * 2.0), ..plot };
            screen.canvas.fill(band.inset(0.0, -unit * 0.06), palette.error, 0.32);
        }
        for curve in &timeline.curves {
            draw_curve(screen, plot, curve, &stops, x);
        }
        for pair in stops.windows(2) {
            // Where several moves share a place, the worst of them is marked.
            let shared = timeline.marks.get(pair[0]..pair[1]).unwrap_or_default();
            if let Some(mark) = shared.iter().flatten().max() {
                draw_mark(screen, [(x(pair[0]) + x(pair[1])) / 2.0, marks.centre()[1]], *mark);
            }
        }
        let top = [cursor, plot.y];
        let bottom = [cursor, plot.bottom()];
        screen.canvas.beam(Beam::line(top, bottom, thin * 1.5, palette.line), 1.0);
    }
    let reach = (x(stride) - x(0)).min(plot.width) + 1.0;
    for &at in &stops {
        let place = Rect::around([x(at), pane.centre()[1]], reach, pane.height);
        screen.targets.push((place, ScreenTarget::Moment(at)));
    }
}

/// The signs are those of chess, so that no verdict depends on its colour.
fn draw_mark(screen: &mut ScreenPainter, centre: Point, mark: VerdictMark) {
    let size = screen.small_print_size();
    let (sign, color) = match mark {
        VerdictMark::Good => {
            let dot = Beam::ring(centre, 0.0, size * 0.22, screen.palette.text);
            return screen.canvas.beam(dot.unlit(), 0.6);
        }
        VerdictMark::Doubtful => ("?", screen.palette.line),
        VerdictMark::Bad => ("??", screen.palette.error),
        VerdictMark::Missed => ("×", screen.palette.error),
    };
    let size = if mark == VerdictMark::Missed { size * 1.5 } else { size };
    screen.canvas.text(
        sign,
        Rect::around(centre, size * 2.0, size * 1.5),
        TextStyle::plain(size, color),
    );
}

/// What is proved is a lit tube, and an estimate a dotted line.
fn draw_curve(
    screen: &mut ScreenPainter,
    plot: Rect,
    curve: &EvaluationCurve,
    stops: &[usize],
    x: impl Fn(usize) -> f32,
) {
    let width = (screen.unit() * 0.035).max(1.2);
    let color = screen.palette.legible(curve.color);
    let point = |at: usize| {
        let (share, proved) = (*curve.points.get(at)?)?;
        Some(([x(at), plot.bottom() - plot.height * share.clamp(0.0, 1.0)], proved))
    };
    for pair in stops.windows(2) {
        let Some(((from, from_is_proved), (to, to_is_proved))) = point(pair[0]).zip(point(pair[1]))
        else {
            continue;
        };
        if from_is_proved && to_is_proved {
            screen.canvas.beam(Beam { heat: 0.4, ..Beam::line(from, to, width, color) }, 1.0);
            continue;
        }
        let run = to[0] - from[0];
        let rise = to[1] - from[1];
        let dots = (run.hypot(rise) / (width * 2.6)).ceil().max(1.0);
        for dot in 0..dots as usize {
            let along = dot as f32 / dots;
            let centre = [from[0] + run * along, from[1] + rise * along];
            screen.canvas.beam(Beam::ring(centre, 0.0, width * 1.1, color).unlit(), 0.9);
        }
    }
}
