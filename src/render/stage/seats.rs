//! A card for each player: the character, the name, the tally, the score and the stock.

use super::header::one_line;
use super::{Stage, board};
use crate::play::State;
use crate::render::paint::{Align, Beam, Panel, Point, Pose, Rect, Style};
use crate::render::{Scene, words};
use crate::rules::{Owner, Player, Tile};

const SPOTLIGHT_MS: f64 = 320.0;

/// The parts of a card. Those that the match has no use for are empty.
struct Card {
    /// The size of its ordinary text.
    scale: f32,
    plate: Rect,
    portrait: Rect,
    name: Rect,
    seat: Rect,
    /// The tally, or a lone player's score.
    figure: Rect,
    detail: Rect,
    stock: Rect,
    align: Align,
}

/// Which of a card's optional rows the match uses.
#[derive(Clone, Copy)]
struct Rows {
    seat: bool,
    stock: bool,
    detail: bool,
    /// The large figure is the score, and not the tally.
    solo: bool,
}

impl Card {
    /// Upright if that is about as legible, and otherwise on its side.
    fn new(rect: Rect, unit: f32, rows: Rows) -> Self {
        let (seat, stock) = (1.4 * f32::from(rows.seat), 1.6 * f32::from(rows.stock));
        // An upright card keeps room for a score, so that the first points move nothing.
        let tall = [0.4, 7.6, 2.0, seat, 3.7, stock, 1.7, 0.4];
        let low = [1.8, seat, stock, 1.5 * f32::from(rows.detail)];
        let [tall_height, low_height] = [tall.iter().sum::<f32>(), low.iter().sum()];
        let fit = |width: f32, height: f32| {
            (unit * 1.12).min(rect.width / width).min(rect.height / height)
        };
        let (upright, sideways) = (fit(8.5, tall_height), fit(14.5, low_height.max(3.8) + 0.9));
        if upright >= sideways * 0.72 {
            let (scale, align) = (upright, Align::Centre);
            let plate =
                Rect::around(rect.centre(), rect.width.min(13.0 * scale), tall_height * scale);
            let mut rest = plate.inset(0.3 * scale, 0.0);
            let [_, portrait, name, seat, figure, stock, detail, _] =
                tall.map(|height| rest.cut_top(height * scale));
            return Self { scale, plate, portrait, name, seat, figure, detail, stock, align };
        }
        let (scale, align) = (sideways, Align::Start);
        let width = rect.width.min(scale * if rows.solo { 22.0 } else { 17.0 });
        let plate = Rect::around(rect.centre(), width, (low_height.max(3.8) + 0.9) * scale);
        let mut rest = plate.inset(0.3 * scale, 0.0);
        let portrait = Rect::around(rest.cut_left(3.5 * scale).centre(), 3.5 * scale, 3.8 * scale);
        let figure = rest.cut_right(if rows.solo { rest.width * 0.45 } else { 2.5 * scale });
        let figure = Rect::around(figure.centre(), figure.width, 3.0 * scale);
        let mut rest = Rect::around(rest.centre(), rest.width - 0.3 * scale, low_height * scale);
        let [name, seat, stock, detail] = low.map(|height| rest.cut_top(height * scale));
        Self { scale, plate, portrait, name, seat, figure, detail, stock, align }
    }
}

impl Stage<'_> {
    pub(super) fn seats(&mut self, focus: Option<Point>) {
        let Scene { play, look, extras, .. } = self.scene;
        let (rules, layout) = (play.rules(), self.layout);
        let solo = words::is_for_score(play, look);
        let rows = Rows {
            seat: extras.seats.iter().any(|label| !label.is_empty()),
            stock: rules.offers.iter().any(|offer| offer.stock.is_some()),
            detail: solo
                || look.keeps_score
                || Player::all(rules.players).any(|player| play.score(player) != 0),
            solo,
        };
        for (player, rect) in Player::all(rules.players).zip(&layout.seats) {
            let card = Card::new(*rect, layout.unit, rows);
            let starring = match play.state() {
                State::Ready => true,
                State::Playing(_) | State::Dropping(_) if self.memory.frugal => true,
                State::Over { .. } => play.game().winner().is_none_or(|winner| winner == player),
                _ => play.game().player() == player,
            };
            let spotlight = &mut self.memory.spotlights[player.index()];
            let light = spotlight.toward(starring.into(), SPOTLIGHT_MS, &self.time);
            // Crowded cards stand over the hills and close to each other, and need setting off.
            if rules.players > 2 || card.align == Align::Start {
                let edge = Panel::outline(
                    card.scale,
                    (card.scale / 14.0).max(1.0),
                    self.cast.player_color(player),
                );
                let glass = Panel { tube: 0.0, ..edge }.filled(self.palette.ground, 0.85);
                self.canvas.panel(card.plate, glass, 1.0);
                self.canvas.panel(card.plate, edge, 0.15 + 0.55 * light);
            }
            self.portrait(player, card.portrait, light, focus);
            self.captions(player, &card, rows, self.palette.faint(0.68 + 0.32 * light));
            self.stock(player, &card);
        }
    }

    /// The character on a pedestal, which `light` turns on.
    fn portrait(&mut self, player: Player, rect: Rect, light: f32, focus: Option<Point>) {
        let Scene { play, look, extras, .. } = self.scene;
        let color = self.cast.player_color(player);
        let (size, x) = (rect.height * 0.78, rect.centre()[0]);
        let foot = [x, rect.y + rect.height * 0.89];
        let pool = Beam { flatness: 5.0, ..Beam::spot([0.0; 2], size * 0.62, color) };
        let ring = Beam { flatness: 6.0, ..Beam::ring([0.0; 2], size * 0.42, size * 0.022, color) };
        self.canvas.lamp(pool, foot, 0.45 * light);
        self.canvas.lamp(ring, foot, 0.2 + 0.7 * light);

        let hop = match play.state() {
            State::Over { .. } if play.game().winner() == Some(player) => {
                self.time.sway(1100.0).abs() * 0.1
            }
            _ => 0.0,
        };
        let square = Rect::around([x, rect.y + size * (0.52 - hop)], size, size);
        let time = if light > 0.5 && self.time.is_lavish() { self.time.skin_time() } else { 0.0 };
        let gaze = board::gaze(square.centre(), focus);
        let skin = &look.players[player.index()].skin;
        let unlit = self.palette.faint(0.62) * (1.0 - light * light);
        for (cold, opacity) in [(true, unlit), (false, light)].into_iter().filter(|it| it.1 > 0.0) {
            self.canvas.skin(skin, square, color, Pose { time, gaze, cold }, opacity);
        }

        if extras.thinking && play.game().player() == player {
            // Thought bubbles, which light up in turn.
            let phase = self.time.cycle(1200.0);
            for (index, (right, up)) in
                [(0.42, 0.36), (0.52, 0.46), (0.66, 0.53)].into_iter().enumerate()
            {
                let at = [x + size * right, square.centre()[1] - size * up];
                let radius = size * (0.02 + 0.016 * index as f32);
                let wave = |phase: f32| 1.0 - 0.75 * (phase - index as f32 / 4.0).rem_euclid(1.0);
                let bubble = Beam::ring(at, radius, (size * 0.02).max(1.0), self.palette.line);
                self.canvas.beam(bubble, phase.map_or(1.0, wave));
            }
        }
    }

    fn captions(&mut self, player: Player, card: &Card, rows: Rows, opacity: f32) {
        let Scene { play, look, options, extras } = self.scene;
        let (language, color, scale) =
            (options.language, self.cast.player_color(player), card.scale);
        let mut write = |text: &str, rect: Rect, style: Style| {
            self.canvas.text(text, rect, style.aligned(card.align, Align::Centre).faded(opacity));
        };
        let name = look.players[player.index()].name.get(language);
        write(name, card.name, Style::neon(scale * 1.5, color));
        if let Some(label) = extras.seats.get(player.index()) {
            write(label, card.seat, Style::plain(scale * 1.05, self.palette.text));
        }

        let score = play.score(player);
        let figure = if rows.solo { score } else { play.tally(player).into() };
        if rows.solo {
            let best = extras.best_score.map(|best| best.max(score));
            let best = best.map(|best| language.fill("status.best", &[("score", &best)]));
            let detail = best.unwrap_or_else(|| language.phrase("status.points").into());
            write(&detail, card.detail, Style::plain(scale * 1.05, self.palette.text));
        } else if rows.detail {
            let detail = language.fill("status.score", &[("score", &score)]);
            write(&detail, card.detail, Style::neon(scale * 1.3, self.palette.line));
        }
        // A number is never cut short: it gets as small as it must.
        let (figure, style) = (figure.to_string(), Style::sign(scale * 3.0, color).faded(opacity));
        let fit = (card.figure.width / self.canvas.text_width(&figure, style)).min(1.0);
        let size = (style.size * fit).min(card.figure.height / 1.25).floor();
        // Monoton's stripes blur together when small.
        let style = if size < 20.0 { Style::neon(size, color).faded(opacity) } else { style };
        self.canvas.text(&figure, one_line(card.figure, size), Style { size, ..style });
    }

    /// What is left of each piece or action that is counted.
    fn stock(&mut self, player: Player, card: &Card) {
        let (play, rect) = (self.scene.play, card.stock);
        let rules = play.rules();
        let left = |offer| Some((offer, play.game().stock(rules, player, offer)?));
        let stocks: Vec<(u8, u32)> = (0..rules.offers.len() as u8).filter_map(left).collect();
        // One of a kind needs no count: it is lit or it is not. A bare block would pass for a digit.
        let cast = self.cast;
        let least = |offer| u32::from(!cast.is_block(Tile::new(Owner::Player(player), offer)));
        let digits = |offer: u8| {
            rules.offer(offer).stock.filter(|it| *it > least(offer)).map(|it| it.ilog10() + 1)
        };
        let width = |offer: u8| 1.2 + digits(offer).map_or(0.0, |it| 0.3 + 0.42 * it as f32);
        let total: f32 = stocks.iter().map(|(offer, _)| width(*offer)).sum();
        let side = (rect.height * 0.85).min(rect.width / total).floor();
        let mut row = Rect::around(rect.centre(), side * total, side);
        if card.align == Align::Start {
            row.x = rect.x;
        }
        for (offer, count) in stocks.into_iter().filter(|_| side >= 6.0) {
            let mut place = row.cut_left(side * width(offer));
            let opacity = self.palette.faint(if count > 0 { 0.9 } else { 0.22 });
            let tile = Tile::new(Owner::Player(player), offer);
            self.cast.icon(self.canvas, place.cut_left(side), tile, side, opacity);
            if digits(offer).is_some() {
                place.cut_left(side * 0.1);
                let style = Style::plain(side * 0.7, self.palette.text).faded(opacity);
                self.canvas.text(
                    &count.to_string(),
                    place,
                    style.aligned(Align::Start, Align::End),
                );
            }
        }
    }
}
