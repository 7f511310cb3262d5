//! What the player is about to play, and where.

use crate::rules::{Column, Move, OfferId, Pose, Row, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector {
    /// The column of the leftmost cell.
    pub column: Column,
    pub offer: OfferId,
    pub rotation: u8,
    /// The row of the top cell while the piece is steered. A piece that hovers has none.
    pub row: Option<Row>,
}

impl Selector {
    pub(super) fn new(rules: &Ruleset) -> Self {
        Self {
            column: Column(rules.columns().div_ceil(2) - 1),
            offer: OfferId::FIRST,
            rotation: 0,
            row: None,
        }
    }

    /// How many columns the piece covers in its present rotation. An action covers one.
    pub fn width(self, rules: &Ruleset) -> u8 {
        rules.offer(self.offer).piece().map_or(1, |piece| piece.shape(self.rotation).width)
    }

    /// How many columns the selector can be in.
    pub(super) fn places(self, rules: &Ruleset) -> u8 {
        rules.columns().saturating_sub(self.width(rules)) + 1
    }

    /// Moves to `column`, or as near as the piece's width lets it.
    pub(super) fn go_to(&mut self, rules: &Ruleset, column: Column) {
        self.column = column.min(Column(self.places(rules) - 1));
    }

    /// Moves one column, from edge to edge if need be.
    pub(super) fn step(&mut self, rules: &Ruleset, right: i8) {
        let places = i16::from(self.places(rules));
        self.column = Column((i16::from(self.column) + i16::from(right)).rem_euclid(places) as u8);
    }

    /// Rotates a hovering piece, and moves it back over the board if it now sticks out.
    pub(super) fn rotate(&mut self, rules: &Ruleset) {
        if let Some(piece) = rules.offer(self.offer).piece() {
            self.rotation = piece.next_rotation(self.rotation);
            self.go_to(rules, self.column);
        }
    }

    /// The same offer, steered to `pose`.
    pub(super) fn at(self, pose: Pose) -> Self {
        Self { column: pose.column, rotation: pose.rotation, row: Some(pose.row), ..self }
    }

    /// Where the piece is inside the board, if it is steered.
    pub(super) fn pose(self) -> Option<Pose> {
        Some(Pose { rotation: self.rotation, row: self.row?, column: self.column })
    }

    /// The straight drop or action that the selector stands for.
    pub(super) fn hovering_move(self, rules: &Ruleset) -> Move {
        let offer = rules.offer(self.offer);
        let rotation = offer.piece().map_or(0, |piece| piece.shape(self.rotation).first_alike);
        let column = if offer.is_aimed() { self.column } else { Column(0) };
        Move { rotation, ..Move::new(self.offer, column) }
    }
}
