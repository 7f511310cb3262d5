//! Turns Lua's errors into faults, with the place, the cause and, where there is one, the fix.
//!
//! Lua gives an error only as text. The place is split off the front of that text, and advice is
//! added when the rest holds a phrase that usually has one reason.

use super::budget::MAX_MEMORY;
use super::hook_context;
use super::source_map::{OWN_CODE, SourceLocation, SourceMap};
use crate::mods::keys::DATA_KEYS;
use crate::mods::values::describe;
use crate::rules::Fault;
use mlua::{Error, Value};

/// What a message of Lua's contains, and the usual reason for it.
const FIXES: [(&str, &str); 11] = [
    (
        "near '<\\",
        "outside a string Lua reads only ASCII: look for an accent, a curly quote or a no-break space",
    ),
    ("'}' expected", "is a comma missing before this, or the closing brace?"),
    ("'end' expected", "each function, if, for and while needs its `end`"),
    ("unexpected symbol near '{'", "a mod starts its table with `return`: return { … }"),
    ("'then' expected near '='", "compare with `==`"),
    ("near '!'", "Lua writes `~=` for \"not equal\", and `not` for \"not\""),
    ("syntax error near '+'", "Lua has no `+=` or `++`: write x = x + 1"),
    ("syntax error near '-'", "Lua has no `-=`: write x = x - 1"),
    ("(global 'unpack')", "did you mean `table.unpack`?"),
    ("(global 'loadstring')", "did you mean `load`?"),
    ("stack overflow", "does a function call itself without end?"),
];
/// The same, for what only a hook can get wrong.
const FIXES_IN_HOOK: [(&str, &str); 2] = [
    ("attempt to compare nil", "game:var gives nil until it is set: write `(game:var(…) or 0)`"),
    ("arithmetic on a nil value", "if it is a variable not yet set, write `(game:var(…) or 0)`"),
];
const NO_DEFAULTS: &str = "a required mod has only the keys that its own file writes, and \
                           require(\"classic\") has the defaults";

pub fn out_of_memory() -> String {
    format!(
        "out of memory: Lua is limited to {} MiB; look for a table or a string that \
         grows, or a function that calls itself without end",
        MAX_MEMORY >> 20
    )
}

/// A value that was thrown while `running` was the innermost line.
pub fn thrown(source_map: &SourceMap, value: &Value, running: Option<SourceLocation>) -> Fault {
    let text = match value {
        Value::Error(inner) => return error(source_map, inner, running),
        Value::String(text) => text.to_string_lossy(),
        Value::Table(table) => table
            .raw_get("message")
            .unwrap_or_else(|_| "an error was raised with a table, not a message".to_owned()),
        other => format!("an error was raised with {}, not a message", describe(other)),
    };
    message(source_map, &text, running)
}

pub fn error(source_map: &SourceMap, error: &Error, running: Option<SourceLocation>) -> Fault {
    match root(error).downcast_ref::<Fault>() {
        Some(fault) => fault.clone(),
        None => message(source_map, &plain_message(error), running),
    }
}

/// The error's own words, without mlua's wrapping and traceback.
pub fn plain_message(error: &Error) -> String {
    match root(error) {
        Error::RuntimeError(text) | Error::SyntaxError { message: text, .. } => {
            text.split("\nstack traceback:").next().unwrap_or_default().to_owned()
        }
        Error::MemoryError(_) => out_of_memory(),
        other => other.to_string(),
    }
}

pub fn root(mut error: &Error) -> &Error {
    while let Error::CallbackError { cause, .. } | Error::WithContext { cause, .. } = error {
        error = cause;
    }
    error
}

/// The rest of a message that starts with a line of the sandbox's own code.
pub fn without_own_place(message: &[u8]) -> Option<&[u8]> {
    let rest = message.strip_prefix(OWN_CODE.as_bytes())?.strip_prefix(b":")?;
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    rest[digits..].strip_prefix(b": ")
}

fn message(source_map: &SourceMap, text: &str, running: Option<SourceLocation>) -> Fault {
    let cause = without_own_place(text.as_bytes());
    let text = cause.map_or(text, |cause| &text[text.len() - cause.len()..]);
    let (place, cause) =
        source_map.split(text).unwrap_or((running.unwrap_or(source_map.last_seen()), text));
    match fix(cause) {
        Some(fix) => source_map.fault(place, &format!("{cause}; {fix}")),
        None => source_map.fault(place, cause),
    }
}

fn fix(cause: &str) -> Option<&'static str> {
    // A cause of several lines quotes another fault, which has had its advice.
    if cause.contains('\n') {
        return None;
    }
    let missing = |key: &&str| cause.ends_with(&format!("a nil value (field '{key}')"));
    if !hook_context::in_hook() && DATA_KEYS.iter().any(missing) {
        return Some(NO_DEFAULTS);
    }
    let hook_fixes = if hook_context::in_hook() { &FIXES_IN_HOOK[..] } else { &[] };
    let mut fixes = FIXES.iter().chain(hook_fixes);
    fixes.find(|(sign, _)| cause.contains(sign)).map(|(_, fix)| *fix)
}
