//! A mod's rules as data, which any number of threads can share.

use super::{
    Aim, Allegiance, Board, CellType, Connect, ConnectBy, Deal, HookSet, Kind, KindId, Matching,
    Offer, OfferId, Owner, Piece, Side, Teams, Tile, Variable,
};

pub const MAX_COUNTERS: usize = 6;

#[derive(Clone)]
pub struct Ruleset {
    /// The starting cells, which also give the size.
    pub layout: Board,
    /// How many of the rows lie above the frame.
    pub hidden_rows: u8,
    /// The least size of a line or a group. It is `None` when they do not count.
    pub win_length: Option<u16>,
    pub connect: Connect,
    pub wrap: bool,
    pub players: u8,
    pub teams: Teams,
    pub kinds: Vec<Kind>,
    /// At least one piece, then any other pieces, then the actions.
    pub offers: Vec<Offer>,
    /// The move `hold`, which is the last offer, if the mod has it.
    pub hold: Option<OfferId>,
    pub deal: Deal,
    pub preview: u8,
    /// Milliseconds a row at the start of a round, if pieces are steered.
    pub descent: Option<f64>,
    pub lock: Option<LockRule>,
    /// In logical pixels per square millisecond, if the mod sets its own.
    pub gravity: Option<f64>,
    pub repetition: Option<u32>,
    pub hooks: HookSet,
    /// The chosen value of each option, by name.
    pub options: Vec<(String, Variable)>,
    pub readouts: Readouts,
}

/// When a steered piece that rests is played without being let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockRule {
    pub delay_ms: f64,
    /// How many times moving it starts the delay again, for each new lowest row.
    pub resets: u32,
}

/// What a match must keep track of for the window to show. No rule depends on it.
#[derive(Clone, Debug, Default)]
pub struct Readouts {
    /// The variable that each counter shows.
    pub counters: Vec<Vec<u8>>,
    pub has_timer: bool,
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

    /// Whether any piece is larger than a disc.
    pub fn has_shapes(&self) -> bool {
        self.pieces().any(|(_, piece)| !piece.is_disc())
    }

    pub fn slot_count(&self, offer: OfferId) -> usize {
        self.offer(offer).piece().map_or(0, |piece| piece.slot_count.into())
    }

    /// The piece behind an offer, if it is one that the player steers.
    pub fn steered(&self, offer: OfferId) -> Option<&Piece> {
        self.descent.and(self.offer(offer).piece())
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    pub fn kind_named(&self, name: &[u8]) -> Option<KindId> {
        let index = self.kinds.iter().position(|kind| kind.name.as_bytes() == name)?;
        Some(KindId(index as u8))
    }

    /// The name of the piece or of the kind.
    pub fn type_name(&self, cell_type: CellType) -> &str {
        match cell_type {
            CellType::Piece(piece) => &self.offer(piece).name,
            CellType::Kind(kind) => &self.kind(kind).name,
        }
    }

    /// Whether it matters whose a cell of a kind is.
    pub fn tells_owners_apart(&self) -> bool {
        self.players > 1 && self.connect.by != ConnectBy::Kind
    }

    /// Which lines a tile can be part of.
    #[inline]
    pub fn allegiance(&self, tile: Tile) -> Allegiance {
        let by = self.connect.by;
        if let Some(kind) = tile.kind() {
            match self.kind(kind).matching {
                Matching::Wild => return Allegiance::Wild,
                Matching::Never => return Allegiance::Nobody,
                Matching::As(kind) if by == ConnectBy::Kind => {
                    return Allegiance::Only(Side(kind.0));
                }
                Matching::As(_) => {}
            }
        }
        let Owner::Player(player) = tile.owner() else { return Allegiance::Nobody };
        match by {
            ConnectBy::Owner => Allegiance::Only(Side(player.index() as u8)),
            ConnectBy::Team => Allegiance::Only(Side(self.teams.index_of(player) as u8)),
            ConnectBy::Kind => Allegiance::Nobody,
        }
    }

    pub fn plain(&self) -> Result<PlainRules, NotPlain> {
        let faults = [
            (self.players != 2, "are not for two players"),
            (self.deal != Deal::Choose, "deal pieces by chance"),
            (self.pieces().count() < self.offers.len(), "have actions"),
            (self.offers.len() > 1, "have more than one piece"),
            (self.has_shapes(), "have a piece that is not a disc"),
            (self.offer(OfferId::FIRST).aim != Aim::Column, "aim at cells"),
            (!self.kinds.is_empty(), "have kinds of cell"),
            (self.connect.is_declared, "set `connect`"),
            (self.teams.are_declared(), "have teams"),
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
        Ok(PlainRules { columns: self.columns(), rows: self.rows(), win_length: win_length as u8 })
    }
}
