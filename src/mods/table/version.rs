//! Tells whether a mod's table has anything that version 1 of the contract lacks.

use super::field::FieldResult;
use super::mod_table::ModTable;
use super::offers;
use crate::mods::keys::VERSION_2_KEYS;
use crate::mods::values;
use crate::rules::{Fault, Ruleset};

const VERSION_2_PIECE_KEYS: [&str; 4] = ["kinds", "aim", "kicks", "spin"];
const VERSION_1_PREVIEW: i64 = 5;

/// `rules` are those that were read from the table.
pub fn declares_version_2(table: &ModTable, rules: &Ruleset) -> Result<bool, Fault> {
    let has_new_value = rules.offers.iter().any(|offer| offer.aim.has_row());
    Ok(has_new_value || has_new_key(table).map_err(|error| table.fault(&error))?)
}

fn has_new_key(table: &ModTable) -> FieldResult<bool> {
    let mut fields =
        VERSION_2_KEYS.iter().map(|key| table.own(key)).collect::<FieldResult<Vec<_>>>()?;
    for piece in offers::entries(table)?.iter().filter(|entry| entry.is_piece) {
        for key in VERSION_2_PIECE_KEYS {
            fields.push(piece.field.get(key)?);
        }
    }
    let api = values::as_whole(&table.own("api")?.value);
    let preview = values::as_whole(&table.own("preview")?.value);
    Ok(api > Some(1)
        || offers::has_only_actions(table)?
        || preview > Some(VERSION_1_PREVIEW)
        || fields.iter().any(|field| !field.value.is_nil()))
}
