//! The methods of `game` that write, which only hooks have.

use super::cache::{CallStep, Edit};
use super::methods::{GameAccess, MethodTable};
use super::slide::add_slide;
use crate::mods::sandbox::Sandbox;
use crate::mods::table::DESCENT_MS;
use crate::mods::values;
use crate::rules::{MAX_TEXT, OfferId, Tile};
use mlua::{Error, Result, Table, Value};
use std::sync::Arc;

/// Modern games reach 20 rows a frame. Mods from before `lock` keep the limit that they had.
const FASTEST_WITH_LOCK_MS: f64 = 0.1;

pub const WRITING_METHODS: [&str; 13] = [
    "set",
    "remove",
    "drop",
    "collapse",
    "remove_row",
    "slide",
    "set_var",
    "add_score",
    "random",
    "set_next",
    "set_descent",
    "finish",
    "say",
];

/// Puts into `fields` the methods that write. `finish` updates `over` and `winner` there.
pub fn add_writers(sandbox: &Sandbox, fields: &Table, access: impl GameAccess) -> Result<()> {
    let methods = MethodTable { lua: sandbox.lua(), table: fields, access };
    add_slide(&methods, sandbox)?;
    add_board_writers(&methods)?;
    methods.editor("game:set_var", |_, (name, value): (Value, Value)| {
        let value = match &value {
            Value::Nil => None,
            other => Some(values::as_variable(other).ok_or_else(|| {
                values::wrong("the value", "a whole number, a boolean, a string or nil", other)
            })?),
        };
        let name = values::string(&name, "the name")?;
        Ok(Edit::SetVariable((*name.as_bytes()).into(), value))
    })?;
    methods.editor("game:add_score", |turn, (player, points): (Value, Value)| {
        if points.is_nil() {
            return Err(Error::runtime("it takes the player and then the points"));
        }
        Ok(Edit::AddScore(
            values::player(turn.rules, &player)?,
            values::whole(&points, "the points")?,
        ))
    })?;
    methods.writer("game:random", |_, turn, (count, more): (Value, Value)| match values::as_whole(&count) {
        _ if !more.is_nil() => Err(Error::runtime("it takes one number, and draws from 1 to that; for a range, use math.random(low, high)")),
        Some(count @ 1..) => Ok(turn.game.chance().below(count as u64) + 1),
        _ => Err(values::wrong("its argument", "a whole number, 1 or more", &count)),
    })?;
    methods.editor("game:set_next", |turn, player: Value| {
        Ok(Edit::SetNext(values::player(turn.rules, &player)?))
    })?;
    methods.editor("game:set_descent", |turn, value: Value| {
        if turn.rules.descent.is_none() {
            return Err(Error::runtime("pieces are only steered in a mod that sets `descent`"));
        }
        // A formula that speeds up for ever is held at the fastest speed, not refused mid-game.
        let milliseconds = values::as_number(&value).filter(|&number| number > 0.0);
        let milliseconds = milliseconds
            .ok_or_else(|| values::wrong("the time", "a number of milliseconds above 0", &value))?;
        let fastest =
            if turn.rules.lock.is_some() { FASTEST_WITH_LOCK_MS } else { *DESCENT_MS.start() };
        Ok(Edit::SetDescent(milliseconds.clamp(fastest, *DESCENT_MS.end())))
    })?;
    methods.editor("game:say", |_, text: Value| {
        let wordings = values::wordings(&text, MAX_TEXT);
        Ok(Edit::Say(Arc::new(wordings.map_err(|why| Error::runtime(format!("the text {why}")))?)))
    })?;
    let fields = fields.clone();
    let access = methods.access.clone();
    methods.writer("game:finish", move |_, turn, (winner, lines): (Value, Value)| {
        let winner = match winner {
            Value::Nil | Value::Boolean(false) => None,
            number => Some(values::player(turn.rules, &number)?),
        };
        let owner = winner.unwrap_or(turn.game.player());
        let lines = (!lines.is_nil()).then(|| values::lines(turn.rules, &lines, owner));
        if lines.is_none() {
            access.explain_step(|| CallStep::Edit(Edit::Finish(winner)));
        }
        turn.finish(winner, lines.transpose()?);
        show_outcome(&fields, turn.game.is_over(), turn.game.winner().map(|won| won.number()))
    })
}

pub(super) fn show_outcome(fields: &Table, over: bool, winner: Option<u8>) -> Result<()> {
    fields.raw_set("over", over)?;
    fields.raw_set("winner", winner)
}

fn add_board_writers(methods: &MethodTable<impl GameAccess>) -> Result<()> {
    type SetArguments = (Value, Value, Value, Value);
    methods.editor("game:set", |turn, (row, column, owner, name): SetArguments| {
        let cell = values::cell(turn.game.board(), &row, &column)?;
        if owner.is_nil() {
            return Err(Error::runtime("the owner is nil; to empty a cell, use game:remove"));
        }
        let cell_type = if name.is_nil() {
            OfferId::FIRST.into()
        } else {
            values::cell_type(turn.rules, &name)?
        };
        Ok(Edit::Set(cell, Tile::new(values::owner(turn.rules, &owner)?, cell_type)))
    })?;
    methods.editor("game:remove", |turn, (row, column): (Value, Value)| {
        Ok(Edit::Remove(values::cell(turn.game.board(), &row, &column)?))
    })?;
    methods.writer("game:drop", |lua, turn, mv: Value| {
        let cells = values::dropped(turn.rules, turn.game, &mv)?.and_then(|piece| turn.drop(piece));
        let cells = cells.ok_or_else(|| {
            Error::runtime("the piece has no room there; ask game:fits(move) first")
        })?;
        let cells = values::cells_table(lua, &cells)?;
        mv.as_table().map_or(Ok(()), |mv| mv.raw_set("cells", cells))
    })?;
    methods.editor("game:collapse", |turn, column: Value| match column {
        Value::Nil => Ok(Edit::CollapseAll),
        one => Ok(Edit::Collapse(values::column(turn.rules, &one)?)),
    })?;
    methods.editor("game:remove_row", |turn, row: Value| {
        Ok(Edit::RemoveRow(values::row(turn.rules, &row)?))
    })
}
