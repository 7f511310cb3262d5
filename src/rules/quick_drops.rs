//! A short cut for the move that search plays most: a disc that makes no line, in a mod that has no
//! hook to run for that. It gives the same game as the whole order of a turn.

use super::lines::LineMasks;
use super::{
    Aim, Cell, Chance, Column, Deal, Game, Move, OfferId, Owner, Piece, Row, Ruleset, Tile,
};

/// Whether the first piece is a disc that anyone can always drop, and that no hook hears of.
pub(super) fn applies_to(rules: &Ruleset) -> bool {
    let disc = rules.offer(OfferId::FIRST);
    disc.piece().is_some_and(Piece::is_plain_disc)
        && disc.aim == Aim::Column
        && disc.stock.is_none()
        && !disc.has_allow
        && !disc.has_play
        && !rules.hooks.on_move
        && !rules.hooks.on_turn_end
        && rules.deal == Deal::Choose
        && rules.descent.is_none()
}

/// Drops the disc and passes the turn. It changes nothing and says so if the disc may make a line, or
/// leave the next player no room.
#[inline]
pub(super) fn try_drop(
    rules: &Ruleset,
    masks: &LineMasks,
    game: &mut Game,
    column: Column,
) -> bool {
    let position = &mut game.position;
    let Some(row) = position.board.lowest_empty_row(column) else { return false };
    let cell = Cell::new(row, column);
    position.board.set(cell, Some(Tile::new(Owner::Player(position.player), OfferId::FIRST)));
    let may_fill_board = row == Row(0) && !position.board.row(row).contains(&None);
    if may_fill_board || masks.may_be_in_line(rules, &position.board, cell) {
        position.board.set(cell, None);
        return false;
    }
    position.player = position.player.next(rules.players);
    game.turn = game.turn.saturating_add(1);
    true
}

/// The drop that the same draw would pick from a list of them all.
#[inline]
pub(super) fn random_drop(game: &Game, chance: &mut Chance) -> Option<Move> {
    let tops = game.board().row(Row(0));
    let count = tops.iter().filter(|top| top.is_none()).count();
    if count == 0 || game.is_over() {
        return None;
    }
    let mut column = chance.below(count as u64) as usize;
    if count < tops.len() {
        column = (0..tops.len()).filter(|&column| tops[column].is_none()).nth(column)?;
    }
    Some(Move::new(OfferId::FIRST, Column(column as u8)))
}
