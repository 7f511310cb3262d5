//! How each name is used in a file that is too long to hold as a tree.
//!
//! The tokens pass through a small window, and a name is judged by the few on each side of it.
//! That cannot tell a local from a global, so every name counts as a global. Where the tokens leave
//! a doubt, the name counts as asked about, which lets the file run.

use super::names::{ASKERS, NameRole, NameScope, NameUse};
use super::tokens::{tokens, with_plain_spaces};
use crate::mods::files::lua_code;
use full_moon::tokenizer::TokenType;
use std::collections::HashSet;

/// The first use of each name in each role.
pub fn uses_by_neighbours(text: &str) -> Vec<NameUse> {
    let mut uses = Vec::new();
    let mut seen = HashSet::new();
    let mut window: [Word; 6] = Default::default();
    let words = tokens(&with_plain_spaces(lua_code(text))).map(|token| Word {
        text: token.to_string(),
        line: token.start_position().line(),
        is_name: matches!(token.token_type(), TokenType::Identifier { .. }),
    });
    // The blanks at the end carry the last words to the middle of the window.
    for word in words.chain([Word::default(), Word::default()]) {
        window.rotate_left(1);
        window[5] = word;
        let middle = &window[3];
        if middle.is_name
            && let Some(role) = role_of_middle(window.each_ref().map(|word| word.text.as_str()))
            && seen.insert((middle.text.clone(), role))
        {
            let name = middle.text.clone();
            let scope = NameScope::Global;
            uses.push(NameUse { name, line: middle.line, role, scope, is_in_function: false });
        }
    }
    uses
}

#[derive(Default)]
struct Word {
    text: String,
    line: usize,
    is_name: bool,
}

/// Gives `None` for a name that is a field or a method, and so no variable.
fn role_of_middle(window: [&str; 6]) -> Option<NameRole> {
    // The name is the third of `near`, and so stands in its middle.
    let [furthest, near @ ..] = window;
    let role = match near {
        ["_G" | "_ENV", ".", ..] => NameRole::Fetched,
        [_, "." | ":", ..] => return None,
        [.., "." | ":" | "(" | "[", _] => NameRole::Read,
        [.., "or" | "and", _] | [.., "==" | "~=", "nil"] => NameRole::Asked,
        [_, "not", ..] | ["nil", "==" | "~=", ..] => NameRole::Asked,
        [_, "if" | "elseif", _, "then", _] => NameRole::Asked,
        [asker, "(", ..] if ASKERS.contains(&asker) => NameRole::Asked,
        [_, "and" | "or" | "while", _, "then" | "do", _] => NameRole::Tested,
        [target, "=", name, ..] if furthest == "local" && target == name => NameRole::Fetched,
        _ => NameRole::Read,
    };
    Some(role)
}
