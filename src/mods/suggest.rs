//! Guesses what a misspelt name was meant to be, by counting the edits that would correct it.
//!
//! Letter case and separators are ignored, so that `winLength` finds `win_length`.

/// The cost of a comparison grows with the length of both names, and nobody types one this long.
const MAX_KNOWN_BYTES: usize = 256;

/// The known name that `wrong` most resembles, if any does.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let wrong = plain(&wrong.chars().take(64).collect::<String>());
    let distance = |name: &'a str| {
        let right = plain(name);
        let edits = strsim::damerau_levenshtein(&wrong, &right);
        let short = wrong.len().min(right.len());
        let long = wrong.len().max(right.len());
        let part = short >= 3 && (right.contains(&wrong) || wrong.contains(&right));
        (edits * 3 <= long.max(3) && edits < long.max(1) || part).then_some((edits, name))
    };
    let typable = known.into_iter().filter(|name| name.len() <= MAX_KNOWN_BYTES);
    typable.filter_map(distance).min().map(|(_, name)| name)
}

/// Whether `wrong` is `right` with one wrong keystroke. Short names are all too alike to tell.
pub fn is_slip_for(wrong: &str, right: &str) -> bool {
    (4..=64).contains(&wrong.len())
        && wrong.len().abs_diff(right.len()) <= 1
        && strsim::damerau_levenshtein(wrong, right) == 1
}

/// The end of an error about an unknown name: the nearest known one, or else all of them.
pub fn advice<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(wrong, known.clone()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the choices are {}", known.into_iter().collect::<Vec<_>>().join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_recognised_and_strangers_are_not() {
        let keys = ["columns", "rows", "win_length", "on_move", "wrap"];
        for (wrong, right) in [
            ("colums", "columns"),
            ("row", "rows"),
            ("winLength", "win_length"),
            ("length", "win_length"),
            ("onMove", "on_move"),
            ("warp", "wrap"),
        ] {
            assert_eq!(nearest(wrong, keys), Some(right));
        }
        assert_eq!(nearest("banana", keys), None);
    }

    #[test]
    fn a_huge_name_is_not_compared() {
        assert_eq!(nearest("aaaa", ["a".repeat(1000).as_str()]), None);
    }
}
