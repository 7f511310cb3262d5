//! One whole search: a look at each move, and then ever wider beams while the limits allow.

use super::beam::{Plan, PlanBeam};
use super::outlook::Outlook;
use crate::ai::general::Weights;
use crate::ai::interruption::Interruption;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::rules::{Chance, FilledOffer, Game, Move, Referee, Ruleset};

const WIDTHS: [usize; 5] = [3, 9, 27, 81, 243];
/// With fewer pieces in sight than this, the best plans are also tried with each that may follow.
const ENOUGH_PIECES: usize = 3;
/// The most plans that are tried so, and the most pieces that they are tried with.
const MAX_FINALISTS: usize = 27;
const MAX_IMAGINED_PIECES: usize = 8;
/// How many deals are imagined to find the odds of those pieces.
const IMAGINED_DEALS: usize = 256;

/// Each legal move with how much it gains or loses, the best first.
pub fn plan(
    referee: &Referee,
    root: &Game,
    weights: Weights,
    seed: u64,
    limits: SearchLimits,
) -> Result<Vec<(Move, f32)>, Interruption> {
    let usage = SearchUsage::new(limits);
    let mut beam = PlanBeam { referee, outlook: Outlook::new(referee, root, weights), seed };
    let standing = beam.outlook.value(root, &usage);
    let mut first_plans = Vec::new();
    beam.add_continuations(&Plan::empty(root), &mut first_plans, &usage)?;
    first_plans.retain(|plan| !plan.moves.is_empty());
    first_plans.sort_by(|a, b| b.value.total_cmp(&a.value));

    let mut ranked: Vec<(Move, f32)> = Vec::new();
    for plan in &first_plans {
        if plan.moves.len() == 1 || ranked.iter().all(|(known, _)| *known != plan.moves[0]) {
            ranked.push((plan.moves[0], plan.value - standing));
        }
    }
    let cost_of_a_plan = usage.work_done();
    for width in WIDTHS {
        // A pass that is cut short is of no use.
        if ranked.len() < 2 || !usage.has_room_for(cost_of_a_plan * plans_to_extend(root, width)) {
            break;
        }

        let best = match best_first_move(&mut beam, root, &first_plans, width, &usage) {
            Err(Interruption::Stopped) => break,
            other => other?,
        };
        let place = ranked.iter().position(|&(mv, _)| Some(mv) == best).unwrap_or(0);
        ranked[..=place].rotate_right(1);
    }
    Ok(ranked)
}

fn imagines_pieces(root: &Game) -> bool {
    1 + root.upcoming().len() < ENOUGH_PIECES
}

/// About how many times a pass will try all the moves of a position.
fn plans_to_extend(root: &Game, width: usize) -> u64 {
    let imagined = if imagines_pieces(root) { MAX_IMAGINED_PIECES } else { 0 };
    (width * root.upcoming().len() + width.min(MAX_FINALISTS) * imagined) as u64
}

fn best_first_move(
    beam: &mut PlanBeam,
    root: &Game,
    first_plans: &[Plan],
    width: usize,
    usage: &SearchUsage,
) -> Result<Option<Move>, Interruption> {
    let mut plans = first_plans[..width.min(first_plans.len())].to_vec();
    for _ in root.upcoming() {
        plans = beam.extend(&plans, width, usage)?;
    }
    if imagines_pieces(root) {
        let pieces = likely_pieces(beam.referee.rules(), root, beam.seed);
        plans.truncate(MAX_FINALISTS);
        for plan in &mut plans {
            plan.value = beam.expected_value(plan, &pieces, usage)?;
        }
        plans.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
    Ok(plans.first().map(|plan| plan.moves[0]))
}

/// Pieces that may be dealt after those in sight, each with its odds among them.
fn likely_pieces(rules: &Ruleset, root: &Game, seed: u64) -> Vec<(FilledOffer, f32)> {
    let mut pieces: Vec<(FilledOffer, f32)> = Vec::new();
    let mut chance = Chance::new(seed);
    let mut game = root.clone();
    for _ in 0..IMAGINED_DEALS {
        game.copy_from(root);
        game.reseed(chance.next_u64());
        let Some(piece) = game.imagine_next_deal(rules) else { break };
        match pieces.iter().position(|&(known, _)| known == piece) {
            Some(index) => pieces[index].1 += 1.0,
            None if pieces.len() < MAX_IMAGINED_PIECES => pieces.push((piece, 1.0)),
            None => {}
        }
    }
    let total: f32 = pieces.iter().map(|&(_, count)| count).sum();
    pieces.into_iter().map(|(piece, count)| (piece, count / total)).collect()
}
