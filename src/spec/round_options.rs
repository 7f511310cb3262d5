//! The options of `neondrop.game` and `neondrop.match`.

use crate::mods::{self, OptionChoices, values};
use crate::rules::{Board, Deal, NamedPiece, Ruleset, Setup};
use mlua::{Error, Result, Value};

pub const OPTIONS: [&str; 5] = ["seed", "layout", "player", "deal", "options"];
const MAX_LIST_MEBIBYTES: usize = 16;

/// The values for the mod's own options. They are read first, because the rules depend on them.
pub fn choices(options: &Value) -> Result<OptionChoices> {
    let mut choices = OptionChoices::default();
    let chosen = options.as_table().map_or(Ok(Value::Nil), |table| table.raw_get("options"))?;
    let table = match &chosen {
        Value::Nil => return Ok(choices),
        Value::Table(table) => table,
        other => return Err(values::wrong("`options`", "a table such as { size = 9 }", other)),
    };
    for pair in table.pairs::<Value, Value>() {
        let (name, value) = pair?;
        let name = values::string(&name, "the name of one of the mod's options")?.to_string_lossy();
        let text = match values::as_variable(&value) {
            Some(variable) => variable.to_string(),
            None => {
                let what = format!("the option `{name}`");
                return Err(values::wrong(&what, "a whole number, a string or a boolean", &value));
            }
        };
        choices.values.insert(name, text);
    }
    Ok(choices)
}

pub fn read(rules: &Ruleset, options: &Value) -> Result<Setup> {
    let mut setup = Setup::default();
    let table = match options {
        Value::Nil => return Ok(setup),
        Value::Table(table) => table,
        other => return Err(values::wrong("the options", "a table such as { seed = 7 }", other)),
    };
    for pair in table.pairs::<Value, Value>() {
        let (key, value) = pair?;
        match &*values::string(&key, "an option's name")?.to_string_lossy() {
            "seed" => setup.seed = values::whole(&value, "`seed`")? as u64,
            "layout" => setup.layout = Some(layout(rules, &value, "`layout`")?),
            "player" => setup.opener = Some(values::player(rules, &value)?),
            "deal" => setup.deal = deal(rules, &value)?,
            "options" => {}
            other => {
                let advice = mods::advice(other, OPTIONS);
                return Err(Error::runtime(format!("unknown option `{other}`; {advice}")));
            }
        }
    }
    Ok(setup)
}

/// A board from its bottom rows.
pub fn layout(rules: &Ruleset, rows: &Value, what: &str) -> Result<Board> {
    let row = |row: &Value| Ok(values::string(row, &format!("a row of {what}"))?.to_string_lossy());
    let rows =
        list(rows, what, "a list of strings")?.iter().map(row).collect::<Result<Vec<_>>>()?;
    Board::from_layout(rules.columns(), rules.rows(), rules.players, &rules.kinds, &rows)
        .map_err(|why| Error::runtime(format!("{what} is wrong: {why}")))
}

fn deal(rules: &Ruleset, names: &Value) -> Result<Vec<NamedPiece>> {
    if rules.deal == Deal::Choose {
        return Err(Error::runtime(
            "the option `deal` needs a mod whose pieces are dealt by chance",
        ));
    }
    let piece = |name: &Value| {
        let piece = values::named_piece(rules, name)?;
        if rules.offer(piece.offer).piece().is_none() {
            return Err(values::wrong("what is dealt", "a piece rather than an action", name));
        }
        Ok(piece)
    };
    list(names, "`deal`", "a list of the names of pieces")?.iter().map(piece).collect()
}

/// The items of a table that has no gap and no other key.
pub fn list(value: &Value, what: &str, wanted: &str) -> Result<Vec<Value>> {
    let table = value.as_table().ok_or_else(|| values::wrong(what, wanted, value))?;
    let items = table.sequence_values().collect::<Result<Vec<Value>>>()?;
    if table.pairs::<Value, Value>().count() != items.len() {
        return Err(Error::runtime(format!("{what} must be {wanted}, with no keys or gaps")));
    }
    // Lua holds a repeated string once, and each item is about to be copied.
    let strings = items.iter().filter_map(Value::as_string);
    if strings.map(|text| text.as_bytes().len()).sum::<usize>() > MAX_LIST_MEBIBYTES << 20 {
        let cause = format!("{what} must hold no more than {MAX_LIST_MEBIBYTES} MiB of text");
        return Err(Error::runtime(cause));
    }
    Ok(items)
}
