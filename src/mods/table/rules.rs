//! Reads the keys that make a ruleset.
//!
//! The board comes first, because the pieces are checked against it. The mod's functions are
//! gathered on the way, and the ruleset only notes which of them exist.

use super::field::{Field, FieldResult};
use super::functions::{HookFunction, ModFunctions};
use super::mod_table::ModTable;
use super::offers;
use crate::mods::hook_keys::{HOOK_KEYS, hook_set};
use crate::rules::{Board, Deal, Fault, MAX_PLAYERS, MAX_PREVIEW, MAX_SIDE, Ruleset};
use mlua::Value;
use std::ops::RangeInclusive;

/// From one row a millisecond to one row an hour.
pub const DESCENT_MS: RangeInclusive<f64> = 1.0..=3_600_000.0;
const GRAVITY: RangeInclusive<f64> = 0.00001..=10.0;
const DEALS: [(&str, Deal); 3] =
    [("choose", Deal::Choose), ("random", Deal::Random), ("bag", Deal::Bag)];

/// The rules, with no factory yet for the functions that come with them.
pub fn read_rules(table: &ModTable) -> Result<(Ruleset, ModFunctions), Fault> {
    rules(table).map_err(|error| table.fault(&error))
}

fn rules(table: &ModTable) -> FieldResult<(Ruleset, ModFunctions)> {
    let side = |key| Ok(table.get(key)?.whole(1..=MAX_SIDE.into())? as u8);
    let columns = side("columns")?;
    let rows = side("rows")?;
    let players = player_entries(table)?.len() as u8;
    let layout = table.get("layout")?.optional(|field| layout(field, columns, rows, players))?;
    let deal = table.get("deal")?.optional(|field| field.choice(&DEALS))?.unwrap_or(Deal::Choose);
    let preview = table.get("preview")?.optional(|field| field.whole(0..=MAX_PREVIEW.into()))?;
    let repetition = table.get("repetition")?.optional(|field| field.whole(2..=1_000_000))?;
    let mut functions = ModFunctions::default();
    for (slot, key) in functions.hooks.iter_mut().zip(HOOK_KEYS) {
        *slot = hook_function(table, &table.get(key)?)?;
    }
    // Where the player chooses the piece, there is no queue to show.
    let preview = if deal == Deal::Choose { 0 } else { preview.unwrap_or(0) };
    let mut rules = Ruleset {
        layout: layout.unwrap_or_else(|| Board::new(columns, rows)),
        win_length: win_length(table, columns, rows)?,
        wrap: table.get("wrap")?.optional(Field::boolean)?.unwrap_or(false),
        players,
        offers: Vec::new(),
        deal,
        preview: preview as u8,
        descent: table.get("descent")?.optional(descent)?,
        gravity: table.get("gravity")?.optional(|field| field.number(GRAVITY))?,
        repetition: repetition.map(|times| times as u32),
        hooks: hook_set(functions.hooks.each_ref().map(Option::is_some)),
    };
    for entry in offers::entries(table)? {
        rules.offers.push(entry.offer(&rules)?);
        functions.allow.push(hook_function(table, &entry.field.get("allow")?)?);
        functions.play.push(hook_function(table, &entry.field.get("play")?)?);
    }
    Ok((rules, functions))
}

/// One field for each player, which is nil where the mod only gives a count.
pub fn player_entries(table: &ModTable) -> FieldResult<Vec<Field>> {
    let players = table.get("players")?;
    if players.value.is_table() {
        return players.list("players", 1..=MAX_PLAYERS.into());
    }
    let count = players.whole(1..=MAX_PLAYERS.into()).map_err(|_| {
        players.must_be(&format!("a count from 1 to {MAX_PLAYERS}, or a list of players"))
    })?;
    Ok(vec![players.holding(Value::Nil); count as usize])
}

fn descent(field: &Field) -> FieldResult<f64> {
    field.called("`descent`, in milliseconds a row,".to_owned()).number(DESCENT_MS)
}

fn win_length(table: &ModTable, columns: u8, rows: u8) -> FieldResult<Option<u8>> {
    let field = table.get("win_length")?;
    if field.value == Value::Boolean(false) {
        return Ok(None);
    }
    let length = field
        .whole(2..=i64::MAX)
        .map_err(|_| field.must_be("a whole number, 2 or more, or false if lines do not count"))?;
    if length <= columns.max(rows).into() {
        return Ok(Some(length as u8));
    }
    let inherited = table.own().get("win_length")?.value.is_nil();
    let blamed = if inherited { table.own().get("columns")? } else { field };
    Err(blamed.called("`win_length`".to_owned()).mistake(format_args!(
        "is {length}{}, which cannot fit on {columns} columns by {rows} rows; lower it, or set it \
         to false",
        if inherited { " by default" } else { "" }
    )))
}

fn layout(field: &Field, columns: u8, rows: u8, players: u8) -> FieldResult<Board> {
    let lines = field.list("rows", 0..=MAX_SIDE.into())?;
    let lines = lines.iter().map(|line| line.string(1024)).collect::<FieldResult<Vec<_>>>()?;
    Board::from_layout(columns, rows, players, &lines)
        .map_err(|why| field.mistake(format_args!("is wrong: {why}")))
}

fn hook_function(table: &ModTable, field: &Field) -> FieldResult<Option<HookFunction>> {
    Ok(field.optional(Field::function)?.map(|function| {
        let place = table.place_of(&function);
        HookFunction { function, place }
    }))
}
