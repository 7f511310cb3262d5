//! The words that can be typed in place of a move.

use crate::app::open_match::OpenMatch;
use crate::app::{narration, words};
use crate::look::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextCommand {
    Help,
    Board,
    Grid,
    Moves,
    Hint,
    Undo,
    Redo,
    Quit,
    Restart,
    Resign,
    /// Puts a stranger's rules in the mods folder.
    Keep,
    Answer(bool),
}

const WORDS: [(&str, TextCommand); 16] = [
    ("help", TextCommand::Help),
    ("?", TextCommand::Help),
    ("board", TextCommand::Board),
    ("grid", TextCommand::Grid),
    ("moves", TextCommand::Moves),
    ("hint", TextCommand::Hint),
    ("undo", TextCommand::Undo),
    ("redo", TextCommand::Redo),
    ("quit", TextCommand::Quit),
    ("restart", TextCommand::Restart),
    ("resign", TextCommand::Resign),
    ("keep", TextCommand::Keep),
    ("yes", TextCommand::Answer(true)),
    ("no", TextCommand::Answer(false)),
    ("accept", TextCommand::Answer(true)),
    ("decline", TextCommand::Answer(false)),
];

impl TextCommand {
    /// A mod's own piece or action keeps its name. The command is then written after a slash.
    pub fn read(line: &str, open: &OpenMatch) -> Option<Self> {
        if open.play.rules().offer_named(line.as_bytes()).is_some() {
            return None;
        }
        let typed = line.strip_prefix('/').unwrap_or(line);
        let (_, command) = WORDS.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(typed))?;
        Some(command)
    }
}

/// The rules, how a move is written, and the commands.
pub fn help(open: &OpenMatch, language: Language) -> Vec<String> {
    let play = &open.play;
    let rules = play.rules();
    let mut lines = vec![narration::introduction(open, language)];
    let legal = &play.round().history().now().legal;
    for offer in rules.offer_ids() {
        let mut own = legal.iter().filter(|mv| mv.offer == offer);
        if let Some(mv) = own.nth(own.clone().count() / 2) {
            let meaning = words::a_move(open, *mv, language);
            lines.push(
                language.fill(
                    "text.example",
                    &[("move", &rules.write_move(*mv)), ("meaning", &meaning)],
                ),
            );
        }
    }
    lines.push(language.phrase("text.commands").into());
    if open.network.is_some() {
        lines.push(language.phrase("text.network_commands").into());
    }
    lines
}

/// The board as rows of marks, from the top.
pub fn grid(open: &OpenMatch) -> Vec<String> {
    open.play.game().board().layout(&open.play.rules().kinds)
}

pub fn legal_moves(open: &OpenMatch, language: Language) -> String {
    let legal = &open.play.round().history().now().legal;
    let moves: Vec<_> = legal.iter().map(|mv| open.play.rules().write_move(*mv)).collect();
    language.fill("text.legal", &[("moves", &moves.join(" "))])
}
