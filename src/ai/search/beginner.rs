//! How `easy` plays, and `medium` in a race for a line between three sides or more.
//!
//! It shuffles the moves so that those which look better tend to come first, with wins at the front
//! and losses at the back. Only some of the time does it also skip a move that lets the next player
//! win, which is how it overlooks what a beginner overlooks.

use super::model::{Certainty, GameModel, MoveListing, RatedMove};
use crate::ai::interruption::Interruption;
use crate::ai::limits::SearchUsage;
use crate::rules::{Chance, Move, Player};

#[derive(Clone, Copy)]
pub struct Beginner {
    /// How often it asks itself whether the next player could then win.
    look_ahead_chance: f64,
    /// The higher this is, the more surely it plays the move that looks best.
    prior_exponent: f64,
}

impl Beginner {
    pub const AIMLESS: Self = Self { look_ahead_chance: 0.65, prior_exponent: 0.5 };
    pub const HASTY: Self = Self { look_ahead_chance: 0.65, prior_exponent: 2.0 };
    pub const CAREFUL: Self = Self { look_ahead_chance: 1.0, prior_exponent: 2.0 };
}

/// `None` if there is no move.
pub fn beginners_move(
    beginner: Beginner,
    model: &mut impl GameModel,
    usage: &SearchUsage,
    seed: u64,
) -> Result<Option<Move>, Interruption> {
    let mut chance = Chance::new(seed);
    let mover = model.mover();
    let chance_seed = chance.next_u64();
    let looks_ahead = chance.fraction() < beginner.look_ahead_chance;
    let moves = model.rate_moves(MoveListing::All, chance_seed, &usage.without_deadline())?;
    let with_sort_key = |rated: RatedMove| {
        // Sorting by this key picks each next move in proportion to its weight.
        let weight = f64::from(rated.prior).powf(beginner.prior_exponent);
        (-(1.0 - chance.fraction()).ln() / weight, rated)
    };
    let mut ranked: Vec<_> = moves.into_iter().map(with_sort_key).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.sort_by_key(|(_, rated)| match rated.certainty {
        Certainty::EndsIn(0) if rated.guess[mover] > 0.5 => 0,
        Certainty::Chance if rated.guess[mover] == 1.0 => 1,
        Certainty::EndsIn(0) if rated.guess[mover] == 0.0 => 3,
        _ => 2,
    });
    if looks_ahead {
        for (_, rated) in &ranked {
            match loses_at_once(model, usage, rated, mover, chance_seed) {
                Ok(false) => return Ok(Some(rated.mv)),
                Ok(true) => {}
                Err(Interruption::Stopped) => break,
                Err(fault) => return Err(fault),
            }
        }
    }
    Ok(ranked.first().map(|(_, rated)| rated.mv))
}

fn loses_at_once(
    model: &mut impl GameModel,
    usage: &SearchUsage,
    rated: &RatedMove,
    player: Player,
    chance_seed: u64,
) -> Result<bool, Interruption> {
    if let Certainty::EndsIn(_) = rated.certainty {
        return Ok(rated.guess[player] == 0.0);
    }
    model.rewind();
    model.play(rated.mv, chance_seed, usage)?;
    if let Some(shares) = model.ending() {
        return Ok(shares[player] == 0.0);
    }
    let next = model.mover();
    let replies = model.rate_moves(MoveListing::Relevant, chance_seed, usage)?;
    // A partner who can win at once is no danger.
    Ok(replies.iter().any(|reply| reply.guess[next] == 1.0 && reply.guess[player] == 0.0))
}
