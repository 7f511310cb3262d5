//! Rows, columns, cells and players.

use super::basic::{as_whole, describe, whole, wrong};
use crate::rules::{Board, Cell, Column, Owner, Player, Row, Ruleset};
use mlua::{Error, Result, Value};

pub fn column(rules: &Ruleset, value: &Value) -> Result<Column> {
    index(value, "column", rules.columns()).map(Column)
}

pub fn row(rules: &Ruleset, value: &Value) -> Result<Row> {
    index(value, "row", rules.rows()).map(Row)
}

/// A number from 1 to `count`, as an index.
fn index(value: &Value, what: &str, count: u8) -> Result<u8> {
    match as_whole(value) {
        Some(number) if (1..=count.into()).contains(&number) => Ok(number as u8 - 1),
        Some(number) => Err(Error::runtime(format!(
            "{what} {number} is off the board: they run from 1 to {count}"
        ))),
        None => Err(wrong(&format!("the {what}"), "a whole number", value)),
    }
}

pub fn player(rules: &Ruleset, value: &Value) -> Result<Player> {
    as_whole(value)
        .and_then(|number| Player::numbered(number, rules.players))
        .ok_or_else(|| wrong("a player", &format!("a number from 1 to {}", rules.players), value))
}

pub fn owner(rules: &Ruleset, value: &Value) -> Result<Owner> {
    as_whole(value).and_then(|number| Owner::numbered(number, rules.players)).ok_or_else(|| {
        let wanted = format!("a player from 1 to {}, or 0 for neutral", rules.players);
        wrong("the owner", &wanted, value)
    })
}

/// The cell at these coordinates, or `None` off the board.
pub fn cell_if_on_board(board: &Board, row: &Value, column: &Value) -> Result<Option<Cell>> {
    if row.is_nil() {
        return Err(Error::runtime(
            "the row must be a whole number, not nil; a cell has `row` and `column`, and a piece \
             that has landed is in move.cells",
        ));
    }
    let row = whole(row, "the row")?;
    let column = whole(column, "the column")?;
    Ok(board.cell(row.wrapping_sub(1), column.wrapping_sub(1)))
}

pub fn cell(board: &Board, row: &Value, column: &Value) -> Result<Cell> {
    cell_if_on_board(board, row, column)?.ok_or_else(|| {
        Error::runtime(format!(
            "the cell at row {}, column {} is off the board: rows run from 1 (the top) to {}, and \
             columns from 1 to {}",
            describe(row),
            describe(column),
            board.rows(),
            board.columns()
        ))
    })
}
