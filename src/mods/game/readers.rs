//! The methods of `game` that only read, which `allow` and specs have too.

use super::cache::{Answer, CallStep, Question};
use super::methods::{GameAccess, MethodTable};
use crate::mods::values;
use crate::rules::{CellType, MAX_OFFERS, MAX_TEXT, Ruleset};
use mlua::{IntoLua, Lua, Result, Table, Value};

/// Puts into `table` the methods that only read.
pub fn add_readers(lua: &Lua, table: &Table, access: impl GameAccess) -> Result<()> {
    let methods = MethodTable { lua, table, access };
    let names = TypeNames::default();
    let access = methods.access.clone();
    methods.reader("game:get", move |lua, rules, game, (row, column): (Value, Value)| {
        let cell = values::cell_if_on_board(game.board(), &row, &column)?;
        let tile = cell.and_then(|cell| game.board().get(cell));
        access.explain_step(|| match cell {
            Some(cell) => CallStep::Read(Question::Cell(cell), Answer::Cell(tile)),
            None => CallStep::Constant,
        });
        match tile {
            Some(tile) => {
                Ok((Some(tile.owner().number()), names.get(lua, rules, tile.cell_type())?))
            }
            None => Ok((None, Value::Nil)),
        }
    })?;
    methods.reader("game:fits", |_, rules, game, mv: Value| {
        Ok(values::dropped(rules, game, &mv)?.and_then(|piece| piece.tiles(rules, game)).is_some())
    })?;
    methods.reader("game:lines_at", |lua, rules, game, (row, column): (Value, Value)| {
        let cell = values::cell_if_on_board(game.board(), &row, &column)?;
        values::lines_table(lua, rules, &rules.lines_through(game.board(), cell, game.player()))
    })?;
    methods.reader("game:lines_if", |lua, rules, game, mv: Value| {
        let lines = values::dropped(rules, game, &mv)?.map(|piece| piece.lines(rules, game));
        values::lines_table(lua, rules, &lines.unwrap_or_default())
    })?;
    methods.reader("game:lines", |lua, rules, game, ()| {
        values::lines_table(
            lua,
            rules,
            &rules.lines_through(game.board(), game.board().cells(), game.player()),
        )
    })?;
    let access = methods.access.clone();
    methods.reader("game:var", move |lua, _, game, name: Value| {
        let name = values::string(&name, "the name")?.as_bytes();
        let variable = game.variable(&name);
        access.explain_step(|| {
            // No variable can have so long a name, and the cache must not keep a copy of it.
            if name.len() > MAX_TEXT {
                return CallStep::Constant;
            }
            CallStep::Read(Question::Variable((*name).into()), Answer::Variable(variable.cloned()))
        });
        match variable {
            None => Ok(Value::Nil),
            Some(variable) => values::variable_value(lua, variable),
        }
    })?;
    let access = methods.access.clone();
    methods.reader("game:stock", move |lua, rules, game, (player, name): (Value, Value)| {
        access.note_version_2(lua);
        let player = values::player(rules, &player)?;
        Ok(game.stock(rules, player, values::named_piece(rules, &name)?.offer))
    })?;
    let access = methods.access.clone();
    methods.reader("game:score", move |_, rules, game, player: Value| {
        let player = values::player(rules, &player)?;
        let score = game.score(player);
        access.explain_step(|| CallStep::Read(Question::Score(player), Answer::Score(score)));
        Ok(score)
    })
}

/// The names of pieces and kinds as Lua strings, kept because making one costs more than the rest of `get`.
#[derive(Default)]
struct TypeNames(std::cell::RefCell<Vec<(String, Value)>>);

impl TypeNames {
    fn get(&self, lua: &Lua, rules: &Ruleset, cell_type: CellType) -> Result<Value> {
        let mut known = self.0.borrow_mut();
        let name = rules.type_name(cell_type);
        let index = match cell_type {
            CellType::Piece(piece) => piece.index(),
            CellType::Kind(kind) => MAX_OFFERS + kind.index(),
        };
        if known.len() <= index {
            known.resize(index + 1, (String::new(), Value::Nil));
        }
        if known[index].0 != name {
            known[index] = (name.to_owned(), name.into_lua(lua)?);
        }
        Ok(known[index].1.clone())
    }
}
