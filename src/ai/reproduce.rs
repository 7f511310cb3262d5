//! Turns a fault that the search met into a round that anyone can replay.
//!
//! The search's moves are first played in the real round. If they used chance, that may not repeat
//! the fault. Then random rounds are tried for a few seconds, until one fails at the same place.

use super::computer::Computer;
use super::interruption::SearchFault;
use crate::rules::{Chance, Fault, Move, MoveError, Player, Setup};
use std::time::{Duration, Instant};

/// How long to look for a round whose own chance leads to the fault.
const RETRY_TIME: Duration = Duration::from_secs(3);
/// How many rounds are tried with the seed that was asked about, before other seeds are tried.
const SAME_SEED_TRIES: u64 = 200;
/// How many random moves each try adds after the search's moves.
const FURTHER_MOVES: usize = 300;

/// A fault, and the round that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reproduction {
    pub fault: Fault,
    pub seed: u64,
    pub opener: Option<Player>,
    pub moves: Vec<Move>,
    /// False if no round was found to repeat it, and these are only the moves that the search
    /// tried.
    pub repeats: bool,
}

impl Computer {
    /// `fault` was met in the round of `setup`, in the position after `played`.
    pub fn reproduce(&self, fault: SearchFault, setup: &Setup, played: &[Move]) -> Reproduction {
        let Setup { seed, opener, .. } = *setup;
        let moves = [played, &fault.moves].concat();
        let until = Instant::now() + RETRY_TIME;
        let mut chance = Chance::new(0);
        if let Some(found) = self.replay(setup, &moves, 0, &mut chance, until) {
            return found;
        }
        let mut tries: u64 = 1;
        while fault.used_chance && Instant::now() < until {
            let seed = if tries < SAME_SEED_TRIES { seed } else { tries - SAME_SEED_TRIES };
            // Every other try leaves out the search's moves, which may lead away from the fault
            // under another seed.
            let line = if tries.is_multiple_of(2) { &moves } else { played };
            if let Some(found) = self.replay(
                &Setup { seed, ..setup.clone() },
                line,
                FURTHER_MOVES,
                &mut chance,
                until,
            ) && found.fault.place() == fault.fault.place()
            {
                return found;
            }
            tries += 1;
        }
        Reproduction { fault: fault.fault, seed, opener, moves, repeats: false }
    }

    /// Plays `line` as far as it is legal and then at random, until the mod fails.
    fn replay(
        &self,
        setup: &Setup,
        line: &[Move],
        further: usize,
        chance: &mut Chance,
        until: Instant,
    ) -> Option<Reproduction> {
        let mut moves = Vec::new();
        let Setup { seed, opener, .. } = *setup;
        let failed =
            |fault, moves| Some(Reproduction { fault, seed, opener, moves, repeats: true });
        let mut now = match self.referee().start(setup) {
            Ok(start) => start,
            Err(fault) => return failed(fault, moves),
        };
        while !now.legal.is_empty() && moves.len() < line.len() + further {
            if further > 0 && Instant::now() > until {
                break;
            }
            let mv = line.get(moves.len()).copied().filter(|mv| now.legal.contains(mv));
            let mv = mv.unwrap_or_else(|| now.legal[chance.below(now.legal.len() as u64) as usize]);
            moves.push(mv);
            now = match self.referee().play(&now.game, mv) {
                Ok(played) => played,
                Err(MoveError::Fault(fault)) => return failed(fault, moves),
                Err(MoveError::Illegal(_)) => break,
            };
        }
        None
    }
}
