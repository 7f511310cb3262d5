//! Multi-cell pieces: their shapes, their landings and their deal.

use crate::mods::testing;
use crate::rules::{Board, Chance, Column, Move, OfferId, Piece, Pose, Referee, Setup};
use std::collections::{BTreeSet, HashSet};

/// Each position is a hexadecimal digit a row from the top, whose highest bit is the leftmost cell.
const POSITIONS: [(&str, [u16; 4]); 7] = [
    ("S", [0x4620, 0x0360, 0x4620, 0x0360]),
    ("O", [0x6600, 0x6600, 0x6600, 0x6600]),
    ("I", [0x4444, 0xf000, 0x4444, 0xf000]),
    ("Z", [0x2640, 0x0630, 0x2640, 0x0630]),
    ("T", [0x4640, 0x0270, 0x1310, 0x7200]),
    ("J", [0x2260, 0x0710, 0x6440, 0x0470]),
    ("L", [0x4460, 0x0170, 0x6220, 0x0740]),
];

fn box_cells(position: u16) -> Vec<(i64, i64)> {
    (0..16).filter(|index| position >> (15 - index) & 1 == 1).map(|i| (i / 4, i % 4)).collect()
}

/// Uneven, with holes and overhangs.
fn rough_board(chance: &mut Chance, columns: u8, rows: u8) -> Board {
    let heights: Vec<_> = (0..columns).map(|_| chance.below(u64::from(rows) + 1)).collect();
    let heights: Vec<_> = heights.iter().map(|&height| chance.below(height + 1)).collect();
    let mut row = |above: u64| -> String {
        heights.iter().map(|&h| if above < h && chance.below(3) > 0 { '#' } else { '.' }).collect()
    };
    let layout: Vec<_> = (0..rows.into()).rev().map(&mut row).collect();
    Board::from_layout(columns, rows, 2, &[], &layout).unwrap()
}

#[test]
fn the_library_holds_all_28_positions_and_seven_colours() {
    let loaded = testing::inline(
        "local pieces, words = require('tetrominoes'), {}
         for _, piece in ipairs(pieces) do
           for _, values in ipairs(piece.rotations) do words[#words + 1] = table.concat(values) end
         end
         return { pieces = pieces, description = table.concat(words, ' ') }",
    );
    let values = |(number, (_, positions)): (u16, &(&str, [u16; 4]))| {
        positions.map(|bits| format!("{bits:016b}").replace('1', &number.to_string()))
    };
    let expected: Vec<_> = (1..).zip(&POSITIONS).flat_map(values).collect();
    assert_eq!(loaded.look.description, Some(expected.join(" ").as_str().into()));
    assert!(
        loaded.rules.offers.iter().map(|offer| &offer.name).eq(POSITIONS.map(|(name, _)| name))
    );
    let colors: HashSet<_> = loaded.look.offers.iter().filter_map(|offer| offer.color).collect();
    assert_eq!(colors.len(), 7);
}

#[test]
fn each_position_lands_where_stepping_it_down_would() {
    let source =
        "return { columns = 8, rows = 9, win_length = false, pieces = require('tetrominoes') }";
    let referee = Referee::new(&testing::inline(source).rules).unwrap();
    let mut chance = Chance::new(5);
    let mut outcomes = [0; 2];
    for _ in 0..40 {
        let board = rough_board(&mut chance, 8, 9);
        let start = referee.start(&Setup { layout: Some(board.clone()), ..Setup::default() });
        let start = start.unwrap();
        for ((name, positions), rotation) in
            POSITIONS.iter().flat_map(|p| (0..4).map(move |r| (p, r)))
        {
            let cells = box_cells(positions[rotation]);
            let column = chance.below(8) as i64;
            let left = cells.iter().map(|cell| cell.1).min().unwrap();
            let at = |top: i64| cells.iter().map(move |(r, c)| (top + r, column + c - left));
            let free = |(r, c)| r < 0 || board.cell(r, c).is_some_and(|c| board.get(c).is_none());
            let top = (-4..).take_while(|&top| at(top).all(free)).last().unwrap();
            let expected = at(top).map(|(r, c)| board.cell(r, c)).collect::<Option<Vec<_>>>();
            let text = format!("{name}:{}r{}", column + 1, rotation + 1);
            let landed = referee.play_all(start.clone(), &text).ok().map(|after| {
                board.cells().filter(|&c| after.game.board().get(c) != board.get(c)).collect()
            });
            assert_eq!(landed, expected, "{text} on {:#?}", board.owners());
            outcomes[usize::from(landed.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 100));
}

/// The model: press every key in every pose that has been reached.
fn reached_by_keys(piece: &Piece, board: &Board, offer: OfferId) -> BTreeSet<Move> {
    let mut pending: Vec<Pose> = piece.spawn(board).into_iter().collect();
    let mut seen: HashSet<Pose> = pending.iter().copied().collect();
    while let Some(pose) = pending.pop() {
        let steps =
            [(0, -1), (0, 1), (1, 0)].map(|(down, right)| piece.shifted(board, pose, down, right));
        let poses = steps
            .into_iter()
            .chain([piece
                .rotated(board, pose, crate::rules::Rotate::Forward)
                .map(|(pose, _)| pose)])
            .flatten();
        pending.extend(poses.filter(|&next| seen.insert(next)));
    }
    seen.iter()
        .map(|&pose| piece.move_from(board, crate::rules::FilledOffer::bare(offer), pose, None))
        .collect()
}

#[test]
fn the_legal_list_is_exactly_what_the_keys_can_reach() {
    let mut chance = Chance::new(6);
    let mut tucked = 0;
    for (columns, rows, boards) in [(10, 20, 30), (5, 6, 60), (64, 64, 1)] {
        let loaded = testing::inline(&format!(
            "local pieces = require('tetrominoes')
             pieces[8] = {{ name = 'U', rotations = {{ {{ '#.#', '###' }}, {{ '##', '.#', '##' }}, {{ '###', '#.#' }} }} }}
             return {{ columns = {columns}, rows = {rows}, win_length = false, descent = 99, pieces = pieces }}"
        ));
        let referee = Referee::new(&loaded.rules).unwrap();
        for _ in 0..boards {
            let board = rough_board(&mut chance, columns, rows);
            let setup = Setup { layout: Some(board.clone()), ..Setup::default() };
            let legal = referee.start(&setup).unwrap().legal;
            let pieces = loaded.rules.pieces();
            let reached = pieces.flat_map(|(offer, piece)| reached_by_keys(piece, &board, offer));
            assert_eq!(legal, reached.collect::<Vec<_>>());
            tucked += legal.iter().filter(|mv| mv.row.is_some()).count();
        }
    }
    assert!(tucked > 100);
}

#[test]
fn a_line_through_several_cells_of_a_piece_counts_once() {
    let referee =
        Referee::new(&testing::inline("return { pieces = require('tetrominoes') }").rules);
    let referee = referee.unwrap();
    let end = referee.play_all(referee.start(&Setup::default()).unwrap(), "I:2r2").unwrap();
    assert_eq!(end.game.lit().iter().map(|line| line.cells.len()).collect::<Vec<_>>(), [4]);
}

/// The pieces dealt in a round that never fills up, checked against each turn's preview.
fn dealer(deal: &str) -> impl Fn(u64, usize) -> Vec<u8> {
    let loaded = testing::inline(&format!(
        "local pieces = require('tetrominoes')
         for _, piece in ipairs(pieces) do piece.play = function() end end
         return {{ pieces = pieces, deal = '{deal}', preview = 3 }}"
    ));
    let referee = Referee::new(&loaded.rules).unwrap();
    move |seed, count| {
        let mut game = referee.start(&Setup::seeded(seed)).unwrap().game;
        let mut dealt: Vec<_> = game.dealt().into_iter().chain(game.upcoming().to_vec()).collect();
        for turn in 1..=count.saturating_sub(4) {
            referee.advance(&mut game, Move::new(dealt[turn - 1].offer, Column(0))).unwrap();
            dealt.push(game.upcoming()[2]);
            assert_eq!((game.dealt(), game.upcoming()), (Some(dealt[turn]), &dealt[turn + 1..]));
        }
        dealt.into_iter().map(|piece| piece.offer.0).collect()
    }
}

/// Pearson's test on the 49 pairs: with 48 degrees of freedom, 84 is passed once in a thousand.
fn pairs_are_uniform(pieces: &[u8]) -> bool {
    let mut counts = [0.0; 49];
    pieces.windows(2).for_each(|pair| counts[usize::from(pair[0] * 7 + pair[1])] += 1.0);
    let expected = (pieces.len() - 1) as f64 / 49.0;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>() < 84.0
}

#[test]
fn the_deal_is_uniform_within_a_round_and_across_neighbouring_seeds() {
    let deal = dealer("random");
    assert!(pairs_are_uniform(&deal(0, 10_000)));
    assert!(pairs_are_uniform(&(0..10_000).map(|seed| deal(seed, 1)[0]).collect::<Vec<_>>()));
}

#[test]
fn a_bag_holds_each_piece_once_in_a_new_order() {
    let dealt = dealer("bag")(3, 140);
    for bag in dealt.chunks(7) {
        assert_eq!(bag.iter().collect::<HashSet<_>>().len(), 7);
    }
    assert!(dealt.chunks(7).collect::<HashSet<_>>().len() > 15);
}

#[test]
fn the_forecast_is_what_is_then_dealt_also_when_stock_runs_out() {
    let source = "return { columns = 20, win_length = false, deal = 'random', preview = 4,
        pieces = { { name = 'a' }, { name = 'b', stock = 1 }, { name = 'c', stock = 2 } } }";
    let rules = testing::inline(source).rules;
    let referee = Referee::new(&rules).unwrap();
    let mut passed_over = 0;
    for seed in 0..50 {
        let mut now = referee.start(&Setup::seeded(seed)).unwrap();
        let forecast = now.game.forecast(&rules);
        passed_over += 4 - forecast.len();
        for expected in forecast {
            now = referee.play(&now.game, now.legal[0]).unwrap();
            assert_eq!((now.game.player(), now.game.dealt().unwrap()), expected, "seed {seed}");
        }
    }
    assert!(passed_over > 0);
}
