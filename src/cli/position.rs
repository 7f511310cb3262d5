//! A position as text and as JSON, for `show` and `replay`. The text always carries colour codes,
//! which `output.rs` drops unless a terminal wants them.

use crate::look::{Color, Language, Look, Text};
use crate::rules::{Cell, Column, Deadlock, Game, Move, Player, Row, Ruleset, Tile, Variable};
use anstyle::{RgbColor, Style};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct PositionJson {
    columns: u8,
    rows: u8,
    board: Vec<String>,
    over: bool,
    winner: Option<u8>,
    player: Option<u8>,
    piece: Option<String>,
    lines: Vec<LineJson>,
    legal: Vec<String>,
    scores: Vec<i64>,
    upcoming: Vec<String>,
    variables: BTreeMap<String, serde_json::Value>,
    owners: Vec<String>,
    held: Option<String>,
    winners: Vec<u8>,
}

#[derive(Serialize)]
struct LineJson {
    player: u8,
    cells: Vec<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
}

pub fn json(rules: &Ruleset, game: &Game, legal: &[Move]) -> PositionJson {
    let line = |line: &crate::rules::Line| LineJson {
        player: line.player.number(),
        kind: line.kind.map(|kind| rules.kind(kind).name.clone()),
        cells: line.cells.iter().map(|cell| [cell.row.number(), cell.column.number()]).collect(),
    };
    PositionJson {
        columns: rules.columns(),
        rows: rules.rows(),
        board: game.board().layout(&rules.kinds),
        over: game.is_over(),
        winner: game.winner().map(Player::number),
        player: (!game.is_over()).then(|| game.player().number()),
        piece: game.dealt().map(|piece| rules.write_piece(piece)),
        lines: game.lit().iter().map(line).collect(),
        legal: legal.iter().map(|&mv| rules.write_move(mv)).collect(),
        scores: Player::all(rules.players).map(|player| game.score(player)).collect(),
        upcoming: game.upcoming().iter().map(|&piece| rules.write_piece(piece)).collect(),
        variables: game.variables().map(variable_json).collect(),
        owners: game.board().owners(),
        held: game.held().map(|piece| rules.write_piece(piece)),
        winners: game.winners(rules).iter().map(|player| player.number()).collect(),
    }
}

fn variable_json((name, value): (&[u8], &Variable)) -> (String, serde_json::Value) {
    let value = match value {
        Variable::Integer(number) => (*number).into(),
        Variable::Boolean(truth) => (*truth).into(),
        Variable::Text(text) => String::from_utf8_lossy(text).into(),
    };
    (String::from_utf8_lossy(name).into_owned(), value)
}

/// The board with its lit cells in brackets, then how the round stands.
pub fn text(rules: &Ruleset, look: &Look, game: &Game, legal: &[Move]) -> String {
    let style_of = |Color { red, green, blue }| RgbColor(red, green, blue).on_default();
    let color = |player: Player| style_of(look.players[player.index()].color);
    let name = |player: Player| {
        let style = color(player);
        let name = &look.players[player.index()].name;
        format!("{style}{}{style:#} ({})", name.get(Language::ENGLISH), player.number())
    };
    let mut lines = Vec::new();
    for (marks, row) in game.board().layout(&rules.kinds).iter().zip(Row::all(rules.rows())) {
        let cell = |(mark, column)| {
            let cell = Cell::new(row, column);
            let tile = game.board().get(cell);
            let style = match (tile.and_then(Tile::kind), tile.and_then(|it| it.owner().player())) {
                (Some(kind), _) if !rules.tells_owners_apart() => {
                    style_of(look.kinds[kind.index()].color)
                }
                (_, Some(player)) => color(player),
                (_, None) => Style::new().dimmed(),
            };
            let lit = game.lit().iter().any(|line| line.cells.contains(&cell));
            let (open, close) = if lit { ('[', ']') } else { (' ', ' ') };
            format!("{open}{style}{mark}{style:#}{close}")
        };
        lines.push(marks.chars().zip(Column::all(rules.columns())).map(cell).collect::<String>());
    }
    lines.push("---".repeat(rules.columns().into()));
    lines.push((1..=rules.columns()).map(|column| format!("{column:>2} ")).collect());
    lines.push(String::new());
    if rules.tells_owners_apart() && game.board().owners() != game.board().layout(&rules.kinds) {
        lines.push(format!("Owners, by rows: {}", game.board().owners().join(" ")));
    }
    let variables: Vec<_> = game.variables().map(variable).collect();
    if !variables.is_empty() {
        lines.push(format!("Variables: {}", variables.join(", ")));
    }
    let players = Player::all(rules.players);
    if players.clone().any(|player| game.score(player) != 0) {
        let scores: Vec<_> = players.map(|p| format!("{} {}", name(p), game.score(p))).collect();
        lines.push(format!("Scores: {}", scores.join(", ")));
    }
    for player in Player::all(rules.players) {
        let left = |offer| {
            Some(format!("{} {}", rules.offer(offer).name, game.stock(rules, player, offer)?))
        };
        let playable = rules.offer_ids().filter(|&offer| rules.offer(offer).stock != Some(0));
        let stock: Vec<_> = playable.filter_map(left).collect();
        if !stock.is_empty() {
            lines.push(format!("Stock of {}: {}", name(player), stock.join(", ")));
        }
    }
    if let Some(said) = game.said() {
        lines.push(format!("Last message: {}", Text::from(&**said).get(Language::ENGLISH)));
    }
    lines.extend(game.held().map(|piece| format!("Held: {}", rules.write_piece(piece))));
    let upcoming: Vec<_> = game.upcoming().iter().map(|&it| rules.write_piece(it)).collect();
    if !upcoming.is_empty() && !game.is_over() {
        lines.push(format!("Next: {}", upcoming.join(", ")));
    }
    match (game.is_over(), game.winner()) {
        (true, Some(winner)) if rules.teams.of(winner).len() > 1 => {
            let names: Vec<_> = rules.teams.of(winner).iter().copied().map(name).collect();
            lines.push(format!("{} win.", names.join(" and ")));
        }
        (true, Some(winner)) => lines.push(format!("{} wins.", name(winner))),
        (true, None) if rules.players == 1 => lines.push("The game is over.".to_owned()),
        (true, None) => lines.push(match game.outcome().and_then(|outcome| outcome.deadlock) {
            Some(Deadlock::Stuck) => format!("A draw: {} has no legal move.", name(game.player())),
            Some(Deadlock::Repetition) => "A draw, by repetition.".to_owned(),
            None => "A draw.".to_owned(),
        }),
        (false, _) => {
            let dealt = game.dealt().map(|piece| format!(", with {}", rules.write_piece(piece)));
            let moves: Vec<_> = legal.iter().map(|&mv| rules.write_move(mv)).collect();
            lines.push(format!("{} to move{}.", name(game.player()), dealt.unwrap_or_default()));
            lines.push(format!("Legal: {}", moves.join(" ")));
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A variable as Lua would assign it.
pub fn variable((name, value): (&[u8], &Variable)) -> String {
    let value = match value {
        Variable::Integer(number) => number.to_string(),
        Variable::Boolean(truth) => truth.to_string(),
        Variable::Text(text) => format!("{:?}", String::from_utf8_lossy(text)),
    };
    format!("{} = {value}", String::from_utf8_lossy(name).escape_debug())
}
