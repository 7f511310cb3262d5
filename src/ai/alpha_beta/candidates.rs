//! The moves that the search tries in a position, the likeliest best first. The better that guess is,
//! the more of the other moves can be skipped.

use super::judge::Judge;
use crate::ai::move_order::{MoveOrder, MoveSlot};
use crate::rules::{Fault, Game, Move, OfferId, Referee};
use std::cmp::Reverse;
use std::hash::BuildHasher;

/// Where a disc has more places than this, only the most urgent are searched.
const MANY_PLACES: usize = 24;
/// How many those are, below the root.
const URGENT_PLACES: usize = 12;
/// A move's rank is its urgency times the weight, plus at most this much for its history.
const MAX_MERIT: i32 = 200;
const URGENCY_WEIGHT: i32 = 16;
/// The root's moves are shuffled by up to this much, so that equal ones take turns from round to round.
const ROOT_NOISE: u64 = 64;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    slot: MoveSlot,
    rank: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    /// Every legal move of the root.
    FirstLook,
    Root,
    Deeper,
}

pub(super) struct Candidates<'a> {
    referee: &'a Referee,
    seed: u64,
    history: MoveOrder,
    legal: Vec<Move>,
}

impl<'a> Candidates<'a> {
    pub fn new(referee: &'a Referee, seed: u64) -> Self {
        Self { referee, seed, history: MoveOrder::default(), legal: Vec::new() }
    }

    /// Fills `list`, and says whether it has every legal move. `best_before` is from an earlier pass.
    pub fn list(
        &mut self,
        game: &Game,
        judge: &mut Judge,
        listing: Listing,
        best_before: Option<Move>,
        list: &mut Vec<Candidate>,
    ) -> Result<bool, Fault> {
        let rules = self.referee.rules();
        self.referee.list_legal(game, &mut self.legal)?;
        let sign = if judge.shuns_lines() { -1 } else { 1 };
        let windows = judge.windows(game);
        list.clear();
        for &mv in &self.legal {
            let slot = MoveOrder::slot(game, mv);
            let urgency = windows.and_then(|windows| windows.urgency(rules, game, mv)).unwrap_or(0);
            let merit = self.history.merit(slot).clamp(-MAX_MERIT, MAX_MERIT);
            let mut rank = sign * urgency * URGENCY_WEIGHT + merit;
            if Some(mv) == best_before {
                rank = i32::MAX;
            } else if listing != Listing::Deeper {
                rank += (rustc_hash::FxBuildHasher.hash_one((self.seed, mv)) % ROOT_NOISE) as i32;
            }
            list.push(Candidate { mv, slot, rank });
        }
        list.sort_unstable_by_key(|candidate| (Reverse(candidate.rank), candidate.mv));
        if list.len() > MANY_PLACES && listing != Listing::FirstLook {
            self.drop_idle_discs(
                list,
                if listing == Listing::Root { MANY_PLACES } else { URGENT_PLACES },
            );
        }
        Ok(list.len() == self.legal.len())
    }

    /// `best` was too good for the other side to allow, and those in `tried` were not.
    pub fn reward(&mut self, best: Candidate, tried: &[Candidate]) {
        self.history.reward(best.slot, tried.iter().map(|candidate| candidate.slot));
    }

    /// Lines tell nothing of what a shape, an action or a disc with its own `play` does, so those stay.
    fn drop_idle_discs(&self, list: &mut Vec<Candidate>, mut room: usize) {
        let disc = self.referee.rules().offer(OfferId::FIRST);
        let is_disc_move = |candidate: &Candidate| candidate.mv.offer == OfferId::FIRST;
        if disc.has_play
            || !disc.piece().is_some_and(|piece| piece.is_disc())
            || list.iter().filter(|candidate| is_disc_move(candidate)).count() <= MANY_PLACES
        {
            return;
        }
        list.retain(|candidate| {
            let is_kept = !is_disc_move(candidate) || room > 0;
            room = room.saturating_sub(is_disc_move(candidate).into());
            is_kept
        });
    }
}
