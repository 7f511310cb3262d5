//! The chosen options as a table, for `configure` and for `game.options`.

use super::basic::{table_keys, variable_value};
use crate::mods::suggest;
use crate::rules::Variable;
use mlua::{Error, Lua, Result, Table, Value};

/// The name under which a Lua state keeps the metatable that all such tables share.
const METATABLE: &str = "neondrop options";

pub fn options_table(lua: &Lua, options: &[(String, Variable)]) -> Result<Table> {
    let table = lua.create_table_with_capacity(0, options.len())?;
    for (name, value) in options {
        table.raw_set(name.as_str(), variable_value(lua, value)?)?;
    }
    let metatable = match lua.named_registry_value::<Option<Table>>(METATABLE)? {
        Some(metatable) => metatable,
        None => {
            let metatable =
                lua.create_table_from([("__index", lua.create_function(read_missing)?)])?;
            metatable.raw_set("__metatable", false)?;
            lua.set_named_registry_value(METATABLE, &metatable)?;
            metatable
        }
    };
    table.set_metatable(Some(metatable))?;
    Ok(table)
}

/// A name that the mod does not have is nil, unless it is one keystroke from a name that it has.
fn read_missing(_: &Lua, (options, key): (Table, Value)) -> Result<()> {
    let Some(wanted) = key.as_string().map(|name| name.to_string_lossy()) else { return Ok(()) };
    let names = table_keys(&options).filter_map(|key| Some(key.as_string()?.to_string_lossy()));
    match names.filter(|name| suggest::is_slip_for(&wanted, name)).min() {
        Some(meant) => Err(Error::runtime(format!(
            "there is no option named `{wanted}`; did you mean `{meant}`?"
        ))),
        None => Ok(()),
    }
}
