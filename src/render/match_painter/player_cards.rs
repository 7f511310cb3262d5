//! A card for each player: the character, the name, the rounds won, the score and the stock.
//!
//! The card of the player to move is in a spotlight, which fades from one card to the next.

use super::card_layout::{CardContents, CardLayout};
use super::clock::EasedValue;
use super::frame::MatchFrame;
use super::offers;
use super::placed_cell::gaze;
use crate::play::MatchState;
use crate::render::paint::{Align, Beam, Canvas, Panel, Point, Rect, SkinPose, TextStyle};
use crate::render::words;
use crate::rules::{FilledOffer, MAX_PLAYERS, Offer, OfferId, Player, Slots};

const SPOTLIGHT_MS: f64 = 320.0;

#[derive(Default)]
pub struct Spotlights([EasedValue; MAX_PLAYERS as usize]);

impl Spotlights {
    /// Returns how brightly each player is lit in this frame, from 0 to 1.
    pub fn update(&mut self, frame: &MatchFrame, all_lit: bool) -> Vec<f32> {
        let game = frame.play.game();
        let light = |player: Player| {
            let is_lit = match frame.play.round().state() {
                MatchState::Ready => true,
                MatchState::Over { .. } => {
                    game.winner().is_none() || game.winners(frame.play.rules()).contains(&player)
                }
                _ => all_lit || game.player() == player,
            };
            self.0[player.index()].toward(is_lit.into(), SPOTLIGHT_MS, &frame.clock)
        };
        Player::all(frame.play.rules().players).map(light).collect()
    }
}

pub fn draw(canvas: &mut Canvas, frame: &MatchFrame, lights: &[f32], focus: Option<Point>) {
    let rules = frame.play.rules();
    let is_solo = rules.players == 1;
    // Only a mod's functions give points. A mod that has any gets room for a score from the
    // start, so that the first points move nothing.
    let may_show_score = rules.has_hooks()
        || frame.look.hud.always_shows_score
        || (is_solo && rules.win_length.is_none());
    let contents = CardContents {
        has_seat_label: frame.window.seats.iter().any(|label| !label.is_empty()),
        has_stock: offers::has_stock(rules),
        has_score_line: may_show_score,
        has_wide_number: may_show_score && is_solo,
    };
    // Partners sit together, so that two teams face each other across the board.
    for (&player, rect) in rules.teams.all().iter().flatten().zip(&frame.layout.seats) {
        let layout = CardLayout::new(*rect, frame.layout.unit, contents);
        let card = PlayerCard { frame, player, layout, light: lights[player.index()] };
        // Crowded cards stand over the hills and close to each other, and need setting off.
        if rules.players > 2 || card.layout.is_sideways() {
            card.draw_plate(canvas);
        }
        card.draw_portrait(canvas, focus);
        card.draw_captions(canvas);
        card.draw_stock(canvas);
    }
}

struct PlayerCard<'a> {
    frame: &'a MatchFrame<'a>,
    player: Player,
    layout: CardLayout,
    /// How bright its spotlight is, from 0 to 1.
    light: f32,
}

/// A piece or an action of which a player has a limited number.
struct StockIcon {
    offer: FilledOffer,
    remaining: u32,
    has_count: bool,
    /// With its count, for an icon 1 high.
    width: f32,
}

impl PlayerCard<'_> {
    fn draw_plate(&self, canvas: &mut Canvas) {
        let CardLayout { scale, plate, .. } = self.layout;
        let color = self.frame.cells.player_color(self.player);
        let edge = Panel::outline(scale, (scale / 14.0).max(1.0), color);
        let inside = Panel { tube: 0.0, ..edge }.filled(self.frame.palette.ground, 0.85);
        canvas.panel(plate, inside, 1.0);
        canvas.panel(plate, edge, 0.15 + 0.55 * self.light);
    }

    /// Draws the character on a pedestal of light.
    fn draw_portrait(&self, canvas: &mut Canvas, focus: Option<Point>) {
        let Self { frame, player, light, .. } = *self;
        let rect = self.layout.portrait;
        let color = frame.cells.player_color(player);
        let size = rect.height * 0.78;
        let x = rect.centre()[0];
        let foot = [x, rect.y + rect.height * 0.89];
        let pool = Beam { flatness: 5.0, ..Beam::glow([0.0; 2], size * 0.62, color) };
        let ring = Beam { flatness: 6.0, ..Beam::ring([0.0; 2], size * 0.42, size * 0.022, color) };
        canvas.cached_beam(pool, foot, 0.45 * light);
        canvas.cached_beam(ring, foot, 0.2 + 0.7 * light);

        let game = frame.play.game();
        let has_won = matches!(frame.play.round().state(), MatchState::Over { .. })
            && game.winners(frame.play.rules()).contains(&player);
        let hop = if has_won { frame.clock.sway(1100.0).abs() * 0.1 } else { 0.0 };
        let square = Rect::around([x, rect.y + size * (0.52 - hop)], size, size);
        let is_animated = light > 0.5 && frame.clock.is_full_motion();
        let time = if is_animated { frame.clock.skin_time() } else { 0.0 };
        let gaze = gaze(square.centre(), focus);
        let skin = &frame.look.players[player.index()].skin;
        // The spotlight fades between a dim drawing and a bright one.
        let dim_opacity = frame.palette.faint(0.62) * (1.0 - light * light);
        if dim_opacity > 0.0 {
            canvas.skin(skin, square, color, SkinPose { time, gaze, dim: true }, dim_opacity);
        }
        if light > 0.0 {
            canvas.skin(skin, square, color, SkinPose { time, gaze, dim: false }, light);
        }
        if frame.window.thinking && game.player() == player {
            draw_thought_bubbles(canvas, frame, [x, square.centre()[1]], size);
        }
    }

    fn draw_captions(&self, canvas: &mut Canvas) {
        let MatchFrame { look, window, language, palette, .. } = *self.frame;
        let layout = &self.layout;
        let color = self.frame.cells.player_color(self.player);
        let opacity = palette.faint(0.68 + 0.32 * self.light);
        let small_print = TextStyle::plain(layout.scale * 1.05, palette.text);
        let mut write = |text: &str, rect: Rect, style: TextStyle| {
            canvas.text(text, rect, style.aligned(layout.align, Align::Centre).faded(opacity));
        };
        let name = look.players[self.player.index()].name.get(language);
        write(name, layout.name, TextStyle::neon(layout.scale * 1.5, color));
        if let Some(label) = window.seats.get(self.player.index()) {
            write(label, layout.seat_label, small_print);
        }

        let (number, suffix, caption) = self.standing();
        if let Some(caption) = caption {
            write(&caption, layout.score_line, small_print);
        }
        let style = TextStyle::neon(layout.scale * 3.0, color).faded(opacity);
        draw_large_number(canvas, number, &suffix, layout.number, style);
    }

    /// The large number, what follows it in small, and the caption under it. Where there are
    /// points they decide the round, so the tally of rounds gives way to them.
    fn standing(&self) -> (i64, String, Option<String>) {
        let MatchFrame { play, look, window, language, .. } = *self.frame;
        let score = play.round().feedback().score(self.player);
        let tally = play.tally(self.player);
        let target = window.rounds_to_win.map(|rounds| format!("/ {rounds}")).unwrap_or_default();
        if words::is_for_score(play, look) {
            let caption = match window.best_score {
                Some(best) if !play.rules().readouts.has_timer => {
                    language.fill("status.best", &[("score", &best.max(score))])
                }
                _ => language.phrase("status.points").into(),
            };
            (score, String::new(), Some(caption))
        } else if words::has_points(play, look) {
            let rounds = format!("{tally} {target}");
            let caption = language.fill("status.tally", &[("rounds", &rounds.trim_end())]);
            (score, language.fill("status.points_unit", &[("count", &score)]), Some(caption))
        } else {
            let is_solo = play.rules().players == 1;
            (tally.into(), target, is_solo.then(|| language.phrase("status.rounds_won").into()))
        }
    }

    fn draw_stock(&self, canvas: &mut Canvas) {
        let palette = self.frame.palette;
        let rect = self.layout.stock;
        let icons = self.stock_icons();
        let total_width: f32 = icons.iter().map(|icon| icon.width).sum();
        let side = (rect.height * 0.85).min(rect.width / total_width).floor();
        if side < 6.0 {
            return;
        }
        let mut row = Rect::around(rect.centre(), side * total_width, side);
        if self.layout.is_sideways() {
            row.x = rect.x;
        }
        for icon in icons {
            let mut place = row.cut_left(side * icon.width);
            let opacity = palette.faint(if icon.remaining > 0 { 0.9 } else { 0.22 });
            self.frame.cells.draw_icon(
                canvas,
                place.cut_left(side),
                icon.offer,
                self.player,
                side,
                opacity,
            );
            if icon.has_count {
                place.cut_left(side * 0.1);
                let style = TextStyle::plain(side * 0.7, palette.text).faded(opacity);
                let style = style.aligned(Align::Start, Align::End);
                canvas.text(&icon.remaining.to_string(), place, style);
            }
        }
    }

    fn stock_icons(&self) -> Vec<StockIcon> {
        let play = self.frame.play;
        let mut icons = Vec::new();
        for (id, offer) in offers::playable(play.rules()) {
            let Some(at_start) = offer.stock else { continue };
            let remaining = play.game().stock(play.rules(), self.player, id).unwrap_or(0);

            // One of a kind needs no count, because its icon is either lit or not. A block always
            // has one, because a bare block could be mistaken for a digit.
            let has_count = at_start > 1 || offer.piece().is_some_and(|piece| !piece.is_disc());
            let digits = at_start.ilog10() + 1;
            let count_width = if has_count { 0.3 + 0.42 * digits as f32 } else { 0.0 };
            icons.push(StockIcon {
                offer: sample(id, offer),
                remaining,
                has_count,
                width: 1.2 + count_width,
            });
        }
        icons
    }
}

/// An offer as its icon shows it when none has been dealt, with its slots holding its kinds in turn.
fn sample(id: OfferId, offer: &Offer) -> FilledOffer {
    let kinds = offer.piece().map_or(&[][..], |piece| &piece.slot_kinds);
    let mut slots = Slots::default();
    slots.0.iter_mut().zip(kinds.iter().cycle()).for_each(|(slot, kind)| *slot = *kind);
    FilledOffer { offer: id, slots }
}

/// Draws three bubbles, which light up in turn, beside a character `size` wide.
fn draw_thought_bubbles(canvas: &mut Canvas, frame: &MatchFrame, [x, y]: Point, size: f32) {
    const PLACES: [(f32, f32); 3] = [(0.42, 0.36), (0.52, 0.46), (0.66, 0.53)];
    let phase = frame.clock.cycle(1200.0);
    for (index, (right, up)) in PLACES.into_iter().enumerate() {
        let centre = [x + size * right, y - size * up];
        let radius = size * (0.02 + 0.016 * index as f32);
        let opacity = |phase: f32| 1.0 - 0.75 * (phase - index as f32 / 4.0).rem_euclid(1.0);
        let bubble = Beam::ring(centre, radius, (size * 0.02).max(1.0), frame.palette.line);
        canvas.beam(bubble, phase.map_or(1.0, opacity));
    }
}

/// A number is never cut short: it gets as small as it must. Its suffix stands on the same
/// baseline, or under it in a narrow place.
fn draw_large_number(canvas: &mut Canvas, number: i64, suffix: &str, rect: Rect, style: TextStyle) {
    const SUFFIX_SHARE: f32 = 0.46;
    const GAP: f32 = 0.14;
    if !suffix.is_empty() && rect.height > rect.width * 1.3 {
        let mut above = rect;
        let under = above.cut_bottom(rect.height * 0.32);
        canvas.text(suffix, under, TextStyle { lit: false, ..style });
        return draw_large_number(canvas, number, "", above, style);
    }
    let text = number.to_string();
    let number_ems = canvas.text_width_in_ems(&text, style);
    let suffix_ems = match suffix {
        "" => 0.0,
        _ => GAP + canvas.text_width_in_ems(suffix, style) * SUFFIX_SHARE,
    };
    let ems = number_ems + suffix_ems;
    let size = style.size.min((rect.width - 2.0) / ems).min(rect.height / 1.25).floor();
    let mut line = Rect::around(rect.centre(), size * ems + 2.0, size * 1.3);
    canvas.text(&text, line.cut_left(size * number_ems + 1.0), TextStyle { size, ..style });
    if !suffix.is_empty() {
        let small = TextStyle { size: size * SUFFIX_SHARE, lit: false, ..style };
        line.cut_top((size - small.size) * style.font.middle_height() * 2.0);
        canvas.text(suffix, small.one_line_in(line), small.aligned(Align::End, Align::Centre));
    }
}
