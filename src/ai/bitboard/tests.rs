//! The bitboards, held to the referee.

use super::board::{Bitboard, any_column};
use super::threats::ThreatBoard;
use crate::mods::testing::{bundled, inline};
use crate::rules::{
    Board, Cell, Chance, Game, Move, Owner, Player, Referee, Rulebook, Ruleset, Setup, Tile,
};
use crate::rules::{Column, OfferId, Teams};
use std::sync::Arc;

/// Rules of any size, a third of them with cells scattered about at the start.
fn any_rules(classic: &Ruleset, case: u64, chance: &mut Chance) -> Arc<Rulebook> {
    let mut side = |widest: bool| if widest { 64 } else { 1 + chance.below(11) as u8 };
    let columns = side(case % 20 < 2);
    let rows = side(case % 20 == 1 || case % 20 == 2);
    let longest = u64::from(columns.max(rows).clamp(2, 6));
    let win_length = if case == 60 { 64 } else { 2 + chance.below(longest - 1) as u8 };
    let players = [2, 2, 3, 6][chance.below(4) as usize];
    let mut layout = Board::new(columns, rows);
    if case % 3 == 1 {
        for cell in layout.cells() {
            let owner = Owner::numbered(chance.below(30) as i64, players);
            layout.set(cell, owner.map(|owner| Tile::new(owner, OfferId::FIRST)));
        }
    }
    Ruleset {
        layout,
        players,
        win_length: Some(win_length.into()),
        teams: Teams::each_alone(players),
        ..classic.clone()
    }
    .into()
}

/// The columns in which `player` would make a line, `rise` cells above where a disc lands.
fn winning_columns(rules: &Ruleset, game: &Game, player: Player, rise: i8) -> u64 {
    let mut board = game.board().clone();
    let mut wins = |column: Column| {
        let cell = Cell::new(board.lowest_empty_row(column)?.shifted(-rise)?, column);
        board.set(cell, Some(Tile::new(Owner::Player(player), OfferId::FIRST)));
        let lines = rules.lines_through(&board, [cell], player);
        board.set(cell, None);
        (!lines.is_empty()).then_some(1 << column.0)
    };
    Column::all(rules.columns()).filter_map(&mut wins).sum()
}

#[test]
fn moves_results_and_threats_are_the_referees() {
    let classic = bundled("classic").rules;
    let mut chance = Chance::new(6);
    let mut wins = 0;
    let mut draws = 0;
    let mut threats_seen = 0;
    for case in 0..400 {
        let rules = any_rules(&classic, case, &mut chance);
        let referee = Referee::new(&rules).unwrap();
        let mut now = referee.start(&Setup::default()).unwrap();
        let Some(mut board) = Bitboard::of(&rules, &now.game) else { continue };
        let mut threats = ThreatBoard::new(board.clone());
        while !now.game.is_over() {
            let mover = now.game.player();
            assert_eq!(board.player(), mover);
            assert_eq!(board.open(), now.legal.iter().map(|mv| 1 << mv.column.0).sum::<u64>());
            for player in Player::all(rules.players) {
                let expected = [0, 1].map(|rise| winning_columns(&rules, &now.game, player, rise));
                let found = [threats.winning_now(player), threats.winning_next(player)];
                assert_eq!(found, expected, "case {case}: {:#?}", now.game.board().owners());
                threats_seen += expected[0].count_ones();
            }
            let column = any_column(board.open(), &mut chance);
            now = referee.play(&now.game, Move::new(OfferId::FIRST, Column(column as u8))).unwrap();
            threats.drop(column);
            let (_, winner) = board.play_randomly(column, 1, &mut chance);
            assert_eq!(now.game.winner(), winner, "case {case}");
            assert_eq!(now.game.is_over(), winner.is_some() || board.open() == 0, "case {case}");
        }
        *if now.game.winner().is_some() { &mut wins } else { &mut draws } += 1;
    }
    assert!(wins > 100 && draws > 30 && threats_seen > 1000, "{wins} {draws} {threats_seen}");
}

#[test]
fn rules_that_it_would_get_wrong_are_left_to_the_referee() {
    let takes = |keys: &str| {
        let rules = inline(&format!("return {{ {keys} }}")).rules;
        let start = Referee::new(&rules).unwrap().start(&Setup::default()).unwrap();
        Bitboard::of(&rules, &start.game).is_some()
    };
    assert!(takes("players = 4, layout = { '111#222' }"));
    for keys in [
        "wrap = true",
        "players = 1",
        "win_length = false",
        "layout = { '1111...' }",
        "on_move = function() end",
        "pieces = { { name = 'a', stock = 3 } }",
        "pieces = { { name = 'a' }, { name = 'b' } }",
        "pieces = { { name = 'a', rotations = { { '##' } } } }",
        "descent = 100",
    ] {
        assert!(!takes(keys), "{keys}");
    }
}

#[test]
fn every_column_on_offer_is_drawn_as_often() {
    let mut chance = Chance::new(1);
    let mut counts = [0; 64];
    (0..30_000).for_each(|_| counts[any_column(1 | 1 << 5 | 1 << 63, &mut chance)] += 1);
    assert!(
        [0, 5, 63].iter().all(|&column| (9700..10_300).contains(&counts[column])),
        "{counts:?}"
    );
}

#[test]
fn discs_placed_on_any_cell_end_the_round_as_the_referee_says() {
    let stones = inline("return { pieces = { { name = 'stone', aim = 'cell' } } }").rules;
    let mut chance = Chance::new(8);
    let mut winners = Vec::new();
    for case in 0..120 {
        let rules = any_rules(&stones, case, &mut chance);
        let referee = Referee::new(&rules).unwrap();
        let mut game = referee.start(&Setup::default()).unwrap().game;
        assert!(Bitboard::of(&rules, &game).is_none());
        let Some(mut board) = super::PlacingBoard::of(&rules, &game) else { continue };
        while !game.is_over() {
            let (cell, winner) = board.play_randomly(&mut chance);
            assert_eq!(game.board().get(cell), None);
            let mv = Move { row: Some(cell.row), ..Move::new(OfferId::FIRST, cell.column) };
            referee.advance(&mut game, mv).unwrap();
            assert_eq!(
                (game.winner(), game.is_over()),
                (winner, winner.is_some() || board.is_full())
            );
        }
        winners.push(game.winner());
    }
    assert!(winners.contains(&None) && winners.iter().flatten().count() > 40);
}
