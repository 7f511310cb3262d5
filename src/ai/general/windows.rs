//! Counts the stretches of the board that could still become someone's line.
//!
//! A window is a run of cells as long as a line. Each window keeps how many cells each owner has in
//! it, and a changed cell updates only the windows that run through it.

use crate::rules::{Allegiance, Board, Cell, ConnectBy, MAX_SIDE, Player, Row, Ruleset, Tile};

/// A window holds from none of a player's cells to a whole side's.
const COUNTS: usize = MAX_SIDE as usize + 1;
const WILD_SHIFT: u32 = 56;

/// Every window of one length. Boards in a search differ by a few cells, so it keeps the last one
/// and works only on the difference.
pub struct LineWindows {
    length: u8,
    tiles: Vec<Option<Tile>>,
    /// For each cell, the windows that run through it.
    through: Vec<Vec<u32>>,
    /// For each player, the side whose windows count for them. A team's count for its first member.
    sides: Vec<Option<usize>>,
    /// For each window, eight counts of a byte each: the cells that block it, those of each side,
    /// and the wild ones.
    contents: Vec<u64>,
    /// How many windows there are of each [`class`].
    tally: [i32; 8 * COUNTS],
}

impl LineWindows {
    pub fn new(rules: &Ruleset, length: u8) -> Self {
        let board = &rules.layout;
        let index =
            |cell: &Cell| cell.row.index() * usize::from(rules.columns()) + cell.column.index();
        let mut through = vec![Vec::new(); board.cells().count()];
        let mut count = 0;
        let mut window = Vec::new();
        for start in board.cells() {
            for step in &rules.connect.steps {
                let next =
                    |&cell: &Cell| step.beyond(cell, board, rules.wrap).filter(|&it| it != start);
                window.clear();
                window.extend(std::iter::successors(Some(start), next).take(length.into()));
                if window.len() == usize::from(length) {
                    window.iter().for_each(|cell| through[index(cell)].push(count));
                    count += 1;
                }
            }
        }
        let side_of = |player: Player| match rules.connect.by {
            ConnectBy::Team => {
                (rules.teams.of(player)[0] == player).then(|| rules.teams.index_of(player))
            }
            _ => Some(player.index()),
        };
        let sides = Player::all(rules.players).map(side_of).collect();
        let tiles = vec![None; through.len()];
        let contents = vec![0; count as usize];
        Self { length, tiles, through, sides, contents, tally: [0; 8 * COUNTS] }
    }

    pub fn update(&mut self, rules: &Ruleset, board: &Board) {
        let byte = |tile: Option<Tile>| match tile.map(|tile| rules.allegiance(tile)) {
            None => 0,
            Some(Allegiance::Nobody) => 1,
            Some(Allegiance::Only(side)) => 1u64 << (8 * (side.0 + 1)),
            Some(Allegiance::Wild) => 1 << WILD_SHIFT,
        };
        let columns = usize::from(board.columns());
        for (row, known) in self.tiles.chunks_exact_mut(columns).enumerate() {
            for (column, (known, &tile)) in
                known.iter_mut().zip(board.row(Row(row as u8))).enumerate()
            {
                if *known == tile {
                    continue;
                }
                let change = byte(tile).wrapping_sub(byte(std::mem::replace(known, tile)));
                for &window in &self.through[row * columns + column] {
                    let contents = &mut self.contents[window as usize];
                    self.tally[class(*contents)] -= 1;
                    *contents = contents.wrapping_add(change);
                    self.tally[class(*contents)] += 1;
                }
            }
        }
    }

    /// How many windows hold one of the player's cells and nobody else's, how many two, and so on.
    pub fn held_by(&self, player: Player) -> &[i32] {
        let Some(side) = self.sides[player.index()] else { return &[] };
        &self.tally[(side + 1) * COUNTS + 1..][..self.length.into()]
    }
}

/// A window's only side and its number of cells, wild ones too, as an index. Mixed windows are class 0.
fn class(contents: u64) -> usize {
    let wild = (contents >> WILD_SHIFT) as usize;
    let owned = contents & ((1 << WILD_SHIFT) - 1);
    let owner = (owned | 1 << 63).trailing_zeros() as usize / 8;
    let count = (owned >> (8 * owner)) as usize;
    if count < COUNTS { owner * COUNTS + count + wild } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mods::testing::inline;

    #[test]
    fn it_counts_unshared_windows_whatever_board_came_before() {
        let rules = inline("return { columns = 5, rows = 2, win_length = 3, wrap = true }").rules;
        let mut windows = LineWindows::new(&rules, 3);
        for layout in [["2#221", "12121"], ["....2", "11.#1"]] {
            windows.update(&rules, &Board::from_layout(5, 2, 2, &[], &layout).unwrap());
        }
        // Columns 1-3 hold two of the first player's, and 5-2 three. The others meet the neutral
        // cell.
        assert_eq!(windows.held_by(Player::FIRST), [0, 1, 1]);
        assert_eq!(windows.held_by(Player::FIRST.next(2)), [3, 0, 0]);
    }
}
