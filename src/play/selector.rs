//! What the player is about to play, and where.

use crate::rules::{Move, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector {
    /// Of the leftmost cell.
    pub column: u8,
    pub offer: u8,
    pub rotation: u8,
    /// Of the top cell, while the piece is steered inside the board. Otherwise it hovers above.
    pub row: Option<u8>,
}

impl Selector {
    pub(super) fn new(rules: &Ruleset) -> Self {
        Self { column: rules.columns().div_ceil(2) - 1, offer: 0, rotation: 0, row: None }
    }

    /// In cells: of the piece as it is turned, or 1 for an action.
    pub fn width(self, rules: &Ruleset) -> u8 {
        rules.offer(self.offer).piece().map_or(1, |piece| piece.shape(self.rotation).width)
    }

    /// How many columns the selector can be in.
    pub(super) fn places(self, rules: &Ruleset) -> u8 {
        rules.columns().saturating_sub(self.width(rules)) + 1
    }

    /// Moves to `column`, or as near as the piece's width lets it.
    pub(super) fn go_to(&mut self, rules: &Ruleset, column: u8) {
        self.column = column.min(self.places(rules) - 1);
    }

    /// Moves one column, from edge to edge if need be.
    pub(super) fn step(&mut self, rules: &Ruleset, right: i8) {
        let places = i16::from(self.places(rules));
        self.column = (i16::from(self.column) + i16::from(right)).rem_euclid(places) as u8;
    }

    /// Turns a hovering piece, and says whether it had another rotation to go to.
    pub(super) fn turn(&mut self, rules: &Ruleset) -> bool {
        let Some(piece) = rules.offer(self.offer).piece() else { return false };
        let before = self.rotation;
        self.rotation = piece.next_rotation(before);
        self.go_to(rules, self.column);
        self.rotation != before
    }

    /// The straight drop or action that the selector stands for.
    pub(super) fn hovering_move(self, rules: &Ruleset) -> Move {
        let offer = rules.offer(self.offer);
        let rotation = offer.piece().map_or(0, |piece| piece.shape(self.rotation).first_alike);
        let column = if offer.is_aimed() { self.column } else { 0 };
        Move { rotation, ..Move::new(self.offer, column) }
    }
}
