//! Shares out the window. The position has no say in it, so nothing jumps in mid-round.

use super::grid::Grid;
use super::offers;
use crate::render::Scene;
use crate::render::paint::Rect;
use crate::rules::{Offer, Ruleset};

/// Lengths in units.
const HEADLINE: f32 = 2.3;
const SUBLINE: f32 = 2.3;
const SIGNBOARD: [f32; 2] = [15.5, 3.4];
const TRAY: f32 = 4.5;
const LEAST_WING: f32 = 8.5;
const LEAST_CARD: f32 = 11.5;
const SEAT_ROW: f32 = 4.8;
/// On a board of small cells, a disc hovers larger than it lands.
pub const LEAST_HOVER: f32 = 1.6;
const TALLEST_CARD: f32 = 17.0;

#[derive(Clone, Debug)]
pub struct Layout {
    /// The size of ordinary text, in pixels.
    pub unit: f32,
    pub title: Rect,
    /// The mod's name and its win length.
    pub name: Rect,
    pub headline: Rect,
    pub subline: Rect,
    /// Between the subline and the frame, where a piece waits.
    pub hover: Rect,
    pub grid: Grid,
    /// Empty if the mod has nothing to put there, as is `preview`.
    pub tray: Rect,
    pub preview: Rect,
    pub seats: Vec<Rect>,
    pub reserved: Rect,
    pub keys: Rect,
}

/// The unit for a picture of this size. A small one gets more than its share, to stay legible.
pub fn unit(window: Rect) -> f32 {
    const LEGIBLE: f32 = 16.0;
    const STEP: f32 = 1.04;
    let share = (window.height / 40.0).min(window.width / 32.0);
    let unit = share.max((share * LEGIBLE).sqrt().min(share * 1.6));
    // It goes in steps, so that the same letters serve while a window is dragged.
    STEP.powf(unit.log(STEP).floor())
}

impl Layout {
    pub fn new(window: Rect, scene: &Scene) -> Self {
        let (rules, unit) = (scene.play.rules(), unit(window));
        let mut room = window.inset(unit * 0.7, unit * 0.5);
        let wide = room.width >= 54.0 * unit;
        let keys = room.cut_bottom(
            unit * match &scene.extras.keys {
                Some(keys) if keys.is_empty() => 0.8,
                _ if wide => 2.3,
                _ => 3.2,
            },
        );
        let reserved = room.cut_bottom(window.height * scene.extras.reserve.clamp(0.0, 0.5));

        // The title and the mod's name flank the headline, or else top it, or else are left out.
        let flanking = room.width >= 43.0 * unit;
        let scale = if wide {
            1.0
        } else if flanking || room.height >= 28.0 * unit {
            0.72
        } else {
            0.0
        };
        let [sign_width, sign_height] = SIGNBOARD.map(|length| length * unit * scale);
        let mut signs = Rect { height: sign_height, ..room };
        let sign_width = if flanking { sign_width } else { room.width / 2.0 };
        let (title, name) = (signs.cut_left(sign_width), signs.cut_right(sign_width));
        let headline_width = if flanking { signs.width } else { room.width };
        let subline_width = if wide { signs.width } else { room.width }.min(46.0 * unit);
        if !flanking {
            room.cut_top(sign_height);
        }

        let words = (HEADLINE + SUBLINE) * unit;
        let tray = if offers::has_tray(rules, scene.look) { TRAY * unit } else { 0.0 };
        let headroom = |side: f32| match hovering_rows(rules) {
            0 => 0.0,
            rows => f32::from(rows).max(LEAST_HOVER * unit / side),
        };
        let fit = |mut room: Rect| {
            room.cut_top(words);
            room.cut_bottom(tray + 0.3 * unit);
            let fitted = |side| Grid::fitted(room, &rules.layout, headroom(side), unit);
            fitted(fitted(f32::MAX).side)
        };
        let cards = usize::from(rules.players);
        let preview_width =
            if rules.preview > 0 { unit * (3.5 + 2.5 * f32::from(rules.preview)) } else { 0.0 };
        let per_row = ((room.width - preview_width) / (LEAST_CARD * unit)) as usize;
        let card_rows = cards.div_ceil(per_row.max(1));
        let under = |height: f32| {
            let mut rest = room;
            rest.cut_top(signs.bottom() - room.y);
            (rest.cut_top(height), fit(rest))
        };
        // Three cards in a wing lie on their sides, and need more width.
        let wing = if cards > 4 { LEAST_CARD + 1.2 } else { LEAST_WING };
        let beside = fit(room.inset(wing * unit, 0.0));
        let stocked = rules.offers.iter().any(|offer| offer.stock.is_some());
        let least =
            card_rows as f32 * (SEAT_ROW + 1.8 * f32::from(stocked || rules.preview > 0)) * unit;
        let (_, below) = under(least);
        let span = |grid: Grid| grid.frame().height + headroom(grid.side) * grid.side;

        let wing_rows = cards.div_ceil(2) + usize::from(rules.preview > 0);
        let low_wings = beside.frame().height < wing_rows as f32 * SEAT_ROW * unit;
        let spare = room.bottom() - signs.bottom() - least - words - span(below) - tray;
        let stacked =
            spare >= 0.0 && below.side >= beside.side * if low_wings { 0.8 } else { 1.08 };
        let (mut strip, grid) = match stacked {
            true => under(least.max((least + spare * 0.7).min(TALLEST_CARD * unit))),
            false => (Rect::default(), beside),
        };
        let frame = grid.frame();
        let centred = |y: f32, width: f32, height: f32| {
            Rect::new(frame.centre()[0] - width / 2.0, y, width, height)
        };
        // Cells of one pixel may still be too large, and then the words keep their place.
        let top = (frame.bottom() - span(grid)).max(room.y.max(strip.bottom()) + words);
        let hover = centred(top, frame.width, frame.y - top);

        let headline = centred(hover.y - words, headline_width, HEADLINE * unit);
        let subline = centred(headline.bottom(), subline_width, SUBLINE * unit);
        let bottom = frame.bottom().min(room.bottom() - tray);
        let tray = centred(bottom, room.width.min(60.0 * unit), tray);

        let (seats, preview) = match stacked {
            true => {
                let preview = strip.cut_right(preview_width).inset(unit * 0.3, unit * 0.25);
                (in_rows(strip, cards, card_rows), preview)
            }
            false => {
                let top = hover.bottom().max(signs.bottom());
                let band = Rect::new(room.x, top, room.width, bottom - top);
                in_wings(band, frame.width, rules, unit)
            }
        };
        Self {
            unit,
            title,
            name,
            headline,
            subline,
            hover,
            grid,
            tray,
            preview,
            seats,
            reserved,
            keys,
        }
    }
}

/// How many rows the tallest thing that hovers above the board needs.
fn hovering_rows(rules: &Ruleset) -> u8 {
    let height = |offer: &Offer| match offer.piece() {
        Some(_) if rules.descent.is_some() => 0,
        Some(piece) => piece.rotations.iter().map(|shape| shape.height).max().unwrap_or(1),
        None => 1,
    };
    rules.offers.iter().map(height).max().unwrap_or(1)
}

/// The seats, in rows across `strip`.
fn in_rows(mut strip: Rect, cards: usize, rows: usize) -> Vec<Rect> {
    let per_row = cards.div_ceil(rows);
    let (width, height) = (strip.width / per_row as f32, strip.height / rows as f32);
    let mut places = Vec::new();
    while places.len() < cards {
        let count = per_row.min(cards - places.len());
        let mut row = Rect::around(strip.cut_top(height).centre(), width * count as f32, height);
        places.extend((0..count).map(|_| row.cut_left(width).inset(width * 0.02, height * 0.04)));
    }
    places
}

/// The seats on either side of a frame in the middle of `band`, and the preview on the right.
fn in_wings(band: Rect, frame_width: f32, rules: &Ruleset, unit: f32) -> (Vec<Rect>, Rect) {
    let wing = ((band.width - frame_width) / 2.0).min(20.0 * unit);
    let mut both = Rect::around(band.centre(), frame_width + 2.0 * wing, band.height);
    // The marks of joined edges stand outside the frame.
    let gap = unit * if rules.wrap { 1.1 } else { 0.6 };
    let mut wings = [both.cut_left(wing), both.cut_right(wing)].map(|it| it.inset(gap, 0.0));
    let preview = match (rules.preview, rules.players) {
        (0, _) => Rect::default(),
        (_, 1) => Rect { height: wings[1].height * 0.84, ..wings[1] },
        // The left wing gives up as much, so that the seats stay level.
        _ => wings.each_mut().map(|wing| wing.cut_top((wing.height * 0.26).min(7.0 * unit)))[1],
    };
    let on_left = rules.players.div_ceil(2);
    // Cards with room to spare stand clear of the hills.
    let spare = (wings[0].height - f32::from(on_left) * TALLEST_CARD * unit).max(0.0);
    wings.iter_mut().for_each(|wing| _ = wing.cut_bottom(spare.min(band.height * 0.12)));
    let height = wings[0].height / f32::from(on_left);
    let seats =
        wings.into_iter().zip([on_left, rules.players - on_left]).flat_map(|(wing, count)| {
            let mut column = Rect::around(wing.centre(), wing.width, height * f32::from(count));
            (0..count).map(move |_| column.cut_top(height).inset(0.0, height * 0.02))
        });
    (seats.collect(), preview)
}
