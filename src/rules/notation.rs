//! Moves, and how they are written: `[name:]column[rN][@row]`.

use super::{Deal, Game, Illegal, MoveError, Played, Referee, Ruleset};

/// Up to this many columns, a run of digits is one drop for each digit.
const DIGIT_COLUMNS: u8 = 9;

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
        let (name, place) = match text.split_once(':') {
            Some((name, place)) => (Some(name), Some(place)),
            None if text.starts_with(|c: char| c.is_ascii_alphabetic()) => (Some(text), None),
            None => (None, Some(text)),
        };
        let index = match name {
            None => game.default_piece(),
            Some(name) => self.offer_named(name.as_bytes()).ok_or_else(|| {
                let names: Vec<_> = self.offers.iter().map(|offer| offer.name.as_str()).collect();
                Illegal::UnknownName(names.join(", "))
            })?,
        };
        let offer = self.offer(index);
        let place = match (place, offer.is_aimed()) {
            (Some(place), true) => place,
            (None, false) => return Ok(Move::new(index, 0)),
            (None, true) => return Err(Illegal::NeedsColumn(offer.name.clone())),
            (Some(_), false) => return Err(Illegal::NotAimed(offer.name.clone())),
        };
        let (place, row) = suffix(place, '@')?;
        let (column, rotation) = suffix(place, 'r')?;
        let missing = match number(text) {
            Ok(10..) => Illegal::RunOfDigits(self.columns()),
            _ => Illegal::NoSuchColumn(self.columns()),
        };
        let column = from_one(number(column)?, self.columns().into());
        let mut mv = Move::new(index, column.ok_or(missing)?);
        if let Some(rotation) = rotation {
            let piece = offer.piece().ok_or(Illegal::NotAPiece)?;
            let count = piece.rotations.len();
            let rotation = from_one(rotation, count).ok_or(Illegal::NoSuchRotation(count))?;
            mv.rotation = piece.shape(rotation).first_alike;
        }
        if let Some(row) = row {
            let shape = self.steered(index).ok_or(Illegal::NotSteered)?.shape(mv.rotation);
            let row = from_one(row, self.rows().into()).ok_or(Illegal::Unreachable)?;
            mv.row =
                Some(row).filter(|&row| shape.landing_row(game.board(), mv.column) != Some(row));
        }
        Ok(mv)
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
