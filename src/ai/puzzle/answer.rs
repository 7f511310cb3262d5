//! Judges a person's move in a puzzle, and finds the moves that answer it.

use super::forced_wins::{Decided, ForcedWins, if_decided};
use super::solution::{LineDemand, SolutionFinder};
use crate::ai::error::SearchError;
use crate::ai::solver_adapter::LIMITED_MEMORY_MIB;
use crate::ai::unsolved::Unsolved;
use crate::rules::{Game, Move, Player};

/// What the search for the puzzle's own line may take. Any longest defence will do after that.
const LINE_WORK: u64 = 20_000_000;
/// What each look at how a wrong move ends may take.
const OUTLOOK_WORK: u64 = 30_000;
/// A rival's win is played out if it takes no more plies than this. It is also the longest refutation.
const SHOWN_PLIES: u32 = 5;
/// A win that takes up to this many more plies than the puzzle's is called slower.
const SLOWER_PLIES: u32 = 4;

/// Each list of moves starts from the position after the person's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAnswer {
    /// The round is won. There are replies only where the loser's own move ends it.
    Solved { replies: Vec<Move> },
    /// The replies are the longest defence, up to the person's next turn. An extra turn leaves none.
    Continues { replies: Vec<Move> },
    /// The line is empty if the move itself has ended the round.
    Refuted { line: Vec<Move>, cause: Refutation },
}

/// Why a move does not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// The line ends with the rival's win.
    Loses,
    /// The move still wins, in this many plies with the move counted.
    Slower { plies: u32 },
    /// After the line, there is no win in the plies that the puzzle has left.
    Escapes,
}

pub struct AnswerJudge<'a> {
    pub wins: ForcedWins<'a>,
    /// Who is solving the puzzle.
    pub person: Player,
}

impl AnswerJudge<'_> {
    /// `after` is the game after the person's move, and the win must come within `plies` of it.
    pub fn judge(&mut self, after: &Game, plies: u32) -> Result<PuzzleAnswer, SearchError> {
        // With no limit to the work, only memory can leave a question open.
        if_decided(self.decide(after, plies))?
            .ok_or(Unsolved::OutOfMemory(LIMITED_MEMORY_MIB).into())
    }

    fn decide(&mut self, after: &Game, plies: u32) -> Decided<PuzzleAnswer> {
        let Some(plies) = self.wins.fastest(after, self.person, plies)? else {
            return self.refute(after, plies);
        };
        self.wins.allow(LINE_WORK);
        let own_line = if_decided(self.line(after, self.person, plies, LineDemand::OnlyMoves))?;
        self.wins.allow(u64::MAX);
        let line = match own_line.flatten() {
            Some(line) => line,
            None => self.line(after, self.person, plies, LineDemand::Nothing)?.unwrap_or_default(),
        };
        let mut game = after.clone();
        let mut replies = Vec::new();
        for mv in line {
            if game.player() == self.person {
                break;
            }
            game = self.wins.after(&game, mv)?;
            replies.push(mv);
        }
        if game.is_over() {
            return Ok(PuzzleAnswer::Solved { replies });
        }
        Ok(PuzzleAnswer::Continues { replies })
    }

    fn refute(&mut self, after: &Game, plies: u32) -> Decided<PuzzleAnswer> {
        if let Some((_, line)) = self.quick_win(after, self.person.next(2), SHOWN_PLIES)? {
            return Ok(PuzzleAnswer::Refuted { line, cause: Refutation::Loses });
        }
        if let Some((slower, mut line)) =
            self.quick_win(after, self.person, plies + SLOWER_PLIES)?
        {
            // The rest would give away the ideas of the solution.
            line.truncate(self.moves_to_first_defence(after, &line)?);
            let cause = Refutation::Slower { plies: slower + 1 };
            return Ok(PuzzleAnswer::Refuted { line, cause });
        }
        Ok(PuzzleAnswer::Refuted { line: self.escape(after, plies)?, cause: Refutation::Escapes })
    }

    /// The plies and the line of a forced win, if a little work finds one.
    fn quick_win(
        &mut self,
        game: &Game,
        winner: Player,
        most: u32,
    ) -> Result<Option<(u32, Vec<Move>)>, SearchError> {
        self.wins.allow(OUTLOOK_WORK);
        let Some(plies) = if_decided(self.wins.fastest(game, winner, most))?.flatten() else {
            return Ok(None);
        };
        self.wins.allow(OUTLOOK_WORK);
        let line = if_decided(self.line(game, winner, plies, LineDemand::Nothing))?;
        Ok(line.flatten().map(|line| (plies, line)))
    }

    fn moves_to_first_defence(&mut self, start: &Game, line: &[Move]) -> Decided<usize> {
        let mut game = start.clone();
        for (index, &mv) in line.iter().enumerate() {
            if game.player() != self.person {
                return Ok(index + 1);
            }
            game = self.wins.after(&game, mv)?;
        }
        Ok(line.len())
    }

    /// The rival's turn, with any extra moves that the person has before it.
    fn escape(&mut self, start: &Game, mut plies: u32) -> Decided<Vec<Move>> {
        let mut game = start.clone();
        let mut line = Vec::new();
        let mut has_defended = false;
        while !game.is_over() && line.len() < SHOWN_PLIES as usize {
            let is_defence = game.player() != self.person;
            if has_defended && !is_defence {
                break;
            }
            has_defended = is_defence;
            let chosen = if is_defence { self.defence(&game, plies) } else { self.attempt(&game) };
            let Some(mv) = chosen.map_err(|error| error.reached_by(&line))? else { break };
            game = self.wins.after(&game, mv).map_err(|error| error.reached_by(&line))?;
            line.push(mv);
            plies = plies.saturating_sub(1);
        }
        Ok(line)
    }

    /// A move that holds for `plies`, and for as many more as a little work can tell.
    fn defence(&mut self, game: &Game, plies: u32) -> Decided<Option<Move>> {
        let legal = self.wins.referee().legal(game)?;
        let mut chosen = None;
        self.wins.allow(u64::MAX);
        let mut rest = legal.as_slice();
        for longer in plies..=plies + SLOWER_PLIES {
            let Some(index) = if_decided(self.first_to_hold(game, rest, longer))?.flatten() else {
                break;
            };
            rest = &rest[index..];
            chosen = Some(rest[0]);
            self.wins.allow(OUTLOOK_WORK);
        }
        Ok(chosen)
    }

    fn first_to_hold(&mut self, game: &Game, moves: &[Move], plies: u32) -> Decided<Option<usize>> {
        for (index, &mv) in moves.iter().enumerate() {
            if !self.wins.wins_after(game, mv, self.person, plies)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// No move of the person's extra turn wins in time, so any will do that keeps the round going.
    fn attempt(&mut self, game: &Game) -> Decided<Option<Move>> {
        for mv in self.wins.referee().legal(game)? {
            if !self.wins.after(game, mv)?.is_over() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn line(
        &mut self,
        game: &Game,
        winner: Player,
        plies: u32,
        demand: LineDemand,
    ) -> Decided<Option<Vec<Move>>> {
        SolutionFinder { wins: &mut self.wins, winner }.line(game, plies, demand)
    }
}
