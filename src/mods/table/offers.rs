//! Reads the entries of `pieces` and `actions`, which together are a mod's offers.
//!
//! [`entries`] checks their keys and names. The rules and the look then each read their own part.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use super::{drawing, kinds, steering};
use crate::rules::{
    Aim, Deal, Fill, KindId, MAX_OFFERS, MAX_ROTATIONS, Offer, Piece, Ruleset, Shape,
};

pub const PIECE_KEYS: [&str; 13] = [
    "kicks",
    "spin",
    "name",
    "label",
    "description",
    "rotations",
    "kinds",
    "aim",
    "color",
    "skin",
    "stock",
    "allow",
    "play",
];
pub const ACTION_KEYS: [&str; 8] =
    ["name", "label", "description", "aim", "skin", "stock", "allow", "play"];
/// A piece can have only the first two of these.
const AIMS: [(&str, Aim); 4] =
    [("column", Aim::Column), ("cell", Aim::Cell), ("row", Aim::Row), ("none", Aim::None)];
const MAX_STOCK: i64 = 1_000_000_000;
/// A piece may list a kind several times, to make it likelier.
const MAX_SLOT_KINDS: usize = 1024;

pub struct OfferEntry {
    pub name: String,
    pub field: Field,
    pub is_piece: bool,
}

/// The pieces and then the actions.
pub fn entries(table: &ModTable) -> FieldResult<Vec<OfferEntry>> {
    let pieces = match has_only_actions(table)? {
        true => vec![stand_in_piece(table)?],
        false => table.get("pieces")?.list("pieces", 1..=MAX_OFFERS)?,
    };
    let room = MAX_OFFERS - pieces.len();
    let actions = table.get("actions")?.optional(|field| field.list("actions", 0..=room))?;
    let pieces = pieces.into_iter().map(|field| (field, true));
    let actions = actions.into_iter().flatten().map(|field| (field, false));
    let mut entries: Vec<OfferEntry> = Vec::new();
    for (field, is_piece) in pieces.chain(actions) {
        field.check_keys(if is_piece { &PIECE_KEYS } else { &ACTION_KEYS })?;
        let name = field.unique_name(entries.iter().map(|earlier| &earlier.name))?;
        let field = field.called(format!("{} `{name}`", if is_piece { "piece" } else { "action" }));
        entries.push(OfferEntry { name, field, is_piece });
    }
    Ok(entries)
}

/// Whether the mod says `pieces = {}`, and is played with actions alone.
pub fn has_only_actions(table: &ModTable) -> FieldResult<bool> {
    let is_empty = |field: Field| field.value.as_table().map(|list| list.is_empty());
    Ok(is_empty(table.get("pieces")?) == Some(true)
        && is_empty(table.get("actions")?) == Some(false))
}

/// Every cell is of some piece or kind, so a mod with no pieces gets a disc that nobody can play.
fn stand_in_piece(table: &ModTable) -> FieldResult<Field> {
    let pieces = table.get("pieces")?;
    let make = || {
        let piece = table.sandbox().lua().create_table_from([("name", "disc")])?;
        piece.raw_set("stock", 0)?;
        mlua::Result::Ok(piece)
    };
    let piece = make().map_err(|_| pieces.mistake("cannot be read: the mod's memory is full"))?;
    Ok(pieces.holding(mlua::Value::Table(piece)))
}

impl OfferEntry {
    pub fn offer(&self, rules: &Ruleset) -> FieldResult<Offer> {
        let allow = self.field.get("allow")?;
        if self.is_piece && rules.descent.is_some() && !allow.value.is_nil() {
            return Err(allow.mistake(
                "cannot be used with `descent`: a steered piece may rest wherever it can get to",
            ));
        }
        let aim = self.aim(rules)?;
        let piece = match self.is_piece {
            true => Some(steering::with_kicks(self.piece(rules)?, &self.field, rules)?),
            false => None,
        };
        let stock = self.field.get("stock")?.optional(|stock| stock.whole(0..=MAX_STOCK))?;
        Ok(Offer {
            name: self.name.clone(),
            piece,
            aim,
            stock: stock.map(|count| count as u32),
            has_allow: !allow.value.is_nil(),
            has_play: !self.field.get("play")?.value.is_nil(),
        })
    }

    fn aim(&self, rules: &Ruleset) -> FieldResult<Aim> {
        let field = self.field.get("aim")?;
        let aims = if self.is_piece { &AIMS[..2] } else { &AIMS };
        let aim = field.optional(|aim| aim.choice(aims))?.unwrap_or(Aim::Column);
        if self.is_piece && aim == Aim::Cell && rules.descent.is_some() {
            return Err(
                field.mistake("cannot be \"cell\" with `descent`: such a piece does not fall")
            );
        }
        Ok(aim)
    }

    /// The kinds that the piece's slots are dealt from. It has slots if there are any.
    fn slot_kinds(&self, rules: &Ruleset) -> FieldResult<Vec<KindId>> {
        let field = self.field.get("kinds")?;
        if field.value.is_nil() {
            return Ok(Vec::new());
        }
        let mut slot_kinds = Vec::new();
        for item in field.list("names of kinds", 1..=MAX_SLOT_KINDS)? {
            let kind = kinds::named(&item, &rules.kinds)?;
            if rules.kind(kind).mark.is_none() {
                let name = &rules.kind(kind).name;
                return Err(
                    item.mistake(format_args!("is `{name}`, which needs a `mark` to be in a slot"))
                );
            }
            slot_kinds.push(kind);
        }
        if rules.deal == Deal::Choose {
            return Err(field.mistake(
                "needs `deal = \"random\"` or `deal = \"bag\"`, since slots are filled as a piece is dealt",
            ));
        }
        Ok(slot_kinds)
    }

    fn piece(&self, rules: &Ruleset) -> FieldResult<Piece> {
        let slot_kinds = self.slot_kinds(rules)?;
        let has_slots = !slot_kinds.is_empty();
        let listed = self.field.get("rotations")?;
        if listed.value.is_nil() {
            let fill = if has_slots { Fill::Slot(0) } else { Fill::Plain };
            return Ok(Piece::new(&[vec![vec![Some(fill)]]], slot_kinds, rules.hidden_rows));
        }
        let name = |(field, number): (Field, usize)| {
            field.called(format!("rotation {number} of {}", self.field.name()))
        };
        let rotations = listed.list("rotations", 1..=MAX_ROTATIONS)?;
        let rotations: Vec<_> = rotations.into_iter().zip(1..).map(name).collect();
        let drawings = drawing::rotations(&rotations, &rules.kinds, has_slots)?;
        let piece = Piece::new(&drawings, slot_kinds, rules.hidden_rows);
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
