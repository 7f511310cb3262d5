//! How moves are written: `[name:]column[rN][@row][kN]`.
//!
//! A column is a number, or a letter that may be followed by the row where the piece lands, as in
//! `d2`. Letters are only read. Moves are always written with numbers.

use super::{Aim, Column, Deal, FilledOffer, Game, Illegal, Kick, Move, OfferId, Row, Ruleset};

/// Up to this many columns, a run of digits is one drop for each digit.
const DIGIT_COLUMNS: u8 = 9;
/// Only this many columns have a letter.
const LETTER_COLUMNS: u8 = 26;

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
            None if self.pieces().all(|(piece, _)| self.offer(piece).stock == Some(0)) => {
                return Err(Illegal::NeedsName(self.offer_names()));
            }
            None => game.default_piece().offer,
            Some(name) => {
                let index = self.offer_named(name.as_bytes());
                index.ok_or_else(|| Illegal::UnknownName(self.offer_names()))?
            }
        };
        let offer = self.offer(index);
        let place = match (place, offer.aim) {
            (None, Aim::None) => return Ok(Move::new(index, Column(0))),
            (Some(_), Aim::None) => return Err(Illegal::NotAimed(offer.name.clone())),
            (_, Aim::Row) => return self.read_row_move(index, place),
            (None, Aim::Column) => return Err(Illegal::NeedsColumn(offer.name.clone())),
            (None, Aim::Cell) => return Err(Illegal::NeedsCell(offer.name.clone())),
            (Some(place), Aim::Cell) if place.starts_with('@') => {
                return Err(Illegal::NeedsCell(offer.name.clone()));
            }
            (Some(place), _) => WrittenPlace::read(place)?,
        };
        let Some(column) = from_one(place.column, self.columns().into()) else {
            return Err(match number(text) {
                Ok(10..) => Illegal::RunOfDigits(self.columns()),
                _ if place.is_lettered => Illegal::NoSuchLetter(self.last_letter()),
                _ => Illegal::NoSuchColumn(self.columns()),
            });
        };
        let mut mv = Move::new(index, Column(column));
        if let Some(rotation) = place.rotation {
            let piece = offer.piece().ok_or(Illegal::NotAPiece)?;
            let count = piece.rotations.len();
            let rotation = from_one(rotation, count).ok_or(Illegal::NoSuchRotation(count))?;
            mv.rotation = piece.first_alike(rotation, game.filled(index).slots);
        }
        if let Some(kick) = place.kick {
            self.steered(index).filter(|piece| piece.has_spin).ok_or(Illegal::NoSpin)?;
            mv.kick = Some(kick.try_into().ok().and_then(Kick::new).ok_or(Illegal::NoSuchSpin)?);
        }
        if offer.aim == Aim::Cell {
            return Ok(Move { row: Some(self.aimed_row(mv, &place)?), ..mv });
        }
        if let Some(row) = place.row_from_top {
            let shape = self.steered(index).ok_or(Illegal::NotSteered)?.shape(mv.rotation);
            let row = from_one(row, self.rows().into()).map(Row).ok_or(Illegal::Unreachable)?;
            if shape.landing_row(game.board(), mv.column) != Some(row) {
                mv.row = Some(row);
            }
        }
        if let Some(row) = place.row_from_bottom {
            self.check_landing_row(game, mv, row)?;
        }
        Ok(mv)
    }

    fn read_row_move(&self, offer: OfferId, place: Option<&str>) -> Result<Move, Illegal> {
        let Some(row) = place.and_then(|place| place.strip_prefix('@')) else {
            return Err(Illegal::NeedsRow(self.offer(offer).name.clone()));
        };
        Ok(Move { row: Some(self.row_numbered(number(row)?)?), ..Move::new(offer, Column(0)) })
    }

    /// The top row of a move that is aimed at a cell. In `d2`, the 2 is the row of its lowest cell.
    fn aimed_row(&self, mv: Move, place: &WrittenPlace) -> Result<Row, Illegal> {
        let offer = self.offer(mv.offer);
        match (place.row_from_top, place.row_from_bottom) {
            (Some(row), None) => self.row_numbered(row),
            (None, Some(row)) => {
                let rows_below = self.row_numbered(row)?.0;
                let height = offer.piece().map_or(1, |piece| piece.shape(mv.rotation).height);
                self.rows().checked_sub(rows_below + height).map(Row).ok_or(Illegal::NoRoom)
            }
            (Some(_), Some(_)) => Err(Illegal::Unreadable),
            (None, None) => Err(Illegal::NeedsCell(offer.name.clone())),
        }
    }

    fn row_numbered(&self, number: usize) -> Result<Row, Illegal> {
        from_one(number, self.rows().into()).map(Row).ok_or(Illegal::NoSuchRow(self.rows()))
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
        let rows_below = self.rows() - landing.row.0 - piece.shape(mv.rotation).height;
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
        column_letter(Column(self.columns().min(LETTER_COLUMNS) - 1))
    }

    pub fn write_move(&self, mv: Move) -> String {
        let offer = self.offer(mv.offer);
        if offer.aim == Aim::None {
            return offer.name.clone();
        }
        let default =
            mv.offer == OfferId::FIRST || self.deal != Deal::Choose && offer.piece().is_some();
        let name = if default { String::new() } else { format!("{}:", offer.name) };
        let rotation =
            if mv.rotation == 0 { String::new() } else { format!("r{}", mv.rotation + 1) };
        let row = mv.row.map_or_else(String::new, |row| format!("@{}", row.number()));
        let column =
            if offer.aim.has_column() { mv.column.number().to_string() } else { String::new() };
        let kick = mv.kick.map_or_else(String::new, |kick| format!("k{kick}"));
        format!("{name}{column}{rotation}{row}{kick}")
    }

    /// A piece's name, and the marks of the kinds in its slots if it has any, as in `pair:rg`.
    pub fn write_piece(&self, piece: FilledOffer) -> String {
        let name = &self.offer(piece.offer).name;
        let kinds = &piece.slots.0[..self.slot_count(piece.offer)];
        let marks: String = kinds.iter().filter_map(|&kind| self.kind(kind).mark).collect();
        if marks.is_empty() { name.clone() } else { format!("{name}:{marks}") }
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
    row_from_top: Option<usize>,
    kick: Option<usize>,
}

impl WrittenPlace {
    fn read(text: &str) -> Result<Self, Illegal> {
        // The letter comes off first, because `r` and `k` are columns as well as marks.
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let rest = if letter.is_some() { &text[1..] } else { text };
        let (rest, kick) = suffix(rest, 'k')?;
        let (rest, row_from_top) = suffix(rest, '@')?;
        let (digits, rotation) = suffix(rest, 'r')?;
        let column = match letter {
            Some(letter) => usize::from(letter.to_ascii_lowercase() - b'a') + 1,
            None => number(digits)?,
        };
        let is_lettered = letter.is_some();
        let has_row = is_lettered && !digits.is_empty();
        let row_from_bottom = if has_row { Some(number(digits)?) } else { None };
        Ok(Self { column, is_lettered, row_from_bottom, rotation, row_from_top, kick })
    }
}

fn column_letter(column: Column) -> char {
    char::from(b'a' + column.0)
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
