//! Finding lines. No mod can replace this.

use super::{Board, Cell, Owner, Player};

/// Steps as (row, column), in the order in which a cell's lines are listed.
const DIRECTIONS: [(i64, i64); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A whole run of one player's cells, from one end to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub player: Player,
    pub cells: Vec<Cell>,
}

/// The lines through `cell`. It walks outward from there, and never scans the board.
pub fn check_win_at(board: &Board, cell: Cell, win_length: u8, wrap: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    let Some(owner @ Owner::Player(player)) = board.owner(cell) else { return lines };
    let columns = i64::from(board.columns());
    for (down, right) in DIRECTIONS {
        let along = |steps: i64| {
            let column = i64::from(cell.column) + right * steps;
            let column = if wrap { column.rem_euclid(columns) } else { column };
            board.cell(i64::from(cell.row) + down * steps, column)
        };
        // A ring around a wrapped board would otherwise be walked for ever.
        let most = if down == 0 { columns - 1 } else { board.rows().into() };
        let walk = |way: i64| {
            let mut steps = 0;
            while steps < most
                && along(way * (steps + 1)).and_then(|c| board.owner(c)) == Some(owner)
            {
                steps += 1;
            }
            steps
        };
        let forward = walk(1);
        let run = if down == 0 && forward == most {
            -i64::from(cell.column)..columns - i64::from(cell.column)
        } else {
            -walk(-1)..forward + 1
        };
        if run.end - run.start >= win_length.into() {
            add_once(&mut lines, Line { player, cells: run.filter_map(along).collect() });
        }
    }
    lines
}

/// Two cells fix a run, so a line that starts as another does is that line.
pub(super) fn add_once(lines: &mut Vec<Line>, line: Line) {
    if !lines.iter().any(|known| known.cells[..2] == line.cells[..2]) {
        lines.push(line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Chance, Column, OfferId, Row, Tile};
    use std::collections::BTreeSet;

    /// The model: every window of `length` cells on the board, merged where windows overlap.
    fn scan(board: &Board, length: usize, wrap: bool) -> BTreeSet<BTreeSet<Cell>> {
        let mut lines = BTreeSet::new();
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let mut runs: Vec<BTreeSet<Cell>> = Vec::new();
            for start in board.cells().filter(|&c| board.owner(c).and_then(Owner::player).is_some())
            {
                let mut window: BTreeSet<Cell> = (0..length as i64)
                    .filter_map(|k| {
                        let column = i64::from(start.column) + right * k;
                        let width = if wrap { board.columns().into() } else { 1000 };
                        board.cell(i64::from(start.row) + down * k, column.rem_euclid(width))
                    })
                    .filter(|&cell| board.owner(cell) == board.owner(start))
                    .collect();
                if window.len() == length {
                    for run in runs
                        .extract_if(.., |run| !run.is_disjoint(&window.clone()))
                        .collect::<Vec<_>>()
                    {
                        window.extend(run);
                    }
                    runs.push(window);
                }
            }
            lines.extend(runs);
        }
        lines
    }

    #[test]
    fn it_agrees_with_a_scan_of_the_whole_board() {
        let mut chance = Chance::new(1);
        let mut found = 0;
        for case in 0..1500 {
            let side = if case % 100 == 0 { 64 } else { 9 };
            let mut board = Board::new(1 + chance.below(side) as u8, 1 + chance.below(side) as u8);
            let length = 2 + chance.below(5) as u8;
            let wrap = chance.below(2) == 0;
            for cell in board.cells() {
                let owner = Owner::numbered([1, 1, 1, 1, 2, 2, 0, -1][chance.below(8) as usize], 2);
                board
                    .set(cell, owner.map(|owner| Tile::new(owner, OfferId(chance.below(2) as u8))));
            }
            let expected = scan(&board, length.into(), wrap);
            for cell in board.cells() {
                let lines = check_win_at(&board, cell, length, wrap);
                let mut sets: Vec<BTreeSet<_>> =
                    lines.iter().map(|line| line.cells.iter().copied().collect()).collect();
                assert!(sets.iter().zip(&lines).all(|(set, line)| set.len() == line.cells.len()));
                sets.sort();
                let through = expected.iter().filter(|line| line.contains(&cell));
                assert!(through.eq(&sets), "{cell:?} {length} {wrap} {:#?}", board.layout());
                found += lines.len();
            }
        }
        assert!(found > 10_000);
    }

    #[test]
    fn lines_come_in_the_order_of_the_steps_and_run_from_end_to_end() {
        let board = Board::from_layout(3, 3, 1, &["111", "111", "111"]).unwrap();
        let lines = check_win_at(&board, Cell::new(Row(1), Column(1)), 3, false);
        let cells = |line: &Line| line.cells.iter().map(|c| (c.row.0, c.column.0)).collect();
        let lines: Vec<Vec<_>> = lines.iter().map(cells).collect();
        let expected = [
            [(1, 0), (1, 1), (1, 2)],
            [(0, 1), (1, 1), (2, 1)],
            [(0, 0), (1, 1), (2, 2)],
            [(0, 2), (1, 1), (2, 0)],
        ];
        assert_eq!(lines, expected);
    }
}
