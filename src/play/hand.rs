//! The piece or action in hand, and what a person's actions do to it.
//!
//! A piece hovers above the board, is aimed at a cell, or in a mod that sets `descent` is steered.
//! The hand only aims. It says when the piece is let go, and the match then makes the move.

use super::moment::Moment;
use super::selector::{AimedSpot, Selector};
use super::steered::{Movement, SteeredPiece};
use crate::controls::{Action, BoardPoint};
use crate::rules::{
    Aim, Board, Cell, Column, Game, Move, OfferId, Piece, Pose, Rotate, Row, Rulebook,
};
use std::sync::Arc;

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HandOutcome {
    Unchanged,
    Moved,
    LetGo,
    /// The player asks for the move `hold`, which is legal.
    Hold(Move),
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
    /// The selector as people left it, while another kind of seat has it.
    left_by_people: Option<Selector>,
}

impl Hand {
    pub fn new(rules: &Arc<Rulebook>) -> Self {
        Self {
            rules: Arc::clone(rules),
            hovering: Selector::new(rules),
            steered: None,
            put_aside: Vec::new(),
            left_by_people: None,
        }
    }

    pub fn selector(&self) -> Selector {
        self.steered.map_or(self.hovering, |steered| self.hovering.at(steered.pose()))
    }

    pub fn is_steered(&self) -> bool {
        self.steered.is_some()
    }

    /// Whether all four arrows move an aim inside the board.
    pub fn aims_at_rows(&self) -> bool {
        self.hovering.aim(&self.rules).has_row()
    }

    /// The row of the steered piece's lowest cell.
    pub fn lowest_row(&self) -> Option<Row> {
        let (piece, pose) = self.steered_piece()?;
        Some(pose.row + (piece.shape(pose.rotation).height - 1))
    }

    /// The move that letting go would make, whether or not it is legal.
    pub fn intended_move(&self, board: &Board) -> Move {
        match self.rules.steered(self.hovering.offer).zip(self.steered) {
            Some((piece, steered)) => steered.intended_move(piece, self.hovering.filled(), board),
            None => self.hovering.hovering_move(&self.rules),
        }
    }

    /// Starts a turn with this offer in hand.
    pub fn pick_up(&mut self, game: &Game, offer: OfferId) {
        self.put_aside.clear();
        self.select(game, offer);
    }

    /// Brings the aim of an action to a cell or a row that it may be played on, since few may be.
    pub fn aim_at_nearest_target(&mut self, now: &Moment) {
        let aimed = self.hovering.hovering_move(&self.rules);
        let (None, Some(from)) = (self.rules.offer(aimed.offer).piece(), aimed.corner()) else {
            return;
        };
        let targets =
            now.legal.iter().filter(|mv| mv.offer == aimed.offer).filter_map(|mv| mv.corner());
        let distance =
            |to: &Cell| to.row.0.abs_diff(from.row.0) + to.column.0.abs_diff(from.column.0);
        if let Some(target) = targets.min_by_key(distance) {
            self.hovering.go_to_row(&self.rules, target.row);
            if self.hovering.aim(&self.rules).has_column() {
                self.hovering.go_to(&self.rules, target.column);
            }
        }
    }

    /// Ends a turn, which leaves only the selector above the board.
    pub fn put_down(&mut self) {
        self.steered = None;
    }

    /// Remembers the people's place, before the selector goes off to play another seat's move.
    pub fn lend(&mut self) {
        self.left_by_people.get_or_insert(self.hovering);
    }

    /// Puts the selector back where people left it.
    pub fn give_back(&mut self) {
        // Where moves are aimed at cells, the answer to a move is usually near it, so the aim stays.
        if let Some(left) = self.left_by_people.take()
            && self.hovering.aim(&self.rules) != Aim::Cell
        {
            self.hovering.column = left.column;
        }
    }

    /// Takes the place of the hand that this one replaces, as far as the new rules allow.
    pub fn take_place_of(&mut self, earlier: &Self) {
        self.hovering.take_place_of(&self.rules, earlier.hovering);
    }

    /// Goes to where a player at another computer is aiming, if the piece in hand can be there.
    pub fn mirror(&mut self, now: &Moment, aim: AimedSpot) {
        if aim.offer != self.hovering.offer {
            if !now.offers(&self.rules).contains(&aim.offer) {
                return;
            }
            self.select(&now.game, aim.offer);
        }
        let rotations =
            self.rules.offer(aim.offer).piece().map_or(1, |piece| piece.rotations.len());
        if usize::from(aim.rotation) >= rotations {
            return;
        }
        if let Some((piece, row)) = self.rules.steered(aim.offer).zip(aim.row) {
            let pose = Pose { rotation: aim.rotation, row, column: aim.column };
            if piece.shifted(now.game.board(), pose, 0, 0).is_some() {
                self.follow(self.hovering.at(pose));
            }
            return;
        }
        self.hovering.rotation = aim.rotation;
        self.hovering.go_to(&self.rules, aim.column);
        if let Some(row) = aim.row {
            self.hovering.go_to_row(&self.rules, row);
        }
    }

    /// Goes to a place that the playback of a move has reached.
    pub fn follow(&mut self, place: Selector) {
        match self.rules.steered(place.offer).zip(place.pose()) {
            Some((piece, pose)) => {
                self.steered = Some(SteeredPiece::new(piece, pose, self.rules.lock))
            }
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
            Action::Rotate if self.aims_at_rows() => self.hovering.step_row(&self.rules, -1),
            Action::Drop if self.aims_at_rows() => self.hovering.step_row(&self.rules, 1),
            Action::Continue if self.aims_at_rows() => return HandOutcome::LetGo,
            Action::PlayColumn(column) if self.aims_at_rows() => self.slide_to(board, column),
            Action::Rotate | Action::RotateForward | Action::RotateWithMouse => {
                self.rotate(board, Rotate::Forward)
            }
            Action::Drop if self.is_steered() => {
                self.steer(board, Movement::Fall);
                // Hurrying a piece makes no sound.
                return HandOutcome::Unchanged;
            }
            Action::Drop | Action::LetGo => return HandOutcome::LetGo,
            Action::RotateBack => self.rotate(board, Rotate::Back),
            Action::RotateHalf => self.rotate(board, Rotate::Half),
            Action::Hold => {
                let hold = now.legal.last().filter(|mv| self.rules.hold == Some(mv.offer));
                return hold.map_or(HandOutcome::Unchanged, |&mv| HandOutcome::Hold(mv));
            }
            Action::NextOffer => self.cycle_offer(now, 1),
            Action::PreviousOffer => self.cycle_offer(now, -1),
            Action::ClickOffer(offer) if now.offers(&self.rules).contains(&offer) => {
                self.switch_to(&now.game, offer);
            }
            Action::PointAt(Some(point)) => self.centre_on(board, point),
            Action::ClickBoard(point) => {
                self.centre_on(board, point);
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

    fn select(&mut self, game: &Game, offer: OfferId) {
        self.hovering.select(&self.rules, game.filled(offer));
        let spawn = |piece: &Piece| {
            Some(SteeredPiece::new(piece, piece.spawn(game.board())?, self.rules.lock))
        };
        self.steered = self.rules.steered(offer).and_then(spawn);
    }

    /// Takes another offer in the middle of a turn. A steered piece comes back as it was left,
    /// because Tab could otherwise lift it from where it rests.
    fn switch_to(&mut self, game: &Game, offer: OfferId) {
        if offer == self.hovering.offer {
            return;
        }
        if let Some(steered) = self.steered {
            self.put_aside.push((self.hovering.offer, steered));
        }
        self.select(game, offer);
        if let Some(index) = self.put_aside.iter().position(|(other, _)| *other == offer) {
            let (_, steered) = self.put_aside.swap_remove(index);
            self.steered = Some(steered);
        }
    }

    fn cycle_offer(&mut self, now: &Moment, step: isize) {
        let offers = now.offers(&self.rules);
        if let Some(index) = offers.iter().position(|&offer| offer == self.hovering.offer) {
            let next = (index as isize + step).rem_euclid(offers.len() as isize);
            self.switch_to(&now.game, offers[next as usize]);
        }
    }

    fn sidestep(&mut self, board: &Board, right: i8) {
        if self.is_steered() {
            self.steer(board, Movement::Shift(right));
        } else if self.hovering.aim(&self.rules) != Aim::Row {
            self.hovering.step(&self.rules, right);
        }
    }

    fn rotate(&mut self, board: &Board, way: Rotate) {
        if self.is_steered() {
            self.steer(board, Movement::Rotate(way));
        } else {
            self.hovering.rotate(&self.rules, way);
        }
    }

    /// Brings the middle of the piece toward the pointer.
    fn centre_on(&mut self, board: &Board, BoardPoint { column, row }: BoardPoint) {
        if let Some(row) = row
            && self.aims_at_rows()
        {
            let half_height = (self.hovering.height(&self.rules) - 1) / 2;
            self.hovering.go_to_row(&self.rules, Row(row.0.saturating_sub(half_height)));
        }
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
            if !self.steer(board, Movement::Shift(right)) {
                break;
            }
        }
    }

    /// Moves the steered piece, and says whether there was room.
    fn steer(&mut self, board: &Board, movement: Movement) -> bool {
        let piece = self.rules.steered(self.hovering.offer);
        piece.zip(self.steered.as_mut()).is_some_and(|(piece, it)| it.make(movement, piece, board))
    }
}
