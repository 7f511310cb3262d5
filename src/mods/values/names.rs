//! The names of pieces, actions and kinds.

use super::basic::string;
use crate::mods::suggest;
use crate::rules::{CellType, NamedPiece, OfferId, Ruleset, Slots, kind_marked};
use mlua::{Error, Result, Value};

/// A piece or an action by its name. A piece with slots may be followed by their marks, as `pair:rg`.
pub fn named_piece(rules: &Ruleset, name: &Value) -> Result<NamedPiece> {
    let written = string(name, "the name of a piece or action")?.as_bytes();
    let mut parts = written.splitn(2, |&byte| byte == b':');
    let name = parts.next().unwrap_or_default();
    let offer = rules.offer_named(name).ok_or_else(|| no_such_offer(rules, name))?;
    let slots = parts.next().map(|marks| slots(rules, offer, &String::from_utf8_lossy(marks)));
    Ok(NamedPiece { offer, slots: slots.transpose()? })
}

/// The piece or the kind of that name, for a cell to be made of.
pub fn cell_type(rules: &Ruleset, name: &Value) -> Result<CellType> {
    let name = string(name, "the name of a piece or kind")?.as_bytes();
    if let Some(kind) = rules.kind_named(&name) {
        return Ok(kind.into());
    }
    let name_as_text = || String::from_utf8_lossy(&name);
    match rules.offer_named(&name) {
        Some(piece) if rules.offer(piece).piece().is_some() => Ok(piece.into()),
        Some(_) => Err(Error::runtime(format!("`{}` is an action, not a piece", name_as_text()))),
        None if rules.kinds.is_empty() => Err(no_such_offer(rules, &name)),
        None => {
            let name = name_as_text();
            let kinds = rules.kinds.iter().map(|kind| kind.name.as_str());
            let pieces = rules.pieces().map(|(piece, _)| rules.offer(piece).name.as_str());
            let known: Vec<_> = kinds.chain(pieces).collect();
            let advice = suggest::advice(&name, known);
            Err(Error::runtime(format!("there is no kind or piece named {name:?}; {advice}")))
        }
    }
}

fn no_such_offer(rules: &Ruleset, name: &[u8]) -> Error {
    let is_kind = rules.kind_named(name).is_some();
    let name = String::from_utf8_lossy(name);
    if is_kind {
        return Error::runtime(format!(
            "`{name}` is a kind, not a piece or an action; to make such a cell, use game:set"
        ));
    }
    let advice = suggest::advice(&name, rules.offers.iter().map(|offer| offer.name.as_str()));
    Error::runtime(format!("there is no piece or action named {name:?}; {advice}"))
}

fn slots(rules: &Ruleset, offer: OfferId, marks: &str) -> Result<Slots> {
    let name = &rules.offer(offer).name;
    let Some(piece) = rules.offer(offer).piece().filter(|piece| piece.slot_count > 0) else {
        return Err(Error::runtime(format!(
            "`{name}` has no slots, so it is written with no marks"
        )));
    };
    let count = usize::from(piece.slot_count);
    if marks.chars().count() != count {
        return Err(Error::runtime(format!(
            "`{name}` is written with one mark for each of its slots, of which it has {count}, not \
             with `{marks:.16}`"
        )));
    }
    let mut slots = Slots::default();
    for (slot, mark) in slots.0.iter_mut().zip(marks.chars()) {
        let kind = kind_marked(&rules.kinds, mark).filter(|kind| piece.slot_kinds.contains(kind));
        *slot = kind.ok_or_else(|| {
            let marks = piece.slot_kinds.iter().filter_map(|&kind| rules.kind(kind).mark);
            let mut marks: Vec<_> = marks.map(String::from).collect();
            marks.sort();
            marks.dedup();
            let marks = marks.join(", ");
            Error::runtime(format!(
                "no kind of `{name}` has the mark {mark:?}; the choices are {marks}"
            ))
        })?;
    }
    Ok(slots)
}
