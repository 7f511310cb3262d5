//! The nineteen methods of `game`.
//!
//! A reader only looks at a game, which it finds through a [`GameAccess`], so that specs can share
//! it. A writer changes the turn of the hook that is running.

use crate::mods::sandbox::hook_context;
use crate::mods::table::DESCENT_MS;
use crate::mods::values;
use crate::rules::{Column, Game, MAX_TEXT, OfferId, Ruleset, Tile, Turn, Variable};
use mlua::{Error, FromLuaMulti, IntoLua, IntoLuaMulti, Lua, Result, Table, Value};
use std::sync::Arc;

/// The methods that only hooks have.
pub const WRITING_METHODS: [&str; 12] = [
    "set",
    "remove",
    "drop",
    "collapse",
    "remove_row",
    "set_var",
    "add_score",
    "random",
    "set_next",
    "set_descent",
    "finish",
    "say",
];

/// Finds the game that a reading method was called on. Hooks and specs each have their own way.
pub trait GameAccess: Clone + 'static {
    /// `this` is the method's first argument, and `name` is written as `game:get`.
    fn view<T>(
        &self,
        this: &Value,
        name: &'static str,
        read: impl FnOnce(&Ruleset, &Game) -> Result<T>,
    ) -> Result<T>;
}

/// The error for `game.get(…)`.
pub fn needs_colon(name: &str) -> Error {
    Error::runtime(format!(
        "a method is called with a colon: write {name}(…), not {}(…)",
        name.replace(':', ".")
    ))
}

struct MethodTable<'a, V> {
    lua: &'a Lua,
    table: &'a Table,
    access: V,
}

impl<V: GameAccess> MethodTable<'_, V> {
    fn reader<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &'static str,
        read: impl Fn(&Lua, &Ruleset, &Game, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let access = self.access.clone();
        self.add(name, move |lua, (this, args): (Value, A)| {
            access.view(&this, name, |rules, game| {
                read(lua, rules, game, args).map_err(|error| in_method(name, error))
            })
        })
    }

    fn writer<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &'static str,
        write: impl Fn(&Lua, &mut Turn, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let access = self.access.clone();
        self.add(name, move |lua, (this, args): (Value, A)| {
            access.view(&this, name, |_, _| Ok(()))?;
            hook_context::edit(name, |turn| {
                write(lua, turn, args).map_err(|error| in_method(name, error))
            })
        })
    }

    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        method: impl Fn(&Lua, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.table.raw_set(name.trim_start_matches("game:"), self.lua.create_function(method)?)
    }
}

fn in_method(name: &str, error: Error) -> Error {
    match error {
        Error::RuntimeError(cause) => Error::RuntimeError(format!("{name}: {cause}")),
        other => other,
    }
}

/// Puts into `table` the methods that only read.
pub fn add_readers(lua: &Lua, table: &Table, access: impl GameAccess) -> Result<()> {
    let methods = MethodTable { lua, table, access };
    let names = PieceNames::default();
    methods.reader("game:get", move |lua, rules, game, (row, column): (Value, Value)| {
        match values::cell_if_on_board(game.board(), &row, &column)?
            .and_then(|at| game.board().get(at))
        {
            Some(tile) => Ok((Some(tile.owner().number()), names.get(lua, rules, tile.piece())?)),
            None => Ok((None, Value::Nil)),
        }
    })?;
    methods.reader("game:fits", |_, rules, game, mv: Value| {
        Ok(values::dropped(rules, game, &mv)?.and_then(|piece| piece.cells(rules, game)).is_some())
    })?;
    methods.reader("game:lines_at", |lua, rules, game, (row, column): (Value, Value)| {
        let cell = values::cell_if_on_board(game.board(), &row, &column)?;
        values::lines_table(lua, &rules.lines_through(game.board(), cell))
    })?;
    methods.reader("game:lines_if", |lua, rules, game, mv: Value| {
        let lines = values::dropped(rules, game, &mv)?.map(|piece| piece.lines(rules, game));
        values::lines_table(lua, &lines.unwrap_or_default())
    })?;
    methods.reader("game:lines", |lua, rules, game, ()| {
        values::lines_table(lua, &rules.lines_through(game.board(), game.board().cells()))
    })?;
    methods.reader("game:var", |lua, _, game, name: Value| {
        match game.variable(&values::string(&name, "the name")?.as_bytes()) {
            None => Ok(Value::Nil),
            Some(&Variable::Integer(number)) => Ok(Value::Integer(number)),
            Some(&Variable::Boolean(truth)) => Ok(Value::Boolean(truth)),
            Some(Variable::Text(text)) => lua.create_string(text)?.into_lua(lua),
        }
    })?;
    methods.reader("game:score", |_, rules, game, player: Value| {
        Ok(game.score(values::player(rules, &player)?))
    })
}

/// Puts into `fields` the methods that write. `finish` updates `over` and `winner` there.
pub fn add_writers(lua: &Lua, fields: &Table, access: impl GameAccess) -> Result<()> {
    let methods = MethodTable { lua, table: fields, access };
    add_board_writers(&methods)?;
    methods.writer("game:set_var", |_, turn, (name, value): (Value, Value)| {
        let value = match &value {
            Value::Nil => None,
            Value::Boolean(truth) => Some(Variable::Boolean(*truth)),
            Value::String(text) => Some(Variable::Text(Arc::from(&*text.as_bytes()))),
            other => Some(Variable::Integer(values::as_whole(other).ok_or_else(|| {
                values::wrong("the value", "a whole number, a boolean, a string or nil", other)
            })?)),
        };
        let name = values::string(&name, "the name")?;
        turn.set_variable(&name.as_bytes(), value).map_err(Error::runtime)
    })?;
    methods.writer("game:add_score", |_, turn, (player, points): (Value, Value)| {
        if points.is_nil() {
            return Err(Error::runtime("it takes the player and then the points"));
        }
        turn.add_score(values::player(turn.rules, &player)?, values::whole(&points, "the points")?);
        Ok(())
    })?;
    methods.writer("game:random", |_, turn, (count, more): (Value, Value)| match values::as_whole(&count) {
        _ if !more.is_nil() => Err(Error::runtime("it takes one number, and draws from 1 to that; for a range, use math.random(low, high)")),
        Some(count @ 1..) => Ok(turn.game.chance().below(count as u64) + 1),
        _ => Err(values::wrong("its argument", "a whole number, 1 or more", &count)),
    })?;
    methods.writer("game:set_next", |_, turn, player: Value| {
        turn.set_next(values::player(turn.rules, &player)?);
        Ok(())
    })?;
    methods.writer("game:set_descent", |_, turn, value: Value| {
        if turn.rules.descent.is_none() {
            return Err(Error::runtime("pieces are only steered in a mod that sets `descent`"));
        }
        // A formula that speeds up for ever is held at the fastest speed, not refused mid-game.
        let milliseconds = values::as_number(&value).filter(|&number| number > 0.0);
        let milliseconds = milliseconds
            .ok_or_else(|| values::wrong("the time", "a number of milliseconds above 0", &value))?;
        turn.set_descent(milliseconds.clamp(*DESCENT_MS.start(), *DESCENT_MS.end()));
        Ok(())
    })?;
    methods.writer("game:say", |_, turn, text: Value| {
        let wordings = values::wordings(&text, MAX_TEXT);
        turn.say(Arc::new(wordings.map_err(|why| Error::runtime(format!("the text {why}")))?));
        Ok(())
    })?;
    let fields = fields.clone();
    methods.writer("game:finish", move |_, turn, (winner, lines): (Value, Value)| {
        let winner = match winner {
            Value::Nil | Value::Boolean(false) => None,
            number => Some(values::player(turn.rules, &number)?),
        };
        let owner = winner.unwrap_or(turn.game.player());
        let lines = (!lines.is_nil()).then(|| values::lines(turn.rules, &lines, owner));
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
    methods.writer("game:set", |_, turn, (row, column, owner, name): SetArguments| {
        let cell = values::cell(turn.game.board(), &row, &column)?;
        if owner.is_nil() {
            return Err(Error::runtime("the owner is nil; to empty a cell, use game:remove"));
        }
        let piece = if name.is_nil() { OfferId::FIRST } else { values::offer(turn.rules, &name)? };
        let offer = turn.rules.offer(piece);
        if offer.piece().is_none() {
            return Err(Error::runtime(format!("`{}` is an action, not a piece", offer.name)));
        }
        turn.set(cell, Tile::new(values::owner(turn.rules, &owner)?, piece));
        Ok(())
    })?;
    methods.writer("game:remove", |_, turn, (row, column): (Value, Value)| {
        turn.remove(values::cell(turn.game.board(), &row, &column)?);
        Ok(())
    })?;
    methods.writer("game:drop", |lua, turn, mv: Value| {
        let cells = values::dropped(turn.rules, turn.game, &mv)?.and_then(|piece| turn.drop(piece));
        let cells = cells.ok_or_else(|| {
            Error::runtime("the piece has no room there; ask game:fits(move) first")
        })?;
        let cells = values::cells_table(lua, &cells)?;
        mv.as_table().map_or(Ok(()), |mv| mv.raw_set("cells", cells))
    })?;
    methods.writer("game:collapse", |_, turn, column: Value| {
        match column {
            Value::Nil => {
                Column::all(turn.rules.columns()).for_each(|column| turn.collapse(column))
            }
            one => turn.collapse(values::column(turn.rules, &one)?),
        }
        Ok(())
    })?;
    methods.writer("game:remove_row", |_, turn, row: Value| {
        turn.remove_row(values::row(turn.rules, &row)?);
        Ok(())
    })
}

/// Piece names as Lua strings, kept because making one costs more than the rest of `get`.
#[derive(Default)]
struct PieceNames(std::cell::RefCell<Vec<(String, Value)>>);

impl PieceNames {
    fn get(&self, lua: &Lua, rules: &Ruleset, piece: OfferId) -> Result<Value> {
        let mut known = self.0.borrow_mut();
        let name = &rules.offer(piece).name;
        let index = piece.index();
        if known.len() <= index {
            known.resize(index + 1, (String::new(), Value::Nil));
        }
        if known[index].0 != *name {
            known[index] = (name.clone(), name.as_str().into_lua(lua)?);
        }
        Ok(known[index].1.clone())
    }
}
