//! Text in one language or in several.

use super::basic::describe;
use mlua::{LuaString, Value};
use std::collections::BTreeMap;

const MAX_LANGUAGES: usize = 64;

/// Text by language code. The error is worded to follow the name of what was being read.
pub fn wordings(value: &Value, max_bytes: usize) -> Result<BTreeMap<String, String>, String> {
    let unfit = || format!("must be a string or {{ en = …, fr = … }}, not {}", describe(value));
    let wording = |value: &Value| match value {
        Value::String(text) if text.as_bytes().len() <= max_bytes => Ok(text.to_string_lossy()),
        Value::String(_) => Err(format!("is too long: it is limited to {max_bytes} bytes")),
        _ => Err(format!("must be a string in each language, not {}", describe(value))),
    };
    let mut wordings = BTreeMap::new();
    match value {
        Value::String(_) => _ = wordings.insert("en".to_owned(), wording(value)?),
        Value::Table(table) => {
            let entries = table.pairs::<Value, Value>().flatten().take(MAX_LANGUAGES + 1);
            let entries: Vec<_> = entries.collect();
            if entries.len() > MAX_LANGUAGES {
                return Err(format!("is limited to {MAX_LANGUAGES} languages"));
            }
            let read = |(code, text): &(Value, Value)| Ok((language(code)?, wording(text)?));
            let entries: Vec<Result<_, String>> = entries.iter().map(read).collect();
            // Of several mistakes, the one to name must not depend on the table's own order.
            if let Some(mistake) = entries.iter().filter_map(|entry| entry.as_ref().err()).min() {
                return Err(mistake.clone());
            }
            wordings.extend(entries.into_iter().flatten());
        }
        _ => return Err(unfit()),
    }
    if wordings.is_empty() {
        return Err("must be a string or { en = …, fr = … }, not an empty table".to_owned());
    }
    Ok(wordings)
}

fn language(code: &Value) -> Result<String, String> {
    let is_code = |code: &String| {
        (2..=3).contains(&code.len()) && code.bytes().all(|b| b.is_ascii_lowercase())
    };
    let language = code.as_string().map(LuaString::to_string_lossy).filter(is_code);
    language
        .ok_or_else(|| format!("takes language codes such as `en` as keys, not {}", describe(code)))
}
