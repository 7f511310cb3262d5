//! Numbers, strings and tables, and the wording of an error about them.

use crate::rules::Variable;
use mlua::{Error, Lua, LuaString, Result, Table, Value};
use std::sync::Arc;

/// A value as a message names it.
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".to_owned(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => format!("{number:?}"),
        Value::String(text) => {
            let start = &text.as_bytes()[..text.as_bytes().len().min(64)];
            let more = if start.len() < text.as_bytes().len() { "…" } else { "" };
            format!("the string {:?}", String::from_utf8_lossy(start) + more)
        }
        other => format!("a {}", other.type_name()),
    }
}

pub fn table_keys(table: &Table) -> impl Iterator<Item = Value> {
    table.pairs::<Value, Value>().map_while(|pair| Some(pair.ok()?.0))
}

pub fn wrong(what: &str, wanted: &str, value: &Value) -> Error {
    Error::runtime(format!("{what} must be {wanted}, not {}", describe(value)))
}

/// A whole number, also when it is written as a float.
pub fn as_whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(number) => Some(number),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
            Some(number as i64)
        }
        _ => None,
    }
}

pub fn as_number(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|number| number as f64))
}

pub fn whole(value: &Value, what: &str) -> Result<i64> {
    as_whole(value).ok_or_else(|| wrong(what, "a whole number", value))
}

pub fn string<'a>(value: &'a Value, what: &str) -> Result<&'a LuaString> {
    value.as_string().ok_or_else(|| wrong(what, "a string", value))
}

pub fn table<'a>(value: &'a Value, what: &str, wanted: &str) -> Result<&'a Table> {
    value.as_table().ok_or_else(|| wrong(what, wanted, value))
}

/// A whole number, a boolean or a string.
pub fn as_variable(value: &Value) -> Option<Variable> {
    match value {
        Value::Boolean(truth) => Some(Variable::Boolean(*truth)),
        Value::String(text) => Some(Variable::Text(Arc::from(&*text.as_bytes()))),
        other => as_whole(other).map(Variable::Integer),
    }
}

pub fn variable_value(lua: &Lua, variable: &Variable) -> Result<Value> {
    match variable {
        Variable::Integer(number) => Ok(Value::Integer(*number)),
        Variable::Boolean(truth) => Ok(Value::Boolean(*truth)),
        Variable::Text(text) => lua.create_string(text).map(Value::String),
    }
}
