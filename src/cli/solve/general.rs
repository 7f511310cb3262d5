//! The value of a position under rules that are not plain, as text, as JSON and as a line of a batch.

use crate::ai::Proof;
use crate::cli::output::player_name;
use crate::look::Look;
use crate::rules::{Game, Player};
use serde::Serialize;
use serde::ser::SerializeMap;

pub struct GeneralSolution {
    mover: Player,
    plies_played: u32,
    proof: Proof,
    /// Each move's text and result. This is empty unless every move was solved.
    moves: Vec<(String, Proof)>,
}

impl GeneralSolution {
    pub fn new(game: &Game, proof: Proof) -> Self {
        Self { mover: game.player(), plies_played: game.turn() - 1, proof, moves: Vec::new() }
    }

    /// `None` if there is no move, which takes a mod with hidden state.
    pub fn of_moves(game: &Game, moves: Vec<(String, Proof)>) -> Option<Self> {
        let proofs = moves.iter().map(|&(_, proof)| proof);
        let best = proofs.max_by_key(|proof| proof.merit(game.player()))?;
        Some(Self { moves, ..Self::new(game, best) })
    }

    pub fn text(&self, look: &Look) -> String {
        let result = |proof| match self.winner_and_ply(proof) {
            Some((winner, ply)) => format!("{} wins on ply {ply}", player_name(look, winner)),
            None => "a draw".to_owned(),
        };
        let mover = player_name(look, self.mover);
        let mut text =
            format!("Score {} for {mover} to move: {}.", self.score(), result(self.proof));
        let width = self.moves.iter().map(|(mv, _)| mv.len()).fold("Move".len(), usize::max);
        if !self.moves.is_empty() {
            text += &format!("\n\n{:>width$}  Score  With best play", "Move");
        }
        for (mv, proof) in &self.moves {
            let mark = if *proof == self.proof { " *" } else { "" };
            text +=
                &format!("\n{mv:>width$}  {:>5}  {}{mark}", self.score_of(*proof), result(*proof));
        }
        text
    }

    pub fn score(&self) -> i64 {
        self.score_of(self.proof)
    }

    fn score_of(&self, proof: Proof) -> i64 {
        proof.merit(self.mover).signum()
    }

    fn winner_and_ply(&self, proof: Proof) -> Option<(Player, u32)> {
        match proof {
            Proof::Win { player, moves } => Some((player, self.plies_played + moves)),
            Proof::Draw => None,
        }
    }
}

impl Serialize for GeneralSolution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (winner, ply) = self.winner_and_ply(self.proof).unzip();
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("score", &self.score())?;
        object.serialize_entry("winner", &winner.map(Player::number))?;
        object.serialize_entry("ends_at", &ply)?;
        if !self.moves.is_empty() {
            let scores = self.moves.iter().map(|(mv, proof)| (mv, self.score_of(*proof)));
            object
                .serialize_entry("moves", &scores.collect::<std::collections::BTreeMap<_, _>>())?;
        }
        object.end()
    }
}
