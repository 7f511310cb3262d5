//! Two boards side by side, for `assert.board`.

use super::game::{self, SpecGame};
use super::matches::SpecMatch;
use super::setup;
use crate::mods::values;
use crate::rules::Board;
use mlua::{Lua, Result, Value};

/// A message is cut a little past this, so a larger picture leaves out rows.
const MAX_PICTURE_CHARS: usize = 3400;
const HEADINGS: [&str; 3] = ["expected", "actual", "differing"];

/// How a game's board differs from these bottom rows, if it does. A match gives the cells at rest.
pub fn compare(_: &Lua, (rows, subject): (Value, Value)) -> Result<Option<String>> {
    let (rules, actual) = if let Some(game) = SpecGame::of(&subject) {
        (game.rules.set.clone(), game.read(|game, _| Ok(game.board().layout()))?)
    } else if let Some(this) = SpecMatch::of(&subject) {
        let play = this.play.try_borrow().map_err(|_| game::in_mid_move())?;
        (play.rules().clone(), play.board().layout())
    } else {
        let what = "the second argument of assert.board";
        return Err(values::wrong(what, "a game, after the rows that it should have", &subject));
    };
    let expected = Board::layout(&setup::layout(&rules, &rows, "the expected board")?);
    Ok((expected != actual).then(|| picture(&expected, &actual)))
}

fn picture(expected: &[String], actual: &[String]) -> String {
    let width = expected[0].len().max(HEADINGS[0].len());
    let line = |number: &str, [left, middle, right]: [&str; 3]| {
        format!("{number:>3}  {left:width$}   {middle:width$}   {right}").trim_end().to_owned()
    };
    let differing = |row: usize| {
        let cells = expected[row].chars().zip(actual[row].chars());
        cells.map(|(one, other)| if one == other { '.' } else { 'X' }).collect::<String>()
    };
    let rows = 0..expected.len();
    let filled = |&row: &usize| expected[row].chars().chain(actual[row].chars()).any(|c| c != '.');
    let wrong = |&row: &usize| expected[row] != actual[row];
    let room = MAX_PICTURE_CHARS / (3 * width + 12);
    let top = rows.clone().find(filled).filter(|top| rows.end - top <= room);
    let top = top.or_else(|| rows.clone().find(wrong)).unwrap_or(0);
    let mut lines = vec![line("row", HEADINGS)];
    for row in rows.clone().skip(top).take(room) {
        let marks = if wrong(&row) { differing(row) } else { String::new() };
        lines.push(line(&(row + 1).to_string(), [&expected[row], &actual[row], &marks]));
    }
    let count: usize = rows.clone().map(|row| differing(row).matches('X').count()).sum();
    let first = rows.clone().find_map(|row| Some((row + 1, differing(row).find('X')? + 1)));
    let (row, column) = first.unwrap_or_default();
    let cells = if count == 1 { "1 cell,".to_owned() } else { format!("{count} cells, the first") };
    format!("the boards differ in {cells} at row {row}, column {column}\n{}", lines.join("\n"))
}
