//! The moves that the engine would accept, before a mod's `allow` has its say.

use super::{
    Aim, Board, Cell, Column, Deal, Game, Illegal, Move, OfferId, OfferKind, Pose, Row, Ruleset,
};
use smallvec::SmallVec;

pub type Moves = SmallVec<[Move; 64]>;

impl Ruleset {
    /// Every candidate of the player to move: by offer, then rotation, then column.
    pub fn candidates(&self, game: &Game) -> Moves {
        let mut moves = Moves::new();
        if !game.is_over() {
            for offer in game.offered(self) {
                self.add_candidates(game.board(), offer, &mut moves);
            }
        }
        moves
    }

    pub(super) fn add_candidates(&self, board: &Board, offer: OfferId, moves: &mut Moves) {
        let at = |column| Move::new(offer, column);
        match &self.offer(offer).kind {
            OfferKind::Action(Aim::None) => moves.push(at(Column(0))),
            OfferKind::Action(Aim::Column) => moves.extend(Column::all(board.columns()).map(at)),
            OfferKind::Piece(piece) if self.descent.is_some() => {
                let first = moves.len();
                piece.resting_places(board, |pose| moves.push(piece.move_to(board, offer, pose)));
                moves[first..].sort_unstable_by_key(|mv| (mv.rotation, mv.column, mv.row));
            }
            OfferKind::Piece(piece) if piece.is_disc() && self.offer(offer).must_fit() => {
                for (column, top) in Column::all(board.columns()).zip(board.row(Row(0))) {
                    if top.is_none() {
                        moves.push(at(column));
                    }
                }
            }
            OfferKind::Piece(piece) => {
                let must_fit = self.offer(offer).must_fit();
                for (rotation, shape) in piece.distinct() {
                    let columns = Column::all(shape.places(board));
                    let columns = columns.filter(|&column| !must_fit || shape.fits(board, column));
                    moves.extend(columns.map(|column| Move { rotation, ..at(column) }));
                }
            }
        }
    }

    /// Whether a piece with no `allow` has anywhere to go, without listing where.
    pub(super) fn has_room(&self, board: &Board, offer: OfferId) -> bool {
        self.offer(offer).piece().is_none_or(|piece| match self.descent {
            Some(_) => piece.spawn(board).is_some(),
            None if piece.is_disc() => board.row(Row(0)).contains(&None),
            None => piece.distinct().any(|(_, shape)| {
                Column::all(shape.places(board)).any(|column| shape.fits(board, column))
            }),
        })
    }

    /// Why `mv` is not among the candidates, if it is not.
    pub(super) fn check_candidate(&self, game: &Game, mv: Move) -> Result<(), Illegal> {
        let offer = self.offer(mv.offer);
        let board = game.board();
        if game.is_over() {
            return Err(Illegal::Over);
        }
        if game.stock(self, game.player(), mv.offer) == Some(0) {
            return Err(Illegal::OutOfStock(offer.name.clone()));
        }
        let Some(piece) = offer.piece() else { return Ok(()) };
        if self.deal != Deal::Choose && game.dealt() != Some(mv.offer) {
            let dealt = self.offer(game.default_piece()).name.clone();
            return Err(Illegal::NotDealt { played: offer.name.clone(), dealt });
        }
        let shape = piece.shape(mv.rotation);
        let inside = mv.column.0 < shape.places(board);
        match self.descent {
            Some(_) if self.reaches(board, mv) => Ok(()),
            Some(_) if inside => Err(Illegal::Unreachable),
            None if inside && (!offer.must_fit() || shape.fits(board, mv.column)) => Ok(()),
            _ if piece.is_disc() => Err(Illegal::ColumnFull(mv.column.number())),
            _ => Err(Illegal::NoRoom),
        }
    }

    /// Whether a piece can be steered to the place where `mv` leaves it.
    pub(super) fn reaches(&self, board: &Board, mv: Move) -> bool {
        let wanted = self.landing(board, mv);
        let mut reached = false;
        if let Some(piece) = self.offer(mv.offer).piece() {
            piece.resting_places(board, |pose| reached |= Some(pose) == wanted);
        }
        reached
    }

    /// The cells that the piece of `mv` would fill. An action fills none.
    pub fn landing_cells(&self, board: &Board, mv: Move) -> Vec<Cell> {
        match self.offer(mv.offer).piece().zip(self.landing(board, mv)) {
            Some((piece, pose)) => piece.shape(pose.rotation).cells_at(pose.corner()).collect(),
            None => Vec::new(),
        }
    }

    /// Where the piece of `mv` comes to rest: at the row it names, or after a straight drop.
    pub fn landing(&self, board: &Board, mv: Move) -> Option<Pose> {
        let shape = self.offer(mv.offer).piece()?.shape(mv.rotation);
        let row = mv.row.or_else(|| shape.landing_row(board, mv.column))?;
        Some(Pose { rotation: shape.first_alike, row, column: mv.column })
    }
}
