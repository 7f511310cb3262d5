//! The fields of `game` that are worked out when they are read, so that a mod which does not read
//! them pays nothing. Each table is made afresh, so a hook cannot keep state in one.

use crate::mods::values;
use crate::rules::{Game, Player, Ruleset};
use mlua::{IntoLua, Lua, Result, Value};

pub const COMPUTED_FIELDS: [&str; 7] =
    ["piece", "upcoming", "held", "opener", "options", "teams", "hidden_rows"];

/// Those of them that never change.
pub const CONSTANT_FIELDS: [&str; 3] = ["options", "teams", "hidden_rows"];

/// The value of one of [`COMPUTED_FIELDS`], or `None` for any other name.
pub fn computed_field(
    lua: &Lua,
    rules: &Ruleset,
    game: &Game,
    name: &str,
) -> Result<Option<Value>> {
    let value = match name {
        "piece" => game.dealt().map(|piece| rules.write_piece(piece)).into_lua(lua)?,
        "upcoming" => {
            let names = game.upcoming().iter().map(|&piece| rules.write_piece(piece));
            Value::Table(lua.create_sequence_from(names)?)
        }
        "held" => game.held().map(|piece| rules.write_piece(piece)).into_lua(lua)?,
        "opener" => game.opener().number().into_lua(lua)?,
        "options" => Value::Table(values::options_table(lua, &rules.options)?),
        "teams" if rules.teams.are_declared() => {
            let numbers =
                |team: &Vec<Player>| team.iter().map(|it| it.number()).collect::<Vec<_>>();
            Value::Table(lua.create_sequence_from(rules.teams.all().iter().map(numbers))?)
        }
        "teams" => Value::Nil,
        "hidden_rows" => rules.hidden_rows.into_lua(lua)?,
        _ => return Ok(None),
    };
    Ok(Some(value))
}
