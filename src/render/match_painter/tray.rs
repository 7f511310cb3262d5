//! The tray under the board, which has a button for each piece and action on offer.
//!
//! The buttons have labels if those all fit, and are otherwise icons. If even the icons do not
//! fit, the tray shows the page of them that holds the selection. A caption under the buttons
//! describes the one under the pointer, or else the selected one.

use super::frame::MatchFrame;
use super::targets::{MatchTarget, target_at};
use super::{offers, symbols};
use crate::look::Skin;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::rules::{Deal, OfferId};

// These lengths are for a button 1 high.
const LABEL_SIZE: f32 = 0.42;
const MAX_LABEL_WIDTH: f32 = 5.0;
const BUTTON_GAP: f32 = 0.2;
const ICON_WIDTH: f32 = 1.25;

/// Draws the tray, if the mod has one, and returns the places that can be clicked.
pub fn draw(canvas: &mut Canvas, frame: &MatchFrame) -> Vec<(Rect, MatchTarget)> {
    let unit = frame.layout.unit;
    let mut room = frame.layout.tray;
    if room.height == 0.0 {
        return Vec::new();
    }
    room.cut_top(unit * 0.7);
    let tray = OfferTray::new(canvas, frame, room.cut_top(unit * 2.1));
    let targets = tray.draw_buttons(canvas);
    if let Some(caption) = tray.caption(&targets) {
        canvas.text(&caption, room, TextStyle::plain(unit * 0.9, frame.palette.text));
    }
    targets
}

struct OfferTray<'a> {
    frame: &'a MatchFrame<'a>,
    row: Rect,
    /// The offers of all pages, and the width of each one's button with the gap beside it.
    offers: Vec<OfferId>,
    widths: Vec<f32>,
    has_labels: bool,
    /// The offers that have a legal move.
    usable: Vec<OfferId>,
    /// Whether someone is playing, so that buttons can be lit.
    is_active: bool,
}

impl<'a> OfferTray<'a> {
    fn new(canvas: &mut Canvas, frame: &'a MatchFrame<'a>, row: Rect) -> Self {
        let play = frame.play;
        let mut offers = Vec::new();
        for (id, offer) in offers::playable(play.rules()) {
            let is_chosen = play.rules().deal == Deal::Choose || offer.piece().is_none();
            if is_chosen || play.game().dealt().is_some_and(|dealt| dealt.offer == id) {
                offers.push(id);
            }
        }
        let height = row.height.round();
        let mut widths: Vec<f32> =
            offers.iter().map(|&offer| labelled_width(canvas, frame, offer, height)).collect();
        let has_labels = widths.iter().sum::<f32>() <= row.width;
        if !has_labels {
            widths.fill(height * (ICON_WIDTH + BUTTON_GAP));
        }
        let is_active = frame.is_underway() && !frame.window.watching;
        Self {
            frame,
            row,
            offers,
            widths,
            has_labels,
            usable: play.round().history().now().offers(play.rules()),
            is_active,
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas) -> Vec<(Rect, MatchTarget)> {
        let height = self.row.height.round();
        let per_page = if self.has_labels {
            self.offers.len().max(1)
        } else {
            let between_arrows = self.row.width - 2.0 * height;
            ((between_arrows / (height * (ICON_WIDTH + BUTTON_GAP))) as usize).max(1)
        };
        let selected = self.frame.play.round().selector().offer;
        let position = self.offers.iter().position(|&offer| offer == selected).unwrap_or(0);
        let start = position / per_page * per_page;
        let end = (start + per_page).min(self.offers.len());
        let mut rest =
            Rect::around(self.row.centre(), self.widths[start..end].iter().sum(), height);

        // An arrow leads to the nearest offer on another page that can be played.
        let mut targets = Vec::new();
        let is_usable = |offer: &&OfferId| self.usable.contains(offer);
        if let Some(&offer) = self.offers[..start].iter().rfind(is_usable) {
            let arrow = self.draw_arrow(canvas, rest.x - height / 2.0, &symbols::LEFT_ARROW);
            targets.push((arrow, MatchTarget::Offer(offer)));
        }
        if let Some(&offer) = self.offers[end..].iter().find(is_usable) {
            let arrow = self.draw_arrow(canvas, rest.right() + height / 2.0, &symbols::RIGHT_ARROW);
            targets.push((arrow, MatchTarget::Offer(offer)));
        }
        for index in start..end {
            let button = rest.cut_left(self.widths[index]).inset(height * BUTTON_GAP / 2.0, 0.0);
            self.draw_button(canvas, self.offers[index], button);
            targets.push((button, MatchTarget::Offer(self.offers[index])));
        }
        targets
    }

    /// Returns the arrow's place.
    fn draw_arrow(&self, canvas: &mut Canvas, x: f32, symbol: &Skin) -> Rect {
        let height = self.row.height;
        let button = Rect::around([x, self.row.centre()[1]], height, height);
        let arrow = canvas.skin_sprite(symbol, self.frame.palette.text, height * 0.6);
        canvas.stamp(&arrow, button.centre(), 0.8);
        button
    }

    fn draw_button(&self, canvas: &mut Canvas, offer: OfferId, rect: Rect) {
        let MatchFrame { play, window, palette, cells, .. } = *self.frame;
        let player = play.game().player();
        let player_color = cells.player_color(player);
        let is_usable = self.is_active && self.usable.contains(&offer);
        let is_selected = self.is_active && offer == play.round().selector().offer;
        let height = rect.height;
        let radius = height * 0.3;
        let tube = (height / 26.0).max(1.0);
        let edge = if is_selected {
            Panel::neon(radius, tube * 1.6, player_color)
        } else if window.marked.is_some_and(|mv| mv.offer == offer) {
            Panel::neon(radius, tube * 1.6, palette.hint)
        } else if is_usable && window.pointer.is_some_and(|pointer| rect.contains(pointer)) {
            Panel::outline(radius, tube, palette.text)
        } else {
            Panel::outline(radius, tube, palette.grid)
        };
        canvas.panel(rect, edge.filled(palette.ground, 0.92), 1.0);

        let opacity = palette.faint(if is_usable { 1.0 } else { 0.35 });
        let mut rest = rect;
        let icon = rest.cut_left(height * ICON_WIDTH).inset(height * 0.2, height * 0.16);
        cells.draw_icon(canvas, icon, play.game().filled(offer), player, height * 0.36, opacity);
        if self.has_labels {
            rest.cut_right(height * 0.15);
            let color = if is_selected { player_color } else { palette.text };
            let style = TextStyle::plain(height * LABEL_SIZE, color).faded(opacity);
            let style = style.aligned(Align::Start, Align::Centre);
            canvas.text(&label_with_stock(self.frame, offer), rest, style);
        }
    }

    fn caption(&self, targets: &[(Rect, MatchTarget)]) -> Option<String> {
        let MatchFrame { play, look, window, language, .. } = *self.frame;
        let described = match window.pointer.and_then(|pointer| target_at(targets, pointer)) {
            Some(MatchTarget::Offer(offer)) => offer,
            _ if self.is_active => play.round().selector().offer,
            _ => return None,
        };
        let offer = &look.offers[described.index()];
        let label = offer.label.get(language);
        match offer.description.as_ref().map(|text| text.get(language)) {
            Some(text) => {
                Some(language.fill("status.offer", &[("label", &label), ("description", &text)]))
            }
            None if self.has_labels => None,
            None => Some(label.into()),
        }
    }
}

fn label_with_stock(frame: &MatchFrame, offer: OfferId) -> String {
    let game = frame.play.game();
    let label = frame.look.offers[offer.index()].label.get(frame.language);
    match game.stock(frame.play.rules(), game.player(), offer) {
        Some(count) => format!("{label}\u{a0}×{count}"),
        None => label.into(),
    }
}

/// The width of a button with its label and the gap beside it.
fn labelled_width(canvas: &mut Canvas, frame: &MatchFrame, offer: OfferId, height: f32) -> f32 {
    let style = TextStyle::plain(height * LABEL_SIZE, frame.palette.text);
    let label = canvas.text_width(&label_with_stock(frame, offer), style);
    let label = label.min(height * MAX_LABEL_WIDTH);
    // The width goes in steps, so that a count going down seldom moves the buttons.
    (label / height * 4.0).ceil() * height / 4.0 + height * (ICON_WIDTH + BUTTON_GAP + 0.2)
}
