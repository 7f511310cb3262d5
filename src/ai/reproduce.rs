//! From a fault that the search met to a round that anyone can replay.

use super::{Computer, SearchFault};
use crate::rules::{Chance, Fault, Move, MoveError, Setup};
use std::time::{Duration, Instant};

/// How long to look for a round whose own draws lead to the fault.
const PATIENCE: Duration = Duration::from_secs(3);
/// Rounds tried with the seed that was asked about, before other seeds are.
const SAME_SEED_TRIES: u64 = 200;
/// Random moves added to the search's line in each.
const FURTHER_MOVES: usize = 300;

/// A fault, and the round that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reproduction {
    pub fault: Fault,
    pub seed: u64,
    pub moves: Vec<Move>,
    /// False if no round was found to repeat it, and these are only the moves that the search tried.
    pub repeats: bool,
}

impl Computer {
    /// `fault` was met in the round of `seed`, in the position after `played`.
    pub fn reproduce(&self, fault: SearchFault, seed: u64, played: &[Move]) -> Reproduction {
        let moves = [played, &fault.moves].concat();
        let (started, mut chance) = (Instant::now(), Chance::new(0));
        let found = (0..)
            .take_while(|&tries| tries == 0 || fault.imagined && started.elapsed() < PATIENCE)
            .find_map(|tries: u64| {
                let seed = if tries < SAME_SEED_TRIES { seed } else { tries - SAME_SEED_TRIES };
                // Every other try leaves out the line, which may hold the round to the wrong draws.
                let kept = if tries.is_multiple_of(2) { moves.len() } else { played.len() };
                let further = if tries == 0 { 0 } else { FURTHER_MOVES };
                let until = started + PATIENCE;
                let found = self.replay(seed, &moves[..kept], further, &mut chance, until)?;
                Some(found).filter(|found| tries == 0 || found.fault.place() == fault.fault.place())
            });
        found.unwrap_or(Reproduction { fault: fault.fault, seed, moves, repeats: false })
    }

    /// Plays `line` as far as it is legal and then at random, until the mod fails.
    fn replay(
        &self,
        seed: u64,
        line: &[Move],
        further: usize,
        chance: &mut Chance,
        until: Instant,
    ) -> Option<Reproduction> {
        let mut moves = Vec::new();
        let failed = |fault, moves| Some(Reproduction { fault, seed, moves, repeats: true });
        let mut now = match self.referee().start(&Setup::seeded(seed)) {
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
