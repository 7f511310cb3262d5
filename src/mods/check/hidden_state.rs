//! Guesses where a mod hides state, once games have shown that it does.
//!
//! The usual cause is a local at the top of the file that a hook assigns or adds to.

use crate::mods::scan::{FileNames, NameRole, NameScope, NameUse};
/// The first of the file's own locals that a function changes, and the line where it does.
pub fn changed_local(text: &str) -> Option<(String, usize)> {
    let outlives_its_hook = |it: &NameUse| {
        it.scope == NameScope::File && it.role == NameRole::Changed && it.is_in_function
    };
    FileNames::of(text).uses.into_iter().find(outlives_its_hook).map(|it| (it.name, it.line))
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
        for body in [
            "g.f = function(n) n = 1 end",
            "local n = 1 n = 2",
            "for n = 1, 2 do end",
            "g.n = n == 1",
            "g[n] = { n = a[1] }",
        ] {
            assert_eq!(found(body), None, "{body}");
        }
    }
}
