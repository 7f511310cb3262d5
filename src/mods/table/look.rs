//! Reads the keys that say how a mod appears.
//!
//! A colour that the theme leaves out comes from the default mod, and whatever a player leaves out
//! comes from the bundled cast.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use super::{offers, rules, skin};
use crate::look::{Character, Look, OfferLook, Text, Theme};
use crate::rules::{Fault, MAX_PLAYERS, MAX_TEXT};

pub const THEME_KEYS: [&str; 5] = ["ground", "frame", "grid", "line", "text"];
pub const PLAYER_KEYS: [&str; 3] = ["name", "color", "skin"];
const MAX_DESCRIPTION: usize = 1024;

pub fn read_look(table: &ModTable, default_name: &str) -> Result<Look, Fault> {
    look(table, default_name).map_err(|error| table.fault(&error))
}

fn look(table: &ModTable, default_name: &str) -> FieldResult<Look> {
    let name = table.own().get("name")?.optional(|name| name.text(MAX_TEXT))?;
    let cast = Field::root(table.defaults().cast.clone());
    let cast = cast.list("characters", MAX_PLAYERS.into()..=MAX_PLAYERS.into())?;
    let players = rules::player_entries(table)?;
    let players = players.iter().zip(&cast).map(|(own, stock)| character(table, own, stock));
    let offers = offers::entries(table)?;
    Ok(Look {
        name: name.unwrap_or_else(|| Text::from(default_name)),
        description: description(table.own())?,
        theme: theme(table)?,
        players: players.collect::<FieldResult<_>>()?,
        offers: offers.iter().map(|entry| offer(table, entry)).collect::<FieldResult<_>>()?,
    })
}

fn description(owner: &Field) -> FieldResult<Option<Text>> {
    owner.get("description")?.optional(|text| text.text(MAX_DESCRIPTION))
}

/// A key of `own`, or else of `fallback`.
fn own_or_fallback(own: &Field, fallback: &Field, key: &str) -> FieldResult<Field> {
    let field = own.get(key)?;
    if field.value.is_nil() { fallback.get(key) } else { Ok(field) }
}

fn theme(table: &ModTable) -> FieldResult<Theme> {
    let own = table.get("theme")?;
    let default = table.default("theme")?;
    own.check_keys(&THEME_KEYS)?;
    let [ground, frame, grid, line, text] =
        THEME_KEYS.map(|key| own_or_fallback(&own, &default, key)?.color());
    Ok(Theme { ground: ground?, frame: frame?, grid: grid?, line: line?, text: text? })
}

fn character(table: &ModTable, own: &Field, stock: &Field) -> FieldResult<Character> {
    own.optional(|own| own.check_keys(&PLAYER_KEYS))?;
    Ok(Character {
        name: own_or_fallback(own, stock, "name")?.text(MAX_TEXT)?,
        color: own_or_fallback(own, stock, "color")?.color()?,
        skin: skin::read(&own_or_fallback(own, stock, "skin")?, &table.defaults().skins)?,
    })
}

fn offer(table: &ModTable, entry: &offers::OfferEntry) -> FieldResult<OfferLook> {
    let field = &entry.field;
    let label = field.get("label")?.optional(|label| label.text(MAX_TEXT))?;
    Ok(OfferLook {
        label: label.unwrap_or_else(|| Text::from(entry.name.as_str())),
        description: description(field)?,
        color: field.get("color")?.optional(Field::color)?,
        skin: field.get("skin")?.optional(|skin| skin::read(skin, &table.defaults().skins))?,
    })
}
