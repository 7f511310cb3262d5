//! Converts cells, lines, moves and text between Lua and Rust.
//!
//! Lua counts rows, columns, players and rotations from 1, and Rust from 0. Each reader checks its
//! value and fails with a message that names what was wanted and what was given.

use super::suggest;
use crate::rules::{
    Board, Cell, Column, Dropped, Game, Line, Move, OfferId, Owner, Player, Row, Ruleset,
};
use mlua::{Error, Lua, LuaString, Result, Table, Value};
use std::collections::BTreeMap;

const MAX_LANGUAGES: usize = 64;
/// This limits the cells of all the lines given to `finish` together.
const MAX_LIT_CELLS: usize = 1 << 16;

/// A value as a message names it.
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".to_owned(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => format!("{number:?}"),
        Value::String(text) => {
            let start = &text.as_bytes()[..text.as_bytes().len().min(64)];
            let more = if start.len() < text.as_bytes().len() { "…" } else { "" };
            format!("the string {:?}", String::from_utf8_lossy(start) + more)
        }
        other => format!("a {}", other.type_name()),
    }
}

pub fn table_keys(table: &Table) -> impl Iterator<Item = Value> {
    table.pairs::<Value, Value>().map_while(|pair| Some(pair.ok()?.0))
}

pub fn wrong(what: &str, wanted: &str, value: &Value) -> Error {
    Error::runtime(format!("{what} must be {wanted}, not {}", describe(value)))
}

/// A whole number, also when it is written as a float.
pub fn as_whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(number) => Some(number),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
            Some(number as i64)
        }
        _ => None,
    }
}

pub fn as_number(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|number| number as f64))
}

pub fn whole(value: &Value, what: &str) -> Result<i64> {
    as_whole(value).ok_or_else(|| wrong(what, "a whole number", value))
}

pub fn string<'a>(value: &'a Value, what: &str) -> Result<&'a LuaString> {
    value.as_string().ok_or_else(|| wrong(what, "a string", value))
}

fn table<'a>(value: &'a Value, what: &str, wanted: &str) -> Result<&'a Table> {
    value.as_table().ok_or_else(|| wrong(what, wanted, value))
}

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

/// The piece or action of that name.
pub fn offer(rules: &Ruleset, name: &Value) -> Result<OfferId> {
    let name = string(name, "the name of a piece or action")?;
    rules.offer_named(&name.as_bytes()).ok_or_else(|| {
        let name = name.to_string_lossy();
        let advice = suggest::advice(&name, rules.offers.iter().map(|offer| offer.name.as_str()));
        Error::runtime(format!("there is no piece or action named {name:?}; {advice}"))
    })
}

/// A move as the drop that it stands for, or `None` if it is aimed off the board.
pub fn dropped(rules: &Ruleset, game: &Game, value: &Value) -> Result<Option<Dropped>> {
    let table = table(value, "the move", "a table such as { column = 3 }")?;
    let field = |key: &str| table.raw_get::<Value>(key).map(|v| (!v.is_nil()).then_some(v));
    let named = field("name")?.map(|name| offer(rules, &name)).transpose()?;
    // An action's move drops the default piece.
    let piece = named.and_then(|offer| Some((offer, rules.offer(offer).piece()?)));
    let default = || rules.pieces().nth(game.default_piece().index());
    let Some((offer, piece)) = piece.or_else(default) else { return Ok(None) };
    let count = piece.rotations.len();
    let rotation = match field("rotation")? {
        None => 0,
        Some(value) => match as_whole(&value) {
            Some(number @ 1..) if number as usize <= count => number as u8 - 1,
            _ => return Err(wrong("the move's rotation", &format!("from 1 to {count}"), &value)),
        },
    };
    let owner = match field("player")? {
        Some(value) => owner(rules, &value)?,
        None => Owner::Player(game.player()),
    };
    let column = whole(&table.raw_get("column")?, "the move's column")?;
    let row = match field("row")? {
        Some(row) if rules.descent.is_some() => Some(whole(&row, "the move's row")?),
        _ => None,
    };
    let corner = game.board().cell(row.unwrap_or(1).wrapping_sub(1), column.wrapping_sub(1));
    Ok(corner.map(|corner| {
        let rotation = piece.shape(rotation).first_alike;
        let mv = Move { offer, rotation, column: corner.column, row: row.and(Some(corner.row)) };
        Dropped { mv, owner }
    }))
}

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
            false => Ok(Line { player, cells }),
        }
    };
    list.sequence_values().map(&mut read).collect()
}

/// Text by language code. The error is worded to follow the name of what was being read.
pub fn wordings(
    value: &Value,
    max_bytes: usize,
) -> std::result::Result<BTreeMap<String, String>, String> {
    let unfit = || format!("must be a string or {{ en = …, fr = … }}, not {}", describe(value));
    let wording = |value: &Value| match value {
        Value::String(text) if text.as_bytes().len() <= max_bytes => Ok(text.to_string_lossy()),
        Value::String(_) => Err(format!("is too long: it is limited to {max_bytes} bytes")),
        _ => Err(format!("must be a string in each language, not {}", describe(value))),
    };
    let mut wordings = BTreeMap::new();
    match value {
        Value::String(_) => _ = wordings.insert("en".to_owned(), wording(value)?),
        Value::Table(table) => {
            let entries = table.pairs::<Value, Value>().flatten().take(MAX_LANGUAGES + 1);
            let entries: Vec<_> = entries.collect();
            if entries.len() > MAX_LANGUAGES {
                return Err(format!("is limited to {MAX_LANGUAGES} languages"));
            }
            let read = |(code, text): &(Value, Value)| Ok((language(code)?, wording(text)?));
            let entries: Vec<std::result::Result<_, String>> = entries.iter().map(read).collect();
            // Of several mistakes, the one to name must not depend on the table's own order.
            if let Some(mistake) = entries.iter().filter_map(|entry| entry.as_ref().err()).min() {
                return Err(mistake.clone());
            }
            wordings.extend(entries.into_iter().flatten());
        }
        _ => return Err(unfit()),
    }
    if wordings.is_empty() {
        return Err("must be a string or { en = …, fr = … }, not an empty table".to_owned());
    }
    Ok(wordings)
}

fn language(code: &Value) -> std::result::Result<String, String> {
    let is_code = |code: &String| {
        (2..=3).contains(&code.len()) && code.bytes().all(|b| b.is_ascii_lowercase())
    };
    let language = code.as_string().map(LuaString::to_string_lossy).filter(is_code);
    language
        .ok_or_else(|| format!("takes language codes such as `en` as keys, not {}", describe(code)))
}

pub fn cells_table(lua: &Lua, cells: &[Cell]) -> Result<Table> {
    let list = lua.create_table_with_capacity(cells.len(), 0)?;
    for cell in cells {
        list.raw_push(
            lua.create_table_from([("row", cell.row.number()), ("column", cell.column.number())])?,
        )?;
    }
    Ok(list)
}

pub fn lines_table(lua: &Lua, lines: &[Line]) -> Result<Table> {
    let list = lua.create_table_with_capacity(lines.len(), 0)?;
    for line in lines {
        let table = lua.create_table_with_capacity(0, 2)?;
        table.raw_set("player", line.player.number())?;
        table.raw_set("cells", cells_table(lua, &line.cells)?)?;
        list.raw_push(table)?;
    }
    Ok(list)
}
