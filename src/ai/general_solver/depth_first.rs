//! Finds out whether one player's score reaches a goal, by trying moves depth first.
//!
//! This is alpha-beta search with a null window. That player needs one move that reaches the goal,
//! and their rival needs one that does not. A goal is a win within so many moves, so it also limits
//! the depth. All of a position's moves are looked up in the table before any is searched.
//!
//! A line can be thousands of moves long, which is more than a thread's stack may hold. So the
//! search keeps the line in a list of its own, and does not call itself.

use super::error::{Attempt, Halt};
use super::ranking::{MoveRanking, RankedMove};
use super::score::{Bounds, Score, WINS_SOMEHOW, goal_after_a_move};
use super::table::{BoundsTable, NoRoom};
use super::walker::{Arrival, Walker, reached_by};
use crate::ai::unsolved::MAX_MOVES;
use crate::rules::{Game, Move, Player};

#[derive(Clone, Copy)]
struct Branch {
    ranked: RankedMove,
    key: u128,
    /// Those of the position after the move.
    bounds: Bounds,
}

/// A line may always take this much, so that a full table does not end a search on a small board.
const UNCOUNTED_LINE_BYTES: usize = 1 << 20;

/// A position in the line that is being searched.
#[derive(Clone, Copy)]
struct Visit {
    key: u128,
    goal: Score,
    /// What the table held when the search came here.
    known: Bounds,
    is_own_choice: bool,
    /// Where its branches start, and which of them is searched now or next.
    first: usize,
    current: usize,
}

pub(super) struct DepthFirst<'s, 'a> {
    walker: &'s mut Walker<'a>,
    table: &'s mut BoundsTable,
    ranking: &'s mut MoveRanking,
    max_table_bytes: usize,
    /// Whose score the goals and the bounds are.
    player: Player,
    line: Vec<Visit>,
    /// The moves that lead to the position that is being looked at.
    path: Vec<Move>,
    /// The game at each depth. Those beyond the path are kept so that their memory is used again.
    games: Vec<Game>,
    /// The moves of each position in that line, one position after another.
    branches: Vec<Branch>,
    /// These are kept only so that their memory is used again.
    legal: Vec<Move>,
    ranked: Vec<RankedMove>,
}

impl<'s, 'a> DepthFirst<'s, 'a> {
    pub fn new(
        walker: &'s mut Walker<'a>,
        table: &'s mut BoundsTable,
        ranking: &'s mut MoveRanking,
        max_table_bytes: usize,
        player: Player,
    ) -> Self {
        Self {
            walker,
            table,
            ranking,
            max_table_bytes,
            player,
            line: Vec::new(),
            branches: Vec::new(),
            path: Vec::new(),
            games: Vec::new(),
            legal: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// Narrows the bounds of `game` in the table until they settle the goal.
    pub fn settle(mut self, game: &Game, key: u128, goal: Score) -> Attempt<()> {
        self.games.push(game.clone());
        let bounds = self.search(key, goal).map_err(|halt| reached_by(&self.path, halt))?;
        self.store(key, bounds)
    }

    fn search(&mut self, key: u128, goal: Score) -> Attempt<Bounds> {
        let mut settled = self.enter(key, goal)?;
        loop {
            settled = match settled {
                None => self.search_next_branch()?,
                Some(bounds) if self.line.is_empty() => return Ok(bounds),
                Some(bounds) => self.return_from_branch(bounds)?,
            };
        }
    }

    /// Gives the bounds of the position at the end of the path, or else adds it to the line.
    fn enter(&mut self, key: u128, goal: Score) -> Attempt<Option<Bounds>> {
        let known = self.table.get(key).for_player(self.player);
        if known.settles(goal) {
            return Ok(Some(known));
        }
        // This goal is the only one that sets no limit to the depth.
        if goal == WINS_SOMEHOW
            && (self.line.len() > MAX_MOVES as usize || self.line.iter().any(|it| it.key == key))
        {
            return Err(Halt::Cycle.into());
        }
        self.walker.check_share()?;
        let depth = self.path.len();
        if self.games.len() == depth + 1 {
            self.check_room_to_deepen()?;
            self.games.push(self.games[depth].clone());
        }
        let first = self.branches.len();
        let bounds = self.add_branches(goal)?;
        // A position that one look at its moves settles is cheaper to meet again than to keep.
        if bounds.settles(goal) {
            self.branches.truncate(first);
            return Ok(Some(bounds.and(known)));
        }
        let is_own_choice = self.games[depth].player() == self.player;
        self.line.push(Visit { key, goal, known, is_own_choice, first, current: first });
        Ok(None)
    }

    /// Enters the next open branch of the line's last position, or leaves it if there is none.
    fn search_next_branch(&mut self) -> Attempt<Option<Bounds>> {
        let depth = self.path.len();
        let visit = &mut self.line[depth];
        let later_goal = goal_after_a_move(visit.goal);
        let is_open = |branch: &Branch| !branch.bounds.settles(later_goal);
        let Some(skipped) = self.branches[visit.current..].iter().position(is_open) else {
            return self.leave().map(Some);
        };
        visit.current += skipped;
        let branch = self.branches[visit.current];
        let (games, spare) = self.games.split_at_mut(depth + 1);
        self.walker.play(&games[depth], branch.ranked.mv, &mut spare[0])?;
        self.path.push(branch.ranked.mv);
        self.enter(branch.key, later_goal)
    }

    /// Takes in the bounds of the branch that was searched, and leaves its position if they decide.
    fn return_from_branch(&mut self, bounds: Bounds) -> Attempt<Option<Bounds>> {
        self.path.pop();
        let visit = &mut self.line[self.path.len()];
        self.branches[visit.current].bounds = bounds;
        if !is_decisive(bounds, visit.goal, visit.is_own_choice) {
            visit.current += 1;
            return Ok(None);
        }
        let tried = self.branches[visit.first..visit.current].iter().map(|branch| branch.ranked);
        self.ranking.reward(self.branches[visit.current].ranked, tried);
        self.leave().map(Some)
    }

    /// Takes the last position off the line, and gives its bounds.
    fn leave(&mut self) -> Attempt<Bounds> {
        let visit = self.line.remove(self.path.len());
        let bounds = self.best_of_branches(visit.first, visit.is_own_choice);
        self.branches.truncate(visit.first);
        self.store(visit.key, bounds)?;
        Ok(bounds.and(visit.known))
    }

    /// Lists the moves at the end of the path with what is known of each, and gives what follows.
    fn add_branches(&mut self, goal: Score) -> Attempt<Bounds> {
        let (games, spare) = self.games.split_at_mut(self.path.len() + 1);
        let game = &games[self.path.len()];
        let next = &mut spare[0];
        let first = self.branches.len();
        let is_own_choice = game.player() == self.player;
        self.walker.list_legal(game, &mut self.legal)?;
        self.ranking.rank(self.walker.referee.rules(), game, &self.legal, &mut self.ranked);
        for &ranked in &self.ranked {
            self.walker.play(game, ranked.mv, next)?;
            let (key, bounds) = match self.walker.arrive(next)? {
                Arrival::Ending => {
                    self.ranking.note_ending(game, next);
                    (0, Bounds::of_ending(next, self.player))
                }
                Arrival::Repetition => (0, Bounds::DRAW),
                Arrival::Open(key) => (key, self.table.get(key).for_player(self.player)),
            };
            let with_other_moves = bounds.a_move_earlier().or(Bounds::OPEN, is_own_choice);
            if is_decisive(bounds, goal, is_own_choice) {
                return Ok(with_other_moves);
            }
            self.branches.push(Branch { ranked, key, bounds });
        }
        Ok(self.best_of_branches(first, is_own_choice))
    }

    /// Only a mod with hidden state can leave a player no move, and that counts as a draw.
    fn best_of_branches(&self, first: usize, is_own_choice: bool) -> Bounds {
        let all = self.branches[first..].iter().map(|branch| branch.bounds);
        let best = all.reduce(|best, bounds| best.or(bounds, is_own_choice));
        best.unwrap_or(Bounds::DRAW).a_move_earlier()
    }

    /// On a large board, the line itself can take more memory than the table.
    fn check_room_to_deepen(&self) -> Attempt<()> {
        let line_bytes =
            size_of_val(&self.branches[..]) + self.games.len() * self.games[0].memory_bytes();
        let free_bytes = self.max_table_bytes.saturating_sub(self.table.bytes());
        if line_bytes > free_bytes.max(UNCOUNTED_LINE_BYTES) {
            return Err(Halt::NoRoom.into());
        }
        Ok(())
    }

    fn store(&mut self, key: u128, bounds: Bounds) -> Attempt<()> {
        let max_bytes = self.max_table_bytes.saturating_sub(self.walker.keys.bytes());
        let stored = self.table.narrow(key, bounds.for_player(self.player), max_bytes);
        stored.map_err(|NoRoom| Halt::NoRoom.into())
    }
}

/// Whether a move that leads to these bounds gives whoever chooses it what they want.
fn is_decisive(bounds: Bounds, goal: Score, is_own_choice: bool) -> bool {
    let later_goal = goal_after_a_move(goal);
    if is_own_choice { bounds.least >= later_goal } else { bounds.most < later_goal }
}
