//! What each input does in each state.

use super::puppet::Puppet;
use super::state::Playing;
use super::steered::Steered;
use super::{Cue, Input, Match, Refusal, Stamped, State};
use crate::rules::{Board, Fault, Illegal, Move, MoveError, Piece, Player, Pose, Referee};

/// How long after a round ends a hasty key or click is kept from starting the next.
const LATE_INPUT_MS: f64 = 500.0;

impl Match {
    /// A fault leaves the position as it was.
    pub fn input(&mut self, referee: &Referee, input: Input) -> Result<(), Fault> {
        self.active_at = self.clock;
        let underway = matches!(self.state, State::Playing(_) | State::Dropping(_));
        match input {
            Input::Restart => return self.next_round(referee),
            Input::Pause => self.paused = underway && !self.paused,
            Input::FocusLost => self.paused |= self.is_steering(),
            Input::Click(_) if self.paused => self.paused = false,
            Input::Computer(ticket, mv) => {
                if ticket == self.ticket
                    && self.awaits_computer()
                    && self.round.now().legal.contains(&mv)
                {
                    self.hand_to_puppet(mv);
                }
            }
            _ => return self.game_input(referee, input),
        }
        Ok(())
    }

    fn game_input(&mut self, referee: &Referee, input: Input) -> Result<(), Fault> {
        use Input::{Click, Down, Left, Redo, Right, Undo, Up};
        let hasty = self.rules.descent.is_some() || matches!(input, Click(_));
        match (&self.state, input) {
            (State::Dropping(_), _) => {}
            (State::Over { since }, _) if hasty && self.clock - since < LATE_INPUT_MS => {}
            (_, Undo) => self.undo(),
            (_, Redo) => self.redo(),
            (State::Ready, Left | Right | Up | Down | Click(_)) => self.begin_turn(),
            (State::Over { .. }, Up | Click(_)) => self.next_round(referee)?,
            (State::Playing(_), _) if !self.paused && !self.is_computer(self.game().player()) => {
                self.move_input(referee, input)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn move_input(&mut self, referee: &Referee, input: Input) -> Result<(), Fault> {
        let before = self.selector();
        let under_pointer = |column: u8| column.saturating_sub((before.width(&self.rules) - 1) / 2);
        match input {
            Input::Left => self.sidestep(-1),
            Input::Right => self.sidestep(1),
            Input::Up | Input::Turn if before.row.is_some() => _ = self.steer(Piece::turned),
            Input::Up | Input::Turn => _ = self.selector.turn(&self.rules),
            Input::Down | Input::Hurry if before.row.is_some() => {
                self.steer(|piece, board, pose| piece.shifted(board, pose, 1, 0));
                return Ok(());
            }
            Input::Down | Input::Space => return self.let_go(referee),
            Input::NextOffer => self.cycle_offer(1),
            Input::PreviousOffer => self.cycle_offer(-1),
            Input::Select(offer) if offer != before.offer && self.offers().contains(&offer) => {
                self.switch_to(offer);
            }
            Input::Point(column) => self.slide_to(under_pointer(column)),
            Input::Click(column) => {
                self.slide_to(under_pointer(column));
                return self.let_go(referee);
            }
            Input::PlayIn(column) if column < self.rules.columns() => {
                self.slide_to(column);
                if self.selector().column == column {
                    return self.let_go(referee);
                }
                self.refuse(column, Illegal::NoRoom);
            }
            _ => {}
        }
        if self.selector() != before {
            self.cue(Cue::Moved);
        }
        Ok(())
    }

    fn sidestep(&mut self, right: i8) {
        if self.selector().row.is_some() {
            self.steer(|piece, board, pose| piece.shifted(board, pose, 0, right));
        } else {
            self.selector.step(&self.rules, right);
        }
    }

    /// Moves toward `column` until something is in the way.
    fn slide_to(&mut self, column: u8) {
        if self.selector().row.is_none() {
            return self.selector.go_to(&self.rules, column);
        }
        while self.steer(|piece, board, pose| {
            let right = column.cmp(&pose.column) as i8;
            piece.shifted(board, pose, 0, right).filter(|_| right != 0)
        }) {}
    }

    /// Says whether there was a steered piece, and it moved.
    fn steer(&mut self, step: impl Fn(&Piece, &Board, Pose) -> Option<Pose>) -> bool {
        let State::Playing(Playing { steered: Some(steered), .. }) = &mut self.state else {
            return false;
        };
        let Some(piece) = self.rules.steered(self.selector.offer) else { return false };
        let pose = step(piece, self.round.now().game.board(), steered.pose);
        pose.map(|pose| steered.move_to(piece, pose)).is_some()
    }

    fn cycle_offer(&mut self, way: isize) {
        let offers = self.offers();
        if let Some(index) = offers.iter().position(|&offer| offer == self.selector.offer) {
            let next = offers[(index as isize + way).rem_euclid(offers.len() as isize) as usize];
            if next != self.selector.offer {
                self.switch_to(next);
            }
        }
    }

    fn steered(&self) -> Option<(&Piece, Pose)> {
        let State::Playing(playing) = &self.state else { return None };
        Some((self.rules.steered(self.selector.offer)?, playing.steered?.pose))
    }

    pub(super) fn intended_move(&self) -> Move {
        let board = self.game().board();
        match self.steered() {
            Some((piece, pose)) => {
                piece.move_to(board, self.selector.offer, piece.fallen(board, pose))
            }
            None => self.selector.hovering_move(&self.rules),
        }
    }

    fn let_go(&mut self, referee: &Referee) -> Result<(), Fault> {
        self.play(referee, self.intended_move())
    }

    fn play(&mut self, referee: &Referee, mv: Move) -> Result<(), Fault> {
        match referee.play(self.game(), mv) {
            Ok(played) => self.show(mv, played, self.steered().map(|(_, pose)| pose)),
            Err(MoveError::Illegal(why)) => self.refuse(self.selector().column, why),
            Err(MoveError::Fault(fault)) => return Err(fault),
        }
        Ok(())
    }

    fn refuse(&mut self, column: u8, why: Illegal) {
        self.refusal = Some(Stamped { value: Refusal { column, why }, at: self.clock });
        self.cue(Cue::Refused);
    }

    fn hand_to_puppet(&mut self, mv: Move) {
        self.parked.get_or_insert(self.selector.column);
        self.select(mv.offer);
        let puppet = Puppet::new(&self.rules, self.game().board(), self.selector(), mv);
        if let State::Playing(playing) = &mut self.state {
            playing.puppet = Some(puppet);
        }
    }

    pub(super) fn advance_playing(&mut self, referee: &Referee, dt: f64) -> Result<(), Fault> {
        let (steering, before) = (self.is_steering(), self.selector());
        let State::Playing(playing) = &mut self.state else { return Ok(()) };
        let game = &self.round.now().game;
        let piece = self.rules.steered(self.selector.offer);
        if let Some(puppet) = &mut playing.puppet {
            let step = puppet.advance(dt);
            let at = step.or(puppet.end()).unwrap_or(before);
            match piece.zip(at.row) {
                Some((piece, row)) => {
                    let pose = Pose { rotation: at.rotation, row, column: at.column };
                    playing.steered = Some(Steered::new(piece, pose));
                }
                None => self.selector = at,
            }
            if let Some(puppet) = playing.puppet.take_if(|_| step.is_none()) {
                return self.play(referee, puppet.mv);
            }
            if (at.column, at.rotation) != (before.column, before.rotation) {
                self.cue(Cue::Moved);
            }
        } else if let (true, Some(steered), Some(piece), Some(descent)) =
            (steering, &mut playing.steered, piece, game.descent())
            && steered.advance(piece, game.board(), descent, dt)
        {
            return self.let_go(referee);
        }
        Ok(())
    }

    /// How many moves undo takes back: as far as a person's turn, if anyone is playing.
    fn undo_depth(&self) -> Option<usize> {
        let mut earlier = self.round.earlier();
        Some(1 + earlier.position(|moment| self.stops_at(moment.game.player()))?)
    }

    fn stops_at(&self, player: Player) -> bool {
        !self.is_computer(player) || Player::all(self.rules.players).all(|p| self.is_computer(p))
    }

    pub fn can_undo(&self) -> bool {
        !matches!(self.state, State::Dropping(_)) && self.undo_depth().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !matches!(self.state, State::Dropping(_)) && self.round.can_redo()
    }

    fn undo(&mut self) {
        if let Some(depth) = self.undo_depth() {
            (0..depth).for_each(|_| _ = self.round.undo());
            self.jump();
        }
    }

    fn redo(&mut self) {
        if self.round.can_redo() {
            while self.round.redo() && !self.stops_at(self.game().player()) {}
            self.jump();
            if self.game().is_over() {
                self.cue(Cue::RoundEnded);
            }
        }
    }

    /// Goes to another point of the round, with nothing shown on the way.
    fn jump(&mut self) {
        (self.message, self.landing, self.gain) = (None, None, None);
        self.begin_turn();
        // With nobody at the keys, the computer would at once replay what was taken back.
        let watching = Player::all(self.rules.players).all(|player| self.is_computer(player));
        self.paused = watching && !self.game().is_over();
        self.cue(Cue::Moved);
    }

    fn next_round(&mut self, referee: &Referee) -> Result<(), Fault> {
        let mut next =
            Self::in_round(referee, self.setup.clone(), self.round_index.wrapping_add(1))?;
        for player in Player::all(self.rules.players) {
            next.earlier_wins[player.index()] = self.tally(player);
        }
        next.succeed(self);
        next.begin_turn();
        *self = next;
        Ok(())
    }

    /// Takes over the seats and the clock of the match that this one replaces.
    pub(super) fn succeed(&mut self, earlier: &Self) {
        (self.computers, self.clock, self.active_at) =
            (earlier.computers, earlier.clock, earlier.clock);
        if let Some(message) = &mut self.message {
            message.at = self.clock;
        }
    }
}
