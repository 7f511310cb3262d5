//! How `easy` plays: by the look of a move, and with an eye on the reply only some of the time.

use super::{Choice, Fate, Halt, Meter, Survey, World};
use crate::rules::{Chance, Move, Player};

/// How often it asks itself whether the next player could then win.
const CARE: f64 = 0.65;
/// The higher, the more surely it plays the move that looks best.
const TASTE: f64 = 1.2;

/// `None` if there is no move.
pub fn beginners_move(
    world: &mut impl World,
    meter: &Meter,
    seed: u64,
) -> Result<Option<Move>, Halt> {
    let mut chance = Chance::new(seed);
    let (mover, draws, careful) = (world.mover(), chance.next_u64(), chance.fraction() < CARE);
    let choices = world.survey(Survey::Whole, draws, &meter.patient())?;
    let whim = |choice: Choice| {
        // Sorting by this draws each next move in proportion to its weight.
        let weight = f64::from(choice.appeal).powf(TASTE);
        (-(1.0 - chance.fraction()).ln() / weight, choice)
    };
    let mut ranked: Vec<_> = choices.into_iter().map(whim).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.sort_by_key(|(_, choice)| match choice.fate {
        Fate::EndsIn(0) if choice.guess[mover] > 0.5 => 0,
        Fate::Chance if choice.guess[mover] == 1.0 => 1,
        Fate::EndsIn(0) if choice.guess[mover] == 0.0 => 3,
        _ => 2,
    });
    for (_, choice) in ranked.iter().filter(|_| careful) {
        match loses_at_once(world, meter, choice, mover, draws) {
            Ok(false) => return Ok(Some(choice.mv)),
            Ok(true) => {}
            Err(Halt::Stopped) => break,
            Err(fault) => return Err(fault),
        }
    }
    Ok(ranked.first().map(|(_, choice)| choice.mv))
}

fn loses_at_once(
    world: &mut impl World,
    meter: &Meter,
    choice: &Choice,
    player: Player,
    draws: u64,
) -> Result<bool, Halt> {
    if let Fate::EndsIn(_) = choice.fate {
        return Ok(choice.guess[player] == 0.0);
    }
    world.rewind();
    world.play(choice.mv, draws, meter)?;
    if let Some(shares) = world.ending() {
        return Ok(shares[player] == 0.0);
    }
    let next = world.mover();
    let replies = world.survey(Survey::Enough, draws, meter)?;
    Ok(next != player && replies.iter().any(|reply| reply.guess[next] == 1.0))
}
