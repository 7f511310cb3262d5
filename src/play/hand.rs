//! The piece or action in hand, and what a person's actions do to it.
//!
//! A piece either hovers above the board or, in a mod that sets `descent`, is steered inside it.
//! The hand only aims. It says when the piece is let go, and the match then makes the move.

use super::moment::Moment;
use super::selector::Selector;
use super::steered::SteeredPiece;
use crate::controls::Action;
use crate::rules::{Board, Column, Move, OfferId, Piece, Pose, Row, Rulebook};
use std::sync::Arc;

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HandOutcome {
    Unchanged,
    Moved,
    LetGo,
    /// The piece could not get to the column that was asked for.
    Blocked(Column),
}

#[derive(Clone)]
pub(super) struct Hand {
    rules: Arc<Rulebook>,
    /// The selector above the board, which stays where it is from turn to turn.
    hovering: Selector,
    steered: Option<SteeredPiece>,
    /// The pieces that were steered earlier in this turn, by offer, as they were left.
    put_aside: Vec<(OfferId, SteeredPiece)>,
    /// The column in which people left the selector, while another kind of seat has it.
    people_column: Option<Column>,
}

impl Hand {
    pub fn new(rules: &Arc<Rulebook>) -> Self {
        Self {
            rules: Arc::clone(rules),
            hovering: Selector::new(rules),
            steered: None,
            put_aside: Vec::new(),
            people_column: None,
        }
    }

    pub fn selector(&self) -> Selector {
        self.steered.map_or(self.hovering, |steered| self.hovering.at(steered.pose()))
    }

    pub fn is_steered(&self) -> bool {
        self.steered.is_some()
    }

    /// The row of the steered piece's lowest cell.
    pub fn lowest_row(&self) -> Option<Row> {
        let (piece, pose) = self.steered_piece()?;
        Some(pose.row + (piece.shape(pose.rotation).height - 1))
    }

    /// The move that letting go would make, whether or not it is legal.
    pub fn intended_move(&self, board: &Board) -> Move {
        match self.steered_piece() {
            Some((piece, pose)) => {
                piece.move_to(board, self.hovering.offer, piece.fallen(board, pose))
            }
            None => self.hovering.hovering_move(&self.rules),
        }
    }

    /// Starts a turn with this offer in hand.
    pub fn pick_up(&mut self, board: &Board, offer: OfferId) {
        self.put_aside.clear();
        self.select(board, offer);
    }

    /// Ends a turn, which leaves only the selector above the board.
    pub fn put_down(&mut self) {
        self.steered = None;
    }

    /// Remembers the people's column, before the selector goes off to play another seat's move.
    pub fn lend(&mut self) {
        self.people_column.get_or_insert(self.hovering.column);
    }

    /// Puts the selector back where people left it.
    pub fn give_back(&mut self) {
        if let Some(column) = self.people_column.take() {
            self.hovering.column = column;
        }
    }

    /// Takes the column of the hand that this one replaces, as far as the new rules allow.
    pub fn take_column_of(&mut self, earlier: &Self) {
        self.hovering.go_to(&self.rules, earlier.hovering.column);
    }

    /// Goes to a place that the playback of a move has reached.
    pub fn follow(&mut self, place: Selector) {
        match self.rules.steered(place.offer).zip(place.pose()) {
            Some((piece, pose)) => self.steered = Some(SteeredPiece::new(piece, pose)),
            None => self.hovering = place,
        }
    }

    /// Lets a steered piece come down for `dt`, and says whether it must now be played.
    pub fn descend(&mut self, board: &Board, descent: f64, dt: f64) -> bool {
        let piece = self.rules.steered(self.hovering.offer);
        match piece.zip(self.steered.as_mut()) {
            Some((piece, steered)) => steered.advance(piece, board, descent, dt),
            None => false,
        }
    }

    pub fn act(&mut self, now: &Moment, action: Action) -> HandOutcome {
        let board = now.game.board();
        let before = self.selector();
        match action {
            Action::MoveLeft => self.sidestep(board, -1),
            Action::MoveRight => self.sidestep(board, 1),
            Action::Rotate | Action::RotateWithMouse => self.rotate(board),
            Action::Drop if self.is_steered() => {
                self.steer(|piece, pose| piece.shifted(board, pose, 1, 0));
                // Hurrying a piece makes no sound.
                return HandOutcome::Unchanged;
            }
            Action::Drop | Action::LetGo => return HandOutcome::LetGo,
            Action::NextOffer => self.cycle_offer(now, 1),
            Action::PreviousOffer => self.cycle_offer(now, -1),
            Action::ClickOffer(offer) if now.offers().contains(&offer) => {
                self.switch_to(board, offer);
            }
            Action::PointAt(Some(column)) => self.centre_on(board, column),
            Action::ClickColumn(column) => {
                self.centre_on(board, column);
                return HandOutcome::LetGo;
            }
            Action::PlayColumn(column) if column.0 < self.rules.columns() => {
                self.slide_to(board, column);
                let arrived = self.selector().column == column;
                return if arrived { HandOutcome::LetGo } else { HandOutcome::Blocked(column) };
            }
            _ => {}
        }
        if self.selector() == before { HandOutcome::Unchanged } else { HandOutcome::Moved }
    }

    fn steered_piece(&self) -> Option<(&Piece, Pose)> {
        Some((self.rules.steered(self.hovering.offer)?, self.steered?.pose()))
    }

    fn select(&mut self, board: &Board, offer: OfferId) {
        self.hovering.offer = offer;
        self.hovering.rotation = 0;
        self.hovering.go_to(&self.rules, self.hovering.column);
        let spawn = |piece: &Piece| Some(SteeredPiece::new(piece, piece.spawn(board)?));
        self.steered = self.rules.steered(offer).and_then(spawn);
    }

    /// Takes another offer in the middle of a turn. A steered piece comes back as it was left,
    /// because Tab could otherwise lift it from where it rests.
    fn switch_to(&mut self, board: &Board, offer: OfferId) {
        if offer == self.hovering.offer {
            return;
        }
        if let Some(steered) = self.steered {
            self.put_aside.push((self.hovering.offer, steered));
        }
        self.select(board, offer);
        if let Some(index) = self.put_aside.iter().position(|(other, _)| *other == offer) {
            let (_, steered) = self.put_aside.swap_remove(index);
            self.steered = Some(steered);
        }
    }

    fn cycle_offer(&mut self, now: &Moment, step: isize) {
        let offers = now.offers();
        if let Some(index) = offers.iter().position(|&offer| offer == self.hovering.offer) {
            let next = (index as isize + step).rem_euclid(offers.len() as isize);
            self.switch_to(now.game.board(), offers[next as usize]);
        }
    }

    fn sidestep(&mut self, board: &Board, right: i8) {
        if self.is_steered() {
            self.steer(|piece, pose| piece.shifted(board, pose, 0, right));
        } else {
            self.hovering.step(&self.rules, right);
        }
    }

    fn rotate(&mut self, board: &Board) {
        if self.is_steered() {
            self.steer(|piece, pose| piece.rotated(board, pose));
        } else {
            self.hovering.rotate(&self.rules);
        }
    }

    /// Brings the middle of the piece toward `column`, which is where the pointer is.
    fn centre_on(&mut self, board: &Board, column: Column) {
        let half_width = (self.selector().width(&self.rules) - 1) / 2;
        self.slide_to(board, Column(column.0.saturating_sub(half_width)));
    }

    /// Moves the leftmost cell toward `column`, until something is in the way.
    fn slide_to(&mut self, board: &Board, column: Column) {
        if !self.is_steered() {
            return self.hovering.go_to(&self.rules, column);
        }
        while self.selector().column != column {
            let right = if column > self.selector().column { 1 } else { -1 };
            if !self.steer(|piece, pose| piece.shifted(board, pose, 0, right)) {
                break;
            }
        }
    }

    /// Moves the steered piece to where `step` leads, and says whether there was room.
    fn steer(&mut self, step: impl Fn(&Piece, Pose) -> Option<Pose>) -> bool {
        let piece = self.rules.steered(self.hovering.offer);
        let Some((piece, steered)) = piece.zip(self.steered.as_mut()) else { return false };
        let Some(pose) = step(piece, steered.pose()) else { return false };
        steered.move_to(piece, pose);
        true
    }
}
