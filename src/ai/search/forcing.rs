//! Short forced wins, found by trying every move to a fixed depth.
//!
//! The tree proves only the wins that it happens to meet. So after it has grown, this search looks
//! for a quicker win than the one it proved, and for a trap behind the move that it prefers.

use super::model::{Certainty, GameModel, MoveListing};
use super::node::TreeNode;
use super::root_moves::RootMoves;
use crate::ai::interruption::Interruption;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::rules::{Move, Player};

/// A trap is a move that makes two threats, any answer, and the win.
const TRAP_MOVES: u16 = 3;
/// This much work is enough to find the way out of a trap on the widest board.
const TRAP_WORK: u64 = 60_000;
/// Checking one move costs twice the square of the number of moves, so with more moves than this
/// none is checked.
const MAX_MOVES_TO_CHECK: usize = 100;

/// Marks the best move as lost if it walks into a trap, and then checks the next best. Where there
/// are dozens of moves, a small tree never gets that deep.
pub fn avoid_traps(
    model: &mut impl GameModel,
    limits: SearchLimits,
    root_moves: &mut RootMoves,
) -> Result<(), Interruption> {
    let Some((rival, loss)) = model.only_rival(root_moves.mover()) else { return Ok(()) };
    if root_moves.nodes().len() > MAX_MOVES_TO_CHECK {
        return Ok(());
    }
    let usage =
        SearchUsage::new(SearchLimits { work: Some(TRAP_WORK), soft_deadline: None, ..limits });

    while let Some(best) = root_moves.best()
        && best.certainty == Certainty::Unproved
        && wins_within(model, &usage, &mut vec![best.mv], rival, TRAP_MOVES)?
    {
        best.value = loss;
        best.certainty = Certainty::EndsIn(TRAP_MOVES);
    }
    Ok(())
}

/// If a move is proved to win, looks for a quicker win for as long as the limits allow.
pub fn find_quicker_win(
    model: &mut impl GameModel,
    usage: &SearchUsage,
    moves: &mut [TreeNode],
) -> Result<(), Interruption> {
    model.rewind();
    let player = model.mover();
    let wins = moves.iter().filter(|node| node.is_won(player));
    let Some((value, known)) =
        wins.filter_map(|node| Some((node.value, node.ends_in()?))).min_by_key(|win| win.1)
    else {
        return Ok(());
    };
    for further in 1..known {
        for node in moves.iter_mut() {
            let hopeful = node.certainty == Certainty::Unproved || node.is_won(player);
            if hopeful && wins_within(model, usage, &mut vec![node.mv], player, further)? {
                node.value = value;
                node.certainty = Certainty::EndsIn(further);
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Whether `player` wins within `limit` moves of the end of `line`, whatever the others do.
fn wins_within(
    model: &mut impl GameModel,
    usage: &SearchUsage,
    line: &mut Vec<Move>,
    player: Player,
    limit: u16,
) -> Result<bool, Interruption> {
    usage.check()?;
    if usage.has_searched_enough() {
        return Err(Interruption::Stopped);
    }
    model.rewind();
    line.iter().try_for_each(|&mv| model.play(mv, 0, usage))?;
    let chooses = model.are_partners(model.mover(), player);
    let mut moves = model.rate_moves(MoveListing::Relevant, 0, usage)?;
    moves.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    moves.sort_by_key(|rated| rated.certainty == Certainty::Unproved);
    for rated in &moves {
        let wins = match rated.certainty {
            Certainty::EndsIn(moves) => moves < limit && rated.guess[player] == 1.0,
            Certainty::Unproved if limit > 1 => {
                line.push(rated.mv);
                let wins = wins_within(model, usage, line, player, limit - 1)?;
                line.pop();
                wins
            }
            _ => false,
        };
        if wins == chooses {
            return Ok(wins);
        }
    }
    Ok(!chooses && !moves.is_empty())
}
