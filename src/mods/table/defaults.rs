//! The bundled tables that fill in what a mod leaves out.
//!
//! Their files are run once in each sandbox, and the results are kept where no mod can reach them.

use crate::mods::files::DEFAULT_MOD;
use crate::mods::sandbox::Sandbox;
use crate::rules::Fault;
use mlua::Value;

#[derive(Clone)]
pub struct ModDefaults {
    pub rules: Value,
    /// The names, colours and skins of the players.
    pub cast: Value,
    pub skins: Value,
}

impl ModDefaults {
    /// Call this before a mod's code runs, which could change what the bundled files do. Only a spec,
    /// which may test a table of its own, runs first.
    pub fn of(sandbox: &Sandbox) -> Result<Self, Fault> {
        if let Some(defaults) = sandbox.lua().app_data_ref::<Self>() {
            return Ok(defaults.clone());
        }
        let required = sandbox.loaded_modules();
        sandbox.forget_modules();
        let defaults = Self {
            rules: sandbox.run_bundled(DEFAULT_MOD)?,
            cast: sandbox.run_bundled("cast")?,
            skins: sandbox.run_bundled("skins")?,
        };
        sandbox.restore_modules(&required);
        sandbox.lua().set_app_data(defaults.clone());
        Ok(defaults)
    }
}
