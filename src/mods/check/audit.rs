//! Plays seeded games to find a mod's errors, and any state that it hides from the engine.
//!
//! Each game is first played at random in a new Lua state. Its moves are then played again in a
//! state that has seen every other game, with detours between them, as undo and the computer would
//! make. If a move comes out differently, the mod keeps state that the engine cannot see.

use super::hidden_state;
use crate::mods::load::LoadedMod;
use crate::mods::sandbox::SourceMap;
use crate::rules::{Chance, Fault, Move, MoveError, Played, Referee, Rulebook, Setup};
use std::sync::Arc;
use std::time::{Duration, Instant};

const GAMES: u64 = 200;
/// A round is taken to be endless after this many moves, or two for each cell if that is more.
const MAX_MOVES: usize = 2000;
/// No game starts once this many moves have been played.
const ENOUGH_MOVES: usize = 20_000;
/// This ends the audit of a mod whose every turn is slow.
const ENOUGH_TIME: Duration = Duration::from_millis(2500);
/// The most moves in one detour.
const DETOUR: u64 = 3;

/// What the games showed, when they found nothing wrong.
#[derive(Debug, Default)]
pub struct Audit {
    pub games: u64,
    pub moves: usize,
    /// Games that were given up as endless, after `longest` moves.
    pub endless: u64,
    pub finished: u64,
    /// Games that were over before their first move.
    pub unplayed: u64,
    pub won: u64,
    pub longest: usize,
    /// By offer, whether it was ever legal.
    pub offered: Vec<bool>,
}

/// Something wrong, and the game that shows it.
#[derive(Debug)]
pub struct AuditFailure {
    pub fault: Fault,
    pub seed: u64,
    pub moves: Vec<Move>,
    /// Whether it takes other games played in between, so that those moves alone do not show it.
    pub is_hidden_state: bool,
}

/// One game: each position, and the moves between them.
struct AuditGame {
    seed: u64,
    positions: Vec<Played>,
    moves: Vec<Move>,
}

impl Audit {
    /// `file` is the mod's main file, as messages give it.
    pub fn of(loaded: &LoadedMod, file: &str) -> Result<Self, AuditFailure> {
        let rules = &loaded.rules;
        let mut audit = Self { offered: vec![false; rules.offers.len()], ..Self::default() };
        let limit = MAX_MOVES.max(2 * rules.layout.cells().count());
        let deadline = Instant::now() + ENOUGH_TIME;
        let reused_referee =
            Referee::new(rules).map_err(|fault| AuditGame::new(0).failure(fault))?;
        while audit.games < GAMES && audit.moves < ENOUGH_MOVES && Instant::now() < deadline {
            let mut game = AuditGame::new(audit.games);
            game.play(rules, limit, deadline).map_err(|fault| game.failure(fault))?;
            if rules.has_hooks() {
                let replayed = game.replay(&reused_referee, deadline + ENOUGH_TIME / 3);
                replayed.map_err(|moves| game.hidden_state(moves, loaded, file))?;
            }
            let over = game.positions.last().is_some_and(|last| last.game.is_over());
            audit.games += 1;
            audit.moves += game.moves.len();
            audit.won += u64::from(game.positions.iter().any(|now| now.game.winner().is_some()));
            audit.finished += u64::from(over);
            audit.unplayed += u64::from(over && game.moves.is_empty());
            audit.endless += u64::from(!over && game.moves.len() == limit);
            audit.longest = audit.longest.max(game.moves.len());
            for mv in game.positions.iter().flat_map(|position| &position.legal) {
                audit.offered[mv.offer.index()] = true;
            }
        }
        Ok(audit)
    }
}

impl AuditGame {
    fn new(seed: u64) -> Self {
        Self { seed, positions: Vec::new(), moves: Vec::new() }
    }

    fn failure(&self, fault: Fault) -> AuditFailure {
        AuditFailure { fault, seed: self.seed, moves: self.moves.clone(), is_hidden_state: false }
    }

    fn play(
        &mut self,
        rules: &Arc<Rulebook>,
        limit: usize,
        deadline: Instant,
    ) -> Result<(), Fault> {
        let referee = Referee::new(rules)?;
        let mut chance = Chance::new(!self.seed);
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

    /// The failure for a game that came out differently after so many moves.
    fn hidden_state(&self, moves: usize, loaded: &LoadedMod, file: &str) -> AuditFailure {
        let source_map = SourceMap::default();
        let main = &loaded.sources.main;
        let text = &loaded.sources.files[main];
        source_map.add_file(main, file.to_owned(), text);
        let changed_local = hidden_state::changed_local(text);
        let what = if moves == 0 { "the start".to_owned() } else { format!("move {moves}") };
        let guess = changed_local
            .as_ref()
            .map(|(name, _)| format!(", perhaps `{name}` here"))
            .unwrap_or_default();
        let cause = format!(
            "hidden state: {what} of a game came out differently after other moves had been \
             tried. A hook must be changing a local or a table that outlives it{guess}. Keep that \
             with game:set_var, or undo, saves and the computer will go wrong"
        );
        let place =
            changed_local.and_then(|(_, line)| source_map.place(main, line)).unwrap_or_default();
        let fault = source_map.fault(place, &cause);
        let moves = self.moves[..moves].to_vec();
        AuditFailure { fault, seed: self.seed, moves, is_hidden_state: true }
    }

    /// Plays each move again from its own position, with detours: in order, then from last to
    /// first. It fails with the number of moves after which the game differs.
    fn replay(&self, referee: &Referee, deadline: Instant) -> Result<(), usize> {
        let mut chance = Chance::new(self.seed);
        let same = |again: Option<Played>, index: usize| {
            again.zip(self.positions.get(index)).is_some_and(|(again, first)| {
                again.game.same_as(&first.game)
                    && again.legal == first.legal
                    && again.events == first.events
            })
        };
        if !same(referee.start(&Setup::seeded(self.seed)).ok(), 0) {
            return Err(0);
        }
        _ = referee.start(&Setup::seeded(chance.next_u64()));
        let count = self.moves.len();
        for index in (0..count).chain((0..count).rev()).take_while(|_| Instant::now() < deadline) {
            let before = &self.positions[index];
            let mv = self.moves[index];
            // What an earlier turn hid for a later one only shows if that turn is played otherwise.
            let back = [0, 1, chance.below(index as u64 + 1) as usize, index];
            if let Some(&back) = back.get(chance.below(6) as usize) {
                detour(referee, &self.positions[index.saturating_sub(back)], &mut chance);
            }
            // Search plays a move with no `allow` asked just before it.
            let mut searched = before.game.clone();
            let searched_alike = referee.advance(&mut searched, mv).is_ok()
                && self.positions.get(index + 1).is_some_and(|next| next.game.same_as(&searched));
            if !searched_alike || !same(referee.play(&before.game, mv).ok(), index + 1) {
                return Err(index + 1);
            }
        }
        Ok(())
    }
}

/// Plays a few moves from `start`, and forgets them.
fn detour(referee: &Referee, start: &Played, chance: &mut Chance) {
    let mut now = start.clone();
    for _ in 0..=chance.below(DETOUR) {
        match referee.play(&now.game, pick(&now.legal, chance)) {
            Ok(played) if !played.legal.is_empty() => now = played,
            _ => break,
        }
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
