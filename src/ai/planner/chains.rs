//! How ready a board of kinds is to go off in a chain.
//!
//! No mod says what a chain is worth, so this finds out. It imagines a piece that is all of one
//! kind, drops it wherever that connects something, and sees what the mod pays.

use crate::ai::limits::SearchUsage;
use crate::rules::{
    Allegiance, Board, Cell, ConnectBy, Dropped, FilledOffer, Game, Move, Piece, Player, Referee,
    Ruleset, Slots,
};

/// Pieces that are all of one kind, and too small to connect by themselves.
pub(super) fn triggers(rules: &Ruleset) -> Vec<FilledOffer> {
    let Some(win_length) = rules.win_length else { return Vec::new() };
    let is_small = |(_, piece): &(_, &Piece)| {
        piece.slot_count > 0 && piece.shape(0).cells.len() < win_length.into()
    };
    let Some((offer, piece)) = rules.pieces().find(is_small) else { return Vec::new() };
    if rules.connect.by != ConnectBy::Kind {
        return Vec::new();
    }
    let mut kinds = piece.slot_kinds.clone();
    kinds.sort_unstable_by_key(|kind| kind.index());
    kinds.dedup();
    kinds.into_iter().map(|kind| FilledOffer { offer, slots: Slots([kind; _]) }).collect()
}

/// The most points that one of the triggers would earn in `game`, as far as there is time to see.
pub(super) fn best_chain(
    referee: &Referee,
    game: &Game,
    triggers: &[FilledOffer],
    usage: &SearchUsage,
) -> i64 {
    let rules = referee.rules();
    let mut best = 0;
    let mut imagined = game.clone();
    let mut after = game.clone();
    let mut drops: Vec<Move> = Vec::new();
    for &trigger in triggers {
        if game.stock(rules, Player::FIRST, trigger.offer) == Some(0) {
            continue;
        }
        imagined.imagine_piece(trigger);
        if drops.is_empty() {
            let candidates = rules.candidates(&imagined).into_iter();
            drops.extend(candidates.filter(|mv| mv.offer == trigger.offer && mv.rotation == 0));
        }
        for &mv in &drops {
            if !connects(rules, &imagined, mv) {
                continue;
            }
            if usage.count_move().is_err() {
                return best;
            }
            after.copy_from(&imagined);
            // A fault is for the search to report, if the pieces that are really dealt lead to it.
            if referee.allows(&imagined, mv) == Ok(true) && referee.advance(&mut after, mv).is_ok()
            {
                best =
                    best.max(after.score(Player::FIRST).saturating_sub(game.score(Player::FIRST)));
            }
        }
    }
    best
}

fn connects(rules: &Ruleset, game: &Game, mv: Move) -> bool {
    let dropped = Dropped::by_mover(game, mv);
    let Some(tiles) = dropped.tiles_of_legal_move(rules, game) else { return false };
    let touches_its_kind = |&(cell, tile)| {
        neighbours(rules, game.board(), cell).any(|other| other == rules.allegiance(tile))
    };
    tiles.iter().any(touches_its_kind) && !dropped.lines(rules, game).is_empty()
}

/// How many pairs of neighbouring cells are of one kind.
pub(super) fn matching_pairs(rules: &Ruleset, board: &Board) -> usize {
    let mut ends = 0;
    for cell in board.cells() {
        if let Some(own @ Allegiance::Only(_)) = board.get(cell).map(|tile| rules.allegiance(tile))
        {
            ends += neighbours(rules, board, cell).filter(|&other| other == own).count();
        }
    }
    ends / 2
}

fn neighbours(rules: &Ruleset, board: &Board, cell: Cell) -> impl Iterator<Item = Allegiance> {
    let steps = rules.connect.steps.iter().flat_map(|&step| [step, step.reversed()]);
    let tiles = steps.filter_map(move |step| board.get(step.beyond(cell, board, rules.wrap)?));
    tiles.map(|tile| rules.allegiance(tile))
}
