//! Seeded games that look for a mod's errors, and for state that it hides from the engine.

use crate::rules::{Chance, Fault, Move, MoveError, Played, Referee, Ruleset, Setup};
use std::sync::Arc;
use std::time::{Duration, Instant};

const GAMES: u64 = 200;
/// A round is taken to be endless after this many moves, or two for each cell if that is more.
const MAX_MOVES: usize = 2000;
/// No game starts once this many moves have been played.
const ENOUGH_MOVES: usize = 20_000;
/// For mods whose every turn is slow.
const ENOUGH_TIME: Duration = Duration::from_millis(2500);

/// What the games showed, when they found nothing wrong.
#[derive(Debug, Default)]
pub struct Audit {
    pub games: u64,
    pub moves: usize,
    /// Games that were given up as endless, after `longest` moves.
    pub endless: u64,
    pub finished: u64,
    pub won: u64,
    pub longest: usize,
    /// By offer, whether it was ever legal.
    pub offered: Vec<bool>,
}

/// Something wrong, and the game that shows it.
#[derive(Debug)]
pub struct Finding {
    pub fault: Fault,
    pub seed: u64,
    pub moves: Vec<Move>,
    /// Whether it takes other games played in between, so that those moves alone do not show it.
    pub hidden: bool,
}

/// One game: each position, and the moves between them.
struct Transcript {
    seed: u64,
    positions: Vec<Played>,
    moves: Vec<Move>,
}

impl Audit {
    /// `file` is blamed for hidden state, which has no line.
    pub fn of(rules: &Arc<Ruleset>, file: &str) -> Result<Self, Finding> {
        let mut audit = Self { offered: vec![false; rules.offers.len()], ..Self::default() };
        let limit = MAX_MOVES.max(2 * rules.layout.cells().count());
        let deadline = Instant::now() + ENOUGH_TIME;
        // This one sees every game, and each game is first played by a referee that has seen none.
        let veteran = Referee::new(rules).map_err(|fault| Transcript::new(0).finding(fault))?;
        while audit.games < GAMES && audit.moves < ENOUGH_MOVES && Instant::now() < deadline {
            let mut game = Transcript::new(audit.games);
            game.play(rules, limit, deadline).map_err(|fault| game.finding(fault))?;
            if rules.factory.is_some() {
                game.replay(&veteran, file, deadline + ENOUGH_TIME / 3)?;
            }
            let over = game.positions.last().is_some_and(|last| last.game.is_over());
            audit.games += 1;
            audit.moves += game.moves.len();
            audit.won += u64::from(game.positions.iter().any(|now| now.game.winner().is_some()));
            audit.finished += u64::from(over);
            audit.endless += u64::from(!over && game.moves.len() == limit);
            audit.longest = audit.longest.max(game.moves.len());
            for mv in game.positions.iter().flat_map(|position| &position.legal) {
                audit.offered[usize::from(mv.offer)] = true;
            }
        }
        Ok(audit)
    }
}

impl Transcript {
    fn new(seed: u64) -> Self {
        Self { seed, positions: Vec::new(), moves: Vec::new() }
    }

    fn finding(&self, fault: Fault) -> Finding {
        Finding { fault, seed: self.seed, moves: self.moves.clone(), hidden: false }
    }

    fn play(&mut self, rules: &Arc<Ruleset>, limit: usize, deadline: Instant) -> Result<(), Fault> {
        let (referee, mut chance) = (Referee::new(rules)?, Chance::new(!self.seed));
        self.positions.push(referee.start(&Setup::seeded(self.seed))?);
        while let Some(now) = self.positions.last().filter(|now| !now.legal.is_empty())
            && self.moves.len() < limit
            && Instant::now() < deadline
        {
            let mv = pick(&now.legal, &mut chance);
            self.moves.push(mv);
            match referee.play(&now.game, mv) {
                Ok(played) => self.positions.push(played),
                Err(MoveError::Fault(fault)) => return Err(fault),
                // It was listed a moment ago. The replay finds the same and says so.
                Err(MoveError::Illegal(_)) => break,
            }
        }
        Ok(())
    }

    /// Plays each move again from its own position: in order with detours, then from last to first.
    fn replay(&self, referee: &Referee, file: &str, deadline: Instant) -> Result<(), Finding> {
        let mut chance = Chance::new(self.seed);
        let differs = |moves: usize| {
            let what = if moves == 0 { "the start".to_owned() } else { format!("move {moves}") };
            let cause = format!(
                "hidden state: {what} of a game came out differently after other moves had been \
                 tried. A hook must be changing a local or a table that outlives it. Keep that with \
                 game:set_var, or undo, saves and the computer will go wrong"
            );
            let (fault, moves) = (Fault::new(file, cause), self.moves[..moves].to_vec());
            Finding { fault, seed: self.seed, moves, hidden: true }
        };
        let same = |again: Option<Played>, index: usize| {
            again.zip(self.positions.get(index)).is_some_and(|(again, first)| {
                again.game.same_as(&first.game)
                    && (&again.legal, &again.events) == (&first.legal, &first.events)
            })
        };
        if !same(referee.start(&Setup::seeded(self.seed)).ok(), 0) {
            return Err(differs(0));
        }
        _ = referee.start(&Setup::seeded(chance.next_u64()));
        let count = self.moves.len();
        for index in (0..count).chain((0..count).rev()).take_while(|_| Instant::now() < deadline) {
            let (before, mv) = (&self.positions[index], self.moves[index]);
            if chance.below(2) == 0 {
                _ = referee.play(&before.game, pick(&before.legal, &mut chance));
            }
            // Search plays a move with no `allow` asked just before it.
            let mut searched = before.game.clone();
            let searched_alike = referee.advance(&mut searched, mv).is_ok()
                && self.positions.get(index + 1).is_some_and(|next| next.game.same_as(&searched));
            if !searched_alike || !same(referee.play(&before.game, mv).ok(), index + 1) {
                return Err(differs(index + 1));
            }
        }
        Ok(())
    }
}

/// A piece or action and then one of its moves, so that one with few moves is still tried.
fn pick(legal: &[Move], chance: &mut Chance) -> Move {
    let offers: Vec<_> = legal.chunk_by(|a, b| a.offer == b.offer).collect();
    let among = match chance.below(4) {
        0 => offers[chance.below(offers.len() as u64) as usize],
        _ => legal,
    };
    among[chance.below(among.len() as u64) as usize]
}
