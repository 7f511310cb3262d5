//! A match in plain sentences, for someone who reads or hears it and sees no picture.

use super::open_match::OpenMatch;
use super::words;
use crate::look::{Language, Text};
use crate::play::MoveSummary;
use crate::render::{deadlock, goal, team_name};
use crate::rules::{Cell, Column, Game, Illegal, Player, Row, Tile};

/// How much of a line that is no move is quoted back.
const MAX_QUOTED_CHARS: usize = 40;

/// The game's name, its board, its goal and its rules.
pub fn introduction(open: &OpenMatch, language: Language) -> String {
    let rules = open.play.rules();
    let name = open.look().name.get(language);
    let blanks: [(&str, &dyn std::fmt::Display); 3] =
        [("name", &name), ("columns", &rules.columns()), ("rows", &rules.rows())];
    let mut sentences = vec![language.fill("text.game", &blanks)];
    if let Some(goal) = goal(rules, open.look(), language) {
        sentences.push(language.fill("text.goal", &[("goal", &goal)]));
    }
    sentences.extend(open.look().description.iter().map(|text| text.get(language).to_owned()));
    sentences.join(" ")
}

/// One sentence for a move and all that it did. `after` is the game that it led to.
pub fn a_move(open: &OpenMatch, summary: &MoveSummary, after: &Game, language: Language) -> String {
    let name = words::name(open.look(), summary.player, language);
    let mv = words::a_move(open, summary.mv, language);
    let mut clauses = vec![language.fill("text.plays", &[("name", &name), ("move", &mv)])];
    if summary.cleared > 0 {
        clauses.push(language.fill("text.clears", &[("count", &summary.cleared)]));
    }
    if summary.points != 0 {
        clauses.push(language.fill("text.scores", &[("count", &summary.points)]));
    }
    let mut sentence = clauses.join(" ");
    if let Some(said) = after.said() {
        let said = Text::from(&**said);
        sentence += ", ";
        sentence += &language.fill("text.says", &[("text", &said.get(language))]);
    }
    sentence + "."
}

/// The columns that hold anything, and whatever else a player needs to know.
pub fn position(open: &OpenMatch, game: &Game, language: Language) -> String {
    let rules = open.play.rules();
    let columns: Vec<_> =
        Column::all(rules.columns()).filter_map(|it| column(open, game, it, language)).collect();
    let opening = if columns.is_empty() { "text.empty_board" } else { "text.board" };
    let mut sentences = vec![language.phrase(opening).to_owned()];
    sentences.extend(columns);
    let players = Player::all(rules.players);
    if players.clone().any(|player| game.score(player) != 0) {
        let score = |player| {
            format!("{} {}", words::name(open.look(), player, language), game.score(player))
        };
        let scores = players.map(score).collect::<Vec<_>>().join(", ");
        sentences.push(language.fill("text.points", &[("scores", &scores)]));
    }
    if let Some(piece) = game.held() {
        sentences.push(language.fill("text.held", &[("piece", &rules.write_piece(piece))]));
    }
    let upcoming: Vec<_> = game.upcoming().iter().map(|piece| rules.write_piece(*piece)).collect();
    if !upcoming.is_empty() && !game.is_over() {
        sentences.push(language.fill("text.upcoming", &[("pieces", &upcoming.join(", "))]));
    }
    sentences.join(" ")
}

/// A column from the bottom up. Rows are named only if its cells do not stand in one pile.
fn column(open: &OpenMatch, game: &Game, column: Column, language: Language) -> Option<String> {
    let rows = open.play.rules().rows();
    let filled = |row: Row| Some((row, game.board().get(Cell::new(row, column))?));
    let mut cells: Vec<_> = Row::all(rows).filter_map(filled).collect();
    cells.reverse();
    let (highest, _) = *cells.last()?;
    let is_pile = usize::from(rows - highest.0) == cells.len();
    let describe = |(row, filling): (Row, Tile)| {
        let what = tile(open, filling, language);
        if is_pile {
            what
        } else {
            language.fill("text.in_row", &[("what", &what), ("row", &row.number())])
        }
    };
    let cells = cells.into_iter().map(describe).collect::<Vec<_>>().join(", ");
    Some(language.fill("text.column", &[("column", &column.number()), ("cells", &cells)]))
}

fn tile(open: &OpenMatch, tile: Tile, language: Language) -> String {
    let rules = open.play.rules();
    let owner = tile.owner().player().map(|player| words::name(open.look(), player, language));
    match (tile.kind().map(|kind| &rules.kind(kind).name), owner) {
        (Some(kind), Some(owner)) if rules.tells_owners_apart() => format!("{kind} ({owner})"),
        (Some(kind), _) => kind.clone(),
        (None, Some(owner)) if rules.players > 1 => owner.into(),
        (None, _) => language.phrase("text.block").into(),
    }
}

/// Asks the person whose turn it is for a move.
pub fn prompt(open: &OpenMatch, language: Language) -> String {
    let game = open.play.game();
    let name = words::name(open.look(), game.player(), language);
    let piece = game.dealt().map(|piece| open.play.rules().write_piece(piece));
    let phrase = if piece.is_some() { "text.turn_with" } else { "text.turn" };
    language.fill(phrase, &[("name", &name), ("piece", &piece.unwrap_or_default())])
}

pub fn refusal(text: &str, why: &Illegal, language: Language) -> String {
    let quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    language.fill("text.refused", &[("move", &quoted), ("why", why)])
}

/// How the round ended, and how the match then stands.
pub fn result(open: &OpenMatch, language: Language) -> String {
    let play = &open.play;
    let side = |player| team_name(play.rules(), open.look(), player, language);
    let mut sentences: Vec<_> =
        deadlock(play, open.look(), language).map(|why| why + ".").into_iter().collect();
    sentences.push(match play.game().winner() {
        Some(winner) => language.fill("status.won", &[("name", &side(winner))]),
        None if play.rules().players == 1 => format!("{}.", language.phrase("status.game_over")),
        None => format!("{}.", language.phrase("status.draw")),
    });
    if play.rounds_to_win().is_some() {
        sentences.push(language.fill("text.tally", &[("tally", &words::tally(open, language))]));
    }
    if let Some(winner) = play.winner() {
        sentences.push(language.fill("status.won_match", &[("name", &side(winner))]));
    }
    sentences.join(" ")
}
