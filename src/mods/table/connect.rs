//! Reads the keys that say what a line is: `connect` and `win_length`.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::rules::{Connect, ConnectBy, ConnectShape, Kind, MAX_SIDE, MAX_STEPS, Step, Teams};
use mlua::Value;

pub const CONNECT_KEYS: [&str; 3] = ["by", "shape", "steps"];
const BY: [(&str, ConnectBy); 3] =
    [("owner", ConnectBy::Owner), ("team", ConnectBy::Team), ("kind", ConnectBy::Kind)];
const SHAPES: [(&str, ConnectShape); 2] =
    [("line", ConnectShape::Line), ("group", ConnectShape::Group)];

pub fn read_connect(field: &Field, kinds: &[Kind], teams: &Teams) -> FieldResult<Connect> {
    field.check_keys(&CONNECT_KEYS)?;
    let by_field = field.get("by")?;
    let by = by_field.optional(|by| by.choice(&BY))?.unwrap_or(ConnectBy::Owner);
    if by == ConnectBy::Kind && kinds.is_empty() {
        return Err(by_field.mistake("is \"kind\", but the mod has no `kinds`"));
    }
    if by == ConnectBy::Team && !teams.are_declared() {
        return Err(by_field.mistake("is \"team\", but the mod has no `teams`"));
    }
    let shape = field.get("shape")?.optional(|shape| shape.choice(&SHAPES))?;
    let shape = shape.unwrap_or(ConnectShape::Line);
    let steps = match field.get("steps")?.optional(|steps| steps.list("steps", 1..=MAX_STEPS))? {
        Some(steps) => steps.iter().map(step).collect::<FieldResult<_>>()?,
        None => shape.default_steps(),
    };
    Ok(Connect { by, shape, steps, is_declared: true })
}

fn step(field: &Field) -> FieldResult<Step> {
    let parts = field.list("numbers", 2..=2);
    let parts = parts.map_err(|_| field.must_be("{ rows, columns }, such as { 0, 1 }"))?;
    let furthest = i64::from(MAX_SIDE) - 1;
    let rows = parts[0].whole(-furthest..=furthest)? as i8;
    let columns = parts[1].whole(-furthest..=furthest)? as i8;
    if rows == 0 && columns == 0 {
        return Err(field.mistake("is { 0, 0 }, but a step must lead to another cell"));
    }
    Ok(Step { rows, columns })
}

pub fn win_length(
    table: &ModTable,
    columns: u8,
    rows: u8,
    shape: ConnectShape,
) -> FieldResult<Option<u16>> {
    let field = table.get("win_length")?;
    if field.value == Value::Boolean(false) {
        return Ok(None);
    }
    let length = field
        .whole(2..=i64::MAX)
        .map_err(|_| field.must_be("a whole number, 2 or more, or false if lines do not count"))?;
    let longest = match shape {
        ConnectShape::Line => u16::from(columns.max(rows)),
        ConnectShape::Group => u16::from(columns) * u16::from(rows),
    };
    if length <= longest.into() {
        return Ok(Some(length as u16));
    }
    let inherited = table.own("win_length")?.value.is_nil();
    let blamed = if inherited { table.own("columns")? } else { field };
    Err(blamed.called("`win_length`".to_owned()).mistake(format_args!(
        "is {length}{}, which cannot fit on {columns} columns by {rows} rows; lower it, or set it \
         to false",
        if inherited { " by default" } else { "" }
    )))
}
