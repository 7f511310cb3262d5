//! Reads `hud`, which says what the window shows around the board.
//!
//! The mods of the first release cannot have that key, because their text goes into saves that the
//! first release must still load. Theirs are in `scripts/hud`, where `require` does not look.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::look::{Counter, Hud, Text};
use crate::rules::{MAX_COUNTERS, MAX_TEXT, Readouts};
use mlua::Value;

pub const HUD_KEYS: [&str; 4] = ["goal", "score", "counters", "timer"];
pub const COUNTER_KEYS: [&str; 2] = ["var", "label"];

/// The two halves of a `hud`: what the picture shows, and what a match keeps track of for it.
pub fn read_hud(table: &ModTable) -> FieldResult<(Hud, Readouts)> {
    let field = hud_field(table)?;
    if field.value.is_nil() {
        return Ok(Default::default());
    }
    field.check_keys(&HUD_KEYS)?;
    let is_on = |key| Ok(field.get(key)?.optional(Field::boolean)?.unwrap_or(false));
    let mut hud = Hud {
        goal: field.get("goal")?.optional(|goal| goal.text(MAX_TEXT))?,
        always_shows_score: is_on("score")?,
        counters: Vec::new(),
    };
    let mut readouts = Readouts { counters: Vec::new(), has_timer: is_on("timer")? };
    let counters =
        field.get("counters")?.optional(|list| list.list("counters", 0..=MAX_COUNTERS))?;
    for counter in counters.unwrap_or_default() {
        counter.check_keys(&COUNTER_KEYS)?;
        let variable = counter.required("var")?.string(MAX_TEXT)?;
        let label = counter.get("label")?.optional(|label| label.text(MAX_TEXT))?;
        hud.counters
            .push(Counter { label: label.unwrap_or_else(|| Text::from(variable.as_str())) });
        readouts.counters.push(variable.into_bytes());
    }
    Ok((hud, readouts))
}

fn hud_field(table: &ModTable) -> FieldResult<Field> {
    let own = table.own("hud")?;
    let separate = table.sandbox().loader().sources.separate_hud();
    match separate {
        Some(code) if own.value.is_nil() => {
            let value = table.sandbox().run_own::<Value>(code, ());
            Ok(own.holding(
                value.map_err(|error| own.mistake(format_args!("cannot be read: {error}")))?,
            ))
        }
        _ => Ok(own),
    }
}
