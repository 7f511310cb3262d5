//! Finding the line where a key is written. Lua keeps no record of it, so this reads the text.

/// One step down into a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    /// From 1.
    Item(usize),
}

/// Deeper tables are not followed, which keeps the scan linear.
const MAX_DEPTH: usize = 16;

/// The line of the field or assignment whose own path ends with `wanted`; the last, if several do.
pub fn line_of(text: &str, wanted: &[Step]) -> Option<usize> {
    let (mut found, tokens) = (None, tokens(text));
    // For each open bracket or block: the path of the field being read, if it is a table's braces.
    let mut open: Vec<Option<(Vec<Step>, usize)>> = Vec::new();
    let mut path: Vec<Step> = Vec::new();
    for (index, &(token, line)) in tokens.iter().enumerate() {
        let word = |offset: isize| {
            index.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |t| t.0)
        };
        let named = word(1) == "=" && token.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let starts = match open.last_mut() {
            Some(Some((table, items))) if matches!(word(-1), "{" | "," | ";") && token != "}" => {
                *items += usize::from(!named);
                path.clone_from(table);
                path.push(if named { Step::Key(token.to_owned()) } else { Step::Item(*items) });
                true
            }
            Some(Some(_)) => false,
            _ if named => {
                path = vec![Step::Key(token.to_owned())];
                true
            }
            _ => false,
        };
        if starts && path.ends_with(wanted) {
            found = Some(line);
        }
        match token {
            "{" if open.len() < MAX_DEPTH => open.push(Some((path.clone(), 0))),
            "{" | "(" | "[" | "function" | "if" | "do" | "repeat" => open.push(None),
            "}" | ")" | "]" | "end" | "until" => _ = open.pop(),
            "return" => path.clear(),
            _ => {}
        }
    }
    found
}

/// Words, strings and signs with their lines, and no comments.
fn tokens(text: &str) -> Vec<(&str, usize)> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_found_past_comments_strings_and_functions() {
        let text = r#"-- stock = 1
            return {
              pieces = {
                { name = "a,}", stock = 1, play = function(a, b) if a then f(1, 2) end end },
                --[[ { stock = 0 }, ]]
                {
                  stock = 2,
                },
              },
            }"#;
        let stock =
            |item| [Step::Key("pieces".into()), Step::Item(item), Step::Key("stock".into())];
        assert_eq!([1, 2, 3].map(|item| line_of(text, &stock(item))), [Some(4), Some(7), None]);
        assert_eq!(line_of("local mod = {}\nmod.rows = 0", &[Step::Key("rows".into())]), Some(2));
    }
}
