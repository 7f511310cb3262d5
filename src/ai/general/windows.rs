//! Counts the stretches of the board that could still become someone's line.
//!
//! A window is a run of cells as long as a line. Each window keeps how many cells each side has in
//! it, and a changed cell updates only the windows that run through it.

use crate::rules::{
    Allegiance, Board, Cell, ConnectBy, Game, MAX_SIDE, Move, Player, Ruleset, Tile,
};

/// A window holds from none of a side's cells to as many as the board is long.
const COUNTS: usize = MAX_SIDE as usize + 1;
const WILD_SHIFT: u32 = 56;
/// Most of a board is as it was, so it is compared this many cells at a time.
const BLOCK: usize = 8;

// What a disc is worth in a window, by how many cells that lacks: from none to four or more.
const OWN_URGENCY: [i32; 5] = [0, 40_000, 24, 6, 2];
const RIVAL_URGENCY: [i32; 5] = [0, 4000, 12, 3, 0];

/// Whose a window is and how full, which is all that matters of it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct WindowClass {
    /// The only side with cells in it, counted from 1. It is 0 if nobody can complete the window, and
    /// 7 if anybody can.
    side: u8,
    /// How many cells count for that side, wild ones too.
    count: u8,
}

impl WindowClass {
    const DEAD: Self = Self { side: 0, count: 0 };
    const ANYBODYS: u8 = 7;

    #[inline]
    fn of(contents: u64) -> Self {
        let wild = (contents >> WILD_SHIFT) as u8;
        let owned = contents & ((1 << WILD_SHIFT) - 1);
        let side = ((owned | 1 << 63).trailing_zeros() / 8) as u8;
        let count = owned >> (8 * side);
        if side > 0 && count < COUNTS as u64 {
            Self { side, count: count as u8 + wild }
        } else {
            Self::DEAD
        }
    }

    fn index(self) -> usize {
        usize::from(self.side) * COUNTS + usize::from(self.count)
    }
}

#[derive(Clone, Copy)]
struct Window {
    /// Eight counts of a byte each: the cells that block it, those of each side, and the wild ones.
    contents: u64,
    class: WindowClass,
}

/// An empty cell that would complete a line.
#[derive(Clone, Copy)]
pub struct Threat {
    pub cell: Cell,
    side: u8,
}

/// Every window of one length. Boards in a search differ by a few cells, so it keeps the last one
/// and works only on the difference.
pub struct LineWindows {
    length: u8,
    /// The last board, with empty cells after it to fill a block.
    tiles: Vec<[Option<Tile>; BLOCK]>,
    windows: Vec<Window>,
    /// For each cell, the windows that run through it.
    through: Vec<Vec<u32>>,
    /// The cells of each window, one window after another.
    cells: Vec<Cell>,
    /// For each player, the side whose windows count for them, from 1.
    sides: Vec<u8>,
    /// How many windows there are of each class.
    tally: [i32; 8 * COUNTS],
    /// The windows that one side needs one more cell of.
    nearly_full: Vec<u32>,
}

impl LineWindows {
    pub fn new(rules: &Ruleset, length: u8) -> Self {
        let board = &rules.layout;
        let mut through = vec![Vec::new(); board.tiles().len()];
        let mut windows = Vec::new();
        let mut cells = Vec::new();
        rules.for_each_window(length.into(), |window| {
            for &cell in window {
                through[board.index(cell)].push(windows.len() as u32);
            }
            cells.extend_from_slice(window);
            windows.push(Window { contents: 0, class: WindowClass::of(0) });
        });
        let side_of = |player: Player| match rules.connect.by {
            ConnectBy::Team => rules.teams.index_of(player) as u8 + 1,
            _ => player.number(),
        };
        Self {
            length,
            tiles: vec![[None; BLOCK]; through.len().div_ceil(BLOCK)],
            windows,
            through,
            cells,
            sides: Player::all(rules.players).map(side_of).collect(),
            tally: [0; 8 * COUNTS],
            nearly_full: Vec::new(),
        }
    }

    #[inline]
    pub fn update(&mut self, rules: &Ruleset, board: &Board) {
        let (blocks, rest) = board.tiles().as_chunks::<BLOCK>();
        for (index, block) in blocks.iter().enumerate() {
            if bytemuck::cast::<_, u128>(*block) != bytemuck::cast::<_, u128>(self.tiles[index]) {
                self.update_block(rules, index, block);
            }
        }
        self.update_block(rules, blocks.len(), rest);
    }

    fn update_block(&mut self, rules: &Ruleset, block: usize, tiles: &[Option<Tile>]) {
        let byte = |tile: Option<Tile>| match tile.map(|tile| rules.allegiance(tile)) {
            None => 0,
            Some(Allegiance::Nobody) => 1,
            Some(Allegiance::Only(_)) if rules.connect.by == ConnectBy::Kind => 1,
            Some(Allegiance::Only(side)) => 1u64 << (8 * (side.0 + 1)),
            Some(Allegiance::Wild) => 1 << WILD_SHIFT,
        };
        for (offset, &tile) in tiles.iter().enumerate() {
            let known = std::mem::replace(&mut self.tiles[block][offset], tile);
            if known != tile {
                self.change_cell(block * BLOCK + offset, byte(tile).wrapping_sub(byte(known)));
            }
        }
    }

    fn change_cell(&mut self, cell: usize, change: u64) {
        let is_nearly_full = |class: WindowClass| {
            class.count + 1 == self.length && (1..WindowClass::ANYBODYS).contains(&class.side)
        };
        for &number in &self.through[cell] {
            let window = &mut self.windows[number as usize];
            let before = window.class;
            window.contents = window.contents.wrapping_add(change);
            window.class = WindowClass::of(window.contents);
            self.tally[before.index()] -= 1;
            self.tally[window.class.index()] += 1;
            match (is_nearly_full(before), is_nearly_full(window.class)) {
                (false, true) => self.nearly_full.push(number),
                (true, false) => {
                    let place = self.nearly_full.iter().rposition(|&other| other == number);
                    self.nearly_full.swap_remove(place.expect("it was listed when it filled"));
                }
                _ => {}
            }
        }
    }

    /// How many windows hold one of the player's cells and nobody else's, how many two, and so on.
    /// Those of a team count for its first member.
    pub fn held_by(&self, player: Player) -> &[i32] {
        let side = self.sides[player.index()];
        if self.sides[..player.index()].contains(&side) {
            return &[];
        }
        &self.tally[WindowClass { side, count: 1 }.index()..][..self.length.into()]
    }

    /// A cell that completes several lines is listed for each.
    pub fn threats<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Threat> + 'a {
        let length = usize::from(self.length);
        self.nearly_full.iter().filter_map(move |&number| {
            let mut cells = self.cells[number as usize * length..][..length].iter().copied();
            let cell = cells.find(|&cell| board.get(cell).is_none())?;
            Some(Threat { cell, side: self.windows[number as usize].class.side })
        })
    }

    /// Whether the line would be one of this player's or a partner's.
    pub fn is_threat_of(&self, rules: &Ruleset, threat: Threat, player: Player) -> bool {
        rules.teams.of(player).iter().any(|member| self.sides[member.index()] == threat.side)
    }

    /// How much the move of a disc would add to the mover's windows and take from the others'.
    /// Making a line counts most, and stopping one comes next.
    #[inline]
    pub fn urgency(&self, rules: &Ruleset, game: &Game, mv: Move) -> Option<i32> {
        rules.offer(mv.offer).piece().filter(|piece| piece.is_disc())?;
        let row = mv.row.or_else(|| game.board().lowest_empty_row(mv.column))?;
        let own_side = self.sides[game.player().index()];
        let mut urgency = 0;
        for &number in &self.through[game.board().index(Cell::new(row, mv.column))] {
            let WindowClass { side, count } = self.windows[number as usize].class;
            let worth = if side == own_side { &OWN_URGENCY } else { &RIVAL_URGENCY };
            let lacks = usize::from(self.length.saturating_sub(count)).min(worth.len() - 1);
            urgency +=
                worth[lacks] * i32::from(count > 0) + i32::from(side == WindowClass::ANYBODYS);
        }
        Some(urgency)
    }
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
