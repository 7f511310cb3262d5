//! Which pieces and actions the window lists.
//!
//! An offer that is declared with `stock = 0` can never be played. A mod uses one to give a look
//! to cells that its hooks place, so its cells are drawn, but it is left out of every list. An
//! offer that has run out in play stays in its place.

use crate::look::Look;
use crate::rules::{Deal, Offer, OfferId, Ruleset};

/// The offers that a player can have in hand at the start of a round, each with its id.
pub fn playable(rules: &Ruleset) -> impl Iterator<Item = (OfferId, &Offer)> {
    rules
        .offer_ids()
        .zip(&rules.offers)
        .filter(|(id, offer)| offer.stock != Some(0) && rules.hold != Some(*id))
}

/// Whether the players' cards have a stock to count.
pub fn has_stock(rules: &Ruleset) -> bool {
    playable(rules).any(|(_, offer)| offer.stock.is_some())
}

/// Whether there is ever a choice to make or a description to read.
pub fn has_tray(rules: &Ruleset, look: &Look) -> bool {
    let pieces = playable(rules).filter(|(_, offer)| offer.piece().is_some()).count();
    let has_action = playable(rules).any(|(_, offer)| offer.piece().is_none());
    let has_description =
        playable(rules).any(|(id, _)| look.offers[id.index()].description.is_some());
    has_action || has_description || (pieces > 1 && rules.deal == Deal::Choose)
}
