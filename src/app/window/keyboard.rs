//! Key codes and typed characters to presses, with a repeat of our own.

use crate::app::event::{Event, Key};
use minifb::Key as Code;

/// The digit row of a French keyboard, without Shift.
const AZERTY_DIGITS: &str = "&é\"'(-è_ç";
/// No system waits longer than this before it repeats a held key, in milliseconds.
const FIRST_ECHO_MS: f64 = 1100.0;
/// A system's repeats follow each other faster than this, and a finger's presses do not.
const ECHO_MS: f64 = 90.0;

/// What the platform reports. A character comes right after the key that typed it.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Down(Code),
    Up(Code),
    Typed(char),
}

/// How a held key repeats, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    delay: f64,
    /// Down's own, since hurrying a piece is no step to be counted.
    down_delay: f64,
    interval: f64,
}

impl Tempo {
    /// For a selector that wraps, and for menus.
    pub const CALM: Self = Self { delay: 320.0, down_delay: 320.0, interval: 100.0 };
    /// For a steered piece.
    pub const BRISK: Self = Self { delay: 160.0, down_delay: 90.0, interval: 40.0 };
}

struct Held {
    code: Code,
    key: Option<Key>,
    /// When it was pressed, or last repeated.
    since: f64,
    repeating: bool,
}

/// The last character that came with no key code, and so will come with no release.
struct Bare {
    character: char,
    at: f64,
    /// It may be the system's first repeat, which only the lack of a second can disprove.
    doubtful: bool,
}

#[derive(Default)]
pub struct Keyboard {
    /// In the order they were pressed.
    held: Vec<Held>,
    bare: Option<Bare>,
    /// The digit row has given digit codes, so the keys `'` and `-` are not part of it.
    plain_digits: bool,
}

impl Keyboard {
    /// The events that `strokes` amount to at `now`, then the repeats that are due.
    pub fn read(&mut self, strokes: &[Stroke], now: f64, tempo: Tempo) -> Vec<Event> {
        let mut pressed = Vec::new();
        let mut strokes = strokes.iter().peekable();
        while let Some(stroke) = strokes.next() {
            match *stroke {
                Stroke::Up(code) => self.release(code, now),
                Stroke::Typed(character) => pressed.extend(self.type_bare(character, now)),
                Stroke::Down(code) => {
                    let types = named(code).is_none() && !is_modifier(code);
                    let typed = match strokes.next_if(|s| types && matches!(s, Stroke::Typed(_))) {
                        Some(Stroke::Typed(character)) => Some(*character),
                        _ => None,
                    };
                    pressed.extend(self.press(code, typed, now));
                }
            }
        }
        if let Some(bare) = self.bare.as_mut().filter(|b| b.doubtful && now - b.at > ECHO_MS) {
            bare.doubtful = false;
            pressed.extend(key_of_character(bare.character));
        }
        pressed.into_iter().map(Event::Press).chain(self.repeats(now, tempo)).collect()
    }

    /// Releases go to whichever window has the focus, so those of a lost one never come.
    pub fn release_all(&mut self) {
        (self.held, self.bare) = (Vec::new(), None);
    }

    /// Whether time alone will bring no event.
    pub fn is_idle(&self) -> bool {
        self.held.is_empty() && self.bare.as_ref().is_none_or(|bare| !bare.doubtful)
    }

    fn holds(&self, codes: &[Code]) -> bool {
        self.held.iter().any(|held| codes.contains(&held.code))
    }

    fn press(&mut self, code: Code, typed: Option<char>, now: f64) -> Option<Key> {
        if self.holds(&[code]) {
            return None;
        }
        let key = self.meaning(code, typed);
        // macOS sends no release for a key pressed with Command.
        if !self.holds(&COMMAND) || is_modifier(code) {
            self.held.push(Held { code, key, since: now, repeating: false });
        }
        key
    }

    fn release(&mut self, code: Code, now: f64) {
        let Some(index) = self.held.iter().position(|held| held.code == code) else { return };
        let overridden = self.held.remove(index).key.and_then(opposite);
        // The other direction takes over as a new press would, not with a jump.
        for held in self.held[..index].iter_mut().filter(|held| held.key == overridden) {
            (held.since, held.repeating) = (now, false);
        }
    }

    fn meaning(&mut self, code: Code, typed: Option<char>) -> Option<Key> {
        let shift = self.holds(&[Code::LeftShift, Code::RightShift]);
        if let Some(key) = named(code) {
            return Some(if key == Key::Tab && shift { Key::BackTab } else { key });
        }
        // minifb keeps this one from Windows, which would close the window itself.
        if code == Code::F4 && self.holds(&[Code::LeftAlt, Code::RightAlt]) {
            return Some(Key::Quit);
        }
        let offset = |first: Code, last: Code| {
            (first as u8..=last as u8).contains(&(code as u8)).then(|| code as u8 - first as u8)
        };
        let in_row = offset(Code::Key1, Code::Key9);
        self.plain_digits |= in_row.is_some();
        if let Some(index) = in_row.or(offset(Code::NumPad1, Code::NumPad9)) {
            return Some(Key::Digit(index + 1));
        }
        // Windows and macOS name a key by its place, so what it typed comes first.
        let character = match typed {
            Some(control @ '\u{1}'..='\u{1a}') => char::from(b'a' + control as u8 - 1),
            Some(character) if character.is_ascii() => character,
            _ => char::from(b'a' + offset(Code::A, Code::Z)?),
        };
        if self.holds(&[Code::LeftCtrl, Code::RightCtrl]) || self.holds(&COMMAND) {
            return match character.to_ascii_lowercase() {
                'z' if !shift => Some(Key::Undo),
                'z' | 'y' => Some(Key::Redo),
                'q' => Some(Key::Quit),
                _ => None,
            };
        }
        let in_french_row = matches!(code, Code::Apostrophe | Code::Minus) && !self.plain_digits;
        key_of_character(character).filter(|_| character.is_alphanumeric() || in_french_row)
    }

    fn type_bare(&mut self, character: char, now: f64) -> Option<Key> {
        let key = key_of_character(character)?;
        self.plain_digits = false;
        let gap = self.bare.as_ref().filter(|b| b.character == character).map(|b| now - b.at);
        let doubtful = gap.is_some_and(|gap| (ECHO_MS..FIRST_ECHO_MS).contains(&gap));
        self.bare = Some(Bare { character, at: now, doubtful });
        gap.is_none_or(|gap| gap >= FIRST_ECHO_MS).then_some(key)
    }

    fn repeats(&mut self, now: f64, tempo: Tempo) -> Vec<Event> {
        use Key::{Down, Left, PageDown, PageUp, Redo, Right, Undo, Up};
        let mut due = Vec::new();
        let mut overridden = Vec::new();
        for held in self.held.iter_mut().rev() {
            let Some(key @ (Left | Right | Up | Down | PageUp | PageDown | Undo | Redo)) = held.key
            else {
                continue;
            };
            overridden.extend(opposite(key));
            let delay = if key == Down { tempo.down_delay } else { tempo.delay };
            let wait = if held.repeating { tempo.interval } else { delay };
            if now - held.since >= wait && !overridden.contains(&key) {
                // The beat is kept from frame to frame, but a stall is not made up for.
                held.since = (held.since + wait).max(now - tempo.interval / 2.0);
                held.repeating = true;
                due.push(Event::Repeat(key));
            }
        }
        due
    }
}

const COMMAND: [Code; 2] = [Code::LeftSuper, Code::RightSuper];

fn is_modifier(code: Code) -> bool {
    use Code::{LeftAlt, LeftCtrl, LeftShift, RightAlt, RightCtrl, RightShift};
    matches!(code, LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt)
        || COMMAND.contains(&code)
}

fn opposite(key: Key) -> Option<Key> {
    match key {
        Key::Left => Some(Key::Right),
        Key::Right => Some(Key::Left),
        _ => None,
    }
}

fn named(code: Code) -> Option<Key> {
    Some(match code {
        Code::Left => Key::Left,
        Code::Right => Key::Right,
        Code::Up => Key::Up,
        Code::Down => Key::Down,
        Code::Space => Key::Space,
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Escape => Key::Escape,
        Code::Tab => Key::Tab,
        Code::Home => Key::Home,
        Code::End => Key::End,
        Code::PageUp => Key::PageUp,
        Code::PageDown => Key::PageDown,
        Code::Pause => Key::Pause,
        Code::F1 => Key::Help,
        _ => return None,
    })
}

fn key_of_character(character: char) -> Option<Key> {
    let digit = |row: &str| row.chars().position(|digit| digit == character);
    match digit("123456789").or(digit(AZERTY_DIGITS)) {
        Some(index) => Some(Key::Digit(index as u8 + 1)),
        None => Key::of_letter(character.to_ascii_lowercase()),
    }
}
