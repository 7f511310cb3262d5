//! Reads the keys that make a ruleset.
//!
//! The board comes first, because the pieces are checked against it. The mod's functions are
//! gathered on the way, and the ruleset only notes which of them exist.

use super::field::{Field, FieldResult};
use super::functions::{HookFunction, ModFunctions};
use super::mod_table::ModTable;
use super::{connect, hud, kinds, offers, players, steering};
use crate::mods::hook_keys::{HOOK_KEYS, hook_set};
use crate::rules::{Board, Deal, Fault, Kind, MAX_PREVIEW, MAX_SIDE, OfferId, Ruleset};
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
    let players = players::entries(table)?.len() as u8;
    let teams = players::read_teams(table, players)?;
    let kind_entries = kinds::entries(table)?;
    let kinds = kinds::read_kinds(&kind_entries)?;
    let connect = table.get("connect")?.optional(|it| connect::read_connect(it, &kinds, &teams))?;
    let connect = connect.unwrap_or_default();
    let hidden_rows =
        table.get("hidden_rows")?.optional(|field| field.whole(0..=i64::from(rows) - 1))?;
    let layout =
        table.get("layout")?.optional(|field| layout(field, columns, rows, players, &kinds))?;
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
        hidden_rows: hidden_rows.unwrap_or(0) as u8,
        win_length: connect::win_length(table, columns, rows, connect.shape)?,
        connect,
        wrap: table.get("wrap")?.optional(Field::boolean)?.unwrap_or(false),
        players,
        teams,
        kinds,
        offers: Vec::new(),
        hold: None,
        lock: table.get("lock")?.optional(steering::read_lock)?,
        deal,
        preview: preview as u8,
        descent: table.get("descent")?.optional(descent)?,
        gravity: table.get("gravity")?.optional(|field| field.number(GRAVITY))?,
        repetition: repetition.map(|times| times as u32),
        hooks: hook_set(functions.hooks.each_ref().map(Option::is_some)),
        options: table.chosen_values(),
        readouts: hud::read_hud(table)?.1,
    };
    for entry in offers::entries(table)? {
        if let Some(kind) = kind_entries.iter().find(|kind| kind.name == entry.name) {
            let taker = entry.field.name();
            return Err(kind
                .field
                .get("name")?
                .mistake(format_args!("is already taken by {taker}")));
        }
        rules.offers.push(entry.offer(&rules)?);
        functions.allow.push(hook_function(table, &entry.field.get("allow")?)?);
        functions.play.push(hook_function(table, &entry.field.get("play")?)?);
    }
    if let Some(hold) = steering::hold_offer(table, &rules)? {
        rules.hold = Some(OfferId(rules.offers.len() as u8));
        rules.offers.push(hold);
        functions.allow.push(None);
        functions.play.push(None);
    }
    Ok((rules, functions))
}

fn descent(field: &Field) -> FieldResult<f64> {
    field.called("`descent`, in milliseconds a row,".to_owned()).number(DESCENT_MS)
}

fn layout(field: &Field, columns: u8, rows: u8, players: u8, kinds: &[Kind]) -> FieldResult<Board> {
    let lines = field.list("rows", 0..=MAX_SIDE.into())?;
    let lines = lines.iter().map(|line| line.string(1024)).collect::<FieldResult<Vec<_>>>()?;
    Board::from_layout(columns, rows, players, kinds, &lines)
        .map_err(|why| field.mistake(format_args!("is wrong: {why}")))
}

fn hook_function(table: &ModTable, field: &Field) -> FieldResult<Option<HookFunction>> {
    Ok(field.optional(Field::function)?.map(|function| {
        let place = table.place_of(&function);
        HookFunction { function, place }
    }))
}
