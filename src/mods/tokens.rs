//! Lua source as words, for the questions that a running Lua cannot answer.

/// Whether `text` reads the global `name` as if it must exist, and never asks whether it does.
pub fn relies_on(text: &str, name: &str) -> bool {
    let words: Vec<_> =
        ["", ""].into_iter().chain(tokens(text).iter().map(|t| t.0)).chain(["", ""]).collect();
    let uses = || words.windows(5).filter(|near| near[2] == name && ![".", ":"].contains(&near[1]));
    let asks = |near: &[&str]| match *near {
        [.., "." | ":" | "(" | "[", _] => false,
        [.., "or" | "and", _] | [.., "==" | "~=", "nil"] | [_, "not", ..] => true,
        [_, "if" | "elseif", _, "then", _] => true,
        [asker, "(", ..] => ["type", "is_nil", "falsy", "is_falsy"].contains(&asker),
        _ => false,
    };
    uses().next().is_some() && !uses().any(asks)
}

/// Words, strings and signs with their lines, and no comments.
pub fn tokens(text: &str) -> Vec<(&str, usize)> {
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let comment = rest.strip_prefix("--");
        let length = match (comment, first) {
            (Some(after), _) => {
                2 + long_bracket(after).or_else(|| after.find('\n')).unwrap_or(after.len())
            }
            (_, '"' | '\'') => quoted(rest, first),
            (_, '[') => long_bracket(rest).unwrap_or(1),
            (_, '=' | '~' | '<' | '>') if rest[1..].starts_with('=') => 2,
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if comment.is_none() && !first.is_whitespace() {
            tokens.push((token, line));
        }
        line += token.matches('\n').count();
    }
    tokens
}

fn quoted(text: &str, quote: char) -> usize {
    let mut escaped = true;
    let closes = |c: char| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}

/// The length of a `[==[ … ]==]` at the start of `text`.
fn long_bracket(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let level = inside.len() - inside.trim_start_matches('=').len();
    inside[level..].strip_prefix('[')?;
    let close = format!("]{}]", &inside[..level]);
    Some(text.find(&close).map_or(text.len(), |at| at + close.len()))
}
