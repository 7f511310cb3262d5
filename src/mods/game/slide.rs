//! `game:slide`, which asks the mod where each cell goes, and only then moves them all.

use super::methods::{GameAccess, MethodTable};
use crate::mods::sandbox::Sandbox;
use crate::mods::sandbox::hook_context::{self, ReadingHook};
use crate::mods::values;
use crate::rules::{Board, Cell, Collision, Destination};
use mlua::{Error, Result, Table, Value};

pub fn add_slide(methods: &MethodTable<impl GameAccess>, sandbox: &Sandbox) -> Result<()> {
    let access = methods.access.clone();
    let native = sandbox.native_access();
    let ask_destinations = sandbox.ask_destinations().clone();
    methods.writer("game:slide", move |lua, turn, function: Value| {
        access.note_version_2(lua);
        if !function.is_function() {
            return Err(values::wrong("its argument", "a function(row, column)", &function));
        }
        let board = turn.game.board();
        let filled: Vec<Cell> = board.cells().filter(|&cell| board.get(cell).is_some()).collect();
        let numbers = filled.iter().flat_map(|cell| [cell.row.number(), cell.column.number()]);
        let numbers = lua.create_string(numbers.collect::<Vec<u8>>())?;
        let answers: Table =
            hook_context::reading(turn.rules, turn.game, ReadingHook::Slide, || {
                native.call(&ask_destinations, (function, numbers))
            })?;
        let answers = answers.sequence_values().collect::<Result<Vec<Value>>>()?;
        let mut moves = Vec::new();
        for (&from, answer) in filled.iter().zip(answers.as_chunks().0) {
            moves.extend(destination(board, from, answer)?.map(|to| (from, to)));
        }
        turn.slide(&moves).map_err(collided)
    })
}

/// Where the mod's answer sends the cell, unless it stays.
fn destination(board: &Board, from: Cell, answer: &[Value; 2]) -> Result<Option<Destination>> {
    if answer.iter().all(|value| *value == Value::Boolean(false)) {
        return Ok(None);
    }
    if let [Some(row), Some(column)] = answer.each_ref().map(values::as_whole) {
        return Ok(Some(Destination::at(board, row.saturating_sub(1), column.saturating_sub(1))));
    }
    let [row, column] = answer.each_ref().map(|value| match value {
        Value::Boolean(false) => "nothing".to_owned(),
        _ => values::describe(value),
    });
    Err(Error::runtime(format!(
        "its function must return a new row and column as whole numbers, or nothing; for the cell \
         at {}, it gave {row} for the row and {column} for the column",
        place(from)
    )))
}

fn collided(Collision { from: [first, second], at }: Collision) -> Error {
    let other =
        if first == at { "which stays there".to_owned() } else { format!("from {}", place(first)) };
    Error::runtime(format!(
        "two cells end in one place, at {}: the one {other}, and the one from {}",
        place(at),
        place(second)
    ))
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row.number(), cell.column.number())
}
