//! Plays ahead on copies of a game, through the referee and the mod's hooks.
//!
//! Each move is played with a seed from the search, so the computer cannot see what chance will do
//! in the real round. A move is rated by playing it and evaluating the result. A position's
//! estimate may also mix in the result of a random playout.

use super::calibration::Weights;
use super::evaluator::Evaluator;
use super::playout::playout_move;
use crate::ai::interruption::{Interruption, SearchFault};
use crate::ai::limits::SearchUsage;
use crate::ai::search::{Certainty, GameModel, MoveListing, RatedMove};
use crate::ai::shares::{PlayerValues, Shares};
use crate::rules::{Chance, Fault, Game, Move, Player, Referee};
use std::hash::BuildHasher;

/// The exploration when there are no playouts. Playouts are noisy, so they add to it.
const EXPLORATION: f32 = 0.12;
/// In a solo round the values lie closer together, so less exploration is needed.
const SOLO_EXPLORATION: f32 = 0.05;
/// A move that looks one standard deviation better has its prior multiplied by e to this power.
const SHARPNESS: f32 = 1.3;

struct PlayoutPlan {
    max_moves: u32,
    /// The part of the estimate that comes from the playout. The rest comes from the evaluator.
    weight: f32,
}

pub struct RefereeModel<'a> {
    referee: &'a Referee,
    root: &'a Game,
    game: Game,
    /// The moves from the root.
    line: Vec<Move>,
    /// Whether any of those moves used chance.
    used_chance: bool,
    evaluator: Evaluator<'a>,
    weights: Weights,
    /// What the best move added to the mover's lead, summed over the positions that were rated.
    total_gain: f32,
    /// How many positions that is. It starts at 1, so that the mean is always defined.
    rated_positions: f32,
    /// The last move that was seen to win. It often wins in the next position too.
    last_winning_move: Option<Move>,
}

impl<'a> RefereeModel<'a> {
    pub fn new(referee: &'a Referee, root: &'a Game, weights: Weights) -> Self {
        Self {
            referee,
            root,
            game: root.clone(),
            line: Vec::new(),
            used_chance: false,
            evaluator: Evaluator::new(referee.rules(), weights, root),
            weights,
            total_gain: 0.0,
            rated_positions: 1.0,
            last_winning_move: None,
        }
    }

    fn players(&self) -> u8 {
        self.referee.rules().players
    }

    /// A fault met in this position, or after one more move.
    fn failed(&self, fault: Fault, last: Option<(Move, &Game)>) -> Interruption {
        let moves = self.line.iter().copied().chain(last.map(|(mv, _)| mv)).collect();
        let used_chance = self.used_chance || last.is_some_and(|(_, game)| game.used_chance());
        Interruption::Fault(SearchFault { fault, moves, used_chance })
    }

    /// The shares of a round that goes on. Whoever moves sooner is about to gain something, and
    /// without that credit each further move searched would swing the value.
    fn guess(&self, mut standings: PlayerValues, mut player: Player) -> Shares {
        let players = self.players();
        let tempo = self.total_gain / self.rated_positions / f32::from(players);
        for later in (0..players).rev() {
            standings[player.index()] += tempo * f32::from(later);
            player = player.next(players);
        }
        self.evaluator.shares(standings)
    }

    /// How far a player is ahead of the mean of their rivals.
    fn lead(&self, standings: PlayerValues, player: Player) -> f32 {
        let rivals = Player::all(self.players()).filter(|&other| !self.are_partners(player, other));
        let total: f32 = rivals.clone().map(|rival| standings[rival.index()]).sum();
        standings[player.index()] - total / rivals.count().max(1) as f32
    }

    /// How a random playout adds to an estimate, or `None` if it would add nothing.
    fn playout(&self) -> Option<PlayoutPlan> {
        if self.evaluator.is_uninformative() {
            Some(PlayoutPlan { max_moves: 100, weight: 0.8 })
        } else if self.evaluator.has_shapes() || self.players() == 1 {
            // Shapes dropped at random only ruin the board, which tells nothing.
            None
        } else if self.weights.line > 0.0 {
            Some(PlayoutPlan { max_moves: 60, weight: 0.6 })
        } else {
            // Where lines lose, long playouts were measured to mislead more than they tell.
            Some(PlayoutPlan { max_moves: 20, weight: 0.3 })
        }
    }
}

impl GameModel for RefereeModel<'_> {
    fn exploration(&self) -> f32 {
        if self.players() == 1 {
            return SOLO_EXPLORATION;
        }
        EXPLORATION + self.playout().map_or(0.0, |playout| playout.weight)
    }

    fn rewind(&mut self) {
        self.game.copy_from(self.root);
        self.line.clear();
        self.used_chance = false;
    }

    fn are_partners(&self, one: Player, other: Player) -> bool {
        self.referee.rules().teams.are_partners(one, other)
    }

    fn only_rival(&self, player: Player) -> Option<(Player, Shares)> {
        let teams = &self.referee.rules().teams;
        let [first, second] = teams.all() else { return None };
        let rival = if first.contains(&player) { second[0] } else { first[0] };
        Some((rival, Shares::of(Some(rival), teams)))
    }

    fn mover(&self) -> Player {
        self.game.player()
    }

    fn ending(&mut self) -> Option<Shares> {
        self.game.is_over().then(|| self.evaluator.result(&self.game))
    }

    fn fingerprint(&self) -> u32 {
        let state = (self.game.position(), self.game.is_over(), self.game.winner());
        rustc_hash::FxBuildHasher.hash_one(state) as u32
    }

    fn play(&mut self, mv: Move, seed: u64, usage: &SearchUsage) -> Result<(), Interruption> {
        usage.count_move()?;
        self.game.reseed(seed);
        let played = self.referee.advance(&mut self.game, mv);
        self.line.push(mv);
        self.used_chance |= self.game.used_chance();
        played.map_err(|fault| self.failed(fault, None))
    }

    fn rate_moves(
        &mut self,
        listing: MoveListing,
        seed: u64,
        usage: &SearchUsage,
    ) -> Result<Vec<RatedMove>, Interruption> {
        let mover = self.mover();
        let mut legal = self.referee.legal(&self.game).map_err(|fault| self.failed(fault, None))?;
        if let Some(index) = legal.iter().position(|&mv| Some(mv) == self.last_winning_move)
            && listing == MoveListing::Relevant
        {
            legal.swap(0, index);
        }
        let before = self.evaluator.standings(&self.game);
        let before = self.lead(before, mover);
        let mut moves = Vec::with_capacity(legal.len());
        let mut best_gain: Option<f32> = None;
        let mut game = self.game.clone();
        for mv in legal {
            game.copy_from(&self.game);
            game.reseed(seed);
            usage.count_move()?;
            let played = self.referee.advance(&mut game, mv);
            played.map_err(|fault| self.failed(fault, Some((mv, &game))))?;
            let certainty = if game.used_chance() {
                Certainty::Chance
            } else if game.is_over() {
                Certainty::EndsIn(0)
            } else {
                Certainty::Unproved
            };
            let guess = if game.is_over() {
                self.evaluator.result(&game)
            } else {
                let standings = self.evaluator.standings(&game);
                let gain = self.lead(standings, mover) - before;
                best_gain = Some(best_gain.map_or(gain, |best| best.max(gain)));
                self.guess(standings, game.player())
            };
            let rated = RatedMove { mv, prior: 1.0, guess, certainty };
            if listing == MoveListing::Relevant
                && certainty == Certainty::EndsIn(0)
                && guess[mover] == 1.0
            {
                self.last_winning_move = Some(mv);
                return Ok(vec![rated]);
            }
            moves.push(rated);
        }
        if let Some(gain) = best_gain {
            self.total_gain += gain.clamp(-2.0, 2.0);
            self.rated_positions += 1.0;
        }
        set_priors(&mut moves, mover, self.players());
        Ok(moves)
    }

    fn estimate(
        &mut self,
        best: Shares,
        chance: &mut Chance,
        usage: &SearchUsage,
    ) -> Result<Shares, Interruption> {
        let Some(playout) = self.playout() else { return Ok(best) };
        for _ in 0..playout.max_moves {
            let follows_threats =
                !self.evaluator.has_shapes() && !self.evaluator.is_uninformative();
            let windows =
                if follows_threats { self.evaluator.windows_of(&self.game) } else { None };
            let mv = playout_move(self.referee, &self.game, windows, self.weights, chance);
            let Some(mv) = mv.map_err(|fault| self.failed(fault, None))? else { break };
            self.play(mv, chance.next_u64(), usage)?;
        }
        let result = self.ending().unwrap_or_else(|| {
            let standings = self.evaluator.standings(&self.game);
            self.guess(standings, self.mover())
        });
        Ok(best.toward(result, playout.weight))
    }
}

/// Sets each move's prior by how it compares with the others, whatever the scale of the guesses.
fn set_priors(moves: &mut [RatedMove], mover: Player, players: u8) {
    let whole = if players == 1 { 0.5 } else { 1.0 };
    let odds = |rated: &RatedMove| {
        let share = (rated.guess[mover] / whole).clamp(0.005, 0.995);
        (share / (1.0 - share)).ln()
    };
    moves.iter_mut().for_each(|rated| rated.prior = odds(rated));
    let open =
        || moves.iter().filter(|c| !matches!(c.certainty, Certainty::EndsIn(_))).map(|c| c.prior);
    let count = open().count().max(1) as f32;
    let mean = open().sum::<f32>() / count;
    let top = open().fold(f32::MIN, f32::max);
    let spread = (open().map(|odds| (odds - mean).powi(2)).sum::<f32>() / count).sqrt();
    let sharpness = SHARPNESS / (spread + 0.01);
    for rated in moves {
        rated.prior = ((rated.prior - top).min(0.0) * sharpness).exp() + 0.1 / count;
    }
}
