//! Turns the key symbols that are typed into characters, and puts a dead key's accent on the next.

use std::ffi::c_uint;
use unicode_normalization::char::compose;
use x11_dl::keysym as x;
use xkeysym::Keysym;

/// Each dead key, with its combining mark and the sign that it types before a space.
const DEAD_KEYS: [(c_uint, char, char); 13] = [
    (x::XK_dead_grave, '\u{300}', '`'),
    (x::XK_dead_acute, '\u{301}', '\''),
    (x::XK_dead_circumflex, '\u{302}', '^'),
    (x::XK_dead_tilde, '\u{303}', '~'),
    (x::XK_dead_macron, '\u{304}', '¯'),
    (x::XK_dead_breve, '\u{306}', '˘'),
    (x::XK_dead_abovedot, '\u{307}', '˙'),
    (x::XK_dead_diaeresis, '\u{308}', '"'),
    (x::XK_dead_abovering, '\u{30a}', '°'),
    (x::XK_dead_doubleacute, '\u{30b}', '˝'),
    (x::XK_dead_caron, '\u{30c}', 'ˇ'),
    (x::XK_dead_cedilla, '\u{327}', '¸'),
    (x::XK_dead_ogonek, '\u{328}', '˛'),
];

#[derive(Clone, Copy, PartialEq)]
struct DeadAccent {
    mark: char,
    alone: char,
}

#[derive(Default)]
pub struct Typist {
    waiting: Option<DeadAccent>,
}

impl Typist {
    /// What a press types. `is_capital` is for a Caps Lock that the layout has not yet applied.
    pub fn press(&mut self, symbol: c_uint, is_capital: bool) -> Option<char> {
        let keysym = Keysym::new(symbol);
        // Shift is pressed between an accent and its capital letter.
        if keysym.is_modifier_key() {
            return None;
        }
        let waiting = self.waiting.take();
        if let Some(accent) = dead_accent(symbol) {
            if waiting == Some(accent) {
                return Some(accent.alone);
            }
            self.waiting = Some(accent);
            return None;
        }
        let mut character = keysym.key_char().filter(|character| !character.is_control())?;
        if is_capital {
            character = capital(character);
        }
        Some(match waiting {
            Some(accent) if character == ' ' => accent.alone,
            Some(accent) => compose(character, accent.mark).unwrap_or(character),
            None => character,
        })
    }

    pub fn forget_accent(&mut self) {
        self.waiting = None;
    }
}

fn dead_accent(symbol: c_uint) -> Option<DeadAccent> {
    let (_, mark, alone) = DEAD_KEYS.into_iter().find(|(key, ..)| *key == symbol)?;
    Some(DeadAccent { mark, alone })
}

/// A letter whose capital is two letters stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(symbols: &[c_uint], is_capital: bool) -> String {
        let mut typist = Typist::default();
        symbols.iter().filter_map(|symbol| typist.press(*symbol, is_capital)).collect()
    }

    #[test]
    fn printable_keys_type_in_any_script_and_the_others_type_nothing() {
        let letters =
            [x::XK_a, x::XK_space, x::XK_eacute, x::XK_Cyrillic_ya, x::XK_KP_7, 0x100_4e2d];
        assert_eq!(typed(&letters, false), "a éя7中");
        assert_eq!(typed(&[x::XK_eacute, x::XK_ssharp, x::XK_1], true), "Éß1");
        let others =
            [x::XK_Return, x::XK_Tab, x::XK_BackSpace, x::XK_Delete, x::XK_Left, x::XK_F11, 0];
        assert_eq!(typed(&others, false), "");
    }

    #[test]
    fn a_dead_key_accents_the_next_letter_only() {
        const HAT: c_uint = x::XK_dead_circumflex;
        assert_eq!(typed(&[HAT, x::XK_o, x::XK_o], false), "ôo");
        assert_eq!(typed(&[HAT, x::XK_Shift_L, x::XK_E], false), "Ê");
        assert_eq!(typed(&[HAT, x::XK_space, HAT, HAT, x::XK_e], false), "^^e");
        assert_eq!(typed(&[HAT, x::XK_x, HAT, x::XK_BackSpace, x::XK_e], false), "xe");
    }
}
