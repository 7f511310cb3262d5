//! Two boards side by side, for `assert.board`.

use super::game::{self, SpecGame};
use super::matches::SpecMatch;
use super::round_options;
use crate::mods::values;
use mlua::{Lua, Result, Value};

/// A message is cut a little past this, so a larger picture leaves out rows.
const MAX_PICTURE_CHARS: usize = 3400;
const HEADINGS: [&str; 3] = ["expected", "actual", "differing"];

/// How a game's board differs from these bottom rows, if it does. A match gives the cells at rest.
pub fn compare(_: &Lua, (rows, subject): (Value, Value)) -> Result<Option<String>> {
    let (rules, actual) = if let Some(game) = SpecGame::of(&subject) {
        (game.rules.ruleset.clone(), game.read(|game, _| Ok(game.board().clone()))?)
    } else if let Some(this) = SpecMatch::of(&subject) {
        let play = this.play.try_borrow().map_err(|_| game::in_mid_move())?;
        (play.rules().clone(), play.round().board().clone())
    } else {
        let what = "the second argument of assert.board";
        return Err(values::wrong(what, "a game, after the rows that it should have", &subject));
    };
    let expected = round_options::layout(&rules, &rows, "the expected board")?.layout(&rules.kinds);
    let actual = actual.layout(&rules.kinds);
    Ok((expected != actual).then(|| picture(&expected, &actual)))
}

fn picture(expected: &[String], actual: &[String]) -> String {
    let width = expected[0].len().max(HEADINGS[0].len());
    let line = |number: &str, [left, middle, right]: [&str; 3]| {
        format!("{number:>3}  {left:width$}   {middle:width$}   {right}").trim_end().to_owned()
    };
    let marks: Vec<_> = expected.iter().zip(actual).map(|(one, two)| mark_row(one, two)).collect();
    let first_wrong = marks.iter().position(|row| row.contains('X')).unwrap_or(0);
    let is_filled = |row: usize| expected[row].chars().chain(actual[row].chars()).any(|c| c != '.');
    let first_filled = (0..marks.len()).find(|&row| is_filled(row)).unwrap_or(0);
    let room = MAX_PICTURE_CHARS / (3 * width + 12);
    let top = if marks.len() - first_filled <= room { first_filled } else { first_wrong };

    let mut lines = vec![line("row", HEADINGS)];
    for row in (top..marks.len()).take(room) {
        let shown_marks = if marks[row].contains('X') { &marks[row] } else { "" };
        lines.push(line(&(row + 1).to_string(), [&expected[row], &actual[row], shown_marks]));
    }
    let count: usize = marks.iter().map(|row| row.matches('X').count()).sum();
    let cells = if count == 1 { "1 cell,".to_owned() } else { format!("{count} cells, the first") };
    let row = first_wrong + 1;
    let column = marks[first_wrong].find('X').unwrap_or(0) + 1;
    format!("the boards differ in {cells} at row {row}, column {column}\n{}", lines.join("\n"))
}

/// An `X` for each cell that differs, and a dot for each other one.
fn mark_row(expected: &str, actual: &str) -> String {
    let cells = expected.chars().zip(actual.chars());
    cells.map(|(one, other)| if one == other { '.' } else { 'X' }).collect()
}
