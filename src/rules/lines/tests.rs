//! Lines and groups, held to a slow model that scans the whole board.

use crate::mods::testing::bundled;
use crate::rules::{
    Board, Cell, Chance, Column, Connect, ConnectBy, ConnectShape, Kind, KindId, Line, Matching,
    OfferId, Owner, Player, Row, Ruleset, Step, Teams, Tile,
};
use std::collections::BTreeSet;

const PLAYERS: u8 = 4;
/// Two colours, one that counts as the first, a wild one and a rock.
const MATCHINGS: [Matching; 5] = [
    Matching::As(KindId(0)),
    Matching::As(KindId(1)),
    Matching::As(KindId(0)),
    Matching::Wild,
    Matching::Never,
];
const WILD: KindId = KindId(3);
const ROCK: KindId = KindId(4);
const TEAMS: [[i64; 2]; 2] = [[3, 1], [2, 4]];

/// A line as the model sees it: the number of its player, team or kind, and its cells.
type Found = (usize, BTreeSet<Cell>);

fn player(number: i64) -> Player {
    Player::numbered(number, PLAYERS).unwrap()
}

fn rules_with(base: &Ruleset, connect: Connect, win_length: u16, wrap: bool) -> Ruleset {
    let kind = |matching| Kind { name: String::new(), mark: None, is_fixed: false, matching };
    Ruleset {
        players: PLAYERS,
        teams: Teams::declared(TEAMS.map(|team| team.map(player).to_vec()).to_vec()),
        kinds: MATCHINGS.map(kind).to_vec(),
        win_length: Some(win_length),
        connect,
        wrap,
        ..base.clone()
    }
}

fn any_rules(base: &Ruleset, chance: &mut Chance) -> Ruleset {
    let by = [ConnectBy::Owner, ConnectBy::Team, ConnectBy::Kind][chance.below(3) as usize];
    let shape = [ConnectShape::Line, ConnectShape::Group][chance.below(2) as usize];
    let mut steps = Vec::new();
    for _ in 0..chance.below(6) {
        let [rows, columns] = [5, 9].map(|span| chance.below(span) as i8 - span as i8 / 2);
        steps.extend((rows != 0 || columns != 0).then_some(Step { rows, columns }));
    }
    if steps.is_empty() {
        steps = shape.default_steps();
    }
    let connect = Connect { by, shape, steps, is_declared: true };
    rules_with(base, connect, 2 + chance.below(4) as u16, chance.below(2) == 0)
}

fn any_board(side: u64, chance: &mut Chance) -> Board {
    let mut board = Board::new(1 + chance.below(side) as u8, 1 + chance.below(side) as u8);
    for cell in board.cells() {
        let owner =
            Owner::numbered([1, 1, 1, 1, 3, 3, 2, 2, 4, 0, -1][chance.below(11) as usize], PLAYERS);
        let kind = [0, 0, 0, 1, 1, 2, 3, 3, 4].get(chance.below(11) as usize);
        board.set(
            cell,
            owner.map(|owner| match kind {
                Some(&kind) => Tile::new(owner, KindId(kind)),
                None => Tile::new(owner, OfferId::FIRST),
            }),
        );
    }
    board
}

/// The side that a tile is for, if it is not wild. This follows the reference, not the engine.
fn own_side(by: ConnectBy, tile: Tile) -> Option<usize> {
    if [Some(WILD), Some(ROCK)].contains(&tile.kind()) {
        return None;
    }
    let number = i64::from(tile.owner().number());
    match by {
        ConnectBy::Owner => tile.owner().player().map(Player::index),
        ConnectBy::Team => TEAMS.iter().position(|team| team.contains(&number)),
        ConnectBy::Kind => tile.kind().map(|kind| [0, 1, 0][kind.index()]),
    }
}

/// Joins every two cells that count for a side and are one of `steps` apart, and gives the parts.
fn connected_parts(
    rules: &Ruleset,
    board: &Board,
    side: usize,
    steps: &[Step],
) -> Vec<BTreeSet<Cell>> {
    let counts = |cell: &Cell| {
        let is_ours = |tile: Tile| {
            tile.kind() == Some(WILD) || own_side(rules.connect.by, tile) == Some(side)
        };
        board.get(*cell).is_some_and(is_ours)
    };
    let mut parts: Vec<BTreeSet<Cell>> =
        board.cells().filter(counts).map(|cell| [cell].into()).collect();
    for (cell, step) in
        board.cells().filter(counts).flat_map(|cell| steps.iter().map(move |step| (cell, step)))
    {
        let width = if rules.wrap { board.columns().into() } else { 1000 };
        let column = (i64::from(cell.column) + i64::from(step.columns)).rem_euclid(width);
        if let Some(other) =
            board.cell(i64::from(cell.row) + i64::from(step.rows), column).filter(counts)
        {
            let joined = parts.extract_if(.., |part| part.contains(&cell) || part.contains(&other));
            let joined = joined.flatten().collect();
            parts.push(joined);
        }
    }
    parts
}

fn scan(rules: &Ruleset, board: &Board) -> BTreeSet<Found> {
    let steps = &rules.connect.steps;
    let at_a_time = if rules.connect.shape == ConnectShape::Group { steps.len() } else { 1 };
    let mut found = BTreeSet::new();
    for side in 0..PLAYERS.into() {
        for part in
            steps.chunks(at_a_time).flat_map(|steps| connected_parts(rules, board, side, steps))
        {
            let is_not_all_wild =
                part.iter().any(|&cell| board.get(cell).unwrap().kind() != Some(WILD));
            if part.len() >= rules.win_length.unwrap().into() && is_not_all_wild {
                found.insert((side, part));
            }
        }
    }
    found
}

/// Checks what a line says of itself, and gives it in the model's form. Player 1 is the mover.
fn as_found(rules: &Ruleset, line: &Line) -> Found {
    let cells: BTreeSet<_> = line.cells.iter().copied().collect();
    assert_eq!(cells.len(), line.cells.len());
    if rules.connect.shape == ConnectShape::Group {
        assert!(line.cells.is_sorted());
    }
    let side = match (rules.connect.by, line.kind, line.player.number()) {
        (ConnectBy::Owner, None, _) => line.player.index(),
        // The mover stands for their own team, although player 3 is its first member.
        (ConnectBy::Team, None, 1) => 0,
        (ConnectBy::Team, None, 2) => 1,
        (ConnectBy::Kind, Some(kind), 1) => kind.index(),
        _ => panic!("{line:?}"),
    };
    (side, cells)
}

#[test]
fn lines_and_groups_agree_with_a_scan_of_the_whole_board() {
    let classic = bundled("classic").rules;
    let mut chance = Chance::new(1);
    let mut lines_seen = 0;
    for case in 0..700 {
        let rules = any_rules(&classic, &mut chance);
        let board = any_board(if case % 100 == 0 { 24 } else { 8 }, &mut chance);
        let expected = scan(&rules, &board);
        let found = |cells: &[Cell]| {
            let lines = rules.lines_through(&board, cells.iter().copied(), Player::FIRST);
            let mut found: Vec<_> = lines.iter().map(|line| as_found(&rules, line)).collect();
            found.sort();
            found
        };
        let all: Vec<_> = board.cells().collect();
        assert!(expected.iter().eq(&found(&all)), "case {case}");
        for &cell in &all {
            let through = expected.iter().filter(|(_, cells)| cells.contains(&cell));
            assert!(through.eq(&found(&[cell])), "case {case}, {cell:?}");
        }
        lines_seen += expected.len();
    }
    assert!(lines_seen > 1000, "{lines_seen}");
}

#[test]
fn lines_come_in_the_order_of_the_steps_and_run_from_end_to_end() {
    let rules = rules_with(&bundled("classic").rules, Connect::default(), 3, false);
    let board = Board::from_layout(3, 3, 1, &[], &["111", "111", "111"]).unwrap();
    let lines = rules.lines_through(&board, [Cell::new(Row(1), Column(1))], Player::FIRST);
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

#[test]
fn the_largest_board_can_be_one_line_in_each_row_or_one_group() {
    let board = Board::from_layout(64, 64, 1, &[], &vec!["1".repeat(64); 64]).unwrap();
    let across = vec![Step { rows: 0, columns: 63 }];
    for (shape, steps, size) in [
        (ConnectShape::Line, across, 64),
        (ConnectShape::Group, ConnectShape::Group.default_steps(), 4096),
    ] {
        let connect = Connect { shape, steps, ..Connect::default() };
        let rules = rules_with(&bundled("classic").rules, connect, size, true);
        let lines = rules.lines_through(&board, board.cells(), Player::FIRST);
        assert_eq!(lines.len(), 4096 / usize::from(size));
        assert!(lines.iter().all(|line| line.cells.len() == usize::from(size)));
    }
}
