//! The tray of pieces and actions on offer, and the preview of those to come.

use super::header::one_line;
use super::{Stage, Target, signs};
use crate::look::Look;
use crate::play::State;
use crate::render::Scene;
use crate::render::paint::{Align, Panel, Rect, Style};
use crate::rules::{Deal, Owner, Ruleset, Tile};

/// Lengths for a chip 1 high.
const LABEL_SIZE: f32 = 0.42;
const LONGEST_LABEL: f32 = 5.0;
const CHIP_GAP: f32 = 0.2;
const ICON_CHIP: f32 = 1.25;

/// Whether there is ever a choice to make, a stock to count or a description to read.
pub fn has_tray(rules: &Ruleset, look: &Look) -> bool {
    let pieces = rules.pieces().count();
    pieces < rules.offers.len()
        || pieces > 1 && rules.deal == Deal::Choose
        || look.offers.iter().any(|offer| offer.description.is_some())
}

impl Stage<'_> {
    pub(super) fn tray(&mut self) {
        let Scene { play, look, options, extras } = self.scene;
        let (rules, unit, mut rect) = (play.rules(), self.layout.unit, self.layout.tray);
        if rect.height == 0.0 {
            return;
        }
        let selected = play.selector().offer;
        let is_shown = |offer: &u8| {
            rules.deal == Deal::Choose
                || rules.offer(*offer).piece().is_none()
                || play.game().dealt() == Some(*offer)
        };
        let offers: Vec<u8> = (0..rules.offers.len() as u8).filter(is_shown).collect();
        rect.cut_top(unit * 0.7);
        let row = rect.cut_top(unit * 2.1);
        let in_play = matches!(play.state(), State::Playing(_) | State::Dropping(_));
        let in_play = in_play && !extras.watching;

        // With labels if they fit, else as icons, else the page of icons that holds the selection.
        let side = row.height.round();
        let mut widths: Vec<f32> = offers.iter().map(|&it| self.chip_width(it, side)).collect();
        let labelled = widths.iter().sum::<f32>() <= row.width;
        if !labelled {
            widths.fill(side * (ICON_CHIP + CHIP_GAP));
        }
        let per_page = ((row.width - 2.0 * side) / (side * (ICON_CHIP + CHIP_GAP))) as usize;
        let per_page = if labelled { offers.len() } else { per_page }.max(1);
        let position = offers.iter().position(|&offer| offer == selected).unwrap_or(0);
        let first = position / per_page * per_page;
        let page = first..(first + per_page).min(offers.len());
        let mut rest = Rect::around(row.centre(), widths[page.clone()].iter().sum(), side);
        let usable = play.offers();
        self.page_arrow(rest.x - side / 2.0, row, offers[..first].iter().rev(), &signs::WEST);
        self.page_arrow(rest.right() + side / 2.0, row, offers[page.end..].iter(), &signs::EAST);
        for (&offer, width) in offers[page.clone()].iter().zip(&widths[page]) {
            let chip = rest.cut_left(*width).inset(side * CHIP_GAP / 2.0, 0.0);
            let usable = in_play && usable.contains(&offer);
            self.chip(offer, chip, labelled, usable, in_play && offer == selected);
        }

        let pointed =
            extras.pointer.and_then(|at| self.targets.iter().find(|it| it.0.contains(at)));
        let described = match pointed {
            Some((_, Target::Offer(offer))) => *offer,
            _ if in_play => selected,
            _ => return,
        };
        let (offer, language) = (&look.offers[usize::from(described)], options.language);
        let label = offer.label.get(language);
        let caption = match offer.description.as_ref().map(|text| text.get(language)) {
            Some(text) => {
                language.fill("status.offer", &[("label", &label), ("description", &text)])
            }
            None if labelled => return,
            None => label.into(),
        };
        self.canvas.text(&caption, rect, Style::plain(unit * 0.9, self.palette.text));
    }

    /// Leads to the nearest of the offers on other pages that can be played.
    fn page_arrow<'o>(
        &mut self,
        x: f32,
        row: Rect,
        mut beyond: impl Iterator<Item = &'o u8>,
        sign: &crate::look::Skin,
    ) {
        let usable = self.scene.play.offers();
        if let Some(offer) = beyond.find(|offer| usable.contains(offer)) {
            let button = Rect::around([x, row.centre()[1]], row.height, row.height);
            let arrow = self.canvas.still(sign, self.palette.text, row.height * 0.6);
            self.canvas.stamp(&arrow, button.centre(), 0.8);
            self.targets.push((button, Target::Offer(*offer)));
        }
    }

    fn label(&self, offer: u8) -> String {
        let Scene { play, look, options, .. } = self.scene;
        let label = look.offers[usize::from(offer)].label.get(options.language);
        match play.game().stock(play.rules(), play.game().player(), offer) {
            Some(count) => format!("{label}\u{a0}×{count}"),
            None => label.into(),
        }
    }

    /// With its label, and the gap beside it.
    fn chip_width(&mut self, offer: u8, side: f32) -> f32 {
        let style = Style::plain(side * LABEL_SIZE, self.palette.text);
        let label = self.canvas.text_width(&self.label(offer), style).min(side * LONGEST_LABEL);
        // In steps, so that a count going down seldom moves the chips.
        (label / side * 4.0).ceil() * side / 4.0 + side * (ICON_CHIP + CHIP_GAP + 0.2)
    }

    fn chip(&mut self, offer: u8, rect: Rect, labelled: bool, usable: bool, selected: bool) {
        let Scene { play, extras, .. } = self.scene;
        let (palette, side, player) = (self.palette, rect.height, play.game().player());
        let (radius, thread) = (side * 0.3, (side / 26.0).max(1.0));
        let color = self.cast.player_color(player);
        let pointed = usable && extras.pointer.is_some_and(|at| rect.contains(at));
        let edge = match (extras.marked.is_some_and(|mv| mv.offer == offer), selected) {
            (true, false) => Panel::neon(radius, thread * 1.6, palette.advice),
            (_, true) => Panel::neon(radius, thread * 1.6, color),
            _ => Panel::outline(radius, thread, if pointed { palette.text } else { palette.grid }),
        };
        self.canvas.panel(rect, edge.filled(palette.ground, 0.92), 1.0);
        let opacity = palette.faint(if usable { 1.0 } else { 0.35 });
        let mut rest = rect;
        let icon = rest.cut_left(side * ICON_CHIP).inset(side * 0.2, side * 0.16);
        self.cast.icon(
            self.canvas,
            icon,
            Tile::new(Owner::Player(player), offer),
            side * 0.36,
            opacity,
        );
        if labelled {
            let style =
                Style::plain(side * LABEL_SIZE, if selected { color } else { palette.text });
            rest.cut_right(side * 0.15);
            let style = style.faded(opacity).aligned(Align::Start, Align::Centre);
            self.canvas.text(&self.label(offer), rest, style);
        }
        self.targets.push((rect, Target::Offer(offer)));
    }

    /// The pieces dealt ahead, the next one first, each as whoever plays in turn will get it.
    pub(super) fn preview(&mut self) {
        let Scene { play, options, .. } = self.scene;
        let (rules, unit, room) = (play.rules(), self.layout.unit, self.layout.preview);
        let count = f32::from(rules.preview);
        if rules.preview == 0 || play.game().is_over() {
            return;
        }
        let heading = (unit * 1.7).min(room.height * 0.32);
        let [wide, high] = [unit * 8.0, unit * 7.5];
        let across = [(room.width / count).min(wide), (room.height - heading).min(high)];
        let down = [room.width.min(wide), ((room.height - heading) / count).min(high)];
        let worth = |[width, height]: [f32; 2]| (width / wide).min(height / high);
        let upright = worth(down) >= worth(across);
        let ([width, height], [columns, rows]) =
            if upright { (down, [1.0, count]) } else { (across, [count, 1.0]) };
        let mut rest = Rect::around(room.centre(), width * columns, height * rows + heading);
        let edge = Panel::neon(heading * 0.5, (unit * 0.11).max(1.0), self.palette.frame);
        self.canvas.panel(rest, edge.filled(self.palette.ground, 0.9), 0.9);
        let style =
            Style::plain(heading * 0.56, self.palette.text).aligned(Align::Centre, Align::End);
        let title = one_line(rest.cut_top(heading).inset(heading * 0.2, 0.0), heading);
        self.canvas.text(options.language.phrase("status.next"), title, style);

        // One size of cell for all, so that pieces keep their proportions, unless it is tiny.
        let shapes = || rules.pieces().map(|(_, piece)| piece.shape(0));
        let most =
            |of: fn(&crate::rules::Shape) -> u8| f32::from(shapes().map(of).max().unwrap_or(1));
        let side = (width * 0.8 / most(|it| it.width)).min(height * 0.75 / most(|it| it.height));
        let side = side.max(unit * 0.9);
        for (index, (player, piece)) in play.game().forecast(rules).into_iter().enumerate() {
            let place = if upright { rest.cut_top(height) } else { rest.cut_left(width) };
            let place = place.inset(width * 0.1, height * 0.12);
            let opacity = if index == 0 { 1.0 } else { self.palette.faint(0.6) };
            self.cast.icon(
                self.canvas,
                place,
                Tile::new(Owner::Player(player), piece),
                side,
                opacity,
            );
        }
    }
}
