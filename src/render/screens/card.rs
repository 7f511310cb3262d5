//! A mod or a saved game at a glance: its picture, its name and its rules.

use super::fault::draw_fault;
use super::painter::ScreenPainter;
use crate::look::Look;
use crate::play::Match;
use crate::render::match_painter::draw_thumbnail;
use crate::render::paint::{Rect, TextStyle};
use crate::support::Diagnostic;

pub enum ModCard<'a> {
    Loading,
    Picture { play: &'a Match, look: &'a Look, facts: String, credits: String, text: String },
    Broken(&'a Diagnostic),
}

pub fn draw_card(screen: &mut ScreenPainter, rect: Rect, card: &ModCard) {
    let unit = screen.unit();
    let palette = screen.palette;
    match card {
        ModCard::Loading => screen.draw_pane(rect),
        ModCard::Broken(fault) => draw_fault(screen, rect, 0.0, fault),
        ModCard::Picture { play, look, facts, credits, text } => {
            screen.draw_pane(rect);
            let mut inside = rect.inset(unit * 0.3, unit * 0.2);
            let name = look.name.get(screen.options.language);
            let style = TextStyle::neon(unit * 0.44, palette.text);
            screen.canvas.text(name, inside.cut_top(unit * 0.62), style);
            let style = TextStyle::plain(screen.small_print_size(), palette.text);
            let faint = style.faded(palette.faint(0.7));
            screen.canvas.text(facts, inside.cut_top(unit * 0.42), faint);
            if !credits.is_empty() {
                screen.canvas.text(credits, inside.cut_bottom(unit * 0.42), faint);
            }
            if !text.is_empty() {
                screen.canvas.text(text, inside.cut_bottom(unit * 1.9), style);
            }
            let picture = inside.inset(unit * 0.1, unit * 0.2);
            draw_thumbnail(screen.canvas, picture, play, look, screen.options);
        }
    }
}
