//! What the player is about to play, and where.

use crate::rules::{Aim, Column, FilledOffer, Move, OfferId, Pose, Rotate, Row, Ruleset, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector {
    /// The column of the leftmost cell.
    pub column: Column,
    pub offer: OfferId,
    pub slots: Slots,
    pub rotation: u8,
    /// The row of the top cell while the piece is steered. A piece that hovers has none.
    pub row: Option<Row>,
    /// The row that offers which are aimed at a cell or a row go to.
    aim_row: Row,
}

/// Where a selector is, as it is told to another computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AimedSpot {
    pub offer: OfferId,
    pub rotation: u8,
    pub column: Column,
    /// The row of a steered piece, or of an aim inside the board.
    pub row: Option<Row>,
}

impl Selector {
    #[cfg(feature = "online")]
    pub fn spot(self, rules: &Ruleset) -> AimedSpot {
        let row = self.row.or(self.aimed_row(rules));
        AimedSpot { offer: self.offer, rotation: self.rotation, column: self.column, row }
    }

    pub(super) fn new(rules: &Ruleset) -> Self {
        Self {
            column: Column(rules.columns().div_ceil(2) - 1),
            offer: OfferId::FIRST,
            slots: Slots::default(),
            rotation: 0,
            row: None,
            aim_row: Row(rules.rows().div_ceil(2) - 1),
        }
    }

    pub fn filled(self) -> FilledOffer {
        FilledOffer { offer: self.offer, slots: self.slots }
    }

    pub fn aim(self, rules: &Ruleset) -> Aim {
        rules.offer(self.offer).aim
    }

    /// The row of the top cell, if the offer is aimed at a cell or a row.
    pub fn aimed_row(self, rules: &Ruleset) -> Option<Row> {
        self.aim(rules).has_row().then_some(self.aim_row)
    }

    /// How many columns the piece covers in its present rotation. An action covers one.
    pub fn width(self, rules: &Ruleset) -> u8 {
        rules.offer(self.offer).piece().map_or(1, |piece| piece.shape(self.rotation).width)
    }

    /// As [`Self::width`], for rows.
    pub fn height(self, rules: &Ruleset) -> u8 {
        rules.offer(self.offer).piece().map_or(1, |piece| piece.shape(self.rotation).height)
    }

    /// How many columns the selector can be in.
    fn columns(self, rules: &Ruleset) -> u8 {
        rules.columns().saturating_sub(self.width(rules)) + 1
    }

    fn rows(self, rules: &Ruleset) -> u8 {
        rules.rows().saturating_sub(self.height(rules)) + 1
    }

    /// Takes another offer, in its first rotation.
    pub(super) fn select(&mut self, rules: &Ruleset, filled: FilledOffer) {
        self.offer = filled.offer;
        self.slots = filled.slots;
        self.rotation = 0;
        self.keep_on_board(rules);
    }

    /// Moves to `column`, or as near as the piece's width lets it.
    pub(super) fn go_to(&mut self, rules: &Ruleset, column: Column) {
        self.column = column.min(Column(self.columns(rules) - 1));
    }

    /// Moves the aim to `row`, or as near as the piece's height lets it.
    pub(super) fn go_to_row(&mut self, rules: &Ruleset, row: Row) {
        self.aim_row = row.min(Row(self.rows(rules) - 1));
    }

    /// Goes to where another selector is aimed, which may have had other rules.
    pub(super) fn take_place_of(&mut self, rules: &Ruleset, other: Self) {
        self.go_to(rules, other.column);
        self.go_to_row(rules, other.aim_row);
    }

    /// Moves one column, from edge to edge if need be.
    pub(super) fn step(&mut self, rules: &Ruleset, right: i8) {
        self.column = Column(stepped(self.column.0, right, self.columns(rules)));
    }

    /// Moves the aim one row, from edge to edge if need be.
    pub(super) fn step_row(&mut self, rules: &Ruleset, down: i8) {
        self.aim_row = Row(stepped(self.aim_row.0, down, self.rows(rules)));
    }

    /// Rotates a piece that is not steered, and moves it back over the board if it now sticks out.
    pub(super) fn rotate(&mut self, rules: &Ruleset, way: Rotate) {
        if let Some(piece) = rules.offer(self.offer).piece()
            && let Some(steps) = way.steps(piece.rotations.len())
        {
            self.rotation = piece.rotation_after(self.rotation, steps);
            self.keep_on_board(rules);
        }
    }

    fn keep_on_board(&mut self, rules: &Ruleset) {
        self.go_to(rules, self.column);
        if let Some(row) = self.aimed_row(rules) {
            self.go_to_row(rules, row);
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

    /// The move that the selector stands for, when no piece is steered.
    pub(super) fn hovering_move(self, rules: &Ruleset) -> Move {
        let offer = rules.offer(self.offer);
        Move {
            offer: self.offer,
            rotation: offer.piece().map_or(0, |piece| piece.first_alike(self.rotation, self.slots)),
            column: if offer.aim.has_column() { self.column } else { Column(0) },
            row: self.aimed_row(rules),
            kick: None,
        }
    }
}

fn stepped(place: u8, step: i8, places: u8) -> u8 {
    (i16::from(place) + i16::from(step)).rem_euclid(places.into()) as u8
}
