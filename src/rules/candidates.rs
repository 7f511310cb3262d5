//! The moves that the engine would accept, before a mod's `allow` has its say.

use super::reach::Reach;
use super::{
    Aim, Board, Cell, Chance, Column, Deal, FilledOffer, Game, Illegal, MAX_ROTATIONS, Move,
    OfferId, Piece, Pose, Row, Ruleset, Slots,
};
use smallvec::SmallVec;

pub type Moves = SmallVec<[Move; 64]>;

impl Ruleset {
    /// Every candidate of the player to move: by offer, then rotation, then column, then row, then kick.
    pub fn candidates(&self, game: &Game) -> Moves {
        let mut moves = Moves::new();
        self.list_candidates(game, &mut moves);
        moves
    }

    /// As [`Self::candidates`], without copying the list.
    pub(super) fn list_candidates(&self, game: &Game, moves: &mut Moves) {
        if !game.is_over() {
            for offer in self.usable_offers(game) {
                self.add_candidates(game.board(), game.filled(offer), moves);
            }
        }
    }

    /// What the player to move has, without `hold` when that is not legal.
    pub(super) fn usable_offers(&self, game: &Game) -> impl Iterator<Item = OfferId> {
        game.offered(self)
            .filter(|&offer| self.hold != Some(offer) || game.check_hold(self).is_ok())
    }

    pub(super) fn add_candidates(&self, board: &Board, filled: FilledOffer, moves: &mut Moves) {
        let offer = self.offer(filled.offer);
        match offer.piece() {
            None => add_action_candidates(board, filled.offer, offer.aim, moves),
            Some(piece) if self.descent.is_some() => {
                Reach::explore(piece, board, |reach| reach.add_moves(filled, moves));
            }
            Some(piece) if offer.aim == Aim::Cell => {
                add_placed_candidates(board, piece, filled, offer.must_fit(), moves);
            }
            Some(piece) => add_dropped_candidates(board, piece, filled, offer.must_fit(), moves),
        }
    }

    /// Whether an offer with no `allow` has anywhere to go, without listing where.
    pub(super) fn has_room(&self, board: &Board, offer: OfferId) -> bool {
        let offer = self.offer(offer);
        let Some(piece) = offer.piece() else { return true };
        let mut shapes = piece.rotations.iter();
        match offer.aim {
            _ if self.descent.is_some() => piece.spawn(board).is_some(),
            Aim::Cell if piece.is_disc() => !board.is_full(),
            Aim::Cell => shapes.any(|shape| board.cells().any(|cell| shape.is_free(board, cell))),
            _ if piece.is_disc() => board.row(Row(0)).contains(&None),
            _ => shapes.any(|shape| {
                Column::all(shape.places(board)).any(|column| shape.fits(board, column))
            }),
        }
    }

    /// Whether the candidates are so many that guessing one is quicker than listing them.
    pub(super) fn has_many_candidates(&self) -> bool {
        self.descent.is_none() && self.offers.iter().any(|offer| offer.aim == Aim::Cell)
    }

    /// Guesses at a move, and gives it if it is a candidate. Each candidate is equally likely,
    /// because exactly one guess leads to it.
    pub(super) fn guess_candidate(&self, game: &Game, chance: &mut Chance) -> Option<Move> {
        let most_rotations =
            if self.pieces().any(|(_, piece)| piece.can_rotate()) { MAX_ROTATIONS } else { 1 };
        let mut pick = |count: usize| if count == 1 { 0 } else { chance.below(count as u64) as u8 };
        let id = OfferId(pick(self.offers.len()));
        let rotation = pick(most_rotations);
        let column = Column(pick(self.columns().into()));
        let row = Row(pick(self.rows().into()));
        let offer = self.offer(id);
        let is_listed_rotation = match offer.piece() {
            Some(piece) => piece.distinct(game.filled(id).slots).any(|(it, _)| it == rotation),
            None => rotation == 0,
        };
        let mv = Move {
            offer: id,
            rotation,
            column,
            row: offer.aim.has_row().then_some(row),
            kick: None,
        };
        let is_candidate = is_listed_rotation
            && (offer.aim.has_column() || column == Column(0))
            && (offer.aim.has_row() || row == Row(0))
            && self.check_candidate(game, mv).is_ok();
        is_candidate.then_some(mv)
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
        if self.hold == Some(mv.offer) {
            return game.check_hold(self).map(|_| ());
        }
        let Some(piece) = offer.piece() else { return Ok(()) };
        if self.deal != Deal::Choose && !game.was_dealt(mv.offer) {
            let dealt = self.offer(game.default_piece().offer).name.clone();
            return Err(Illegal::NotDealt { played: offer.name.clone(), dealt });
        }
        let shape = piece.shape(mv.rotation);
        if offer.aim == Aim::Cell {
            return match mv.corner().filter(|&corner| shape.is_inside(board, corner)) {
                Some(corner) if !offer.must_fit() || shape.is_free(board, corner) => Ok(()),
                Some(_) if piece.is_disc() => Err(Illegal::CellTaken),
                _ => Err(Illegal::NoRoom),
            };
        }
        let inside = mv.column.0 < shape.places(board);
        match self.descent {
            Some(_) if inside && self.is_listed(game, mv) => Ok(()),
            Some(_) if inside && self.reaches(board, mv, game.filled(mv.offer).slots) => {
                Err(if mv.kick.is_some() { Illegal::NoSuchSpin } else { Illegal::NeedsSpin })
            }
            Some(_) if inside => Err(Illegal::Unreachable),
            None if inside && (!offer.must_fit() || shape.fits(board, mv.column)) => Ok(()),
            _ if piece.is_disc() => Err(Illegal::ColumnFull(mv.column.number())),
            _ => Err(Illegal::NoRoom),
        }
    }

    fn is_listed(&self, game: &Game, mv: Move) -> bool {
        let mut moves = Moves::new();
        self.add_candidates(game.board(), game.filled(mv.offer), &mut moves);
        let place = |mv: Move| (self.landing(game.board(), mv), mv.kick);
        moves.into_iter().any(|listed| listed.column == mv.column && place(listed) == place(mv))
    }

    /// Whether a piece can be steered to the place where `mv` leaves it, by a spin or not.
    pub(super) fn reaches(&self, board: &Board, mv: Move, slots: Slots) -> bool {
        let filled = FilledOffer { offer: mv.offer, slots };
        let Some((piece, pose)) = self.offer(mv.offer).piece().zip(self.landing(board, mv)) else {
            return false;
        };
        Reach::explore(piece, board, |reach| reach.has_resting_place(filled, pose)) == Some(true)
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
        Some(Pose { rotation: mv.rotation, row, column: mv.column })
    }
}

fn add_action_candidates(board: &Board, offer: OfferId, aim: Aim, moves: &mut Moves) {
    let columns = Column::all(if aim.has_column() { board.columns() } else { 1 });
    let by_column = columns.map(|column| Move::new(offer, column));
    if !aim.has_row() {
        return moves.extend(by_column);
    }
    for mv in by_column {
        moves.extend(Row::all(board.rows()).map(|row| Move { row: Some(row), ..mv }));
    }
}

fn add_placed_candidates(
    board: &Board,
    piece: &Piece,
    filled: FilledOffer,
    must_fit: bool,
    moves: &mut Moves,
) {
    for (rotation, shape) in piece.distinct(filled.slots) {
        for column in Column::all(shape.places(board)) {
            for row in Row::all((board.rows() + 1).saturating_sub(shape.height)) {
                if !must_fit || shape.is_free(board, Cell { row, column }) {
                    moves.push(Move {
                        offer: filled.offer,
                        rotation,
                        column,
                        row: Some(row),
                        kick: None,
                    });
                }
            }
        }
    }
}

fn add_dropped_candidates(
    board: &Board,
    piece: &Piece,
    filled: FilledOffer,
    must_fit: bool,
    moves: &mut Moves,
) {
    let at = |column| Move::new(filled.offer, column);
    if must_fit && piece.is_disc() && !piece.can_rotate() {
        let tops = Column::all(board.columns()).zip(board.row(Row(0)));
        return moves.extend(tops.filter(|(_, top)| top.is_none()).map(|(column, _)| at(column)));
    }
    for (rotation, shape) in piece.distinct(filled.slots) {
        let columns = Column::all(shape.places(board));
        let columns = columns.filter(|&column| !must_fit || shape.fits(board, column));
        moves.extend(columns.map(|column| Move { rotation, ..at(column) }));
    }
}
