//! A piece on its way to the board, whether the engine or a mod is dropping it.

use super::{Aim, Cell, FilledOffer, Game, Line, Move, Owner, Ruleset, Slots, Tile};
use smallvec::SmallVec;

/// The cells that a piece fills, by rows from the top left, with what it puts in each.
pub type PieceTiles = SmallVec<[(Cell, Tile); 8]>;

#[derive(Clone, Copy, Debug)]
pub struct Dropped {
    pub mv: Move,
    pub slots: Slots,
    /// Whose the cells will be, which a mod may choose.
    pub owner: Owner,
}

impl Dropped {
    /// A move of the player to move, with the piece that they have.
    pub fn by_mover(game: &Game, mv: Move) -> Self {
        Self { mv, slots: game.filled(mv.offer).slots, owner: Owner::Player(game.player()) }
    }

    /// What the piece would fill, if it fits.
    pub fn tiles(self, rules: &Ruleset, game: &Game) -> Option<PieceTiles> {
        let offer = rules.offer(self.mv.offer);
        let fits = match self.mv.corner() {
            Some(corner) if offer.aim == Aim::Cell => {
                offer.piece()?.shape(self.mv.rotation).is_free(game.board(), corner)
            }
            Some(_) => rules.reaches(game.board(), self.mv, self.slots),
            None => true,
        };
        if fits { self.tiles_of_legal_move(rules, game) } else { None }
    }

    /// As [`Self::tiles`], without asking whether the piece can get to a row that the move names.
    pub fn tiles_of_legal_move(self, rules: &Ruleset, game: &Game) -> Option<PieceTiles> {
        let pose = rules.landing(game.board(), self.mv)?;
        let shape = rules.offer(self.mv.offer).piece()?.shape(pose.rotation);
        let piece = FilledOffer { offer: self.mv.offer, slots: self.slots };
        Some(shape.tiles_at(pose.corner(), piece, self.owner).collect())
    }

    /// The lines that the piece would make, with no hook run.
    pub fn lines(self, rules: &Ruleset, game: &Game) -> Vec<Line> {
        let Some(tiles) = self.tiles(rules, game) else { return Vec::new() };
        let mut board = game.board().clone();
        for &(cell, tile) in &tiles {
            board.set(cell, Some(tile));
        }
        rules.lines_through(&board, tiles.iter().map(|&(cell, _)| cell), game.player())
    }
}
