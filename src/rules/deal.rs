//! Dealing pieces by chance.

use super::{Deal, FilledOffer, Game, OfferId, Player, Ruleset, Slots};

impl Game {
    /// Deals the piece for the turn that is starting, and tops up the preview.
    #[inline]
    pub(super) fn deal(&mut self, rules: &Ruleset) {
        if rules.deal != Deal::Choose {
            self.deal_by_chance(rules);
        }
    }

    fn deal_by_chance(&mut self, rules: &Ruleset) {
        let mine = self.pieces_in_stock(rules, self.player());
        self.position.dealer.current = (mine != 0).then(|| {
            // Nobody knows who will get a previewed piece, so one they have run out of is passed over.
            while !self.position.dealer.upcoming.is_empty() {
                let piece = self.position.dealer.upcoming.remove(0);
                if mine >> piece.offer.0 & 1 == 1 {
                    return piece;
                }
            }
            self.pick_piece(rules, mine)
        });
        while self.position.dealer.upcoming.len() < rules.preview.into() {
            let stocks = Player::all(rules.players).map(|p| self.pieces_in_stock(rules, p));
            let anyones = stocks.fold(0, |all, theirs| all | theirs);
            if anyones == 0 {
                break;
            }
            let piece = self.pick_piece(rules, anyones);
            self.position.dealer.upcoming.push(piece);
        }
    }

    /// Makes `piece` the one that was dealt, for a search that asks what it could do.
    pub fn imagine_piece(&mut self, piece: FilledOffer) {
        self.position.dealer.current = Some(piece);
    }

    /// Draws the first piece that is not yet in sight.
    pub fn imagine_next_deal(&mut self, rules: &Ruleset) -> Option<FilledOffer> {
        let in_stock = self.pieces_in_stock(rules, self.player());
        (in_stock != 0).then(|| self.pick_piece(rules, in_stock))
    }

    /// The pieces dealt ahead, each with who will get it if turns go round and each piece is
    /// played. One that they will have run out of is left out.
    pub fn forecast(&self, rules: &Ruleset) -> Vec<(Player, FilledOffer)> {
        let mut game = self.clone();
        let mut forecast = Vec::new();
        if self.dealt().is_none() {
            game.position.player = self.player().next(rules.players);
        }
        let mut held = self.dealt();
        for &piece in self.upcoming() {
            if let Some(held) = held.take() {
                game.spend(rules, held.offer);
                game.position.player = game.player().next(rules.players);
            }
            if game.stock(rules, game.player(), piece.offer) != Some(0) {
                forecast.push((game.player(), piece));
                held = Some(piece);
            }
        }
        forecast
    }

    fn pieces_in_stock(&self, rules: &Ruleset, player: Player) -> u64 {
        let left = rules.pieces().filter(|&(piece, _)| self.stock(rules, player, piece) != Some(0));
        left.fold(0, |pieces, (piece, _)| pieces | 1 << piece.0)
    }

    /// Picks one of the pieces that have a bit in `among`, and then the kinds in its slots.
    fn pick_piece(&mut self, rules: &Ruleset, mut among: u64) -> FilledOffer {
        if rules.deal == Deal::Bag {
            if self.position.dealer.bag & among == 0 {
                self.position.dealer.bag |= among;
            }
            among &= self.position.dealer.bag;
        }
        let is_left =
            |offer: OfferId| rules.offer(offer).stock.is_none() || among >> offer.index() & 1 == 1;
        let stacked = self.stacked_deck.pop().filter(|piece| is_left(piece.offer));
        let offer = match stacked {
            Some(piece) => piece.offer,
            None => {
                for _ in 0..self.chance().below(among.count_ones().into()) {
                    among &= among - 1;
                }
                OfferId(among.trailing_zeros() as u8)
            }
        };
        self.position.dealer.bag &= !(1 << offer.0);
        let slots = stacked.and_then(|piece| piece.slots);
        FilledOffer { offer, slots: slots.unwrap_or_else(|| self.pick_slots(rules, offer)) }
    }

    fn pick_slots(&mut self, rules: &Ruleset, offer: OfferId) -> Slots {
        let mut slots = Slots::default();
        if let Some(piece) = rules.offer(offer).piece() {
            for slot in &mut slots.0[..piece.slot_count.into()] {
                let index = self.chance().below(piece.slot_kinds.len() as u64);
                *slot = piece.slot_kinds[index as usize];
            }
        }
        slots
    }
}
