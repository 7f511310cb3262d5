//! Follows the best few lines of play, one piece at a time.
//!
//! Every move is played with the search's own seed, so what is dealt beyond the preview is only
//! imagined. The beam stops where the pieces in sight do, and may then try several imagined ones.

use super::outlook::{ENDING, Outlook};
use crate::ai::interruption::{Interruption, SearchFault};
use crate::ai::limits::SearchUsage;
use crate::rules::{Fault, FilledOffer, Game, Move, Referee};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

/// A line of play from the root.
#[derive(Clone)]
pub(super) struct Plan {
    pub moves: SmallVec<[Move; 8]>,
    pub game: Game,
    /// The sum of what its moves have cost.
    cost: f32,
    /// The outlook at its end, less that cost.
    pub value: f32,
}

impl Plan {
    pub fn empty(root: &Game) -> Self {
        Self { moves: SmallVec::new(), game: root.clone(), cost: 0.0, value: 0.0 }
    }
}

pub(super) struct PlanBeam<'a> {
    pub referee: &'a Referee,
    pub outlook: Outlook<'a>,
    pub seed: u64,
}

impl PlanBeam<'_> {
    /// The best `width` different plans that are one piece longer, the best first.
    pub fn extend(
        &mut self,
        plans: &[Plan],
        width: usize,
        usage: &SearchUsage,
    ) -> Result<Vec<Plan>, Interruption> {
        let mut longer = Vec::new();
        for plan in plans {
            self.add_continuations(plan, &mut longer, usage)?;
            if longer.len() > width.saturating_mul(4) {
                self.keep_best(&mut longer, width);
            }
        }
        self.keep_best(&mut longer, width);
        Ok(longer)
    }

    /// Every plan that is one move longer. Holding counts as part of the move after it.
    pub fn add_continuations(
        &mut self,
        plan: &Plan,
        longer: &mut Vec<Plan>,
        usage: &SearchUsage,
    ) -> Result<(), Interruption> {
        let legal = self.referee.legal(&plan.game).map_err(|fault| failed(fault, &plan.moves))?;
        if legal.is_empty() {
            longer.push(plan.clone());
        }
        for mv in legal {
            match usage.count_move() {
                // Every answer needs one look at each move, however late that makes it.
                Err(_) if plan.moves.is_empty() => usage.without_deadline().check()?,
                other => other?,
            }
            let mut next = plan.clone();
            next.moves.push(mv);
            next.cost += self.outlook.cost(&plan.game, mv);
            next.game.reseed(self.seed.wrapping_add(plan.moves.len() as u64));
            let played = self.referee.advance(&mut next.game, mv);
            played.map_err(|fault| failed(fault, &next.moves))?;
            if self.referee.rules().hold == Some(mv.offer) {
                match self.add_continuations(&next, longer, usage) {
                    Err(Interruption::Stopped) if plan.moves.is_empty() => {
                        longer.push(Plan { value: -ENDING, ..next });
                    }
                    other => other?,
                }
            } else {
                next.value = self.outlook.value(&next.game, usage) - next.cost;
                longer.push(next);
            }
        }
        Ok(())
    }

    /// The mean value of a plan's best continuation, over pieces that may come next and their odds.
    pub fn expected_value(
        &mut self,
        plan: &Plan,
        pieces: &[(FilledOffer, f32)],
        usage: &SearchUsage,
    ) -> Result<f32, Interruption> {
        if plan.game.is_over() {
            return Ok(plan.value);
        }
        let rules = self.referee.rules();
        let mut imagined = plan.clone();
        let mut longer = Vec::new();
        let mut sum = 0.0;
        for &(piece, odds) in pieces {
            if plan.game.stock(rules, plan.game.player(), piece.offer) != Some(0) {
                imagined.game.imagine_piece(piece);
            }
            // This is the value that it keeps if the piece has no room.
            imagined.value = plan.value - ENDING;
            longer.clear();
            self.add_continuations(&imagined, &mut longer, usage)?;
            sum += odds * longer.iter().map(|plan| plan.value).fold(imagined.value, f32::max);
        }
        Ok(sum)
    }

    fn keep_best(&self, plans: &mut Vec<Plan>, width: usize) {
        let mut ranks: Vec<usize> = (0..plans.len()).collect();
        ranks.sort_by(|&a, &b| plans[b].value.total_cmp(&plans[a].value));
        let mut seen = FxHashSet::default();
        let ranked = ranks.into_iter().map(|index| &plans[index]);
        let different = ranked.filter(|plan| seen.insert(plan.game.digest(self.referee.rules())));
        *plans = different.take(width).cloned().collect();
    }
}

fn failed(fault: Fault, moves: &[Move]) -> Interruption {
    Interruption::Fault(SearchFault { fault, moves: moves.into(), used_chance: true })
}
