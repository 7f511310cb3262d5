//! Why a move is refused.

use super::Fault;

/// Columns and rotations in here count from 1, as they were written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("a move is written [name:]column[rN][@row][kN], such as 4, pop:4 or 5r2")]
    Unreadable,
    #[error("the round is over")]
    Over,
    #[error("there is no piece or action of that name; this mod has {0}")]
    UnknownName(String),
    #[error("there is no such column: they run from 1 to {0}")]
    NoSuchColumn(u8),
    #[error(
        "there is no such column: they run from 1 to {0}, so moves are separated by spaces or commas"
    )]
    RunOfDigits(u8),
    #[error("there is no such column: their letters run from a to {0}")]
    NoSuchLetter(char),
    #[error(
        "there is no such column, as their letters run from a to {last_letter}, and there is no \
         piece or action of that name; this mod has {names}"
    )]
    NeitherColumnNorName { last_letter: char, names: String },
    #[error("the piece would land in row {row} from the bottom, which is {letter}{row}")]
    WrongRow { letter: char, row: u8 },
    #[error("`{0}` does not land in a row there, so write the column's letter alone")]
    NoLandingRow(String),
    #[error("there is no such rotation: this piece has {0}")]
    NoSuchRotation(usize),
    #[error("`{0}` needs a column, as in {0}:1")]
    NeedsColumn(String),
    #[error("`{0}` is not aimed, so it is written with no column")]
    NotAimed(String),
    #[error("only a piece has rotations")]
    NotAPiece,
    #[error("`{0}` is aimed at a cell, so it needs a column and a row, as in {0}:4@2")]
    NeedsCell(String),
    #[error("`{0}` is aimed at a row, so it is written with no column, as in {0}:@2")]
    NeedsRow(String),
    #[error("there is no such row: they run from 1 to {0}")]
    NoSuchRow(u8),
    #[error(
        "this mod has no piece to play, so a move starts with an action's name and a colon: {0}"
    )]
    NeedsName(String),
    #[error("that cell is taken")]
    CellTaken,
    #[error("only a steered piece, or a move that is aimed at a cell or a row, takes @row")]
    NotSteered,
    #[error("column {0} is full")]
    ColumnFull(u8),
    #[error("the piece does not fit there")]
    NoRoom,
    #[error("the piece cannot reach that place and rest there")]
    Unreachable,
    #[error("only a steered piece with `spin` takes kN")]
    NoSpin,
    #[error("no rotation brings the piece there by that kick")]
    NoSuchSpin,
    #[error(
        "only a spin brings the piece there, so the move ends with k and the number of its kick"
    )]
    NeedsSpin,
    #[error("a player cannot hold again until they have placed a piece")]
    AlreadyHeld,
    #[error("there is no piece to hold, or none in stock to take its place")]
    NothingToHold,
    #[error("the piece dealt, or the one that holding would bring, has no room")]
    NoRoomToHold,
    #[error("`{0}` is out of stock")]
    OutOfStock(String),
    #[error("`{played}` is not the piece that was dealt, which is `{dealt}`")]
    NotDealt { played: String, dealt: String },
    #[error("the rules do not allow `{0}` there now")]
    NotAllowed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Fault(#[from] Fault),
}
