//! The rules of the game that is open, and the keys as the player has bound them.

use crate::app::menu::list::ListCursor;
use crate::app::menu::page::{MenuContext, Page, PageResponse, rules_card};
use crate::controls::{ACTIONS, Action, Bindings};
use crate::look::Language;
use crate::render::screens::{HelpLine, ScreenPainter, draw_help};
use crate::rules::Ruleset;

pub const TITLE: &str = "menu.help";

pub struct HelpPage;

impl Page for HelpPage {
    fn title(&self) -> &'static str {
        TITLE
    }

    fn row_count(&self, _: MenuContext) -> usize {
        0
    }

    fn choose(&mut self, _: usize, _: MenuContext) -> PageResponse {
        PageResponse::Back
    }

    fn draw(&self, screen: &mut ScreenPainter, _: ListCursor, context: MenuContext) {
        let language = context.language;
        let lines = help_lines(&context.settings.bindings, context.open.play.rules(), language);
        let back = context.hint(&[Action::Back], "menu.back");
        draw_help(
            screen,
            language.phrase(TITLE),
            &lines,
            &rules_card(context.open, language),
            &[back],
        );
    }
}

/// The help leaves out the keys that do nothing in this game.
fn is_used(action: Action, rules: &Ruleset) -> bool {
    match action {
        Action::RotateBack | Action::RotateHalf => {
            rules.pieces().any(|(_, piece)| piece.can_rotate())
        }
        Action::Hold => rules.hold.is_some(),
        Action::LetGo => {
            rules.descent.is_some() || rules.offers.iter().any(|offer| offer.aim.has_row())
        }
        Action::NextOffer => rules.offers.len() > 1,
        _ => true,
    }
}

fn help_lines(bindings: &Bindings, rules: &Ruleset, language: Language) -> Vec<HelpLine> {
    let mut lines = Vec::new();
    for group in ACTIONS.chunk_by(|a, b| a.help == b.help) {
        let Some(phrase) = group[0].help else { continue };
        if !is_used(group[0].action, rules) {
            continue;
        }
        let mut caps: Vec<_> =
            group.iter().map(|entry| bindings.cap(entry.action, language)).collect();
        // A long run, such as the digits, is named by its two ends.
        if caps.len() > 2 {
            caps = vec![format!("{}–{}", caps[0], caps[caps.len() - 1])];
        }
        lines.push(HelpLine { caps, meaning: language.phrase(phrase) });
    }
    let mouse = vec![language.phrase("help.mouse_cap").to_owned()];
    lines.push(HelpLine { caps: mouse, meaning: language.phrase("help.mouse") });
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_names_the_keys_that_are_bound() {
        let bindings =
            Bindings::default().with(Action::Undo, vec!["ctrl+b".parse().unwrap()]).unwrap();
        let classic = crate::mods::testing::inline("return {}");
        let lines = help_lines(&bindings, &classic.rules, Language::ENGLISH);
        assert!(!lines.iter().any(|line| line.meaning.starts_with("Hold")));
        let caps_of = |meaning| &lines.iter().find(|line| line.meaning == meaning).unwrap().caps;
        assert_eq!(caps_of("Undo and redo"), &["Ctrl+B", "R"]);
        assert_eq!(caps_of("Play in column 1 to 9"), &["1–9"]);
    }
}
