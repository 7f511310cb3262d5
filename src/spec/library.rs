//! The globals and modules that a spec has beyond a mod's: `neondrop`, `assert`, `spy` and so on.
//!
//! Most of them are written in Lua. `lua/globals.lua` runs first, and loads each of the other files
//! only when a spec needs it, because compiling them all would take longer than a short spec does.

use super::declarations::is_callable;
use super::session::Session;
use super::{boards, game, matches};
use crate::mods;
use mlua::{Error, Function, Lua, Result, Table, Value};

const LUA_FILES: [(&str, &str); 14] = [
    ("assert", include_str!("lua/assert.lua")),
    ("checks", include_str!("lua/checks.lua")),
    ("compare", include_str!("lua/compare.lua")),
    ("error_checks", include_str!("lua/error_checks.lua")),
    ("extend", include_str!("lua/extend.lua")),
    ("match", include_str!("lua/match.lua")),
    ("mock", include_str!("lua/mock.lua")),
    ("more_checks", include_str!("lua/more_checks.lua")),
    ("say", include_str!("lua/say.lua")),
    ("show", include_str!("lua/show.lua")),
    ("spy", include_str!("lua/spy.lua")),
    ("spy_checks", include_str!("lua/spy_checks.lua")),
    ("stub", include_str!("lua/stub.lua")),
    ("util", include_str!("lua/util.lua")),
];

/// `declarations` holds `describe`, `it` and the like, by name.
pub fn install(session: &Session, declarations: Table) -> Result<()> {
    let sandbox = &session.sandbox;
    let globals = sandbox.environment();
    globals.set("neondrop", neondrop_table(sandbox.lua())?)?;
    let arguments = (globals, host_functions(sandbox.lua())?, declarations);
    let find_module: Function = sandbox.run_own(include_str!("lua/globals.lua"), arguments)?;
    sandbox.set_module_fallback(find_module);
    Ok(())
}

fn neondrop_table(lua: &Lua) -> Result<Table> {
    let neondrop = lua.create_table()?;
    neondrop.set("game", game::constructor(lua)?)?;
    neondrop.set("match", matches::constructor(lua)?)?;
    let refuse_unknown = lua.create_function(|lua, (_, name): (Value, String)| {
        let advice = mods::advice(&name, ["game", "match"]);
        abort(lua, format!("`neondrop` has no `{name}`; {advice}"))
    })?;
    neondrop.set_metatable(Some(lua.create_table_from([("__index", refuse_unknown)])?))?;
    Ok(neondrop)
}

/// The native half of what `lua/globals.lua` describes as `neondrop.SpecHost`.
fn host_functions(lua: &Lua) -> Result<Table> {
    let sandbox_natives: Table = lua.named_registry_value("neondrop")?;
    lua.create_table_from([
        ("abort", lua.create_function(abort)?),
        ("compare_board", lua.create_function(boards::compare)?),
        ("is_callable", lua.create_function(|_, value: Value| Ok(is_callable(&value)))?),
        ("nearest", lua.create_function(nearest)?),
        ("run_file", lua.create_function(run_file)?),
        ("weak_keys", sandbox_natives.get("weak_keys")?),
    ])
}

fn abort(lua: &Lua, cause: String) -> Result<()> {
    Err(Session::of(lua)?.abort(&cause))
}

fn nearest(_: &Lua, (wrong, known): (String, Vec<String>)) -> Result<Option<String>> {
    let guess = mods::nearest(&wrong, known.iter().map(String::as_str));
    Ok(guess.map(str::to_owned))
}

fn run_file(lua: &Lua, (name, host): (String, Table)) -> Result<Value> {
    let Some((_, code)) = LUA_FILES.iter().find(|(known, _)| *known == name) else {
        return Err(Error::runtime(format!("the spec library has no file named {name}")));
    };
    Session::of(lua)?.sandbox.run_own(code, host)
}
