//! A mod or a saved game at a glance: its picture, its name and its rules.

use super::fault::draw_fault;
use super::painter::ScreenPainter;
use crate::look::Look;
use crate::play::Match;
use crate::render::match_painter::draw_thumbnail;
use crate::render::paint::{Align, Rect, TextStyle};
use crate::support::Diagnostic;

pub enum ModCard<'a> {
    Loading,
    Picture {
        play: &'a Match,
        look: &'a Look,
        facts: String,
        credits: String,
        text: String,
    },
    Broken(&'a Diagnostic),
    /// A heading, and rows of cells under it. The first cell of each row is its name.
    Table {
        heading: String,
        rows: Vec<Vec<String>>,
    },
}

pub fn draw_card(screen: &mut ScreenPainter, rect: Rect, card: &ModCard) {
    let unit = screen.unit();
    let palette = screen.palette;
    match card {
        ModCard::Loading => screen.draw_pane(rect),
        ModCard::Broken(fault) => draw_fault(screen, rect, 0.0, fault),
        ModCard::Table { heading, rows } => draw_table(screen, rect, heading, rows),
        ModCard::Picture { play, look, facts, credits, text } => {
            screen.draw_pane(rect);
            let mut inside = rect.inset(unit * 0.3, unit * 0.2);
            let name = look.name.get(screen.options.language);
            let style = TextStyle::neon(unit * 0.44, palette.text);
            screen.canvas.text(name, inside.cut_top(unit * 0.62), style);
            let style = TextStyle::plain(screen.small_print_size(), palette.text);
            let faint = style.faded(palette.faint(0.7));
            let fact_lines =
                if screen.canvas.text_width(facts, faint) > inside.width { 2.0 } else { 1.0 };
            screen.canvas.text(facts, inside.cut_top(unit * 0.42 * fact_lines), faint);
            if !credits.is_empty() {
                screen.canvas.text(credits, inside.cut_bottom(unit * 0.42), faint);
            }
            if !text.is_empty() {
                screen.canvas.text(text, inside.cut_top(unit * 2.1), style);
            }
            let picture = inside.inset(unit * 0.1, unit * 0.2);
            draw_thumbnail(screen.canvas, picture, play, look, screen.options);
        }
    }
}

fn draw_table(screen: &mut ScreenPainter, rect: Rect, heading: &str, rows: &[Vec<String>]) {
    let unit = screen.unit();
    let palette = screen.palette;
    screen.draw_pane(rect);
    let mut inside = rect.inset(unit * 0.3, unit * 0.2);
    screen.canvas.text(
        heading,
        inside.cut_top(unit * 0.8),
        TextStyle::neon(unit * 0.44, palette.text),
    );
    let step = (inside.height / rows.len() as f32).min(unit * 0.6);
    let style = TextStyle::plain(screen.small_print_size(), palette.text);
    for cells in rows {
        let mut row = inside.cut_top(step);
        let Some((name, values)) = cells.split_first() else { continue };
        let name_share = if values.len() > 1 { 0.26 } else { 0.68 };
        let name_place = row.cut_left(row.width * name_share);
        screen.canvas.text(name, name_place, style.aligned(Align::Start, Align::Centre));
        let width = row.width / values.len() as f32;
        let color = if name.is_empty() { palette.text } else { palette.line };
        for value in values {
            let style = TextStyle::plain(style.size, color).aligned(Align::End, Align::Centre);
            screen.canvas.text(value, row.cut_left(width).inset(unit * 0.03, 0.0), style);
        }
    }
}
