//! `neondrop review` judges each move of a round, which is a list of moves or a save. It prints the
//! same review that the window shows.

use super::args::{ModArg, OpenerArg, restore_whole};
use super::best::failed_in_search;
use super::failure::Failure;
use super::output;
use crate::ai::{Computer, JudgedMove, Review, SearchError, ShownThreat, Verdict};
use crate::app::{self, OpenMatch, Provenance};
use crate::mods::{LoadedMod, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Move, Player, Ruleset, Setup};
use serde::Serialize;
use std::sync::atomic::AtomicBool;

#[derive(clap::Args)]
#[command(after_help = "With a save and no --moves, it reviews the round that the save holds.

Examples:
  neondrop review --moves 443554216434
  neondrop review popout --moves 4455326 --json
  neondrop review round.json")]
pub struct ReviewArgs {
    #[command(flatten)]
    target: ModArg,
    /// The moves of the round, such as 4453 or "4 pop:4 5r2"
    #[arg(long, value_name = "M", required_unless_present = "name")]
    moves: Option<String>,
    /// The seed of the round's chance [default: 0]
    #[arg(long, value_name = "N", requires = "moves")]
    seed: Option<u64>,
    #[command(flatten)]
    first: OpenerArg,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewJson {
    moves: Vec<JudgedMoveJson>,
    key_move: Option<usize>,
    accuracy: Vec<Option<u8>>,
}

#[derive(Serialize)]
struct JudgedMoveJson {
    number: usize,
    #[serde(rename = "move")]
    played: String,
    player: u8,
    verdict: &'static str,
    better: Option<String>,
}

pub fn run(args: ReviewArgs, watchdog: &Watchdog) -> Result<(), Failure> {
    let (loaded, play) = open_round(&args, watchdog)?;
    let review = review_round(&args.target, &loaded, &play)?;
    if args.json {
        return output::print_json(&json(&loaded.rules, &review));
    }
    output::print(ReviewText { loaded: &loaded, review: &review }.whole())
}

fn open_round(args: &ReviewArgs, watchdog: &Watchdog) -> Result<(LoadedMod, Match), Failure> {
    let Some(moves) = &args.moves else {
        let Provenance::Save(path) = args.target.provenance()? else {
            return Err(Failure::usage("give the round's moves with --moves, or name a save"));
        };
        if args.first.is_given() || args.target.options.is_given() {
            return Err(Failure::usage(
                "a save has its own opener and options, so --first and --set need --moves",
            ));
        }
        let OpenMatch { game_mod, play, .. } = app::restore_save(&path, watchdog)?;
        return Ok((LoadedMod::clone(&game_mod), play));
    };
    let loaded = args.target.load(watchdog)?;
    let record = Record {
        seed: args.seed.unwrap_or(0),
        opener: args.first.opener(&loaded.rules)?,
        moves: vec![moves.clone()],
        ..Record::default()
    };
    let play = restore_whole(&loaded.rules, &record)?;
    Ok((loaded, play))
}

fn review_round(target: &ModArg, loaded: &LoadedMod, play: &Match) -> Result<Review, Failure> {
    let mut history = play.round().history().clone();
    let moves: Vec<Move> = history.moves().collect();
    let game_after = |referee: &_, index| {
        history.go_to(referee, index)?;
        Ok(history.now().game.clone())
    };
    let bar = output::progress(Some(moves.len() as u64 + 1));
    let report = |review: &Review| bar.set_position(review.values.iter().flatten().count() as u64);
    let computer = Computer::new(&loaded.rules)?;
    match computer.review_round(&moves, game_after, &AtomicBool::new(false), report) {
        Ok(review) => Ok(review),
        Err(SearchError::Fault(fault)) => {
            let opener = play.game().imposed_opener();
            let setup = Setup { opener, ..Setup::seeded(play.round_seed()) };
            Err(failed_in_search(target, loaded, &computer.reproduce(fault, &setup, &[])))
        }
        Err(other) => Err(Failure::new(other)),
    }
}

fn json(rules: &Ruleset, review: &Review) -> ReviewJson {
    let move_json = |(judged, number): (&JudgedMove, usize)| JudgedMoveJson {
        number,
        played: rules.write_move(judged.played),
        player: judged.player.number(),
        verdict: judged.verdict.name(),
        better: judged.better.map(|mv| rules.write_move(mv)),
    };
    ReviewJson {
        moves: review.moves.iter().flatten().zip(1..).map(move_json).collect(),
        key_move: review.key_move.map(|index| index + 1),
        accuracy: Player::all(rules.players).map(|player| review.accuracy(player)).collect(),
    }
}

struct ReviewText<'a> {
    loaded: &'a LoadedMod,
    review: &'a Review,
}

impl ReviewText<'_> {
    /// The errors, the key move and the accuracies.
    fn whole(&self) -> String {
        let judged: Vec<_> = self.review.moves.iter().flatten().collect();
        if judged.is_empty() {
            return "The round has no move to review.".to_owned();
        }
        let mut lines = Vec::new();
        for (judged, number) in judged.iter().zip(1..) {
            lines.extend(self.error_line(number, judged));
        }
        match self.review.key_move {
            Some(index) => {
                let sentence = self.lesson(judged[index]);
                lines.push(format!("\nThe key move is move {}. {sentence}", index + 1));
            }
            None => lines.push("Every move is good.".to_owned()),
        }
        let accuracy =
            |player| Some(format!("{} {}%", self.name(player), self.review.accuracy(player)?));
        let accuracies: Vec<_> =
            Player::all(self.loaded.rules.players).filter_map(accuracy).collect();
        lines.push(format!("Accuracy: {}.", accuracies.join(", ")));
        lines.join("\n")
    }

    fn error_line(&self, number: usize, judged: &JudgedMove) -> Option<String> {
        let better = self.write(judged.better?);
        let name = self.name(judged.player);
        let played = self.write(judged.played);
        let verdict = judged.verdict.name().replace('_', " ");
        Some(format!("Move {number}: {name} played {played}, a {verdict}. Better was {better}."))
    }

    /// What was missed, in one sentence.
    fn lesson(&self, judged: &JudgedMove) -> String {
        let name = self.name(judged.player);
        let played = self.write(judged.played);
        let better = self.write(judged.better.unwrap_or(judged.played));
        let Some(ShownThreat { player, mv, plies, .. }) = judged.threat else {
            return match judged.verdict {
                Verdict::Blunder => {
                    format!("{name} played {played}, which is proved worse than {better}.")
                }
                _ => format!("{name} played {played}, but {better} looks much better."),
            };
        };
        let how_soon = if plies == 1 { "at once".to_owned() } else { format!("in {plies} moves") };
        if player == judged.player {
            return format!("{name} played {played}, but {better} would have won {how_soon}.");
        }
        if plies == 0 {
            return format!("{name} lost the round with {played}, and could have played {better}.");
        }
        let rival = self.name(player);
        let win = self.write(mv);
        format!(
            "{name} played {played} instead of {better}, which let {rival} win {how_soon} with {win}."
        )
    }

    fn name(&self, player: Player) -> String {
        output::player_name(&self.loaded.look, player)
    }

    fn write(&self, mv: Move) -> String {
        self.loaded.rules.write_move(mv)
    }
}
