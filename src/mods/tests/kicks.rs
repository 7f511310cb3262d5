//! The legal moves of pieces with `kicks`, held to a slow search over key presses.
//!
//! The model shares nothing with the engine: it keeps a piece as its box and its rotation, as the
//! reference describes them, and tries one key at a time.

use crate::mods::testing;
use crate::rules::{Board, Chance, Kick, Referee, Setup};
use std::collections::BTreeSet;

type Place = (i64, i64);
/// The cells that a move fills, and its kick.
type KeyResult = (BTreeSet<Place>, Option<u8>);

const T: [[&str; 3]; 4] =
    [[".#.", "###", "..."], [".#.", ".##", ".#."], ["...", "###", ".#."], [".#.", "##.", ".#."]];
/// Its rotations come in two pairs with the same cells, so one move can be made in either.
const S: [[&str; 3]; 4] =
    [[".##", "##.", "..."], [".#.", ".##", "..#"], ["...", ".##", "##."], ["#..", "##.", ".#."]];
const HIDDEN_ROWS: i64 = 3;

struct ModelPiece {
    boxes: [[&'static str; 3]; 4],
    /// The rotation that each entry leaves, the one that it reaches, and its shifts.
    kicks: Vec<(usize, usize, Vec<Place>)>,
    has_spin: bool,
}

impl ModelPiece {
    fn any(chance: &mut Chance) -> Self {
        let mut kicks = Vec::new();
        for (from, to) in (0..16).map(|pair| (pair / 4, pair % 4)) {
            if from != to && chance.below(5) > 0 {
                let count = 1 + chance.below(5);
                let shift = |_| (chance.below(5) as i64 - 2, chance.below(5) as i64 - 2);
                kicks.push((from, to, (0..count).map(shift).collect()));
            }
        }
        Self { boxes: [T, S][chance.below(2) as usize], kicks, has_spin: chance.below(4) > 0 }
    }

    fn as_lua(&self) -> String {
        let braced = |text: String| text.replace(['[', '('], "{").replace([']', ')'], "}");
        let entry = |(from, to, shifts): &(usize, usize, Vec<Place>)| {
            format!("['{}>{}'] = {},", from + 1, to + 1, braced(format!("{shifts:?}")))
        };
        let kicks: String = self.kicks.iter().map(entry).collect();
        let rotations = braced(format!("{:?}", self.boxes));
        format!(
            "{{ name = 'p', rotations = {rotations}, kicks = {{ {kicks} }}, spin = {} }}",
            self.has_spin
        )
    }

    fn cells(&self, rotation: usize, (top, left): Place) -> BTreeSet<Place> {
        let is_filled =
            |&(row, column): &(usize, usize)| self.boxes[rotation][row].as_bytes()[column] == b'#';
        let filled = (0..9).map(|index| (index / 3, index % 3)).filter(is_filled);
        filled.map(|(row, column)| (top + row as i64, left + column as i64)).collect()
    }

    fn results(&self, board: &Board) -> BTreeSet<KeyResult> {
        let is_free = |&(row, column): &Place| {
            board.cell(row, column).is_some_and(|cell| board.get(cell).is_none())
        };
        let fits = |rotation, place| self.cells(rotation, place).iter().all(is_free);
        // Both pieces have their lowest cells in the second row of the box.
        let start = (HIDDEN_ROWS - 2, (i64::from(board.columns()) - 3) / 2);
        let mut pending = if fits(0, start) { vec![(0, start, None)] } else { Vec::new() };
        let mut seen = BTreeSet::new();
        let mut results = BTreeSet::new();
        while let Some(state @ (rotation, (top, left), kick)) = pending.pop() {
            if !seen.insert(state) {
                continue;
            }
            if !fits(rotation, (top + 1, left)) {
                results.insert((self.cells(rotation, (top, left)), kick));
            }
            let shifted = [(top + 1, left), (top, left - 1), (top, left + 1)].into_iter();
            pending.extend(
                shifted.filter(|&place| fits(rotation, place)).map(|place| (rotation, place, None)),
            );
            for (_, to, shifts) in self.kicks.iter().filter(|(from, ..)| *from == rotation) {
                let mut places =
                    (1..).zip(shifts.iter().map(|(down, right)| (top + down, left + right)));
                if let Some((number, place)) = places.find(|&(_, place)| fits(*to, place)) {
                    pending.push((*to, place, self.has_spin.then_some(number)));
                }
            }
        }
        results
    }
}

fn ragged_board(columns: u8, rows: u8, chance: &mut Chance) -> Board {
    let heights: Vec<_> = (0..columns).map(|_| chance.below(u64::from(rows) - 1)).collect();
    let mut row = |above: u64| -> String {
        heights
            .iter()
            .map(|&height| if above < height && chance.below(5) < 2 { '#' } else { '.' })
            .collect()
    };
    let layout: Vec<_> = (0..rows.into()).rev().map(&mut row).collect();
    Board::from_layout(columns, rows, 1, &[], &layout).unwrap()
}

#[test]
fn the_legal_moves_are_exactly_the_places_and_spins_that_the_keys_can_reach() {
    let mut chance = Chance::new(15);
    let mut spins_only = 0;
    for case in 0..60 {
        let [columns, rows] =
            if case == 0 { [64, 64] } else { [4, 8].map(|least| least + chance.below(9) as u8) };
        let piece = ModelPiece::any(&mut chance);
        let loaded = testing::inline(&format!(
            "return {{ columns = {columns}, rows = {rows}, hidden_rows = {HIDDEN_ROWS}, players = 1,
               win_length = false, descent = 99, pieces = {{ {} }} }}",
            piece.as_lua()
        ));
        let rules = &loaded.rules;
        let referee = Referee::new(rules).unwrap();
        for _ in 0..if case == 0 { 1 } else { 6 } {
            let board = ragged_board(columns, rows, &mut chance);
            let start =
                referee.start(&Setup { layout: Some(board.clone()), ..Setup::default() }).unwrap();
            let mut listed = Vec::new();
            for &mv in &start.legal {
                assert_eq!(rules.read_move(&start.game, &rules.write_move(mv)), Ok(mv));
                let cells = rules.landing_cells(&board, mv).into_iter();
                listed.push((
                    cells.map(|it| (it.row.into(), it.column.into())).collect(),
                    mv.kick.map(Kick::get),
                ));
            }
            listed.sort();
            let expected = piece.results(&board);
            assert!(
                expected.iter().eq(&listed),
                "case {case}: {} on {:#?}",
                piece.as_lua(),
                board.owners()
            );
            spins_only += expected
                .iter()
                .filter(|(cells, _)| !expected.contains(&(cells.clone(), None)))
                .count();
        }
    }
    assert!(spins_only > 200, "{spins_only}");
}
