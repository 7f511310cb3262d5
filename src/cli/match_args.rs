//! The arguments that set up a match, which `play` and `host` share.

use super::args::{ModArg, opener_among, restore_whole};
use super::failure::Failure;
use crate::ai::{ComputerLevel, Unsolved};
use crate::app::{self, OpenMatch};
use crate::look::PlayerName;
use crate::mods::Watchdog;
use crate::play::{Match, MatchTerms, OpenerRule, Record, Seat, Seats};
use crate::rules::{Chance, MAX_PLAYERS, Ruleset};

#[derive(clap::Args)]
pub struct MatchArgs {
    #[command(flatten)]
    target: ModArg,
    /// Start after these moves, such as 4453 or "4 pop:4 5r2"
    #[arg(long, value_name = "M")]
    moves: Option<String>,
    /// The seed of the first round's chance [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who opens each round: a player's number, or each in turn [default: the mod's own choice]
    #[arg(long, value_name = "N|alternate", value_parser = first)]
    first: Option<FirstArg>,
    /// End the match when someone has won so many rounds [default: never]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Record::MAX_ROUNDS_TO_WIN)))]
    first_to: Option<u32>,
    /// The players' names, in turn order, of up to 20 characters each
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    names: Vec<PlayerName>,
}

#[derive(Clone, Copy)]
enum FirstArg {
    Number(u8),
    Alternate,
}

fn first(word: &str) -> Result<FirstArg, String> {
    match word.parse() {
        Ok(number @ 1..=MAX_PLAYERS) => Ok(FirstArg::Number(number)),
        _ if word.eq_ignore_ascii_case("alternate") => Ok(FirstArg::Alternate),
        _ => Err(format!("write a player's number from 1 to {MAX_PLAYERS}, or `alternate`")),
    }
}

impl MatchArgs {
    /// The match, with people in every seat. It runs Lua, so it belongs under the watchdog.
    pub fn open(self, watchdog: &Watchdog) -> Result<OpenMatch, Failure> {
        let seed = self.seed.unwrap_or_else(Chance::fresh_seed);
        let choices = self.target.options.choices();
        let mut open = app::open_mod(&self.target.provenance()?, &choices, seed, watchdog)?;
        let terms = self.terms(open.play.rules())?;
        if terms != MatchTerms::default() || self.moves.is_some() {
            let record =
                Record { moves: self.moves.into_iter().collect(), ..terms.first_round(seed) };
            open.play = restore_whole(open.play.rules(), &record)?;
            open.apply_names();
        }
        if open.play.round().history().played() > 0 {
            open.play.round_mut().note_assistance();
        }
        Ok(open)
    }

    fn terms(&self, rules: &Ruleset) -> Result<MatchTerms, Failure> {
        if self.names.len() > rules.players.into() {
            let message = format!(
                "this mod has seats for {}, and --names gives {}",
                rules.players,
                self.names.len()
            );
            return Err(Failure::usage(message));
        }
        let opener = match self.first {
            None => OpenerRule::Usual,
            Some(FirstArg::Alternate) => OpenerRule::Alternate,
            Some(FirstArg::Number(number)) => OpenerRule::Always(opener_among(number, rules)?),
        };
        Ok(MatchTerms { opener, rounds_to_win: self.first_to, names: self.names.clone() })
    }
}

/// The seats that `--seats` names, if there is one for each player and each level can play.
pub fn checked_seats(seats: Vec<Seat>, play: &Match) -> Result<Seats, Failure> {
    let rules = play.rules();
    if seats.len() != usize::from(rules.players) {
        let message =
            format!("this mod has seats for {}, and --seats names {}", rules.players, seats.len());
        return Err(Failure::usage(message));
    }
    for level in seats.iter().filter_map(|seat| seat.level()) {
        level.check(rules).map_err(Failure::new)?;
        if level == ComputerLevel::Perfect && play.game().used_chance() {
            return Err(Failure::new(Unsolved::Chance));
        }
    }
    Ok(Seats::new(seats))
}
