//! The words above the board.

use super::{Stage, offers};
use crate::look::{Color, Text};
use crate::play::State;
use crate::render::paint::{Align, Rect, Style};
use crate::render::{Scene, words};

const REFUSAL_MS: f64 = 2200.0;
/// How long what a mod said outlasts the turn that follows it.
const MESSAGE_MS: f64 = 2800.0;

impl Stage<'_> {
    /// The game's title, the mod's name and its win length.
    pub(super) fn signboard(&mut self) {
        let Scene { look, options, .. } = self.scene;
        let (unit, palette) = (self.layout.unit, self.palette);
        let [title, mut name] =
            [self.layout.title, self.layout.name].map(|it| it.inset(unit * 0.6, 0.0));
        let scale = title.height / 3.4;
        let color = palette.sign;
        let sign = Style::sign(scale * 2.25, color).aligned(Align::Start, Align::Centre);
        self.canvas.text("NEONDROP", one_line(title, sign.size), sign);

        let right = |style: Style| style.aligned(Align::End, Align::Centre);
        if let Some(rule) = self.win_length() {
            let style = right(Style::plain(scale * 1.0, palette.text).faded(palette.faint(0.75)));
            self.canvas.text(&rule, name.cut_bottom(scale * 1.35), style);
        }
        let style = right(Style::neon(scale * 1.45, color));
        self.canvas.text(look.name.get(options.language), name, style);
    }

    fn win_length(&self) -> Option<String> {
        let length = self.scene.play.rules().win_length?;
        Some(self.scene.options.language.fill("status.win_length", &[("length", &length)]))
    }

    /// The mod's description, after its win length if the window is too small for a signboard.
    fn introduction(&self) -> Option<String> {
        let Scene { look, options, .. } = self.scene;
        let description = look.description.as_ref().map(|it| it.get(options.language).to_owned());
        let rule = self.win_length().filter(|_| self.layout.name.height == 0.0);
        rule.into_iter().chain(description).reduce(|rule, rest| format!("{rule} · {rest}"))
    }

    /// The headline's place and the subline's. While nothing hovers, they take that room too.
    pub(super) fn lines_of_text(&self) -> (Rect, Rect) {
        let (Scene { play, extras, .. }, layout) = (self.scene, self.layout);
        let between_rounds = matches!(play.state(), State::Ready | State::Over { .. });
        if !between_rounds || extras.watching {
            return (layout.headline, layout.subline);
        }
        let spare = layout.hover.height * 0.9;
        let mut rest = layout.headline;
        rest.height += layout.subline.height + spare;
        let lowered = if matches!(play.state(), State::Ready) { 0.2 } else { 0.65 };
        rest.cut_top(spare * lowered);
        (rest.cut_top(layout.headline.height + (spare * 0.2).min(layout.unit * 0.7)), rest)
    }

    /// Whose turn it is goes without saying when there is one player.
    fn is_headline_free(&self) -> bool {
        let Scene { play, extras, .. } = self.scene;
        let underway = matches!(play.state(), State::Playing(_) | State::Dropping(_));
        play.rules().players == 1 && underway && !play.is_paused() && extras.headline.is_none()
    }

    pub(super) fn headline(&mut self) {
        let Scene { play, look, options, extras } = self.scene;
        let (player, (rect, _)) = (play.game().player(), self.lines_of_text());
        let style = |color, opacity| Style::neon(rect.height * 0.74, color).faded(opacity);
        if self.is_headline_free() {
            if let Some((text, opacity)) = self.message() {
                self.canvas.text(&text, rect, style(self.palette.line, opacity));
            }
            return;
        }
        let (color, opacity) = match play.state() {
            _ if extras.headline.is_some() => (self.palette.text, 1.0),
            State::Ready => (self.palette.line, 1.0 - 0.35 * self.time.sway(3600.0).powi(2)),
            State::Over { .. } => (
                play.game().winner().map_or(self.palette.line, |it| self.cast.player_color(it)),
                1.0,
            ),
            _ if play.is_paused() => (self.palette.line, 1.0),
            _ => (self.cast.player_color(player), 1.0),
        };
        let text = match &extras.headline {
            Some(headline) => headline.clone(),
            None if extras.thinking && play.awaits_computer() && !play.is_paused() => {
                words::about("status.thinking", player, look, options.language)
            }
            None => words::status(play, look, options.language),
        };
        self.canvas.text(&text, rect, style(color, opacity));
    }

    pub(super) fn subline(&mut self) {
        let (Scene { play, look, options, extras }, unit) = (self.scene, self.layout.unit);
        let (_, rect) = self.lines_of_text();
        let ready = matches!(play.state(), State::Ready);
        let plain = Style::plain(unit * 0.95, self.palette.text);

        let (text, style) = if let Some((text, color, opacity)) = self.refusal() {
            (text, Style::neon(unit * 1.1, color).faded(opacity))
        } else if let Some(notice) = &extras.notice {
            (notice.clone(), plain)
        } else if ready && let Some(introduction) = self.introduction() {
            (introduction, Style { size: unit * 1.05, ..plain })
        } else if let Some((text, opacity)) = self.message().filter(|_| !self.is_headline_free()) {
            (text, Style::neon(unit * 1.2, self.palette.line).faded(opacity))
        } else if let Some(reason) = words::deadlock(play, look, options.language) {
            (reason, plain)
        } else if let Some(label) = self.lone_label() {
            (label.into(), plain)
        } else {
            return;
        };
        self.canvas.text(&text, rect, style.aligned(Align::Centre, Align::Start));
    }

    fn refusal(&self) -> Option<(String, Color, f32)> {
        let Scene { play, look, options, .. } = self.scene;
        let refusal = play.refusal()?;
        let opacity = self.time.lingering(refusal.at, REFUSAL_MS)?;
        let text = words::refusal(&refusal.value.why, play, look, options.language);
        Some((text, self.palette.alarm, opacity))
    }

    /// What the mod said stays for the turn that follows, and for a moment at the least.
    fn message(&self) -> Option<(String, f32)> {
        let play = self.scene.play;
        let before = play.round().earlier().next().and_then(|moment| moment.game.said());
        let is_new = |said: &&_| before.is_none_or(|before| !std::sync::Arc::ptr_eq(before, said));
        let standing = play.game().said().filter(is_new);
        let (wordings, opacity) = match play.message() {
            Some(message) if standing == Some(&message.value) => (&message.value, 1.0),
            Some(message) => (&message.value, self.time.lingering(message.at, MESSAGE_MS)?),
            None => (standing?, 1.0),
        };
        Some((Text::from(&**wordings).get(self.scene.options.language).into(), opacity))
    }

    /// The label that a mod gave to the piece in hand, where there is no tray to show it.
    fn lone_label(&self) -> Option<&str> {
        let Scene { play, look, options, .. } = self.scene;
        let (rules, offer) = (play.rules(), play.selector().offer);
        let label = look.offers[usize::from(offer)].label.get(options.language);
        let underway = matches!(play.state(), State::Playing(_) | State::Dropping(_));
        let telling = rules.offers.len() > 1 && label != rules.offer(offer).name;
        (underway && telling && !offers::has_tray(rules, look)).then_some(label)
    }
}

/// The middle of `rect`, too low for text of this size to wrap.
pub fn one_line(rect: Rect, size: f32) -> Rect {
    Rect::around(rect.centre(), rect.width, rect.height.min(size * 1.3))
}
