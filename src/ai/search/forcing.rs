//! Short forced wins, found by trying every move. The tree proves only those that it meets.

use super::{Budget, Fate, Findings, Halt, Meter, Node, Survey, World};
use crate::ai::shares::Shares;
use crate::rules::{Move, Player};

/// A trap is a move that makes two threats, any answer, and the win.
const TRAP_MOVES: u16 = 3;
/// Enough to find the way out of a trap on the widest board.
const TRAP_WORK: u64 = 60_000;
/// Clearing a move takes twice the square of their number, so among more than this none is checked.
const TRAP_CHOICES: usize = 100;

/// Strikes off the best move for as long as it walks into a trap. Where there are dozens of moves,
/// a small tree never gets that deep.
pub fn avoid_traps(
    world: &mut impl World,
    budget: Budget,
    findings: &mut Findings,
) -> Result<(), Halt> {
    let meter = Meter::new(Budget { work: TRAP_WORK, enough_at: None, ..budget });
    let rival = findings.mover.next(2);
    let checked = world.players() == 2 && findings.moves.len() <= TRAP_CHOICES;
    while checked
        && let Some(best) = findings.best().filter(|node| node.fate == Fate::Open)
        && wins_within(world, &meter, &mut vec![best.mv], rival, TRAP_MOVES)?
    {
        (best.value, best.fate) = (Shares::won(rival), Fate::EndsIn(TRAP_MOVES));
    }
    Ok(())
}

/// If a move is proved to win, looks for a quicker win for as long as the budget lasts.
pub fn shorten(world: &mut impl World, meter: &Meter, moves: &mut [Node]) -> Result<(), Halt> {
    world.rewind();
    let player = world.mover();
    let wins = moves.iter().filter(|node| node.is_won(player));
    let Some((value, known)) =
        wins.filter_map(|node| Some((node.value, node.ends_in()?))).min_by_key(|win| win.1)
    else {
        return Ok(());
    };
    for further in 1..known {
        for node in moves.iter_mut() {
            let hopeful = node.fate == Fate::Open || node.is_won(player);
            if hopeful && wins_within(world, meter, &mut vec![node.mv], player, further)? {
                (node.value, node.fate) = (value, Fate::EndsIn(further));
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Whether `player` wins within `limit` moves of the end of `line`, whatever the others do.
fn wins_within(
    world: &mut impl World,
    meter: &Meter,
    line: &mut Vec<Move>,
    player: Player,
    limit: u16,
) -> Result<bool, Halt> {
    meter.check()?;
    if meter.has_had_enough() {
        return Err(Halt::Stopped);
    }
    world.rewind();
    line.iter().try_for_each(|&mv| world.play(mv, 0, meter))?;
    let chooses = world.mover() == player;
    let mut choices = world.survey(Survey::Enough, 0, meter)?;
    choices.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    choices.sort_by_key(|choice| choice.fate == Fate::Open);
    for choice in &choices {
        let wins = match choice.fate {
            Fate::EndsIn(moves) => moves < limit && choice.guess[player] == 1.0,
            Fate::Open if limit > 1 => {
                line.push(choice.mv);
                let wins = wins_within(world, meter, line, player, limit - 1)?;
                line.pop();
                wins
            }
            _ => false,
        };
        if wins == chooses {
            return Ok(wins);
        }
    }
    Ok(!chooses && !choices.is_empty())
}
