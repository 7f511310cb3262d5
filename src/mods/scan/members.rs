//! Looks for a member of an object that goes by a known name.

use super::tokens::{symbol, tokens};
use full_moon::tokenizer::{Symbol, Token, TokenType};

/// Whether `code` has `object.member` or `object:member` for one of `members`, outside its strings
/// and comments.
pub fn reads_member(code: &str, object: &str, members: &[&str]) -> bool {
    // Most files have no such word, and need not be cut into tokens.
    if !code.contains(object) || !members.iter().any(|member| code.contains(member)) {
        return false;
    }
    let mut is_after_object = false;
    let mut is_after_dot = false;
    for token in tokens(code) {
        if is_after_dot && name(&token).is_some_and(|name| members.contains(&name)) {
            return true;
        }
        is_after_dot =
            is_after_object && matches!(symbol(&token), Some(Symbol::Dot | Symbol::Colon));
        is_after_object = name(&token) == Some(object);
    }
    false
}

fn name(token: &Token) -> Option<&str> {
    match token.token_type() {
        TokenType::Identifier { identifier } => Some(identifier),
        _ => None,
    }
}
