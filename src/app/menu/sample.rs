//! A mod some way into a round of random moves, for its picture in the menu.

use crate::app::open_match::OpenMatch;
use crate::app::opening::{OpenError, open_mod};
use crate::app::provenance::Provenance;
use crate::mods::{OptionChoices, Watchdog};
use crate::play::{Match, Record};
use crate::rules::{Chance, Game, Move, Referee};

const SEED: u64 = 7;
const MAX_MOVES: usize = 60;
/// Large pieces dropped anywhere make towers that look like nobody's game, so the lowest of this
/// many random moves is played.
const TRIES_FOR_LARGE_PIECES: usize = 40;

pub fn sample_round(
    chosen: &Provenance,
    choices: &OptionChoices,
    watchdog: &Watchdog,
) -> Result<OpenMatch, OpenError> {
    let mut record = Record { seed: SEED, ..Record::default() };
    let fresh = open_mod(chosen, choices, SEED, watchdog)?;
    let referee = Referee::new(fresh.play.rules())?;
    let mut game = fresh.play.game().clone();
    let mut chance = Chance::new(SEED);
    let enough_cells = filled_cells(&game) + game.board().cells().count() / 3;
    for _ in 0..MAX_MOVES {
        let Some(mv) = low_random_move(&referee, &game, &mut chance) else { break };
        // A fault further on is for the match to report, if it ever comes to that.
        let Ok(played) = referee.play(&game, mv) else { continue };
        if filled_cells(&played.game) > enough_cells {
            break;
        }
        if !played.game.is_over() {
            game = played.game;
            record.moves.push(referee.rules().write_move(mv));
        }
    }
    let (play, _) = Match::restore(&referee, &record)?;
    Ok(fresh.with_match(play))
}

fn filled_cells(game: &Game) -> usize {
    game.board().cells().filter(|cell| game.board().get(*cell).is_some()).count()
}

fn low_random_move(referee: &Referee, game: &Game, chance: &mut Chance) -> Option<Move> {
    let rules = referee.rules();
    let tries = if rules.has_shapes() { TRIES_FOR_LARGE_PIECES } else { 1 };
    let depth = |mv: &Move| -> u32 {
        rules.landing_cells(game.board(), *mv).iter().map(|cell| u32::from(cell.row)).sum()
    };
    (0..tries).filter_map(|_| referee.random_move(game, chance).ok().flatten()).max_by_key(depth)
}
