//! A board as text, with one string for each row from the top.
//!
//! `.` is an empty cell, a digit is a player's, `#` is neutral, and a letter is a kind's mark.

use super::kind::kind_marked;
use super::{Board, Cell, Column, Kind, OfferId, Owner, Player, Row, Tile};

impl Board {
    /// A board whose bottom rows are `layout`, or the reason why it cannot be one.
    pub fn from_layout(
        columns: u8,
        rows: u8,
        players: u8,
        kinds: &[Kind],
        layout: &[impl AsRef<str>],
    ) -> Result<Self, String> {
        let Some(top) = usize::from(rows).checked_sub(layout.len()) else {
            return Err(format!("it has {} rows, and the board has {rows}", layout.len()));
        };
        let mut board = Self::new(columns, rows);
        for (index, text) in layout.iter().enumerate() {
            let number = index + 1;
            let width = text.as_ref().chars().count();
            if width != usize::from(columns) {
                return Err(format!(
                    "its row {number} is {width} wide, and the board has {columns} columns"
                ));
            }
            let marks = text.as_ref().chars().enumerate();
            for (column, mark) in marks.filter(|(_, mark)| *mark != '.') {
                let Some(tile) = tile_marked(mark, players, kinds) else {
                    let choices = known_marks(players, kinds);
                    return Err(format!("its row {number} holds {mark:?}; a cell is {choices}"));
                };
                board.set(Cell::new(Row((top + index) as u8), Column(column as u8)), Some(tile));
            }
        }
        Ok(board)
    }

    /// Each cell as its kind's mark if it has one, and otherwise as its owner.
    pub fn layout(&self, kinds: &[Kind]) -> Vec<String> {
        self.written(|tile| {
            let mark = tile.kind().and_then(|kind| kinds[kind.index()].mark);
            mark.unwrap_or_else(|| owner_mark(tile))
        })
    }

    /// Each cell as its owner, whatever its kind.
    pub fn owners(&self) -> Vec<String> {
        self.written(owner_mark)
    }

    fn written(&self, mark: impl Fn(Tile) -> char) -> Vec<String> {
        let text = |row| self.row(row).iter().map(|tile| tile.map_or('.', &mark)).collect();
        Row::all(self.rows()).map(text).collect()
    }
}

fn owner_mark(tile: Tile) -> char {
    match tile.owner() {
        Owner::Neutral => '#',
        Owner::Player(player) => char::from(b'0' + player.number()),
    }
}

fn tile_marked(mark: char, players: u8, kinds: &[Kind]) -> Option<Tile> {
    if mark == '#' {
        return Some(Tile::new(Owner::Neutral, OfferId::FIRST));
    }
    if let Some(number) = mark.to_digit(10) {
        let player = Player::numbered(number.into(), players)?;
        return Some(Tile::new(Owner::Player(player), OfferId::FIRST));
    }
    Some(Tile::new(Owner::Neutral, kind_marked(kinds, mark)?))
}

fn known_marks(players: u8, kinds: &[Kind]) -> String {
    let marks: Vec<_> = kinds.iter().filter_map(|kind| kind.mark).map(String::from).collect();
    if marks.is_empty() {
        return format!("`.`, `#` or a player from 1 to {players}");
    }
    format!("`.`, `#`, a player from 1 to {players} or a kind's mark: {}", marks.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_layout_sits_at_the_bottom() {
        let board = Board::from_layout(2, 3, 6, &[], &["6#"]).unwrap();
        assert_eq!(board.owners(), ["..", "..", "6#"]);
    }
}
