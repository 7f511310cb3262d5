//! Reads the keys that say how a mod appears.
//!
//! A colour that the theme leaves out comes from the default mod, and whatever a player leaves out
//! comes from the bundled cast.

use super::descriptions::Descriptions;
use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use super::{hud, kinds, offers, players, skin, steering};
use crate::look::{Character, Credits, KindLook, Look, OfferLook, Text, Theme, stock_kinds};
use crate::rules::{Fault, MAX_PLAYERS, MAX_TEXT, Player};

pub const THEME_KEYS: [&str; 5] = ["ground", "frame", "grid", "line", "text"];
pub const PLAYER_KEYS: [&str; 3] = ["name", "color", "skin"];
const MAX_CELL_TEXT: usize = 4;

pub fn read_look(table: &ModTable, default_name: &str) -> Result<Look, Fault> {
    look(table, default_name).map_err(|error| table.fault(&error))
}

fn look(table: &ModTable, default_name: &str) -> FieldResult<Look> {
    let name = table.own("name")?.optional(|name| name.text(MAX_TEXT))?;
    let cast = Field::root(table.defaults().cast.clone());
    let cast = cast.list("characters", MAX_PLAYERS.into()..=MAX_PLAYERS.into())?;

    let descriptions = Descriptions::of(table)?;
    let entries = offers::entries(table)?;
    let mut offers = entries
        .iter()
        .map(|entry| offer(table, entry, &descriptions))
        .collect::<FieldResult<Vec<_>>>()?;
    if steering::has_hold(table)? {
        let label = Text::of_phrase("status.hold");
        offers.push(OfferLook { label, description: None, color: None, skin: None });
    }
    Ok(Look {
        name: name.unwrap_or_else(|| Text::from(default_name)),
        description: descriptions.of_mod()?,
        theme: theme(table)?,
        players: characters(table, &cast)?,
        kinds: kind_looks(table)?,
        hud: hud::read_hud(table)?.0,
        credits: credits(table)?,
        offers,
    })
}

fn credits(table: &ModTable) -> FieldResult<Credits> {
    let line =
        |key| table.own(key)?.optional(|field| Ok(Text::from(field.string(MAX_TEXT)?.as_str())));
    Ok(Credits { author: line("author")?, version: line("version")?, license: line("license")? })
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

/// Partners who are given no colour share that of their team's first member, so that the teams can
/// be seen. Their shapes still tell them apart.
fn characters(table: &ModTable, cast: &[Field]) -> FieldResult<Vec<Character>> {
    let entries = players::entries(table)?;
    let characters = entries.iter().zip(cast).map(|(own, stock)| character(table, own, stock));
    let mut characters = characters.collect::<FieldResult<Vec<_>>>()?;
    let count = entries.len() as u8;
    let teams = players::read_teams(table, count)?;
    for (player, own) in Player::all(count).zip(&entries) {
        if own.get("color")?.value.is_nil() {
            characters[player.index()].color = characters[teams.of(player)[0].index()].color;
        }
    }
    Ok(characters)
}

fn character(table: &ModTable, own: &Field, stock: &Field) -> FieldResult<Character> {
    own.optional(|own| own.check_keys(&PLAYER_KEYS))?;
    let name = own_or_fallback(own, stock, "name")?.text(MAX_TEXT)?;
    Ok(Character {
        name_in_mod: name.clone(),
        name,
        color: own_or_fallback(own, stock, "color")?.color()?,
        skin: skin::read(&own_or_fallback(own, stock, "skin")?, &table.defaults().skins)?,
    })
}

fn offer(
    table: &ModTable,
    entry: &offers::OfferEntry,
    descriptions: &Descriptions,
) -> FieldResult<OfferLook> {
    let field = &entry.field;
    let label = field.get("label")?.optional(|label| label.text(MAX_TEXT))?;
    Ok(OfferLook {
        label: label.unwrap_or_else(|| Text::from(entry.name.as_str())),
        description: descriptions.of_offer(entry)?,
        color: field.get("color")?.optional(Field::color)?,
        skin: field.get("skin")?.optional(|skin| skin::read(skin, &table.defaults().skins))?,
    })
}

fn kind_looks(table: &ModTable) -> FieldResult<Vec<KindLook>> {
    let mut looks: Vec<KindLook> = Vec::new();
    for (index, entry) in kinds::entries(table)?.iter().enumerate() {
        let field = &entry.field;
        let label = field.get("label")?.optional(|label| label.text(MAX_TEXT))?;
        let color = field.get("color")?.optional(Field::color)?;
        let text = field.get("text")?.optional(cell_text)?;
        let skin = field.get("skin")?.optional(|skin| skin::read(skin, &table.defaults().skins))?;
        let earlier_alike = looks.iter().filter(|earlier| earlier.text == text).count();
        looks.push(KindLook {
            label: label.unwrap_or_else(|| Text::from(entry.name.as_str())),
            color: color.unwrap_or_else(|| stock_kinds::color(index)),

            skin: skin.unwrap_or_else(|| stock_kinds::skin(earlier_alike, text.is_some())),
            text,
        });
    }
    Ok(looks)
}

fn cell_text(field: &Field) -> FieldResult<Text> {
    let text = field.string(MAX_TEXT)?;
    if text.chars().count() > MAX_CELL_TEXT {
        return Err(field.must_be(&format!("at most {MAX_CELL_TEXT} characters")));
    }
    Ok(Text::from(text.as_str()))
}
