//! A mod's rules as data, which any number of threads can share.

use super::{Board, Cell, Deal, HookSet, Line, Offer, OfferId, Piece, check_win_at, lines};

#[derive(Clone)]
pub struct Ruleset {
    /// The starting cells, which also give the size.
    pub layout: Board,
    /// `None` when lines do not count.
    pub win_length: Option<u8>,
    pub wrap: bool,
    pub players: u8,
    /// At least one piece, then any other pieces, then the actions.
    pub offers: Vec<Offer>,
    pub deal: Deal,
    pub preview: u8,
    /// Milliseconds a row at the start of a round, if pieces are steered.
    pub descent: Option<f64>,
    /// In logical pixels per square millisecond, if the mod sets its own.
    pub gravity: Option<f64>,
    pub repetition: Option<u32>,
    pub hooks: HookSet,
}

/// Two players, one disc, an empty board and nothing else: what the solver can handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainRules {
    pub columns: u8,
    pub rows: u8,
    pub win_length: u8,
}

/// Why rules are not plain, worded to follow "these rules".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotPlain(&'static str);

impl Ruleset {
    pub fn columns(&self) -> u8 {
        self.layout.columns()
    }

    pub fn rows(&self) -> u8 {
        self.layout.rows()
    }

    pub fn offer(&self, id: OfferId) -> &Offer {
        &self.offers[id.index()]
    }

    pub fn offer_ids(&self) -> impl Iterator<Item = OfferId> + use<> {
        (0..self.offers.len() as u8).map(OfferId)
    }

    /// Whether the mod has any function at all.
    pub fn has_hooks(&self) -> bool {
        let has_function = |offer: &Offer| offer.has_allow || offer.has_play;
        self.hooks != HookSet::default() || self.offers.iter().any(has_function)
    }

    pub fn offer_named(&self, name: &[u8]) -> Option<OfferId> {
        self.offer_ids().find(|id| self.offer(*id).name.as_bytes() == name)
    }

    /// The pieces, each with its place among the offers.
    pub fn pieces(&self) -> impl Iterator<Item = (OfferId, &Piece)> {
        self.offer_ids().zip(self.offers.iter().map_while(Offer::piece))
    }

    /// The piece behind an offer, if it is one that the player steers.
    pub fn steered(&self, offer: OfferId) -> Option<&Piece> {
        self.descent.and(self.offer(offer).piece())
    }

    /// The lines through any of `cells`, each once, in the order in which the cells meet them.
    pub fn lines_through(&self, board: &Board, cells: impl IntoIterator<Item = Cell>) -> Vec<Line> {
        let mut found = Vec::new();
        let Some(win_length) = self.win_length else { return found };
        for cell in cells {
            for line in check_win_at(board, cell, win_length, self.wrap) {
                lines::add_once(&mut found, line);
            }
        }
        found
    }

    pub fn plain(&self) -> Result<PlainRules, NotPlain> {
        let faults = [
            (self.players != 2, "are not for two players"),
            (self.pieces().count() < self.offers.len(), "have actions"),
            (self.deal != Deal::Choose, "deal pieces by chance"),
            (self.offers.len() > 1, "have more than one piece"),
            (self.pieces().any(|(_, piece)| !piece.is_disc()), "have a piece that is not a disc"),
            (self.has_hooks(), "have hooks"),
            (self.offer(OfferId::FIRST).stock.is_some(), "limit the stock of discs"),
            (self.descent.is_some(), "have steered pieces"),
            (self.wrap, "wrap lines around the edges"),
            (!self.layout.is_empty(), "do not start from an empty board"),
        ];
        if let Some((_, reason)) = faults.into_iter().find(|(holds, _)| *holds) {
            return Err(NotPlain(reason));
        }
        let win_length = self.win_length.ok_or(NotPlain("do not count lines"))?;
        Ok(PlainRules { columns: self.columns(), rows: self.rows(), win_length })
    }
}
