//! Reads the keys of modern falling-blocks games: a mod's `hold` and `lock`, and a piece's `kicks`
//! and `spin`.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::mods::values::{describe, table_keys};
use crate::rules::{Aim, Deal, KickEntry, LockRule, MAX_KICKS, Offer, Piece, Ruleset, Shift};

pub const HOLD: &str = "hold";
pub const LOCK_KEYS: [&str; 2] = ["delay", "resets"];
const DEFAULT_LOCK: LockRule = LockRule { delay_ms: 500.0, resets: 15 };
const MAX_DELAY_MS: f64 = 60_000.0;
const MAX_RESETS: i64 = 1000;

pub fn has_hold(table: &ModTable) -> FieldResult<bool> {
    Ok(table.get(HOLD)?.optional(Field::boolean)?.unwrap_or(false))
}

/// The move `hold` as an offer, if the mod has it. `rules` has all the mod's own offers.
pub fn hold_offer(table: &ModTable, rules: &Ruleset) -> FieldResult<Option<Offer>> {
    if !has_hold(table)? {
        return Ok(None);
    }
    let field = table.get(HOLD)?;
    if rules.deal == Deal::Choose {
        return Err(field.mistake("needs `deal = \"random\"` or `deal = \"bag\"`"));
    }
    if rules.preview == 0 {
        return Err(field.mistake("needs a `preview` of 1 or more"));
    }
    if rules.offer_named(HOLD.as_bytes()).is_some() || rules.kind_named(HOLD.as_bytes()).is_some() {
        return Err(field.mistake("adds a move named `hold`, and the mod already uses that name"));
    }
    let name = HOLD.to_owned();
    Ok(Some(Offer {
        name,
        piece: None,
        aim: Aim::None,
        stock: None,
        has_allow: false,
        has_play: false,
    }))
}

pub fn read_lock(field: &Field) -> FieldResult<LockRule> {
    field.check_keys(&LOCK_KEYS)?;
    let delay = field.get("delay")?.optional(|delay| delay.number(0.0..=MAX_DELAY_MS))?;
    let resets = field.get("resets")?.optional(|resets| resets.whole(0..=MAX_RESETS))?;
    Ok(LockRule {
        delay_ms: delay.unwrap_or(DEFAULT_LOCK.delay_ms),
        resets: resets.map_or(DEFAULT_LOCK.resets, |resets| resets as u32),
    })
}

/// `piece` with the `kicks` and the `spin` of its entry.
pub fn with_kicks(piece: Piece, entry: &Field, rules: &Ruleset) -> FieldResult<Piece> {
    let kicks = entry.get("kicks")?;
    let spin = entry.get("spin")?;
    let has_spin = spin.optional(Field::boolean)?.unwrap_or(false);
    if kicks.value.is_nil() {
        return if has_spin {
            Err(spin.mistake("needs the piece to have `kicks`"))
        } else {
            Ok(piece)
        };
    }
    let form = r#"a table such as { ["1>2"] = { { 0, 0 }, { 0, -1 } } }"#;
    let table = kicks.value.as_table().ok_or_else(|| kicks.must_be(form))?;
    let mut names = Vec::new();
    for key in table_keys(table) {
        let name = key.as_string().map(|name| name.to_string_lossy());
        let wrong =
            || kicks.mistake(format_args!("has {} as a key, and must be {form}", describe(&key)));
        names.push(name.ok_or_else(wrong)?);
    }
    // Of several mistakes, the one to name must not depend on the table's own order.
    names.sort();
    let mut entries = Vec::new();
    for name in names {
        let field =
            kicks.get(&name)?.called(format!("the entry \"{name:.64}\" in {}", kicks.name()));
        let (from, to) = rotations_named(&field, &name, piece.rotations.len())?;
        let shifts = field.list("shifts", 1..=MAX_KICKS)?;
        let shifts = shifts.iter().map(|item| shift(item, rules)).collect::<FieldResult<_>>()?;
        entries.push(KickEntry { from, to, shifts });
    }
    Ok(piece.with_kicks(&entries, has_spin))
}

fn rotations_named(field: &Field, name: &str, count: usize) -> FieldResult<(u8, u8)> {
    let &[from @ b'0'..=b'9', b'>', to @ b'0'..=b'9'] = name.as_bytes() else {
        return Err(field.mistake("must be named for two rotations, as \"1>2\" is"));
    };
    let numbers = [from - b'0', to - b'0'];
    if let Some(unknown) = numbers.iter().find(|&&number| !(1..=count).contains(&number.into())) {
        return Err(field.mistake(format_args!(
            "names rotation {unknown}, and the piece's run from 1 to {count}"
        )));
    }
    if from == to {
        return Err(field.mistake("must name two different rotations"));
    }
    Ok((numbers[0] - 1, numbers[1] - 1))
}

fn shift(field: &Field, rules: &Ruleset) -> FieldResult<Shift> {
    let parts = field.list("numbers", 2..=2);
    let parts = parts.map_err(|_| field.must_be("{ rows, columns }, such as { 0, -1 }"))?;
    let within = |part: &Field, size: u8, unit: &str| {
        let distance =
            part.whole(i64::MIN..=i64::MAX).map_err(|_| part.must_be("a whole number"))?;
        if distance.unsigned_abs() >= size.into() {
            return Err(field.mistake(format_args!(
                "shifts by {distance} {unit}, which is past a board of {size}"
            )));
        }
        Ok(distance as i8)
    };
    Ok((within(&parts[0], rules.rows(), "rows")?, within(&parts[1], rules.columns(), "columns")?))
}
