//! The questions that the solver answers: the result of a position, its best move, and the result
//! of every move.

use super::error::{Attempt, Halt};
use super::keys::Keys;
use super::proofs::{OpenPosition, Proofs};
use super::score::{Bounds, Score, goal_after_a_move, win_within};
use super::walker::{Arrival, Walker, reached_by};
use crate::ai::error::SearchError;
use crate::ai::interruption::Interruption;
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::ai::unsolved::Unsolved;
use crate::ai::value::Proof;
use crate::rules::{Game, Move, Player, Referee};

pub const DEFAULT_MEMORY_MIB: usize = 2048;

/// It keeps what it has proved for later questions about the same rules. Each answer is `None` if
/// the limits run out first.
pub struct GeneralSolver {
    max_mib: usize,
    keys: Keys,
    proofs: Proofs,
    /// The history of the round for which the proofs hold, if that makes any difference.
    history: Option<u128>,
    /// Who opened that round. A hook can read this, and no position holds it.
    opener: Option<Player>,
}

impl GeneralSolver {
    pub fn new(max_mib: usize) -> Self {
        let proofs = Proofs::new(max_mib.saturating_mul(1 << 20));
        Self { max_mib, keys: Keys::Position, proofs, history: None, opener: None }
    }

    /// The fastest win against the slowest loss, or a draw.
    pub fn solve(
        &mut self,
        referee: &Referee,
        round: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Proof>, SearchError> {
        self.answer(referee, round, limits, |proofs, walker| proof_of(solve_root(proofs, walker)?))
    }

    /// A move that has the result of [`Self::solve`], and that result.
    pub fn best_move(
        &mut self,
        referee: &Referee,
        round: &Game,
        limits: SearchLimits,
    ) -> Result<Option<(Move, Proof)>, SearchError> {
        let best = self.answer(referee, round, limits, |proofs, walker| {
            let bounds = solve_root(proofs, walker)?;
            let score = bounds.for_player(round.player()).least;
            Ok(move_that_scores(proofs, walker, score)?.zip(Some(proof_of(bounds)?)))
        })?;
        Ok(best.flatten())
    }

    /// A move that is proved to win, or to draw where nothing wins. It need not win fastest, so it
    /// takes less work than [`Self::best_move`]. There is none in a lost position.
    pub fn sound_move(
        &mut self,
        referee: &Referee,
        round: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Move>, SearchError> {
        let sound = self.answer(referee, round, limits, |proofs, walker| {
            let bounds = narrow_root(proofs, walker, |bounds| bounds.proof().is_some())?;
            match bounds.for_player(round.player()).least {
                score @ 0.. => move_that_scores(proofs, walker, score),
                _ => Ok(None),
            }
        })?;
        Ok(sound.flatten())
    }

    /// The result of each legal move, in their order. A win's number of moves counts that move.
    pub fn all_moves(
        &mut self,
        referee: &Referee,
        round: &Game,
        limits: SearchLimits,
    ) -> Result<Option<Vec<(Move, Proof)>>, SearchError> {
        self.answer(referee, round, limits, |proofs, walker| {
            let mut moves = Vec::new();
            for mv in legal_moves(walker)? {
                let bounds = after_move(walker, mv, |walker, position| {
                    proofs.narrow(walker, position, &both_players(), Bounds::is_exact)
                })?;
                moves.push((mv, proof_of(bounds.a_move_earlier())?));
            }
            Ok(moves)
        })
    }

    /// Whether `player` can force a win within so many moves.
    pub fn wins_within(
        &mut self,
        referee: &Referee,
        round: &Game,
        player: Player,
        moves: u32,
        limits: SearchLimits,
    ) -> Result<Option<bool>, SearchError> {
        self.answer(referee, round, limits, |proofs, walker| {
            let game = &walker.root();
            let key = walker.key(game)?;
            proofs.reaches(walker, OpenPosition { game, key }, player, win_within(moves))
        })
    }

    fn answer<T>(
        &mut self,
        referee: &Referee,
        round: &Game,
        limits: SearchLimits,
        question: impl Fn(&mut Proofs, &mut Walker) -> Attempt<T>,
    ) -> Result<Option<T>, SearchError> {
        if round.is_over() {
            return Err(SearchError::Over);
        }
        self.follow_history(referee, round);
        let usage = SearchUsage::new(limits);
        loop {
            let keys = &mut self.keys;
            let mut walker = Walker { referee, round, keys, usage: &usage, share_end: u64::MAX };
            let answer = question(&mut self.proofs, &mut walker);
            usage.show_progress();
            let error = match answer.map_err(|halt| *halt) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Halt::Interrupted(Interruption::Stopped)) if limits.is_cancelled() => {
                    return Err(SearchError::Cancelled);
                }
                Err(Halt::Interrupted(Interruption::Stopped)) => return Ok(None),
                Err(Halt::KeysTooCoarse) => None,
                Err(Halt::Interrupted(fault)) => Some(fault.into()),
                Err(Halt::NoRoom) => Some(Unsolved::OutOfMemory(self.max_mib).into()),
                Err(Halt::Unsolved(reason)) => Some(reason.into()),
                Err(Halt::ShareSpent | Halt::Cycle) => unreachable!("each attempt handles these"),
            };
            self.forget();
            if let Some(error) = error {
                return Err(error);
            }
        }
    }

    /// A position that one more visit would draw is an ending, so proofs depend on which those are.
    fn follow_history(&mut self, referee: &Referee, round: &Game) {
        let limit = referee.rules().repetition;
        let is_near_repetition = limit.is_some_and(|limit| round.most_occurrences() + 1 >= limit);
        let history = is_near_repetition.then(|| round.history_digest());
        if self.history != history || self.opener.is_some_and(|opener| opener != round.opener()) {
            self.forget();
        }
        self.history = history;
        self.opener = Some(round.opener());
    }

    fn forget(&mut self) {
        self.proofs = Proofs::new(self.max_mib.saturating_mul(1 << 20));
    }
}

fn both_players() -> [Player; 2] {
    [Player::FIRST, Player::FIRST.next(2)]
}

fn proof_of(bounds: Bounds) -> Attempt<Proof> {
    Ok(bounds.proof().ok_or(Unsolved::TooLong)?)
}

fn solve_root(proofs: &mut Proofs, walker: &mut Walker) -> Attempt<Bounds> {
    narrow_root(proofs, walker, Bounds::is_exact)
}

fn narrow_root(
    proofs: &mut Proofs,
    walker: &mut Walker,
    is_enough: fn(Bounds) -> bool,
) -> Attempt<Bounds> {
    let game = &walker.root();
    let key = walker.key(game)?;
    proofs.narrow(walker, OpenPosition { game, key }, &both_players(), is_enough)
}

/// A move that gives the mover this score, which the root is proved to reach.
fn move_that_scores(
    proofs: &mut Proofs,
    walker: &mut Walker,
    score: Score,
) -> Attempt<Option<Move>> {
    let mover = walker.round.player();
    let attacker = if score > 0 { mover } else { mover.next(2) };
    let goal = score.signum() * goal_after_a_move(score.abs());
    let mut moves = Vec::new();
    for mv in legal_moves(walker)? {
        let known = after_move(walker, mv, |_, position| Ok(proofs.bounds(position)))?;
        moves.push((known.for_player(mover).least, mv));
    }
    moves.sort_by_key(|&(least, _)| -least);
    for (_, mv) in moves {
        let is_settled = |bounds: Bounds| bounds.for_player(mover).settles(goal);
        let bounds = after_move(walker, mv, |walker, position| {
            proofs.narrow(walker, position, &[attacker], is_settled)
        })?;
        if bounds.for_player(mover).least >= goal {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

fn legal_moves(walker: &mut Walker) -> Attempt<Vec<Move>> {
    let mut legal = Vec::new();
    walker.list_legal(&walker.root(), &mut legal)?;
    Ok(legal)
}

/// The first player's bounds after a move from the root. `bounds_of` gives them if the round goes on.
fn after_move(
    walker: &mut Walker,
    mv: Move,
    bounds_of: impl FnOnce(&mut Walker, OpenPosition) -> Attempt<Bounds>,
) -> Attempt<Bounds> {
    let root = walker.root();
    let mut game = root.clone();
    walker.play(&root, mv, &mut game)?;
    match walker.arrive(&game)? {
        Arrival::Ending => Ok(Bounds::of_ending(&game, Player::FIRST)),
        Arrival::Repetition => Ok(Bounds::DRAW),
        Arrival::Open(key) => bounds_of(walker, OpenPosition { game: &game, key })
            .map_err(|halt| reached_by(&[mv], halt)),
    }
}
