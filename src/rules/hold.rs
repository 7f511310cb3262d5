//! The move `hold`, which puts the dealt piece aside and brings another.

use super::{FilledOffer, Game, Illegal, Ruleset};

impl Game {
    /// The piece that the player to move has put aside.
    pub fn held(&self) -> Option<FilledOffer> {
        self.position.dealer.holds.get(self.player().index())?.piece
    }

    /// Whether the player to move has held a piece since they last placed one.
    pub fn is_hold_spent(&self) -> bool {
        self.position.dealer.holds.get(self.player().index()).is_some_and(|hold| hold.is_spent)
    }

    /// The piece that holding would bring, or why it is not legal.
    pub(super) fn check_hold(&self, rules: &Ruleset) -> Result<FilledOffer, Illegal> {
        if self.is_hold_spent() {
            return Err(Illegal::AlreadyHeld);
        }
        let is_in_stock =
            |piece: &FilledOffer| self.stock(rules, self.player(), piece.offer) != Some(0);
        let next = || self.upcoming().iter().copied().find(is_in_stock);
        let brought = self.held().or_else(next).filter(is_in_stock);
        let (dealt, brought) = self.dealt().zip(brought).ok_or(Illegal::NothingToHold)?;
        let has_room = |piece: FilledOffer| {
            !rules.offer(piece.offer).must_fit() || rules.has_room(self.board(), piece.offer)
        };
        if has_room(dealt) && has_room(brought) { Ok(brought) } else { Err(Illegal::NoRoomToHold) }
    }

    /// Makes the move, which must be legal.
    pub(super) fn hold(&mut self, rules: &Ruleset) {
        let dealer = &mut self.position.dealer;
        let hold = &mut dealer.holds[self.position.player.index()];
        hold.is_spent = true;
        std::mem::swap(&mut hold.piece, &mut dealer.current);
        if dealer.current.is_none() {
            self.deal(rules);
        }
    }

    /// Notes that the player to move is placing a piece, after which they may hold again.
    pub(super) fn renew_hold(&mut self) {
        if let Some(hold) = self.position.dealer.holds.get_mut(self.position.player.index()) {
            hold.is_spent = false;
        }
    }
}
