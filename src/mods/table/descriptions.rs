//! Reads the descriptions of a mod, and of its pieces and actions.
//!
//! A save of the first release has no seal, and counts as one of a bundled mod only while it holds
//! that mod's very text. So those files stay as they are, and the words that are shown for them are
//! in `scripts/descriptions`.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use super::offers::OfferEntry;
use crate::look::Text;
use mlua::Value;

const MAX_DESCRIPTION: usize = 1024;

pub struct Descriptions {
    own: Field,
    /// It has the key `description`, and `offers` by their names. For most mods it is nil.
    separate: Field,
}

impl Descriptions {
    pub fn of(table: &ModTable) -> FieldResult<Self> {
        let own = table.own("description")?;
        let code = table.sandbox().loader().sources.separate_descriptions();
        let value = code.map_or(Ok(Value::Nil), |code| table.sandbox().run_own::<Value>(code, ()));
        let value = value.map_err(|error| own.mistake(format_args!("cannot be read: {error}")))?;
        Ok(Self { separate: own.holding(value), own })
    }

    pub fn of_mod(&self) -> FieldResult<Option<Text>> {
        Ok(read(&self.separate.get("description")?)?.or(read(&self.own)?))
    }

    pub fn of_offer(&self, entry: &OfferEntry) -> FieldResult<Option<Text>> {
        let separate = self.separate.get("offers")?.get(&entry.name)?;
        Ok(read(&separate)?.or(read(&entry.field.get("description")?)?))
    }
}

fn read(field: &Field) -> FieldResult<Option<Text>> {
    field.optional(|text| text.text(MAX_DESCRIPTION))
}
