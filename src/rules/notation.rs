//! Moves, and how they are written: `[name:]column[rN][@row]`.
//!
//! A column is a number, or a letter that may be followed by the row where the piece lands, as in
//! `d2`. Letters are only read. Moves are always written with numbers.

use super::{Deal, Game, Illegal, MoveError, Played, Referee, Ruleset};

/// Up to this many columns, a run of digits is one drop for each digit.
const DIGIT_COLUMNS: u8 = 9;
/// Only this many columns have a letter.
const LETTER_COLUMNS: u8 = 26;

/// A final placement, never keystrokes. Each has one form, so equal moves compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The piece or action, as an index into the ruleset's offers.
    pub offer: u8,
    /// The first rotation with the piece's shape.
    pub rotation: u8,
    /// Of the leftmost cell. 0 for an action with no aim.
    pub column: u8,
    /// Of the top cell, for a steered piece that rests where a straight drop would not put it.
    pub row: Option<u8>,
}

impl Move {
    pub fn new(offer: u8, column: u8) -> Self {
        Self { offer, rotation: 0, column, row: None }
    }
}

impl Ruleset {
    /// Cuts a list of moves into the text of each.
    pub fn split_moves<'a>(&self, list: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let runs = self.columns() <= DIGIT_COLUMNS;
        let words = list.split(|c: char| c == ',' || c.is_whitespace());
        words.flat_map(move |word| {
            let run = runs && word.bytes().all(|byte| byte.is_ascii_digit());
            word.split_inclusive(move |_| run)
        })
    }

    /// Reads one move. Whether it can be played is the referee's to say.
    pub fn read_move(&self, game: &Game, text: &str) -> Result<Move, Illegal> {
        if game.is_over() {
            return Err(Illegal::Over);
        }
        let (name, place) = self.split_name(text)?;
        let index = match name {
            None => game.default_piece(),
            Some(name) => {
                let index = self.offer_named(name.as_bytes());
                index.ok_or_else(|| Illegal::UnknownName(self.offer_names()))?
            }
        };
        let offer = self.offer(index);
        let place = match (place, offer.is_aimed()) {
            (Some(place), true) => WrittenPlace::read(place)?,
            (None, false) => return Ok(Move::new(index, 0)),
            (None, true) => return Err(Illegal::NeedsColumn(offer.name.clone())),
            (Some(_), false) => return Err(Illegal::NotAimed(offer.name.clone())),
        };
        let Some(column) = from_one(place.column, self.columns().into()) else {
            return Err(match number(text) {
                Ok(10..) => Illegal::RunOfDigits(self.columns()),
                _ if place.is_lettered => Illegal::NoSuchLetter(self.last_letter()),
                _ => Illegal::NoSuchColumn(self.columns()),
            });
        };
        let mut mv = Move::new(index, column);
        if let Some(rotation) = place.rotation {
            let piece = offer.piece().ok_or(Illegal::NotAPiece)?;
            let count = piece.rotations.len();
            let rotation = from_one(rotation, count).ok_or(Illegal::NoSuchRotation(count))?;
            mv.rotation = piece.shape(rotation).first_alike;
        }
        if let Some(row) = place.steered_row {
            let shape = self.steered(index).ok_or(Illegal::NotSteered)?.shape(mv.rotation);
            let row = from_one(row, self.rows().into()).ok_or(Illegal::Unreachable)?;
            if shape.landing_row(game.board(), mv.column) != Some(row) {
                mv.row = Some(row);
            }
        }
        if let Some(row) = place.row_from_bottom {
            self.check_landing_row(game, mv, row)?;
        }
        Ok(mv)
    }

    /// Cuts a move into its name and its place, either of which may be left out. A word such as
    /// `d2` could be either, and it is a name if the mod has a piece or an action called that.
    fn split_name<'a>(&self, text: &'a str) -> Result<(Option<&'a str>, Option<&'a str>), Illegal> {
        if let Some((name, place)) = text.split_once(':') {
            return Ok((Some(name), Some(place)));
        }
        if !text.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Ok((None, Some(text)));
        }
        if self.offer_named(text.as_bytes()).is_some() {
            return Ok((Some(text), None));
        }
        match WrittenPlace::read(text) {
            Ok(place) if place.column <= self.columns().into() => Ok((None, Some(text))),
            Ok(_) => Err(Illegal::NeitherColumnNorName {
                last_letter: self.last_letter(),
                names: self.offer_names(),
            }),
            Err(_) => Err(Illegal::UnknownName(self.offer_names())),
        }
    }

    /// Checks that the lowest cell of the piece lands in `written_row`, counted from the bottom.
    fn check_landing_row(&self, game: &Game, mv: Move, written_row: usize) -> Result<(), Illegal> {
        // A reason such as a full column says more than a wrong row would.
        self.check_candidate(game, mv)?;
        let offer = self.offer(mv.offer);
        let Some((piece, landing)) = offer.piece().zip(self.landing(game.board(), mv)) else {
            return Err(Illegal::NoLandingRow(offer.name.clone()));
        };
        let rows_below = self.rows() - landing.row - piece.shape(mv.rotation).height;
        let row = rows_below + 1;
        if written_row != usize::from(row) {
            return Err(Illegal::WrongRow { letter: column_letter(mv.column), row });
        }
        Ok(())
    }

    fn offer_names(&self) -> String {
        let names: Vec<_> = self.offers.iter().map(|offer| offer.name.as_str()).collect();
        names.join(", ")
    }

    fn last_letter(&self) -> char {
        column_letter(self.columns().min(LETTER_COLUMNS) - 1)
    }

    pub fn write_move(&self, mv: Move) -> String {
        let offer = self.offer(mv.offer);
        if !offer.is_aimed() {
            return offer.name.clone();
        }
        let default = mv.offer == 0 || self.deal != Deal::Choose && offer.piece().is_some();
        let name = if default { String::new() } else { format!("{}:", offer.name) };
        let rotation =
            if mv.rotation == 0 { String::new() } else { format!("r{}", mv.rotation + 1) };
        let row = mv.row.map_or_else(String::new, |row| format!("@{}", row + 1));
        format!("{name}{}{rotation}{row}", mv.column + 1)
    }

    /// One run of digits where that can say it all, and otherwise commas, which need no quoting.
    pub fn write_moves(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let words: Vec<String> = moves.into_iter().map(|mv| self.write_move(mv)).collect();
        let digit = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
        let run = self.columns() <= DIGIT_COLUMNS && words.iter().all(digit);
        words.join(if run { "" } else { "," })
    }
}

/// The part of a move after its name, with each number as it was written, counting from 1.
struct WrittenPlace {
    column: usize,
    is_lettered: bool,
    /// The 2 of `d2`.
    row_from_bottom: Option<usize>,
    rotation: Option<usize>,
    /// The number after `@`, which counts from the top.
    steered_row: Option<usize>,
}

impl WrittenPlace {
    fn read(text: &str) -> Result<Self, Illegal> {
        // The letter comes off first, because `r` is a column as well as the mark of a rotation.
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let rest = if letter.is_some() { &text[1..] } else { text };
        let (rest, steered_row) = suffix(rest, '@')?;
        let (digits, rotation) = suffix(rest, 'r')?;
        let column = match letter {
            Some(letter) => usize::from(letter.to_ascii_lowercase() - b'a') + 1,
            None => number(digits)?,
        };
        let is_lettered = letter.is_some();
        let has_row = is_lettered && !digits.is_empty();
        let row_from_bottom = if has_row { Some(number(digits)?) } else { None };
        Ok(Self { column, is_lettered, row_from_bottom, rotation, steered_row })
    }
}

fn column_letter(column: u8) -> char {
    char::from(b'a' + column)
}

fn suffix(text: &str, mark: char) -> Result<(&str, Option<usize>), Illegal> {
    match text.split_once(mark) {
        Some((before, after)) => Ok((before, Some(number(after)?))),
        None => Ok((text, None)),
    }
}

fn number(text: &str) -> Result<usize, Illegal> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Illegal::Unreadable);
    }
    Ok(text.parse().unwrap_or(usize::MAX))
}

fn from_one(number: usize, count: usize) -> Option<u8> {
    (1..=count).contains(&number).then(|| number as u8 - 1)
}

/// A move in a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    /// Its place in the list, from 1.
    pub number: usize,
    pub text: String,
    pub cause: MoveError,
}

impl std::fmt::Display for ReplayError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { number, text, cause } = self;
        match cause {
            MoveError::Illegal(why) => write!(f, "move {number} (`{text}`) is illegal: {why}"),
            MoveError::Fault(fault) => write!(f, "{fault}\nwhile playing move {number} (`{text}`)"),
        }
    }
}

impl std::error::Error for ReplayError {}

/// A move of a list, and the game after it.
pub type Replay = Result<(Move, Played), ReplayError>;

impl Referee {
    /// Plays a list of moves from `game`, one for each item, and ends with the first error.
    pub fn replay<'a>(
        &'a self,
        game: &Game,
        list: &'a str,
    ) -> impl Iterator<Item = Replay> + use<'a> {
        let mut game = Some(game.clone());
        self.rules().split_moves(list).enumerate().map_while(move |(index, text)| {
            let before = game.take()?;
            let mv = self.rules().read_move(&before, text).map_err(MoveError::from);
            let step = mv.and_then(|mv| Ok((mv, self.play(&before, mv)?)));
            game = step.as_ref().ok().map(|(_, played)| played.game.clone());
            let text = || text.chars().take(80).collect();
            Some(step.map_err(|cause| ReplayError { number: index + 1, text: text(), cause }))
        })
    }

    /// The game after a whole list of moves.
    pub fn play_all(&self, from: Played, list: &str) -> Result<Played, ReplayError> {
        self.replay(&from.game, list).try_fold(from, |_, step| Ok(step?.1))
    }
}
