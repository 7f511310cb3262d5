//! Shares out the window among the parts of the picture.
//!
//! The key bar is cut from the bottom and the titles from the top. The players' cards then go
//! either in wings on both sides of the board or in a strip above it, whichever leaves the board
//! larger. Only the window's size and the mod's rules have a say, so nothing jumps in mid-round.

use super::grid::BoardGrid;
use super::offers;
use crate::render::paint::Rect;
use crate::render::scene::Scene;
use crate::rules::{Aim, Offer, Ruleset};

// These lengths are in units, which are the size of ordinary text.
const HEADLINE_HEIGHT: f32 = 2.3;
const SUBLINE_HEIGHT: f32 = 2.3;
const TITLE_SIZE: [f32; 2] = [15.5, 3.4];
const TRAY_HEIGHT: f32 = 4.5;
const READOUT_ROW_HEIGHT: f32 = 3.4;
const MIN_WING_WIDTH: f32 = 8.5;
const MIN_CARD_WIDTH: f32 = 11.5;
const NARROW_WING_WIDTH: f32 = 6.6;
const NUMBERS_HEIGHT: f32 = 1.4;
const CARD_ROW_HEIGHT: f32 = 4.8;
/// On a board of small cells, a disc hovers larger than it lands.
pub const MIN_HOVER_SIZE: f32 = 1.6;
const MAX_CARD_HEIGHT: f32 = 17.0;

#[derive(Clone, Debug)]
pub struct MatchLayout {
    /// The size of ordinary text, in pixels.
    pub unit: f32,
    pub title: Rect,
    /// The mod's name and its goal.
    pub name: Rect,
    pub headline: Rect,
    pub subline: Rect,
    /// Between the subline and the frame, where a piece waits.
    pub hover: Rect,
    pub grid: BoardGrid,
    /// Under the frame. It has no height where pieces are steered, since arrows play those.
    pub column_numbers: Rect,
    /// The tray and the preview are empty if the mod has nothing to put in them.
    pub tray: Rect,
    pub preview: Rect,
    pub hold: Rect,
    /// The timer and the counters go in the right wing of a solo game, and otherwise under the board.
    pub readouts: Rect,
    pub has_readouts_in_column: bool,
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

impl MatchLayout {
    pub fn new(window: Rect, scene: &Scene) -> Self {
        let rules = scene.play.rules();
        let unit = unit(window);
        let mut room = window.inset(unit * 0.7, unit * 0.5);
        let is_wide = room.width >= 54.0 * unit;
        let keys_height = match &scene.window.keys {
            Some(keys) if keys.is_empty() => 0.8,
            _ if is_wide => 2.3,
            _ => 3.2,
        };
        let keys = room.cut_bottom(unit * keys_height);
        let reserved = room.cut_bottom(window.height * scene.window.reserve.clamp(0.0, 0.5));
        let titles = TitleLayout::cut_from(&mut room, unit, is_wide);
        let has_tray = offers::has_tray(rules, scene.look);
        let tray_height = if has_tray { TRAY_HEIGHT * unit } else { 0.0 };
        let fitter = BoardFitter { rules, unit, room, titles_bottom: titles.bottom, tray_height };
        let (card_strip, grid) = fitter.arrange();

        let frame = grid.frame();
        let centred = |y: f32, width: f32, height: f32| {
            Rect::new(frame.centre()[0] - width / 2.0, y, width, height)
        };
        // Even cells of one pixel may be too large for the window. The words then keep their place.
        let words_top = room.y.max(card_strip.map_or(0.0, Rect::bottom));
        let top = (frame.bottom() - fitter.height_of(grid)).max(words_top + fitter.words_height());
        let hover = centred(top, frame.width, (frame.y - top).max(0.0));
        let headline_top = hover.y - fitter.words_height();
        let headline = centred(headline_top, titles.headline_width, HEADLINE_HEIGHT * unit);
        let subline = centred(headline.bottom(), titles.subline_width, SUBLINE_HEIGHT * unit);
        let row_height = fitter.readout_row_height(card_strip.is_none());
        let row_top = (frame.bottom() + fitter.numbers_height())
            .min(room.bottom() - tray_height - row_height);
        let column_numbers =
            centred(frame.bottom(), frame.width, (row_top - frame.bottom()).max(0.0));
        let mut readouts = centred(row_top, room.width, row_height);
        readouts.cut_top(row_height * 0.12);
        let tray_top = row_top + row_height;
        let tray = centred(tray_top, room.width.min(60.0 * unit), tray_height);

        let (seats, mut preview, hold) = match card_strip {
            Some(mut strip) => {
                let preview =
                    strip.cut_right(fitter.preview_width()).inset(unit * 0.3, unit * 0.25);
                let hold = strip.cut_left(fitter.hold_width()).inset(unit * 0.3, unit * 0.25);
                (in_rows(strip, rules.players.into(), fitter.card_rows()), preview, hold)
            }
            None => {
                let top = hover.bottom().max(titles.bottom);
                let band = Rect::new(room.x, top, room.width, row_top - top);
                in_wings(band, frame.width, rules, unit)
            }
        };
        let has_readouts_in_column = readout_count(rules) > 0 && row_height == 0.0;
        if has_readouts_in_column {
            readouts = cut_readouts(&mut preview, rules, unit);
        }
        let TitleLayout { title, name, .. } = titles;
        Self {
            unit,
            title,
            name,
            headline,
            subline,
            hover,
            grid,
            column_numbers,
            tray,
            preview,
            hold,
            readouts,
            has_readouts_in_column,
            seats,
            reserved,
            keys,
        }
    }
}

/// The places of the game's title and the mod's name, and the width that they leave for words.
struct TitleLayout {
    title: Rect,
    name: Rect,
    bottom: f32,
    headline_width: f32,
    subline_width: f32,
}

impl TitleLayout {
    /// The titles go on both sides of the headline if there is room. Otherwise they go above it
    /// and take their height from `room`, and in a small window they are left out.
    fn cut_from(room: &mut Rect, unit: f32, is_wide: bool) -> Self {
        let is_beside = room.width >= 43.0 * unit;
        let scale = if is_wide {
            1.0
        } else if is_beside || room.height >= 28.0 * unit {
            0.72
        } else {
            0.0
        };
        let [full_width, height] = TITLE_SIZE.map(|length| length * unit * scale);
        let width = if is_beside { full_width } else { room.width / 2.0 };
        let mut between = Rect { height, ..*room };
        let title = between.cut_left(width);
        let name = between.cut_right(width);
        let headline_width = if is_beside { between.width } else { room.width };
        let subline_width = if is_wide { between.width } else { room.width }.min(46.0 * unit);
        if !is_beside {
            room.cut_top(height);
        }
        Self { title, name, bottom: between.bottom(), headline_width, subline_width }
    }
}

/// Finds the largest board that leaves room for the words, the tray and the players' cards.
struct BoardFitter<'a> {
    rules: &'a Ruleset,
    unit: f32,
    room: Rect,
    titles_bottom: f32,
    tray_height: f32,
}

impl BoardFitter<'_> {
    /// Returns the strip for the cards, unless they go in wings, and the board.
    fn arrange(&self) -> (Option<Rect>, BoardGrid) {
        let Self { rules, unit, room, .. } = *self;
        let cards = usize::from(rules.players);
        let between_wings = self.fit_between_wings();
        let wing_rows = cards.div_ceil(2) + usize::from(rules.preview > 0);
        let are_wings_cramped =
            between_wings.frame().height < wing_rows as f32 * CARD_ROW_HEIGHT * unit;

        let has_tall_rows = offers::has_stock(rules) || rules.preview > 0;
        let row_height = CARD_ROW_HEIGHT + 1.8 * f32::from(has_tall_rows);
        let min_strip = self.card_rows() as f32 * row_height * unit;
        let (_, under_strip) = self.fit_under_strip(min_strip);
        let below_strip = room.bottom() - self.titles_bottom - min_strip;
        let spare = below_strip
            - self.words_height()
            - self.height_of(under_strip)
            - self.numbers_height()
            - self.tray_height
            - self.readout_row_height(false);

        let needed_gain = if are_wings_cramped { 0.8 } else { 1.08 };
        if spare >= 0.0 && under_strip.side >= between_wings.side * needed_gain {
            let height = min_strip.max((min_strip + spare * 0.7).min(MAX_CARD_HEIGHT * unit));
            let (strip, grid) = self.fit_under_strip(height);
            (Some(strip), grid)
        } else {
            (None, between_wings)
        }
    }

    /// Three cards in a wing lie on their sides, and need more width. They give that up to a
    /// board whose cells would otherwise be small.
    fn fit_between_wings(&self) -> BoardGrid {
        let fit = |wing_width: f32| self.fit(self.room.inset(wing_width * self.unit, 0.0), true);
        if self.rules.players <= 4 {
            return fit(MIN_WING_WIDTH);
        }
        let beside_wide = fit(MIN_CARD_WIDTH + 1.2);
        let beside_narrow = fit(NARROW_WING_WIDTH);
        let is_cramped = beside_wide.side < 1.5 * self.unit && self.rules.preview == 0;
        if is_cramped && beside_narrow.side > beside_wide.side * 1.15 {
            beside_narrow
        } else {
            beside_wide
        }
    }

    fn fit_under_strip(&self, strip_height: f32) -> (Rect, BoardGrid) {
        let mut rest = self.room;
        rest.cut_top(self.titles_bottom - self.room.y);
        let strip = rest.cut_top(strip_height);
        (strip, self.fit(rest, false))
    }

    fn fit(&self, mut room: Rect, has_wings: bool) -> BoardGrid {
        room.cut_top(self.words_height());
        room.cut_bottom(self.tray_height + self.readout_row_height(has_wings));
        room.cut_bottom(self.numbers_height().max(0.3 * self.unit));
        // The headroom depends on the size of a cell, so a first fit is made to estimate that.
        let fitted = |side| BoardGrid::fitted(room, self.rules, self.headroom(side), self.unit);
        let estimate = fitted(f32::MAX);
        fitted(estimate.side)
    }

    /// How many rows a hovering piece needs above cells that are `side` wide. It is less than none
    /// where the highest hidden rows, which are nearly always empty, can lie under the subline.
    fn headroom(&self, side: f32) -> f32 {
        match hovering_rows(self.rules) {
            0 => -f32::from(self.rules.hidden_rows.saturating_sub(2))
                .min(SUBLINE_HEIGHT * self.unit / side),
            rows => f32::from(rows).max(MIN_HOVER_SIZE * self.unit / side),
        }
    }

    /// The height of a board with its frame and its headroom.
    fn height_of(&self, grid: BoardGrid) -> f32 {
        grid.frame().height + self.headroom(grid.side) * grid.side
    }

    fn readout_row_height(&self, has_wings: bool) -> f32 {
        let has_spare_wing = has_wings && self.rules.players == 1;
        if has_spare_wing || readout_count(self.rules) == 0 {
            0.0
        } else {
            READOUT_ROW_HEIGHT * self.unit
        }
    }

    fn numbers_height(&self) -> f32 {
        let is_numbered =
            |(id, offer): (_, &Offer)| offer.aim.has_column() && self.rules.steered(id).is_none();
        if offers::playable(self.rules).any(is_numbered) { NUMBERS_HEIGHT * self.unit } else { 0.0 }
    }

    fn words_height(&self) -> f32 {
        (HEADLINE_HEIGHT + SUBLINE_HEIGHT) * self.unit
    }

    /// The width that the preview takes from a strip of cards.
    fn preview_width(&self) -> f32 {
        match self.rules.preview {
            0 => 0.0,
            count => self.unit * (3.5 + 2.5 * f32::from(count)),
        }
    }

    fn hold_width(&self) -> f32 {
        if self.rules.hold.is_some() { self.unit * 5.0 } else { 0.0 }
    }

    /// How many rows of cards a strip needs.
    fn card_rows(&self) -> usize {
        let width = self.room.width - self.preview_width() - self.hold_width();
        let per_row = (width / (MIN_CARD_WIDTH * self.unit)) as usize;
        usize::from(self.rules.players).div_ceil(per_row.max(1))
    }
}

/// Takes the place of the readouts from a solo game's right wing, and leaves the rest to the preview.
fn cut_readouts(wing: &mut Rect, rules: &Ruleset, unit: f32) -> Rect {
    /// A long preview needs the wing's whole height, and this much of its width.
    const PREVIEW_WIDTH: f32 = 0.47;
    let wanted = readout_count(rules) as f32 * 3.9 * unit;
    if rules.preview == 0 {
        return *wing;
    }
    if rules.preview > 2 && wing.width >= 10.0 * unit {
        let mut beside = wing.cut_right(wing.width * (1.0 - PREVIEW_WIDTH));
        beside.cut_left(unit * 0.4);
        return beside;
    }
    let under = wing.cut_bottom(wanted.min(wing.height * 0.55));
    wing.cut_bottom(unit * 0.3);
    under
}

/// The counters, and for a timer its time and the record.
fn readout_count(rules: &Ruleset) -> usize {
    rules.readouts.counters.len() + 2 * usize::from(rules.readouts.has_timer)
}

/// How many rows the tallest thing that hovers above the board needs.
fn hovering_rows(rules: &Ruleset) -> u8 {
    let height = |offer: &Offer| match offer.piece() {
        _ if offer.aim != Aim::Column => 0,
        Some(_) if rules.descent.is_some() => 0,
        Some(piece) => piece.rotations.iter().map(|shape| shape.height).max().unwrap_or(1),
        None => 1,
    };
    offers::playable(rules).map(|(_, offer)| height(offer)).max().unwrap_or(1)
}

/// The seats, in rows across `strip`.
fn in_rows(mut strip: Rect, cards: usize, rows: usize) -> Vec<Rect> {
    let per_row = cards.div_ceil(rows);
    let width = strip.width / per_row as f32;
    let height = strip.height / rows as f32;
    let mut places = Vec::new();
    while places.len() < cards {
        let count = per_row.min(cards - places.len());
        let mut row = Rect::around(strip.cut_top(height).centre(), width * count as f32, height);
        places.extend((0..count).map(|_| row.cut_left(width).inset(width * 0.02, height * 0.04)));
    }
    places
}

/// The seats on either side of a frame in the middle of `band`, the preview on the right,
/// and the held piece on the left.
fn in_wings(band: Rect, frame_width: f32, rules: &Ruleset, unit: f32) -> (Vec<Rect>, Rect, Rect) {
    let wing = ((band.width - frame_width) / 2.0).min(20.0 * unit);
    let mut both = Rect::around(band.centre(), frame_width + 2.0 * wing, band.height);
    // The marks of joined edges stand outside the frame.
    let gap = unit * if rules.wrap { 1.1 } else { 0.6 };
    let mut wings = [both.cut_left(wing), both.cut_right(wing)].map(|it| it.inset(gap, 0.0));
    let [hold, preview] = match (rules.preview, rules.players) {
        (_, 1) => {
            let hold_height =
                if rules.hold.is_some() { (band.height * 0.22).min(6.5 * unit) } else { 0.0 };
            let mut hold = wings[0].cut_top(hold_height);
            // The eye goes from the board to the held piece, so that stays close.
            [
                hold.cut_right(hold.width.min(9.0 * unit)),
                Rect { height: wings[1].height * 0.84, ..wings[1] },
            ]
        }
        (0, _) => Default::default(),
        // The left wing gives up as much with or without a held piece, so that the seats stay level.
        _ => wings.each_mut().map(|wing| wing.cut_top((wing.height * 0.26).min(7.0 * unit))),
    };
    let on_left = rules.players.div_ceil(2);
    // Cards with room to spare stand clear of the hills.
    let spare = (wings[0].height - f32::from(on_left) * MAX_CARD_HEIGHT * unit).max(0.0);
    for wing in &mut wings {
        wing.cut_bottom(spare.min(band.height * 0.12));
    }
    let height = wings[0].height / f32::from(on_left);
    let seats =
        wings.into_iter().zip([on_left, rules.players - on_left]).flat_map(|(wing, count)| {
            let mut column = Rect::around(wing.centre(), wing.width, height * f32::from(count));
            (0..count).map(move |_| column.cut_top(height).inset(0.0, height * 0.02))
        });
    (seats.collect(), preview, hold)
}
