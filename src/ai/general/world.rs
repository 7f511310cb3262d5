//! Playing ahead on copies of a game, with draws of the search's own.

use super::judge::Judge;
use super::study::Lessons;
use crate::ai::SearchFault;
use crate::ai::search::{Choice, Fate, Halt, Meter, Survey, World};
use crate::ai::shares::{ByPlayer, Shares};
use crate::rules::{Chance, Fault, Game, Move, Player, Referee};
use std::hash::BuildHasher;

/// With no playouts. Their noise adds to it.
const BOLDNESS: f32 = 0.12;
/// Alone, values lie closer together.
const SOLO_BOLDNESS: f32 = 0.05;
/// A move that looks one standard deviation better has this much more appeal, as a power of e.
const SHARPNESS: f32 = 1.3;

pub struct General<'a> {
    referee: &'a Referee,
    root: &'a Game,
    game: Game,
    /// The moves from the root, and whether any of them drew.
    line: Vec<Move>,
    imagined: bool,
    judge: Judge<'a>,
    /// What the best move has added to the mover's lead, in all, and over how many positions.
    gains: (f32, f32),
    /// The last move that was seen to win. It often wins in the next position too.
    killer: Option<Move>,
}

impl<'a> General<'a> {
    pub fn new(referee: &'a Referee, root: &'a Game, lessons: Lessons) -> Self {
        Self {
            referee,
            root,
            game: root.clone(),
            line: Vec::new(),
            imagined: false,
            judge: Judge::new(referee.rules(), lessons, root),
            gains: (0.0, 1.0),
            killer: None,
        }
    }

    /// A fault met in this position, or after one more move.
    fn failed(&self, fault: Fault, last: Option<(Move, &Game)>) -> Halt {
        let moves = self.line.iter().copied().chain(last.map(|(mv, _)| mv)).collect();
        let imagined = self.imagined || last.is_some_and(|(_, game)| game.used_chance());
        Halt::Fault(SearchFault { fault, moves, imagined })
    }

    /// The shares of a round that goes on. Whoever moves sooner is about to gain something, and
    /// without that credit each further move searched would swing the value.
    fn guess(&self, mut standings: ByPlayer, mut player: Player) -> Shares {
        let players = self.players();
        let tempo = self.gains.0 / self.gains.1 / f32::from(players);
        for later in (0..players).rev() {
            standings[player.index()] += tempo * f32::from(later);
            player = player.next(players);
        }
        self.judge.shares(standings)
    }

    /// How far a player is ahead of the others' mean.
    fn lead(&self, standings: ByPlayer, player: Player) -> f32 {
        let own = standings[player.index()];
        own - (standings.iter().sum::<f32>() - own) / f32::from(self.players() - 1).max(1.0)
    }

    /// The most moves in a playout, and how much its result counts beside the glance.
    fn playouts(&self) -> (u32, f32) {
        match (self.judge.is_blind(), self.judge.has_shapes() || self.players() == 1) {
            (true, _) => (100, 0.8),
            // Random shapes only make a mess.
            (false, true) => (0, 0.0),
            (false, false) => (20, 0.3),
        }
    }
}

impl World for General<'_> {
    fn boldness(&self) -> f32 {
        if self.players() == 1 { SOLO_BOLDNESS } else { BOLDNESS + self.playouts().1 }
    }

    fn rewind(&mut self) {
        self.game = self.root.clone();
        self.line.clear();
        self.imagined = false;
    }

    fn players(&self) -> u8 {
        self.referee.rules().players
    }

    fn mover(&self) -> Player {
        self.game.player()
    }

    fn ending(&mut self) -> Option<Shares> {
        self.game.is_over().then(|| self.judge.result(&self.game))
    }

    fn fingerprint(&self) -> u32 {
        let state = (self.game.position(), self.game.is_over(), self.game.winner());
        rustc_hash::FxBuildHasher.hash_one(state) as u32
    }

    fn play(&mut self, mv: Move, seed: u64, meter: &Meter) -> Result<(), Halt> {
        meter.step()?;
        self.game.reseed(seed);
        let played = self.referee.advance(&mut self.game, mv);
        self.line.push(mv);
        self.imagined |= self.game.used_chance();
        played.map_err(|fault| self.failed(fault, None))
    }

    fn survey(&mut self, survey: Survey, seed: u64, meter: &Meter) -> Result<Vec<Choice>, Halt> {
        let mover = self.mover();
        let mut moves = self.referee.legal(&self.game).map_err(|fault| self.failed(fault, None))?;
        if let Some(index) = moves.iter().position(|&mv| Some(mv) == self.killer)
            && survey == Survey::Enough
        {
            moves.swap(0, index);
        }
        let before = self.judge.standings(&self.game);
        let before = self.lead(before, mover);
        let (mut choices, mut best_gain) = (Vec::with_capacity(moves.len()), None::<f32>);
        for mv in moves {
            let mut game = self.game.clone();
            game.reseed(seed);
            meter.step()?;
            let played = self.referee.advance(&mut game, mv);
            played.map_err(|fault| self.failed(fault, Some((mv, &game))))?;
            let mut fate = if game.used_chance() { Fate::Chance } else { Fate::Open };
            let guess = if game.is_over() {
                fate = if fate == Fate::Open { Fate::EndsIn(0) } else { fate };
                self.judge.result(&game)
            } else {
                let standings = self.judge.standings(&game);
                let gain = self.lead(standings, mover) - before;
                best_gain = Some(best_gain.map_or(gain, |best| best.max(gain)));
                self.guess(standings, game.player())
            };
            let choice = Choice { mv, appeal: 1.0, guess, fate };
            if survey == Survey::Enough && fate == Fate::EndsIn(0) && guess[mover] == 1.0 {
                self.killer = Some(mv);
                return Ok(vec![choice]);
            }
            choices.push(choice);
        }
        if let Some(gain) = best_gain {
            self.gains = (self.gains.0 + gain.clamp(-2.0, 2.0), self.gains.1 + 1.0);
        }
        rate(&mut choices, mover, self.players());
        Ok(choices)
    }

    fn estimate(
        &mut self,
        best: Shares,
        chance: &mut Chance,
        meter: &Meter,
    ) -> Result<Shares, Halt> {
        let (longest, part) = self.playouts();
        if longest == 0 {
            return Ok(best);
        }
        for _ in 0..longest {
            let mv = self.referee.random_move(&self.game, chance);
            let Some(mv) = mv.map_err(|fault| self.failed(fault, None))? else { break };
            self.play(mv, chance.next_u64(), meter)?;
        }
        let result = self.ending().unwrap_or_else(|| {
            let standings = self.judge.standings(&self.game);
            self.guess(standings, self.mover())
        });
        Ok(best.toward(result, part))
    }
}

/// Sets each move's appeal by how it compares with the others, whatever the scale of the guesses.
fn rate(choices: &mut [Choice], mover: Player, players: u8) {
    let whole = if players == 1 { 0.5 } else { 1.0 };
    let odds = |choice: &Choice| {
        let share = (choice.guess[mover] / whole).clamp(0.005, 0.995);
        (share / (1.0 - share)).ln()
    };
    choices.iter_mut().for_each(|choice| choice.appeal = odds(choice));
    let open = || choices.iter().filter(|c| !matches!(c.fate, Fate::EndsIn(_))).map(|c| c.appeal);
    let count = open().count().max(1) as f32;
    let (mean, top) = (open().sum::<f32>() / count, open().fold(f32::MIN, f32::max));
    let spread = (open().map(|odds| (odds - mean).powi(2)).sum::<f32>() / count).sqrt();
    let sharpness = SHARPNESS / (spread + 0.01);
    for choice in choices {
        choice.appeal = ((choice.appeal - top).min(0.0) * sharpness).exp() + 0.1 / count;
    }
}
