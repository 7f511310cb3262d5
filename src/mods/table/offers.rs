//! Reads the entries of `pieces` and `actions`, which together are a mod's offers.
//!
//! [`entries`] checks their keys and names. The rules and the look then each read their own part.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::mods::values;
use crate::rules::{
    Aim, MAX_BOX, MAX_OFFERS, MAX_ROTATIONS, Offer, OfferKind, Piece, Ruleset, Shape,
};

pub const PIECE_KEYS: [&str; 9] =
    ["name", "label", "description", "rotations", "color", "skin", "stock", "allow", "play"];
pub const ACTION_KEYS: [&str; 8] =
    ["name", "label", "description", "aim", "skin", "stock", "allow", "play"];
const MAX_NAME: usize = 64;
const MAX_STOCK: i64 = 1_000_000_000;
/// The side of the box that a rotation's 16 numbers fill.
const NUMBERED_BOX: usize = 4;

pub struct OfferEntry {
    pub name: String,
    pub field: Field,
    is_piece: bool,
}

/// The pieces and then the actions.
pub fn entries(table: &ModTable) -> FieldResult<Vec<OfferEntry>> {
    let pieces = table.get("pieces")?.list("pieces", 1..=MAX_OFFERS)?;
    let room = MAX_OFFERS - pieces.len();
    let actions = table.get("actions")?.optional(|field| field.list("actions", 0..=room))?;
    let pieces = pieces.into_iter().map(|field| (field, true));
    let actions = actions.into_iter().flatten().map(|field| (field, false));
    let mut entries: Vec<OfferEntry> = Vec::new();
    for (field, is_piece) in pieces.chain(actions) {
        field.check_keys(if is_piece { &PIECE_KEYS } else { &ACTION_KEYS })?;
        let named = field.get("name")?;
        let name = named.optional(|name| name.string(MAX_NAME))?;
        let name = name.ok_or_else(|| field.mistake("needs a `name`"))?;
        if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        {
            return Err(named.must_be("letters, digits and `_`, starting with a letter"));
        }
        if entries.iter().any(|earlier| earlier.name == name) {
            return Err(named.mistake(format_args!("is {name:?}, which is already taken")));
        }
        let field = field.called(format!("{} `{name}`", if is_piece { "piece" } else { "action" }));
        entries.push(OfferEntry { name, field, is_piece });
    }
    Ok(entries)
}

impl OfferEntry {
    pub fn offer(&self, rules: &Ruleset) -> FieldResult<Offer> {
        let allow = self.field.get("allow")?;
        if self.is_piece && rules.descent.is_some() && !allow.value.is_nil() {
            return Err(allow.mistake(
                "cannot be used with `descent`: a steered piece may rest wherever it can get to",
            ));
        }
        let kind = if self.is_piece {
            OfferKind::Piece(self.piece(rules)?)
        } else {
            let aims = [("column", Aim::Column), ("none", Aim::None)];
            let aim = self.field.get("aim")?.optional(|aim| aim.choice(&aims))?;
            OfferKind::Action(aim.unwrap_or(Aim::Column))
        };
        let stock = self.field.get("stock")?.optional(|stock| stock.whole(0..=MAX_STOCK))?;
        Ok(Offer {
            name: self.name.clone(),
            kind,
            stock: stock.map(|count| count as u32),
            has_allow: !allow.value.is_nil(),
            has_play: !self.field.get("play")?.value.is_nil(),
        })
    }

    fn piece(&self, rules: &Ruleset) -> FieldResult<Piece> {
        let listed = self.field.get("rotations")?;
        if listed.value.is_nil() {
            return Ok(Piece::disc());
        }
        let name = |(field, number): (Field, usize)| {
            field.called(format!("rotation {number} of {}", self.field.name()))
        };
        let rotations = listed.list("rotations", 1..=MAX_ROTATIONS)?;
        let rotations: Vec<_> = rotations.into_iter().zip(1..).map(name).collect();
        let piece = Piece::new(&rotations.iter().map(rotation).collect::<FieldResult<Vec<_>>>()?);
        // A steered piece has to appear before it can turn.
        let usable = if rules.descent.is_some() { &piece.rotations[..1] } else { &piece.rotations };
        let fits = |shape: &Shape| shape.width <= rules.columns() && shape.height <= rules.rows();
        if !usable.iter().any(fits) {
            return Err(rotations[0].mistake(format_args!(
                "is {} wide and {} tall, so the piece can never fit on {} columns by {} rows",
                usable[0].width,
                usable[0].height,
                rules.columns(),
                rules.rows()
            )));
        }
        Ok(piece)
    }
}

fn rotation(field: &Field) -> FieldResult<Vec<Vec<bool>>> {
    const FORMS: &str = r####"16 numbers, or a list of strings such as { ".#.", "###" }"####;
    let table = field.value.as_table().ok_or_else(|| {
        field.mistake(format_args!("must be {FORMS}; even one alone goes in its own braces"))
    })?;
    let rows = match table.raw_get(1) {
        Ok(mlua::Value::String(_)) => field.grid(MAX_BOX)?,
        _ if table.raw_len() != NUMBERED_BOX * NUMBERED_BOX => {
            let count = table.raw_len();
            return Err(field.mistake(format_args!("has {count} values, and must be {FORMS}")));
        }
        _ => {
            let filled = |item: &Field| {
                values::as_whole(&item.value)
                    .map(|n| n != 0)
                    .ok_or_else(|| item.must_be("a whole number"))
            };
            let items = field.list("numbers", 16..=16)?;
            let marks = items.iter().map(filled).collect::<FieldResult<Vec<_>>>()?;
            marks.chunks(NUMBERED_BOX).map(<[bool]>::to_vec).collect()
        }
    };
    if !rows.iter().flatten().any(|&filled| filled) {
        return Err(field.mistake("is empty: it needs at least one cell"));
    }
    Ok(rows)
}
