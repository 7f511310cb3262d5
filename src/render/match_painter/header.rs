//! The words above the board.
//!
//! The titles never change. The headline says whose turn it is, or the result. The subline under
//! it has room for one thing, and shows the most pressing of those that there are to say.

use super::frame::MatchFrame;
use super::offers;
use crate::look::Text;
use crate::play::MatchState;
use crate::render::paint::{Align, Canvas, Panel, Rect, TextStyle};
use crate::render::words;

const REFUSAL_MS: f64 = 2200.0;
/// What a mod said stays at least this long, even if the next turn is over sooner.
const MESSAGE_MS: f64 = 2800.0;

/// A description with more characters than this says the goal itself, and needs several lines.
const SHORT_DESCRIPTION: usize = 110;

pub struct HeaderPlaces {
    pub headline: Rect,
    pub subline: Rect,
}

struct FadingText {
    text: String,
    opacity: f32,
}

/// Draws the game's title, the mod's name and its goal.
pub fn draw_titles(canvas: &mut Canvas, frame: &MatchFrame) {
    let palette = frame.palette;
    let margin = frame.layout.unit * 0.6;
    let title = frame.layout.title.inset(margin, 0.0);
    let scale = title.height / 3.4;
    let style =
        TextStyle::striped(scale * 2.25, palette.title).aligned(Align::Start, Align::Centre);
    canvas.text("NEONDROP", style.one_line_in(title), style);

    let mut name = frame.layout.name.inset(margin, 0.0);
    if let Some(rule) = goal(frame) {
        let style = TextStyle::plain(scale, palette.text).faded(palette.faint(0.75));
        canvas.text(&rule, name.cut_bottom(scale * 1.35), style.aligned(Align::End, Align::Centre));
    }
    let style = TextStyle::neon(scale * 1.45, palette.title).aligned(Align::End, Align::Centre);
    canvas.text(frame.look.name.get(frame.language), name, style);
}

/// Between rounds no piece hovers, so the headline and the subline take its room too.
pub fn places(frame: &MatchFrame) -> HeaderPlaces {
    let layout = &frame.layout;
    if frame.is_underway() || frame.window.watching {
        return HeaderPlaces { headline: layout.headline, subline: layout.subline };
    }
    let spare = layout.hover.height * 0.9;
    let mut rest = layout.headline;
    rest.height += layout.subline.height + spare;
    let lowered = if matches!(frame.play.round().state(), MatchState::Ready) { 0.2 } else { 0.65 };
    rest.cut_top(spare * lowered);
    let headline = rest.cut_top(layout.headline.height + (spare * 0.2).min(layout.unit * 0.7));
    HeaderPlaces { headline, subline: rest }
}

pub fn draw_headline(canvas: &mut Canvas, frame: &MatchFrame) {
    let MatchFrame { play, look, window, language, palette, .. } = *frame;
    let rect = places(frame).headline;
    let style = |color| TextStyle::neon(rect.height * 0.74, color);
    if is_headline_for_messages(frame) {
        if let Some(message) = message(frame) {
            canvas.text(&message.text, rect, style(palette.line).faded(message.opacity));
        }
        return;
    }
    if let Some(headline) = &window.headline {
        canvas.text(headline, rect, style(palette.text));
        return;
    }
    let player = play.game().player();
    let style = match play.round().state() {
        MatchState::Ready => {
            style(palette.line).faded(1.0 - 0.35 * frame.clock.sway(3600.0).powi(2))
        }
        MatchState::Over { .. } => match play.game().winner() {
            Some(winner) => style(frame.cells.player_color(winner)),
            None => style(palette.line),
        },
        _ if play.is_paused() => style(palette.line),
        _ => style(frame.cells.player_color(player)),
    };
    let text = if window.thinking && play.round().awaits_move() && !play.is_paused() {
        words::about_player("status.thinking", player, look, language)
    } else {
        words::status(play, look, &window.bindings, language)
    };
    canvas.text(&text, rect, style);
}

pub fn draw_subline(canvas: &mut Canvas, frame: &MatchFrame) {
    if let Some((text, style)) = subline(frame) {
        canvas.text(&text, places(frame).subline, style.aligned(Align::Centre, Align::Start));
    }
}

/// Where no piece hovers, the prompt has little room above the board, so a long description is
/// written on the board while that is still empty.
pub fn draw_description_on_board(canvas: &mut Canvas, frame: &MatchFrame) {
    let Some(description) = description_on_board(frame) else { return };
    let palette = frame.palette;
    let unit = frame.layout.unit;
    let grid = frame.layout.grid;
    let pane = grid.visible_frame().inset(grid.rim * 0.8, grid.rim * 0.8);
    canvas.panel(
        pane,
        Panel::outline(grid.rim, 0.0, palette.ground).filled(palette.ground, 1.0),
        0.8,
    );
    let mut place =
        Rect::around(pane.centre(), (pane.width - unit * 0.6).min(unit * 22.0), pane.height);
    // The window can put a button at the foot of the board.
    if frame.window.has_buttons_under_prompt || frame.window.is_online {
        place.cut_bottom(place.height * 0.25);
    }
    canvas.text(description, place, TextStyle::plain(unit * 1.1, palette.text));
}

fn description_on_board<'a>(frame: &MatchFrame<'a>) -> Option<&'a str> {
    let MatchFrame { play, look, window, language, ref layout, .. } = *frame;
    let is_prompt = matches!(play.round().state(), MatchState::Ready) && !window.watching;
    let board = layout.grid.visible_frame();
    let has_room = board.width.min(board.height) >= 8.0 * layout.unit;
    let fits_above = layout.hover.height >= layout.unit && !window.has_buttons_under_prompt;
    if !is_prompt || !has_room || fits_above || !play.round().board().is_empty() {
        return None;
    }
    Some(look.description.as_ref()?.get(language)).filter(|description| is_long(description))
}

fn is_long(description: &str) -> bool {
    description.chars().count() > SHORT_DESCRIPTION
}

fn subline(frame: &MatchFrame) -> Option<(String, TextStyle)> {
    let MatchFrame { play, look, window, language, palette, .. } = *frame;
    let unit = frame.layout.unit;
    let plain = TextStyle::plain(unit * 0.95, palette.text);
    if let Some(FadingText { text, opacity }) = refusal(frame) {
        return Some((text, TextStyle::neon(unit * 1.1, palette.error).faded(opacity)));
    }
    if let Some(notice) = &window.notice {
        return Some((notice.clone(), plain));
    }
    if matches!(play.round().state(), MatchState::Ready)
        && let Some(introduction) = introduction(frame)
    {
        return Some((introduction, TextStyle { size: unit * 1.05, ..plain }));
    }
    if !is_headline_for_messages(frame)
        && let Some(FadingText { text, opacity }) = message(frame)
    {
        return Some((text, TextStyle::neon(unit * 1.2, palette.line).faded(opacity)));
    }
    if let Some(text) = words::deadlock(play, look, language).or_else(|| held_piece_label(frame)) {
        return Some((text, plain));
    }
    if has_titles(frame) || !frame.is_underway() {
        return None;
    }
    Some((goal(frame)?, plain.faded(palette.faint(0.75))))
}

/// A lone player need not be told whose turn it is, so the headline shows what the mod says.
fn is_headline_for_messages(frame: &MatchFrame) -> bool {
    let is_running = frame.is_underway() && !frame.play.is_paused();
    frame.play.rules().players == 1 && is_running && frame.window.headline.is_none()
}

fn goal(frame: &MatchFrame) -> Option<String> {
    words::goal(frame.play.rules(), frame.look, frame.language)
}

/// A small window has none, and the subline then says the goal when it has nothing else to say.
fn has_titles(frame: &MatchFrame) -> bool {
    frame.layout.name.height > 0.0
}

/// The mod's description, after its goal if the window is too small for the titles.
fn introduction(frame: &MatchFrame) -> Option<String> {
    if frame.window.has_buttons_under_prompt {
        return None;
    }
    let description = frame.look.description.as_ref().map(|text| text.get(frame.language));
    let rule = if has_titles(frame) { None } else { goal(frame) };
    if description_on_board(frame).is_some() {
        return rule;
    }
    match (rule, description) {
        (_, Some(description)) if is_long(description) => Some(description.into()),
        (Some(rule), Some(description)) => Some(format!("{rule} · {description}")),
        (rule, description) => rule.or(description.map(String::from)),
    }
}

fn refusal(frame: &MatchFrame) -> Option<FadingText> {
    let refusal = frame.play.round().feedback().refusal()?;
    let opacity = frame.clock.fading(refusal.at, REFUSAL_MS)?;
    let text = words::refusal(&refusal.value.why, frame.play, frame.look, frame.language);
    Some(FadingText { text, opacity })
}

/// What the mod said stays for the turn that follows, and for `MESSAGE_MS` at the least.
fn message(frame: &MatchFrame) -> Option<FadingText> {
    let play = frame.play;
    let said_last_turn = play.round().history().now().said.as_ref();
    let (wordings, opacity) = match play.round().feedback().message() {
        Some(message) if said_last_turn == Some(&message.value) => (&message.value, 1.0),
        Some(message) => (&message.value, frame.clock.fading(message.at, MESSAGE_MS)?),
        None => (said_last_turn?, 1.0),
    };
    Some(FadingText { text: Text::from(&**wordings).get(frame.language).into(), opacity })
}

/// The label that a mod gave to the piece in hand, where there is no tray to show it.
fn held_piece_label(frame: &MatchFrame) -> Option<String> {
    let rules = frame.play.rules();
    let offer = frame.play.round().selector().offer;
    let label = frame.look.offers[offer.index()].label.get(frame.language);
    let is_informative = offers::playable(rules).count() > 1 && label != rules.offer(offer).name;
    let is_shown = frame.is_underway() && is_informative && !offers::has_tray(rules, frame.look);
    is_shown.then(|| label.into())
}
