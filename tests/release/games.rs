//! Plays each recorded game again. Every ply is checked in process, and a few through `show --json`,
//! which alone gives the piece dealt and the lit lines.

use crate::home::Home;
use crate::record;
use neondrop::{Mod, Round};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Game {
    #[serde(rename = "mod")]
    name: String,
    seed: u64,
    moves: String,
    /// One for the start, and one after each move.
    digests: String,
    shown: Vec<Shown>,
}

#[derive(Deserialize)]
struct Shown {
    ply: usize,
    piece: Value,
    lines: Vec<Value>,
}

impl Game {
    fn all() -> Vec<Self> {
        record::read_lines("games.jsonl")
    }

    /// A bundled mod's name, or the path of a test mod.
    fn target(&self) -> String {
        if self.name.starts_with("mods/") {
            record::path(&self.name).display().to_string()
        } else {
            self.name.clone()
        }
    }

    fn moves_until(&self, ply: usize) -> String {
        self.moves.split_whitespace().take(ply).collect::<Vec<_>>().join(" ")
    }

    /// The command that shows this ply, to run with both the release and this build.
    fn command(&self, ply: usize) -> String {
        let moves = self.moves_until(ply);
        format!("neondrop show {} --seed {} --moves '{moves}'", self.target(), self.seed)
    }

    fn replay(&self, rules: &Mod) -> Result<(), String> {
        let failure = |ply, cause: String| format!("{}\n  {cause}", self.command(ply));
        let moves: Vec<_> = self.moves.split_whitespace().collect();
        let digests: Vec<_> = self.digests.split_whitespace().collect();
        assert_eq!(digests.len(), moves.len() + 1);
        let mut round = rules.start(self.seed).map_err(|error| failure(0, error.to_string()))?;
        for (ply, recorded) in digests.into_iter().enumerate() {
            if ply > 0 {
                round.play(moves[ply - 1]).map_err(|error| failure(ply, error.to_string()))?;
            }
            let position = describe(&round);
            if record::digest(&position) != recorded {
                return Err(failure(ply, format!("the release did not give {position}")));
            }
        }
        Ok(())
    }
}

/// The text that a ply's digest is taken of.
fn describe(round: &Round) -> String {
    assert_eq!(round.is_over(), round.player().is_none());
    let scores: Vec<_> = round.scores().iter().map(i64::to_string).collect();
    let fields = [
        round.legal().join(" "),
        round.board().join(" "),
        scores.join(" "),
        round.player().unwrap_or(0).to_string(),
        round.winner().unwrap_or(0).to_string(),
    ];
    fields.join("|")
}

#[test]
fn every_ply_is_as_the_release_played_it() {
    let mut failures = Vec::new();
    for games in Game::all().chunk_by(|one, next| one.name == next.name) {
        match Mod::open(games[0].target()) {
            Ok(rules) => failures.extend(games.iter().find_map(|game| game.replay(&rules).err())),
            Err(error) => failures.push(error.to_string()),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_pieces_dealt_and_the_lit_lines_are_those_of_the_release() {
    let home = Home::new();
    for game in Game::all() {
        let target = game.target();
        let seed = game.seed.to_string();
        for shown in &game.shown {
            let moves = game.moves_until(shown.ply);
            let now =
                home.run(&["show", &target, "--seed", &seed, "--moves", &moves, "--json"]).json();
            let command = game.command(shown.ply);
            assert_eq!(now["piece"], shown.piece, "{command}");
            let lines = now["lines"].as_array().unwrap();
            assert_eq!(lines.len(), shown.lines.len(), "{command}");
            for (line, recorded) in lines.iter().zip(&shown.lines) {
                assert_eq!(line["player"], recorded["player"], "{command}");
                assert_eq!(line["cells"], recorded["cells"], "{command}");
            }
        }
    }
}
