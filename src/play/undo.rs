//! How far undo and redo go. They stop where a person is to move, so that against the computer one
//! undo takes back its answer too. If no person is playing, they stop after every move.

use super::history::History;
use super::seat::{Seat, Seats};

/// How many moves stand after an undo, if there is anything to undo.
pub(super) fn undo_target(history: &History, seats: &Seats) -> Option<usize> {
    (0..history.played()).rev().find(|&index| is_stop(history, seats, index))
}

/// How many moves stand after a redo, if there is anything to redo.
pub(super) fn redo_target(history: &History, seats: &Seats) -> Option<usize> {
    let end = history.total();
    (history.played() + 1..=end).find(|&index| index == end || is_stop(history, seats, index))
}

fn is_stop(history: &History, seats: &Seats, index: usize) -> bool {
    seats.of(history.mover(index)) == Seat::Human || !seats.has_human()
}
