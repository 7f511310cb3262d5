//! Finding the line where a key is written. Lua keeps no record of it, so this reads the text.

use crate::mods::tokens::tokens;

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
        // `key =`, `["key"] =`, or `function mod.key(`.
        let named = match [word(1), word(2), word(3)] {
            [quoted, "]", "="] if token == "[" => Some(quoted.trim_matches(['"', '\''])),
            ["=", ..] if token != "]" => Some(token),
            ["(", ..] if word(-3) == "function" => Some(token),
            _ => None,
        };
        let named = named.map(|key| Step::Key(key.to_owned()));
        let starts = match open.last_mut() {
            Some(Some((table, items))) if matches!(word(-1), "{" | "," | ";") && token != "}" => {
                *items += usize::from(named.is_none());
                path.clone_from(table);
                path.push(named.unwrap_or(Step::Item(*items)));
                true
            }
            Some(Some(_)) => false,
            _ if named.is_some() => {
                path = named.into_iter().collect();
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
