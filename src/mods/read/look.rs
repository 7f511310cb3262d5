//! The keys that say how a mod appears.

use super::field::{Field, Result};
use super::{ModTable, offers, rules, skin};
use crate::look::{Character, Look, OfferLook, Text, Theme};
use crate::rules::{MAX_PLAYERS, MAX_TEXT};

pub const THEME_KEYS: [&str; 5] = ["ground", "frame", "grid", "line", "text"];
pub const PLAYER_KEYS: [&str; 3] = ["name", "color", "skin"];
const MAX_DESCRIPTION: usize = 1024;

pub fn read(table: &ModTable, default_name: &str) -> Result<Look> {
    let name = table.own.get("name")?.optional(|name| name.text(MAX_TEXT))?;
    let cast = Field::root(table.defaults.cast.clone());
    let cast = cast.list("characters", MAX_PLAYERS.into()..=MAX_PLAYERS.into())?;
    let players = rules::player_entries(table)?;
    let players = players.iter().zip(&cast).map(|(own, stock)| character(table, own, stock));
    let offers = offers::entries(table)?;
    let scores = |text: &String| text.contains(":add_score");
    Ok(Look {
        name: name.unwrap_or_else(|| Text::from(default_name)),
        description: description(&table.own)?,
        theme: theme(table)?,
        keeps_score: table.sandbox.state.shelf.borrow().sources.files.values().any(scores),
        players: players.collect::<Result<_>>()?,
        offers: offers.iter().map(|entry| offer(table, entry)).collect::<Result<_>>()?,
    })
}

fn description(owner: &Field) -> Result<Option<Text>> {
    owner.get("description")?.optional(|text| text.text(MAX_DESCRIPTION))
}

/// A key of `own`, or else of `fallback`.
fn either(own: &Field, fallback: &Field, key: &str) -> Result<Field> {
    let field = own.get(key)?;
    if field.value.is_nil() { fallback.get(key) } else { Ok(field) }
}

fn theme(table: &ModTable) -> Result<Theme> {
    let (own, default) = (table.get("theme")?, table.default("theme")?);
    own.check_keys(&THEME_KEYS)?;
    let [ground, frame, grid, line, text] =
        THEME_KEYS.map(|key| either(&own, &default, key)?.color());
    Ok(Theme { ground: ground?, frame: frame?, grid: grid?, line: line?, text: text? })
}

fn character(table: &ModTable, own: &Field, stock: &Field) -> Result<Character> {
    own.optional(|own| own.check_keys(&PLAYER_KEYS))?;
    Ok(Character {
        name: either(own, stock, "name")?.text(MAX_TEXT)?,
        color: either(own, stock, "color")?.color()?,
        skin: skin::read(&either(own, stock, "skin")?, &table.defaults.skins)?,
    })
}

fn offer(table: &ModTable, entry: &offers::Entry) -> Result<OfferLook> {
    let field = &entry.field;
    let label = field.get("label")?.optional(|label| label.text(MAX_TEXT))?;
    Ok(OfferLook {
        label: label.unwrap_or_else(|| Text::from(entry.name.as_str())),
        description: description(field)?,
        color: field.get("color")?.optional(Field::color)?,
        skin: field.get("skin")?.optional(|skin| skin::read(skin, &table.defaults.skins))?,
    })
}
