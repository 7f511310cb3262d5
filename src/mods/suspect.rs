//! Guessing where a mod hides state, once games have shown that it does.

use super::tokens::tokens;
use std::collections::HashSet;

/// The first of the file's own locals that a function changes, and the line where it does.
pub fn changed_local(text: &str) -> Option<(&str, usize)> {
    let (words, lines): (Vec<_>, Vec<_>) = tokens(text).into_iter().unzip();
    let (mut outer, mut inner) = (HashSet::new(), HashSet::new());
    let (mut open, mut functions) = (Vec::new(), 0);
    for (index, &word) in words.iter().enumerate() {
        let (before, after) = (&words[..index], &words[index + 1..]);
        match word {
            "local" | "for" if functions > 0 => inner.extend(names(after)),
            "local" => outer.extend(names(after)),
            "function" | "if" | "do" | "repeat" | "{" => {
                open.push(word);
                functions += usize::from(word == "function");
            }
            "end" | "until" | "}" => {
                functions -= usize::from(open.pop() == Some("function"));
                if functions == 0 {
                    inner.clear();
                }
            }
            _ if functions == 0 || !outer.contains(word) || inner.contains(word) => {}
            _ if before.ends_with(&["."]) || before.ends_with(&[":"]) => {}
            _ => {
                let edited = matches!(before, [.., "table", ".", "insert" | "remove", "("]);
                if edited || open.last() != Some(&"{") && is_assigned(after) {
                    return Some((word, lines[index]));
                }
            }
        }
    }
    None
}

/// The list `a, b, c` at the start of `words`.
fn names<'a>(words: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let more = words.chunks(2).take_while(|pair| pair.ends_with(&[","])).count();
    words.iter().copied().step_by(2).take(more + 1)
}

/// Whether `words` go on, past any fields and indices, with `=`.
fn is_assigned(words: &[&str]) -> bool {
    /// Longer than any target that a person writes, and it keeps the scan linear.
    const MAX_WORDS: usize = 64;
    let (mut depth, mut words) = (0, words.iter().take(MAX_WORDS));
    while let Some(&word) = words.next() {
        match word {
            "[" => depth += 1,
            "]" if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            "." => _ = words.next(),
            _ => return word == "=",
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_a_change_to_an_outer_local_and_no_look_alike() {
        let found = |body: &str| {
            let text =
                format!("local a, n = {{}}, 0\nn = 1\nreturn {{ f = function(g)\n{body}\nend }}");
            changed_local(&text).map(|(name, line)| format!("{name}:{line}"))
        };
        for body in ["a[g[1]].x = 1", "table.insert(a, 1)", "if g then a = nil end"] {
            assert_eq!(found(body).as_deref(), Some("a:4"), "{body}");
        }
        assert_eq!(found("n = n + 1").as_deref(), Some("n:4"));
        for body in
            ["local n = 1 n = 2", "for n = 1, 2 do end", "g.n = n == 1", "g[n] = { n = a[1] }"]
        {
            assert_eq!(found(body), None, "{body}");
        }
    }
}
