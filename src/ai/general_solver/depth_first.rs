//! Finds out whether one player's score reaches a goal, by trying moves depth first.
//!
//! This is alpha-beta search with a null window. That player needs one move that reaches the goal,
//! and their rival needs one that does not. A goal is a win within so many moves, so it also limits
//! the depth. All of a position's moves are looked up in the table before any is searched.

use super::error::{Attempt, Halt};
use super::ranking::{MoveRanking, RankedMove};
use super::score::{Bounds, MAX_MOVES, Score, WINS_SOMEHOW, goal_after_a_move};
use super::table::{BoundsTable, NoRoom};
use super::walker::{Arrival, Walker, reached_by};
use crate::rules::{Game, Move, Player};

#[derive(Clone, Copy)]
struct Branch {
    ranked: RankedMove,
    key: u128,
    /// Those of the position after the move.
    bounds: Bounds,
}

pub(super) struct DepthFirst<'s, 'a> {
    walker: &'s mut Walker<'a>,
    table: &'s mut BoundsTable,
    ranking: &'s mut MoveRanking,
    max_table_bytes: usize,
    /// Whose score the goals and the bounds are.
    player: Player,
    /// The keys of the line that is being searched.
    line: Vec<u128>,
    /// The moves of each position in that line, one position after another.
    branches: Vec<Branch>,
    /// These are kept only so that their memory is used again.
    spare_games: Vec<Game>,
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
            spare_games: Vec::new(),
            legal: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// Narrows the bounds of `game` in the table until they settle the goal.
    pub fn settle(mut self, game: &Game, key: u128, goal: Score) -> Attempt<()> {
        let bounds = self.search(game, key, goal)?;
        self.store(key, bounds)
    }

    fn search(&mut self, game: &Game, key: u128, goal: Score) -> Attempt<Bounds> {
        let known = self.table.get(key).for_player(self.player);
        if known.settles(goal) {
            return Ok(known);
        }
        // This goal is the only one that sets no limit to the depth.
        if goal == WINS_SOMEHOW
            && (self.line.len() > MAX_MOVES as usize || self.line.contains(&key))
        {
            return Err(Halt::Cycle.into());
        }
        self.walker.check_share()?;
        let first = self.branches.len();
        let mut next = self.spare_games.pop().unwrap_or_else(|| game.clone());
        let mut bounds = self.add_branches(game, &mut next, goal)?;
        // A position that one look at its moves settles is cheaper to meet again than to keep.
        if !bounds.settles(goal) {
            self.line.push(key);
            bounds = self.search_branches(game, &mut next, first, goal)?;
            self.line.pop();
            self.store(key, bounds)?;
        }
        self.spare_games.push(next);
        self.branches.truncate(first);
        Ok(bounds.and(known))
    }

    /// Lists the moves of `game` with what is known of each, and gives what follows for `game`.
    fn add_branches(&mut self, game: &Game, next: &mut Game, goal: Score) -> Attempt<Bounds> {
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

    fn search_branches(
        &mut self,
        game: &Game,
        next: &mut Game,
        first: usize,
        goal: Score,
    ) -> Attempt<Bounds> {
        let is_own_choice = game.player() == self.player;
        let later_goal = goal_after_a_move(goal);
        for index in first..self.branches.len() {
            let branch = self.branches[index];
            if branch.bounds.settles(later_goal) {
                continue;
            }
            self.walker.play(game, branch.ranked.mv, next)?;
            let bounds = self.search(next, branch.key, later_goal);
            let bounds = bounds.map_err(|halt| reached_by(&[branch.ranked.mv], halt))?;
            self.branches[index].bounds = bounds;
            if is_decisive(bounds, goal, is_own_choice) {
                let tried = self.branches[first..index].iter().map(|branch| branch.ranked);
                self.ranking.reward(branch.ranked, tried);
                break;
            }
        }
        Ok(self.best_of_branches(first, is_own_choice))
    }

    /// Only a mod with hidden state can leave a player no move, and that counts as a draw.
    fn best_of_branches(&self, first: usize, is_own_choice: bool) -> Bounds {
        let all = self.branches[first..].iter().map(|branch| branch.bounds);
        let best = all.reduce(|best, bounds| best.or(bounds, is_own_choice));
        best.unwrap_or(Bounds::DRAW).a_move_earlier()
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
