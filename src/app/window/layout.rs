//! Which character a key stands for, on any keyboard layout and any system.
//!
//! A key's position is named by what a US keyboard has there. The digit row goes by position, and
//! every other key by what it prints. A letter that the layout has nowhere also goes by position,
//! which covers all the letters of a Russian or a Greek layout.

use crate::controls::KeyCode;

/// `printed` is what the key types with no modifier, and `layout_has` says whether any key types
/// that lower-case letter.
pub fn character_key(
    position: Option<char>,
    printed: Option<char>,
    layout_has: impl Fn(char) -> bool,
) -> Option<KeyCode> {
    let printed = printed.filter(char::is_ascii_graphic).map(|it| it.to_ascii_lowercase());
    let prints_a_letter = printed.is_some_and(|it| it.is_ascii_lowercase());
    let character = match position {
        Some(digit @ '0'..='9') => digit,
        Some(letter @ 'a'..='z') if !prints_a_letter && !layout_has(letter) => letter,
        _ => printed?,
    };
    Some(KeyCode::Character(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_go_by_position_and_so_do_the_letters_that_a_layout_lacks() {
        for (layout, position, printed, has_the_letter, expected) in [
            ("French", '6', '-', true, Some('6')),
            ("French", 'q', 'a', true, Some('a')),
            ("French", 'm', ',', true, Some(',')),
            ("German", '/', '-', true, Some('-')),
            ("German", ';', 'ö', true, None),
            ("Turkish", 'i', 'ı', true, None),
            ("Russian", 'u', 'г', false, Some('u')),
            ("Greek", 'q', ';', false, Some('q')),
            ("Esperanto", 'w', 'ĝ', false, Some('w')),
        ] {
            let code = character_key(Some(position), Some(printed), |_| has_the_letter);
            assert_eq!(code, expected.map(KeyCode::Character), "{layout} {printed}");
        }
    }
}
