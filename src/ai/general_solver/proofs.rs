//! Takes turns among the ways of narrowing a position's bounds, until they give an answer.
//!
//! Nobody knows beforehand whether a game has a short win, a long one or none. So each round of
//! attempts looks for the shortest win that is not yet ruled out, and also asks whether each player
//! wins at all. An attempt stops after its share of the work, and the shares double with each round.

use super::depth_first::DepthFirst;
use super::error::{Attempt, Halt};
use super::graph::WinGraph;
use super::keys::Keys;
use super::ranking::MoveRanking;
use super::score::{Bounds, Score, WINS_SOMEHOW};
use super::table::{BoundsTable, NoRoom};
use super::walker::Walker;
use crate::ai::unsolved::Unsolved;
use crate::rules::{Game, Player};

/// The moves that the first attempt may play.
const FIRST_SHARE: u64 = 2048;
/// The search for short wins gets a share that is this many times smaller than the others.
const SHORT_WIN_DIVISOR: u64 = 4;

/// A position in which the round goes on.
#[derive(Clone, Copy)]
pub(super) struct OpenPosition<'a> {
    pub game: &'a Game,
    pub key: u128,
}

pub(super) struct Proofs {
    max_bytes: usize,
    table: BoundsTable,
    /// It is made at the first search.
    ranking: Option<MoveRanking>,
    /// For each player as the attacker. There are none until a position has been seen to repeat.
    graphs: Option<[WinGraph; 2]>,
}

impl Proofs {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, table: BoundsTable::default(), ranking: None, graphs: None }
    }

    /// The first player's bounds.
    pub fn bounds(&self, position: OpenPosition) -> Bounds {
        self.table.get(position.key)
    }

    /// Narrows the first player's bounds until `is_enough` accepts them. It is no use to look for
    /// the wins of anyone but `attackers`.
    pub fn narrow(
        &mut self,
        walker: &mut Walker,
        position: OpenPosition,
        attackers: &[Player],
        is_enough: impl Fn(Bounds) -> bool,
    ) -> Attempt<Bounds> {
        let mut share = FIRST_SHARE;
        loop {
            for is_short in [true, false] {
                for &player in attackers {
                    let divisor = if is_short { SHORT_WIN_DIVISOR } else { 1 };
                    walker.share_end = walker.usage.work_done() + share / divisor;
                    while !is_enough(self.bounds(position))
                        && let Some(goal) = self.next_goal(position, player, is_short)?
                        && self.attempt(walker, position, player, goal)?
                    {}
                }
            }
            let bounds = self.bounds(position);
            if is_enough(bounds) || bounds.is_exact() {
                return Ok(bounds);
            }
            share = share.saturating_mul(2);
        }
    }

    /// Whether the player's score reaches a goal that limits the length of the win.
    pub fn reaches(
        &mut self,
        walker: &mut Walker,
        position: OpenPosition,
        player: Player,
        goal: Score,
    ) -> Attempt<bool> {
        walker.share_end = u64::MAX;
        while !self.attempt(walker, position, player, goal)? {}
        Ok(self.bounds(position).for_player(player).least >= goal)
    }

    /// The highest score that the player may have, or else the lowest win that is still in doubt.
    fn next_goal(
        &self,
        position: OpenPosition,
        player: Player,
        is_short: bool,
    ) -> Attempt<Option<Score>> {
        let bounds = self.bounds(position).for_player(player);
        if bounds.most == WINS_SOMEHOW && bounds.least > 0 {
            return Err(Unsolved::TooLong.into());
        }
        if bounds.most <= 0 || bounds.is_exact() {
            return Ok(None);
        }
        // A graph proves a win with no length to improve on, so its length is sought from below.
        if is_short || bounds.least == WINS_SOMEHOW {
            return Ok(Some(bounds.most));
        }
        Ok(Some(bounds.least.max(0) + 1))
    }

    /// Says whether the goal was settled within the share.
    fn attempt(
        &mut self,
        walker: &mut Walker,
        position: OpenPosition,
        player: Player,
        goal: Score,
    ) -> Attempt<bool> {
        let attempt = if goal == WINS_SOMEHOW && self.graphs.is_some() {
            self.search_graph(walker, position, player)
        } else {
            let room = self.max_bytes.saturating_sub(self.graph_bytes());
            let ranking =
                self.ranking.get_or_insert_with(|| MoveRanking::new(walker.referee.rules()));
            DepthFirst::new(walker, &mut self.table, ranking, room, player).settle(
                position.game,
                position.key,
                goal,
            )
        };
        let Err(halt) = attempt else { return Ok(true) };
        match *halt {
            Halt::ShareSpent => Ok(false),
            Halt::Cycle if matches!(walker.keys, Keys::Position) => {
                self.graphs = Some(new_graphs());
                Ok(false)
            }
            // With the turn in its key no position repeats, so the line is merely too long.
            Halt::Cycle if self.bounds(position).for_player(player).most == WINS_SOMEHOW => {
                Err(Unsolved::TooLong.into())
            }
            Halt::Cycle => Ok(false),
            Halt::NoRoom if self.drop_finished_graphs(position) => Ok(false),
            _ => Err(halt),
        }
    }

    fn search_graph(
        &mut self,
        walker: &mut Walker,
        position: OpenPosition,
        player: Player,
    ) -> Attempt<()> {
        let room = self.max_bytes.saturating_sub(self.table.bytes() + self.graph_bytes());
        let graph = &mut self.graphs.get_or_insert_with(new_graphs)[player.index()];
        let ranking = self.ranking.get_or_insert_with(|| MoveRanking::new(walker.referee.rules()));
        let is_won = graph.is_won(walker, ranking, position.game, room + graph.bytes())?;
        let bounds = match is_won {
            true => Bounds { least: WINS_SOMEHOW, ..Bounds::OPEN },
            false => Bounds { most: 0, ..Bounds::OPEN },
        };
        let room = self.max_bytes.saturating_sub(self.graph_bytes());
        let stored = self.table.narrow(position.key, bounds.for_player(player), room);
        stored.map_err(|NoRoom| Halt::NoRoom.into())
    }

    /// Frees the graphs that this position no longer needs, and says whether there was any.
    fn drop_finished_graphs(&mut self, position: OpenPosition) -> bool {
        let before = self.graph_bytes();
        let bounds = self.bounds(position);
        for (graph, player) in self.graphs.iter_mut().flatten().zip(Player::all(2)) {
            if bounds.for_player(player).settles(WINS_SOMEHOW) {
                *graph = WinGraph::new(player);
            }
        }
        self.graph_bytes() < before
    }

    fn graph_bytes(&self) -> usize {
        self.graphs.iter().flatten().map(WinGraph::bytes).sum()
    }
}

fn new_graphs() -> [WinGraph; 2] {
    [Player::FIRST, Player::FIRST.next(2)].map(WinGraph::new)
}
