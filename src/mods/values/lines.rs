//! Lines, and the lists of cells in them.

use super::basic::table;
use super::places::{cell, player};
use crate::rules::{Cell, Line, Player, Ruleset};
use mlua::{Error, Lua, Result, Table, Value};

/// This limits the cells of all the lines given to `finish` together.
const MAX_LIT_CELLS: usize = 1 << 16;

/// Lines as a mod gives them. One that names no player is `default`'s.
pub fn lines(rules: &Ruleset, value: &Value, default: Player) -> Result<Vec<Line>> {
    const LINES: &str =
        "a list of lines, each { player = …, cells = { { row = …, column = … }, … } }";
    let list = table(value, "the lines", LINES)?;
    if list.raw_len() == 0 && !list.is_empty() {
        return Err(Error::runtime(format!("the lines must be {LINES}; put one line in braces")));
    }
    let mut room = MAX_LIT_CELLS;
    let mut read = |line: Result<Value>| {
        let line = line?;
        let line = table(&line, "the lines", LINES)?;
        let player = match line.raw_get("player")? {
            Value::Nil => default,
            number => player(rules, &number)?,
        };
        let kind: Value = line.raw_get("kind")?;
        let kind = kind.as_string().and_then(|name| rules.kind_named(&name.as_bytes()));
        let cells: Value = line.raw_get("cells")?;
        let cells = table(&cells, "a line's `cells`", "a list of cells")?;
        room = room.checked_sub(cells.raw_len()).ok_or_else(|| {
            Error::runtime(format!("the lines are limited to {MAX_LIT_CELLS} cells in all"))
        })?;
        let cell = |value: Result<Value>| {
            let value = value?;
            let at = table(&value, "a cell", "{ row = …, column = … }")?;
            cell(&rules.layout, &at.raw_get("row")?, &at.raw_get("column")?)
        };
        let cells = cells.sequence_values().map(cell).collect::<Result<Vec<_>>>()?;
        match cells.is_empty() {
            true => Err(Error::runtime("a line needs at least one cell")),
            false => Ok(Line { player, kind, cells }),
        }
    };
    list.sequence_values().map(&mut read).collect()
}

pub fn cells_table(lua: &Lua, cells: &[Cell]) -> Result<Table> {
    // To hand Lua a string costs a protected call, so the cells share their keys.
    let row = lua.create_string("row")?;
    let column = lua.create_string("column")?;
    let list = lua.create_table_with_capacity(cells.len(), 0)?;
    for cell in cells {
        let fields = [(&row, cell.row.number()), (&column, cell.column.number())];
        list.raw_push(lua.create_table_from(fields)?)?;
    }
    Ok(list)
}

pub fn lines_table(lua: &Lua, rules: &Ruleset, lines: &[Line]) -> Result<Table> {
    let list = lua.create_table_with_capacity(lines.len(), 0)?;
    for line in lines {
        let table = lua.create_table_with_capacity(0, 2)?;
        table.raw_set("player", line.player.number())?;
        table.raw_set("cells", cells_table(lua, &line.cells)?)?;
        if let Some(kind) = line.kind {
            table.raw_set("kind", rules.kind(kind).name.as_str())?;
        }
        list.raw_push(table)?;
    }
    Ok(list)
}
