//! Chooses the moves of a playout, which is a quick guess at how a round goes on.
//!
//! The moves are random, except that a line that wins is made or stopped, and a disc is not put where
//! it lets a rival win or makes a line that loses. That is enough for the result to show who will run
//! out of safe moves.

use super::calibration::Weights;
use super::windows::{LineWindows, Threat};
use crate::rules::{Aim, Cell, Chance, Fault, Game, Move, Referee};
use smallvec::SmallVec;

/// How many random moves are drawn in search of a safe one.
const DRAWS: usize = 12;

/// `windows` are those of `game`, and are `None` where lines tell nothing.
pub(super) fn playout_move(
    referee: &Referee,
    game: &Game,
    windows: Option<&LineWindows>,
    weights: Weights,
    chance: &mut Chance,
) -> Result<Option<Move>, Fault> {
    let rules = referee.rules();
    let board = game.board();
    let Some(windows) = windows.filter(|_| !game.is_over()) else {
        return referee.random_move(game, chance);
    };
    let is_own = |threat: &Threat| windows.is_threat_of(rules, *threat, game.player());
    let mut threats: SmallVec<[Threat; 16]> = windows.threats(board).collect();
    threats.sort_by_key(|threat| !is_own(threat));
    let lines_win = weights.line > 0.0;
    for threat in threats.iter().filter(|_| lines_win) {
        if let Some(mv) = move_to(referee, game, threat.cell)? {
            return Ok(Some(mv));
        }
    }
    let is_unsafe = |cell: Cell| {
        threats.iter().any(|threat| match lines_win {
            true => threat.cell.column == cell.column && threat.cell.row + 1 == cell.row,
            false => threat.cell == cell && is_own(threat),
        })
    };
    let mut chosen = None;
    for _ in 0..DRAWS {
        chosen = referee.random_move(game, chance)?;
        let piece = chosen.filter(|mv| rules.offer(mv.offer).piece().is_some());
        let cell = piece.and_then(|mv| {
            Some(Cell::new(mv.row.or(board.lowest_empty_row(mv.column))?, mv.column))
        });
        if !cell.is_some_and(is_unsafe) {
            break;
        }
    }
    Ok(chosen)
}

/// The legal move that puts the usual disc in `cell`, if there is one.
fn move_to(referee: &Referee, game: &Game, cell: Cell) -> Result<Option<Move>, Fault> {
    let offer = game.default_piece().offer;
    let mut mv = Move::new(offer, cell.column);
    if referee.rules().offer(offer).aim == Aim::Cell {
        mv.row = Some(cell.row);
    } else if game.board().lowest_empty_row(cell.column) != Some(cell.row) {
        return Ok(None);
    }
    Ok(referee.is_legal(game, mv)?.then_some(mv))
}
