//! Alpha-beta search, deepened one move at a time until the limits stop it.
//!
//! A position's value is for the side to move there. A search is given a window, and only has to
//! find the value if that lies inside. The first move gets the whole window. Each of the others is
//! only asked whether it is better, which takes far less work, and is searched again if it is.

use super::candidates::{Candidate, Candidates, Listing};
use super::judge::Judge;
use super::memory::{Limit, PositionMemory, Remembered};
use crate::ai::general::Weights;
use crate::ai::interruption::{Interruption, SearchFault};
use crate::ai::limits::{SearchLimits, SearchUsage};
use crate::rules::{Fault, Game, Move, Referee};

/// The value of a round that is won at the root. Each move on the way takes 1 from it.
const WON: i32 = 1_000_000;
/// Values beyond this are wins and losses.
const DECIDED: i32 = WON / 2;
/// A win that took luck, or that a rival might have met with a move that was not tried.
const LIKELY_WIN: i32 = 20_000;
const MAX_DEPTH: u8 = 100;

/// Values at or below `least` are of no use to the mover, and the other side can avoid those at or
/// above `most`.
#[derive(Clone, Copy)]
struct ValueWindow {
    least: i32,
    most: i32,
}

impl ValueWindow {
    const ALL: Self = Self { least: -WON, most: WON };

    fn for_other_side(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }
}

/// What one position of the line needs, kept so that its memory is used again.
struct SearchFrame {
    candidates: Vec<Candidate>,
    next: Game,
}

pub struct AlphaBeta<'a> {
    referee: &'a Referee,
    usage: SearchUsage<'a>,
    judge: Judge<'a>,
    candidates: Candidates<'a>,
    memory: PositionMemory,
    /// The moves from the root.
    line: Vec<Move>,
    spare_frames: Vec<SearchFrame>,
    /// How many values have been estimates. A search that adds none has found the truth.
    guesses: u64,
    /// The best move of the root so far.
    best: Option<Move>,
}

impl<'a> AlphaBeta<'a> {
    /// `None` if there is no move.
    pub fn best_move(
        referee: &'a Referee,
        root: &Game,
        weights: Weights,
        seed: u64,
        limits: SearchLimits<'a>,
    ) -> Result<Option<Move>, Interruption> {
        let mut root = root.clone();
        root.reseed(seed);
        let mut search = Self {
            referee,
            usage: SearchUsage::new(limits),
            judge: Judge::new(referee.rules(), weights, &root),
            candidates: Candidates::new(referee, seed),
            memory: PositionMemory::new(),
            line: Vec::new(),
            spare_frames: Vec::new(),
            guesses: 0,
            best: None,
        };
        if search.first_look(&root)? {
            return Ok(search.best);
        }
        for depth in 2..MAX_DEPTH {
            let guesses = search.guesses;
            match search.search(&root, depth, ValueWindow::ALL) {
                Ok(value) if value.abs() < DECIDED && search.guesses > guesses => {}
                Ok(_) | Err(Interruption::Stopped) => break,
                Err(fault) => return Err(fault),
            }
        }
        Ok(search.best)
    }

    /// Tries each move once, however late that makes it, and says whether the choice is already clear.
    fn first_look(&mut self, root: &Game) -> Result<bool, Interruption> {
        let usage = self.usage.without_deadline();
        let mut frame = self.frame(root, Listing::FirstLook, None)?;
        let mut best_rank = None;
        for &Candidate { mv, .. } in &frame.candidates {
            usage.check()?;
            self.play(root, mv, &mut frame.next)?;
            let rank = match self.ending(root, &frame.next, false) {
                Some(value) => value,
                // The first move stops a line, if there is one to stop.
                None if self.best.is_none() && self.judge.is_sharp(root) => LIKELY_WIN / 2,
                None => self.sign(root, &frame.next) * self.judge.value(&frame.next),
            };
            self.line.pop();
            if Some(rank) > best_rank {
                best_rank = Some(rank);
                self.best = Some(mv);
            }
        }
        Ok(frame.candidates.len() < 2 || best_rank > Some(DECIDED))
    }

    fn search(&mut self, game: &Game, depth: u8, window: ValueWindow) -> Result<i32, Interruption> {
        let ply = self.line.len() as i32;
        let turn = if self.referee.has_read_turn() { game.turn() } else { 0 };
        let key = game.digest(self.referee.rules()) as u64 ^ u64::from(turn);
        let known = self.memory.get(key);
        if let Some(known) = known.filter(|known| known.depth >= depth && ply > 0) {
            let value = moves_later(known.value, ply);
            let is_usable = match known.limit {
                Limit::Exact => true,
                Limit::AtLeast => value >= window.most,
                Limit::AtMost => value <= window.least,
            };
            if is_usable {
                self.guesses += u64::from(known.depth < MAX_DEPTH);
                return Ok(value);
            }
        }
        let guesses = self.guesses;
        let mut frame = match ply {
            0 => self.frame(game, Listing::Root, self.best)?,
            _ => self.frame(game, Listing::Deeper, known.map(|known| known.best))?,
        };
        let best = self.try_candidates(game, &mut frame, depth, window)?;
        self.spare_frames.push(frame);
        let Some((value, best)) = best else { return Ok(0) };
        let limit = match value {
            _ if value >= window.most => Limit::AtLeast,
            _ if value <= window.least => Limit::AtMost,
            _ => Limit::Exact,
        };
        let depth = if self.guesses > guesses { depth } else { MAX_DEPTH };
        self.memory.set(key, Remembered { value: moves_later(value, -ply), best, depth, limit });
        Ok(value)
    }

    /// The best value among the frame's moves, and its move.
    fn try_candidates(
        &mut self,
        game: &Game,
        frame: &mut SearchFrame,
        depth: u8,
        mut window: ValueWindow,
    ) -> Result<Option<(i32, Move)>, Interruption> {
        let mut best: Option<(i32, Move)> = None;
        for (index, &candidate) in frame.candidates.iter().enumerate() {
            self.count_move()?;
            self.play(game, candidate.mv, &mut frame.next)?;
            let is_better = ValueWindow { most: window.least + 1, ..window };
            let first_window = if index == 0 { window } else { is_better };
            let mut value = self.value_of_move(game, &frame.next, depth, first_window)?;
            if index > 0 && value > window.least && value < window.most {
                value = self.value_of_move(game, &frame.next, depth, window)?;
            }
            self.line.pop();
            if best.is_none_or(|(most, _)| value > most) {
                best = Some((value, candidate.mv));
                if self.line.is_empty() {
                    self.best = Some(candidate.mv);
                }
            }
            window.least = window.least.max(value);
            if window.least >= window.most {
                self.candidates.reward(candidate, &frame.candidates[..index]);
                break;
            }
        }
        Ok(best)
    }

    /// The value of `next` for the side that has moved there from `game`.
    fn value_of_move(
        &mut self,
        game: &Game,
        next: &Game,
        depth: u8,
        window: ValueWindow,
    ) -> Result<i32, Interruption> {
        if let Some(value) = self.ending(game, next, depth == 0) {
            return Ok(value);
        }
        let sign = self.sign(game, next);
        let value = match depth {
            0 | 1 => self.settled_value(next)?,
            _ if sign > 0 => self.search(next, depth - 1, window)?,
            _ => self.search(next, depth - 1, window.for_other_side())?,
        };
        Ok(sign * value)
    }

    /// The judge's value, once the lines that can be made or stopped at once have been.
    fn settled_value(&mut self, game: &Game) -> Result<i32, Interruption> {
        self.guesses += 1;
        if self.line.len() >= MAX_DEPTH.into() || !self.judge.is_sharp(game) {
            return Ok(self.judge.value(game));
        }
        let mut frame = self.frame(game, Listing::Deeper, None)?;
        let Some(&Candidate { mv, .. }) = frame.candidates.first() else { return Ok(0) };
        self.count_move()?;
        self.play(game, mv, &mut frame.next)?;
        // A threat that the rules let nobody take up would otherwise be followed to the end of the round.
        let is_at_threat = self.judge.is_at_threat(game, mv);
        let value = match is_at_threat {
            true => self.value_of_move(game, &frame.next, 0, ValueWindow::ALL)?,
            false => self.judge.value(game),
        };
        self.line.pop();
        self.spare_frames.push(frame);
        Ok(value)
    }

    /// The value of `next` for the side to move in `game`, if the round is over there.
    fn ending(&mut self, game: &Game, next: &Game, is_forced_line: bool) -> Option<i32> {
        let winner = next.outcome()?.winner;
        let is_doubtful = is_forced_line || next.used_chance();
        self.guesses += u64::from(is_doubtful);
        let won = if is_doubtful { LIKELY_WIN } else { WON } - self.line.len() as i32;
        let teams = &self.referee.rules().teams;
        Some(
            winner.map_or(
                0,
                |winner| if teams.are_partners(winner, game.player()) { won } else { -won },
            ),
        )
    }

    /// 1 if the same side moves in both, and -1 if not.
    fn sign(&self, game: &Game, next: &Game) -> i32 {
        if self.referee.rules().teams.are_partners(game.player(), next.player()) { 1 } else { -1 }
    }

    fn frame(
        &mut self,
        game: &Game,
        listing: Listing,
        best_before: Option<Move>,
    ) -> Result<SearchFrame, Interruption> {
        let new_frame = || SearchFrame { candidates: Vec::new(), next: game.clone() };
        let mut frame = self.spare_frames.pop().unwrap_or_else(new_frame);
        let listed = self.candidates.list(
            game,
            &mut self.judge,
            listing,
            best_before,
            &mut frame.candidates,
        );
        let is_whole = listed.map_err(|fault| self.failed(fault, game))?;
        self.guesses += u64::from(!is_whole);
        Ok(frame)
    }

    fn count_move(&self) -> Result<(), Interruption> {
        if self.usage.has_done_enough_work() {
            Err(Interruption::Stopped)
        } else {
            self.usage.count_move()
        }
    }

    fn play(&mut self, game: &Game, mv: Move, next: &mut Game) -> Result<(), Interruption> {
        next.copy_from(game);
        self.line.push(mv);
        self.referee.advance(next, mv).map_err(|fault| self.failed(fault, next))
    }

    fn failed(&self, fault: Fault, game: &Game) -> Interruption {
        let moves = self.line.clone();
        Interruption::Fault(SearchFault { fault, moves, used_chance: game.used_chance() })
    }
}

/// The memory counts the moves to a win from its own position, and the search counts them from the root.
fn moves_later(value: i32, moves: i32) -> i32 {
    if value.abs() > DECIDED { value - value.signum() * moves } else { value }
}
