//! The text of `show --trace`. Each move is printed as soon as it has been played, so a trace that
//! ends in a fault still shows everything that led to it.

use super::failure::Failure;
use super::position;
use crate::look::{Language, Text};
use crate::mods::hook_name;
use crate::rules::{
    Cell, Change, ConnectShape, Event, Game, Line, Move, Owner, Played, Rulebook, Ruleset, Setup,
    SlidCell, Tile, TraceStep, Tracer,
};
use std::sync::Arc;

/// Plays `moves`, gives each paragraph of the trace to `print`, and returns the last position.
pub fn play(
    rules: &Arc<Rulebook>,
    setup: &Setup,
    moves: &str,
    print: fn(String) -> Result<(), Failure>,
) -> Result<Played, Failure> {
    let tracer = Tracer::new(rules)?;
    let report = |heading: String, played: Option<&Played>| {
        let steps = tracer.take_steps(played.map_or(&[], |played| &played.events));
        let mut lines = vec![heading];
        lines.extend(step_lines(rules, &steps));
        lines.extend(played.and_then(|played| ending(rules, &played.game)));
        print(lines.join("\n") + "\n")
    };
    let start = tracer.referee().start(setup);
    report("Start".to_owned(), start.as_ref().ok())?;
    let mut now = start?;
    for (index, step) in tracer.referee().replay(&now.game.clone(), moves).enumerate() {
        let heading = format!("Move {}, by player {}", index + 1, now.game.player().number());
        match step {
            Ok((mv, played)) => {
                report(format!("{heading}: {}", rules.write_move(mv)), Some(&played))?;
                now = played;
            }
            Err(error) => {
                report(format!("{heading}, which fails"), None)?;
                return Err(error.into());
            }
        }
    }
    Ok(now)
}

fn step_lines(rules: &Ruleset, steps: &[TraceStep]) -> Vec<String> {
    let ask_the_same_hook = |a: &TraceStep, b: &TraceStep| match (a, b) {
        (TraceStep::Asked { candidate: a, .. }, TraceStep::Asked { candidate: b, .. }) => {
            a.offer == b.offer
        }
        _ => false,
    };
    let mut lines = Vec::new();
    for group in steps.chunk_by(ask_the_same_hook) {
        match &group[0] {
            TraceStep::Engine(event) => {
                lines.push(format!("  the engine {}", event_text(rules, event)));
            }
            TraceStep::Ran { hook, changes } => {
                lines.push(format!("  {}", hook_name(rules, *hook)));
                lines.extend(changes.iter().map(|it| format!("    {}", change_text(rules, it))));
            }
            TraceStep::Asked { candidate, .. } => {
                let name = &rules.offer(candidate.offer).name;
                lines.push(format!("  {name}.allow {}", answers_text(rules, group)));
            }
        }
    }
    lines
}

fn answers_text(rules: &Ruleset, steps: &[TraceStep]) -> String {
    let mut accepted = Vec::new();
    let mut refused = Vec::new();
    for step in steps {
        match *step {
            TraceStep::Asked { candidate, allowed: true } => accepted.push(candidate),
            TraceStep::Asked { candidate, allowed: false } => refused.push(candidate),
            _ => {}
        }
    }
    let list =
        |moves: &[Move]| moves.iter().map(|&mv| rules.write_move(mv)).collect::<Vec<_>>().join(" ");
    match (&accepted[..], &refused[..]) {
        (_, []) => format!("accepts {}", list(&accepted)),
        ([], _) => format!("refuses {}", list(&refused)),
        _ => format!("accepts {}, and refuses {}", list(&accepted), list(&refused)),
    }
}

fn change_text(rules: &Ruleset, change: &Change) -> String {
    match change {
        Change::Event(event) => event_text(rules, event),
        Change::Variable(name, Some(value)) => {
            format!("sets {}", position::variable((name, value)))
        }
        Change::Variable(name, None) => {
            format!("unsets {}", String::from_utf8_lossy(name).escape_debug())
        }
        Change::Next(player) => format!("gives the next turn to player {}", player.number()),
        Change::Descent(milliseconds) => format!("sets the descent to {milliseconds} ms"),
        Change::Finished(Some(winner)) => {
            format!("finishes the round for player {}", winner.number())
        }
        Change::Finished(None) => "finishes the round with no winner".to_owned(),
    }
}

fn event_text(rules: &Ruleset, event: &Event) -> String {
    let what = |tile: &Tile| match tile.owner() {
        Owner::Neutral => format!("a neutral {}", rules.type_name(tile.cell_type())),
        Owner::Player(player) => {
            format!("{}'s {}", player.number(), rules.type_name(tile.cell_type()))
        }
    };
    match event {
        Event::Landed { tiles, fell } => {
            let (verb, to) = if *fell { ("drops", "to") } else { ("places", "in") };
            let part = |alike: &[(Cell, Tile)]| {
                let cells: Vec<_> = alike.iter().map(|(cell, _)| *cell).collect();
                format!("{} {to} {}", what(&alike[0].1), cells_text(&cells))
            };
            let parts: Vec<_> = tiles.chunk_by(|a, b| a.1 == b.1).map(part).collect();
            format!("{verb} {}", parts.join(", and "))
        }
        Event::Slid(cells) => {
            let part = |SlidCell { tile, from, to }: &SlidCell| {
                let to = to
                    .cell()
                    .map_or("off the board".to_owned(), |to| format!("to {}", cell_text(&to)));
                format!("{} from {} {to}", what(tile), cell_text(from))
            };
            format!("slides {}", cells.iter().map(part).collect::<Vec<_>>().join(", "))
        }
        Event::Counted { .. } => "changes a counter".to_owned(),
        Event::Placed { cell, tile } => format!("puts {} in {}", what(tile), cell_text(cell)),
        Event::Removed { cell, tile } => format!("removes {} from {}", what(tile), cell_text(cell)),
        Event::Fell { from, to, tile } => {
            format!("moves {} from {} to {}", what(tile), cell_text(from), cell_text(to))
        }
        Event::Lined(lines) => format!("finds {}", lines_text(rules, lines)),
        Event::Scored { player, points } => {
            format!("adds {points} to the score of player {}", player.number())
        }
        Event::Said(wordings) => {
            format!("says “{}”", Text::from(&**wordings).get(Language::ENGLISH))
        }
        Event::Collapsed => "collapses every column".to_owned(),
        Event::HookEnded => "returns from a hook".to_owned(),
        Event::Became(_) => "lists no more, because the turn changed too many cells".to_owned(),
    }
}

/// How the round ended, if it did.
fn ending(rules: &Ruleset, game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    let result = match outcome.winner {
        Some(winner) => format!("player {} wins", winner.number()),
        None => "the round ends with no winner".to_owned(),
    };
    if outcome.lines.is_empty() {
        return Some(format!("  {result}"));
    }
    Some(format!("  {result}, with {}", lines_text(rules, &outcome.lines)))
}

fn lines_text(rules: &Ruleset, lines: &[Line]) -> String {
    let shape = if rules.connect.shape == ConnectShape::Group { "group" } else { "line" };
    let line = |line: &Line| match line.kind {
        Some(kind) => format!("the {} {shape} {}", rules.kind(kind).name, cells_text(&line.cells)),
        None => format!("{}'s {shape} {}", line.player.number(), cells_text(&line.cells)),
    };
    lines.iter().map(line).collect::<Vec<_>>().join(" and ")
}

fn cells_text(cells: &[Cell]) -> String {
    cells.iter().map(cell_text).collect::<Vec<_>>().join(" ")
}

fn cell_text(cell: &Cell) -> String {
    format!("({}, {})", cell.row.number(), cell.column.number())
}
