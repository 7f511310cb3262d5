//! Whether a file's code mentions something, outside its comments.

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

/// Whether one of `words` stands in `code` as a name, or as a whole string.
pub fn has_word(code: &str, words: &[&str]) -> bool {
    let is_wanted = |token: Token| match token.token_type() {
        TokenType::Identifier { identifier: word }
        | TokenType::StringLiteral { literal: word, .. } => words.contains(&word.as_str()),
        _ => false,
    };
    words.iter().any(|word| code.contains(word)) && tokens(code).any(is_wanted)
}

/// Whether `code` has `...` outside every function.
pub fn reads_file_arguments(code: &str) -> bool {
    let mut open_blocks = 0;
    // This is the number of blocks around the outermost function that is open.
    let mut function_depth = None;
    for symbol in tokens(code).filter_map(|token| symbol(&token)) {
        match symbol {
            Symbol::Function => {
                function_depth.get_or_insert(open_blocks);
                open_blocks += 1;
            }
            Symbol::Do | Symbol::If => open_blocks += 1,
            Symbol::End => {
                open_blocks -= 1;
                function_depth.take_if(|depth| *depth == open_blocks);
            }
            Symbol::Ellipsis if function_depth.is_none() => return true,
            _ => {}
        }
    }
    false
}

fn name(token: &Token) -> Option<&str> {
    match token.token_type() {
        TokenType::Identifier { identifier } => Some(identifier),
        _ => None,
    }
}
