//! A position's value under plain rules, as text, as JSON and as a line of a batch.

use crate::ai::solver::{ScoredMove, SolverPosition};
use crate::cli::output::player_name;
use crate::look::Look;
use crate::rules::Player;
use serde::Serialize;
use serde::ser::SerializeMap;
use std::cmp::Ordering;
use std::collections::BTreeMap;

pub struct PlainSolution {
    position: SolverPosition,
    mover: Player,
    score: i32,
    /// This is empty unless every move was scored.
    moves: Vec<ScoredMove>,
}

impl PlainSolution {
    pub fn new(position: SolverPosition, mover: Player, score: i32) -> Self {
        Self { position, mover, score, moves: Vec::new() }
    }

    pub fn of_moves(position: SolverPosition, mover: Player, moves: Vec<ScoredMove>) -> Self {
        let score = moves.iter().map(|mv| mv.score).max().expect("an unfinished game has a move");
        Self { position, mover, score, moves }
    }

    pub fn text(&self, look: &Look) -> String {
        let name = |player| player_name(look, player);
        let result = |score| match self.winner(score) {
            Some(winner) => {
                format!("{} wins on ply {}", name(winner), self.position.ends_at(score))
            }
            None => "a draw".to_owned(),
        };
        let mover = name(self.mover);
        let score = self.score;
        let mut text = format!("Score {score} for {mover} to move: {}.", result(score));
        if !self.moves.is_empty() {
            text += "\n\nMove  Score  With best play";
        }
        for mv in &self.moves {
            let mark = if mv.score == self.score { " *" } else { "" };
            text += &format!("\n{:>4}  {:>5}  {}{mark}", mv.column + 1, mv.score, result(mv.score));
        }
        text
    }

    /// `MOVES SCORE`, then any scores of moves, by column, with `-` for a full one.
    pub fn batch_line(&self, moves: &str, columns: usize) -> String {
        let mut fields = vec![moves.to_owned(), self.score.to_string()];
        if !self.moves.is_empty() {
            fields.resize(2 + columns, "-".to_owned());
        }
        for mv in &self.moves {
            fields[2 + mv.column] = mv.score.to_string();
        }
        fields.join(" ")
    }

    fn winner(&self, score: i32) -> Option<Player> {
        match score.cmp(&0) {
            Ordering::Greater => Some(self.mover),
            Ordering::Less => Some(self.mover.next(2)),
            Ordering::Equal => None,
        }
    }
}

impl Serialize for PlainSolution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("score", &self.score)?;
        object.serialize_entry("winner", &self.winner(self.score).map(Player::number))?;
        object.serialize_entry("ends_at", &self.position.ends_at(self.score))?;
        if !self.moves.is_empty() {
            let scores = self.moves.iter().map(|mv| (mv.column + 1, mv.score));
            object.serialize_entry("moves", &scores.collect::<BTreeMap<_, _>>())?;
        }
        object.end()
    }
}
