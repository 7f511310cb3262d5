//! Lua source as a stream of tokens, and the rewriting that lets `full_moon` parse all of Lua 5.4.
//!
//! That parser refuses a few things that Lua accepts. Each is replaced by something that means the
//! same to a reader of names and keys. Every token stays on its line, so line numbers hold.

use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, Symbol, Token, TokenType};

/// The tokens of `code`, without spaces and comments.
pub fn tokens(code: &str) -> impl Iterator<Item = Token> + use<> {
    let mut lexer = Lexer::new_lazy(code, LuaVersion::lua54());
    std::iter::from_fn(move || lexer.process_next()).filter_map(|result| match result {
        LexerResult::Ok(token) | LexerResult::Recovered(token, _) => {
            if token.token_type().is_trivia() { None } else { Some(token) }
        }
        LexerResult::Fatal(_) => None,
    })
}

pub fn symbol(token: &Token) -> Option<Symbol> {
    match token.token_type() {
        TokenType::Symbol { symbol } => Some(*symbol),
        _ => None,
    }
}

/// The lexer knows neither a form feed nor a vertical tab as a space. It also lets `\z` skip only
/// one line end, so each line end that `\z` skips is escaped instead.
pub fn with_plain_spaces(code: &str) -> String {
    let code = code.replace(['\u{b}', '\u{c}'], " ");
    let mut parts = code.split(r"\z");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_ascii_start();
        let skipped = &part[..part.len() - rest.len()];
        plain += r"\z";
        plain += &skipped.replace('\n', "\\\n");
        plain += rest;
    }
    plain
}

/// The parser wants a statement before each `;`, and none after a `break`. So an empty statement
/// is taken out, and each `break` becomes an empty block.
pub fn with_plain_statements(code: &str) -> String {
    let mut plain = String::with_capacity(code.len());
    let mut copied = 0;
    let mut is_in_parameters = false;
    let mut lacks_statement = true;
    for token in tokens(code) {
        let symbol = symbol(&token);
        let replacement = match symbol {
            Some(Symbol::Semicolon) if lacks_statement => Some(" "),
            Some(Symbol::Break) => Some("do end"),
            _ => None,
        };
        if let Some(replacement) = replacement {
            plain += &code[copied..token.start_position().bytes()];
            plain += replacement;
            copied = token.end_position().bytes();
        }
        lacks_statement = match symbol {
            Some(Symbol::Semicolon | Symbol::Do | Symbol::Then | Symbol::Else | Symbol::Repeat) => {
                true
            }
            Some(Symbol::RightParen) => std::mem::take(&mut is_in_parameters),
            _ => false,
        };
        if symbol == Some(Symbol::Function) {
            is_in_parameters = true;
        }
    }
    plain + &code[copied..]
}
