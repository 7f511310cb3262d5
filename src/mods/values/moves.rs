//! The moves that a mod builds for `fits`, `drop` and `lines_if`.

use super::basic::{as_whole, table, whole, wrong};
use super::names::named_piece;
use super::places::owner;
use crate::rules::{Aim, Dropped, Game, Move, NamedPiece, Owner, Ruleset, Slots};
use mlua::{Error, Result, Value};

/// A move as the drop that it stands for, or `None` if it is aimed off the board.
pub fn dropped(rules: &Ruleset, game: &Game, value: &Value) -> Result<Option<Dropped>> {
    let table = table(value, "the move", "a table such as { column = 3 }")?;
    let field = |key: &str| table.raw_get::<Value>(key).map(|v| (!v.is_nil()).then_some(v));
    let named = field("name")?.map(|name| named_piece(rules, &name)).transpose()?;
    // An action's move drops the default piece.
    let action = named.map(|named| rules.offer(named.offer)).filter(|it| it.piece().is_none());
    let named = match named {
        Some(named) if action.is_none() => named,
        _ => NamedPiece { offer: game.default_piece().offer, slots: None },
    };
    let offer = rules.offer(named.offer);
    let Some(piece) = offer.piece() else { return Ok(None) };
    let slots = slots(rules, game, named)?;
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
    // The row that an action is aimed at says nothing of where a steered piece rests.
    let is_steered_there = rules.descent.is_some() && action.is_none_or(|it| !it.aim.has_row());
    let row = match field("row")? {
        Some(row) if offer.aim == Aim::Cell || is_steered_there => {
            Some(whole(&row, "the move's row")?)
        }
        None if offer.aim == Aim::Cell => {
            let name = &offer.name;
            return Err(Error::runtime(format!(
                "`{name}` is aimed at a cell, so the move needs a `row`"
            )));
        }
        _ => None,
    };
    let corner = game.board().cell(row.unwrap_or(1).wrapping_sub(1), column.wrapping_sub(1));
    Ok(corner.map(|corner| {
        let rotation = piece.first_alike(rotation, slots);
        let row = row.and(Some(corner.row));
        Dropped {
            mv: Move { offer: named.offer, rotation, column: corner.column, row, kick: None },
            slots,
            owner,
        }
    }))
}

/// A piece that is named without its slots has those that it was dealt.
fn slots(rules: &Ruleset, game: &Game, named: NamedPiece) -> Result<Slots> {
    if let Some(slots) = named.slots {
        return Ok(slots);
    }
    let offer = rules.offer(named.offer);
    let Some(piece) = offer.piece() else { return Ok(Slots::default()) };
    if piece.slot_count == 0 || game.was_dealt(named.offer) {
        return Ok(game.filled(named.offer).slots);
    }
    let name = &offer.name;
    let mark = rules.kind(piece.slot_kinds[0]).mark.unwrap_or_default();
    let marks = mark.to_string().repeat(piece.slot_count.into());
    Err(Error::runtime(format!(
        "`{name}` is not the piece that was dealt, so its name needs the marks of its slots, as in \
         \"{name}:{marks}\""
    )))
}
